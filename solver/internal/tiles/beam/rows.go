package beam

import (
	"slices"

	"valet/solver/internal/tiles/board"
)

// rowSolver solves a board as a person does: it lays the outermost line tile by
// tile, never touches it again, and goes on with the smaller rectangle. That
// always finishes, because the rest stays solvable (see parity.go) and no one
// tile can cut the blank off from any part of it.
type rowSolver struct {
	*board.Position
	path []board.Direction
	jobs []job
	laid []bool // by cell

	// For the blank's breadth-first walks.
	cameBy []board.Direction // by cell; the direction plus 1, or 0 if the walk has not been there
	queue  []uint16
}

// RowByRowWork is the work for each move of its answer.
const RowByRowWork = 150

// RowByRow returns an answer at once, about three times as long as the shortest.
func RowByRow(p *board.Position) []board.Direction { return newRowSolver(p).finish() }

func newRowSolver(p *board.Position) *rowSolver {
	return &rowSolver{Position: p.Clone(), jobs: plan(p), laid: make([]bool, len(p.Homes)), cameBy: make([]board.Direction, len(p.Homes))}
}

// clone is a solver that can go on from here without changing this one.
func (m *rowSolver) clone() *rowSolver {
	clone := *m
	clone.Position, clone.path, clone.laid = m.Clone(), slices.Clone(m.path), slices.Clone(m.laid)
	return &clone
}

func (m *rowSolver) move(path ...board.Direction) {
	for _, w := range path {
		m.Play(w)
		if last := len(m.path) - 1; last >= 0 && m.path[last] == w^1 {
			m.path = m.path[:last]
		} else {
			m.path = append(m.path, w)
		}
	}
}

// settle ticks off the next jobs as long as they happen to be done, and
// reports whether any is left.
func (m *rowSolver) settle() bool {
	astray := func(cell int) bool { return int(m.Homes[cell]) != cell }
	for ; len(m.jobs) > 0 && !slices.ContainsFunc(m.jobs[0].cells, astray); m.jobs = m.jobs[1:] {
		for _, cell := range m.jobs[0].cells {
			m.laid[cell] = true
		}
	}
	return len(m.jobs) > 0
}

// finish does all the jobs and returns the answer.
func (m *rowSolver) finish() []board.Direction {
	for m.settle() {
		m.work()
	}
	return m.path
}

// work does the next job.
func (m *rowSolver) work() {
	j := m.jobs[0]
	switch len(j.cells) {
	case 1:
		m.bring(j.cells[0], j.cells)
		return
	case 2:
		// The first tile waits in the corner, out of the second one's way.
		corner := j.cells[1]
		m.bring(j.cells[0], j.cells[1:])
		m.laid[corner] = true
		second := m.bring(j.cells[1], j.area)
		m.walk(second, func(cell int) bool { return slices.Contains(j.area, cell) })
		m.laid[corner] = false
	}
	m.turn(j)
}

// bring moves a tile towards the last of some cells until it is in any of them,
// and returns that cell.
func (m *rowSolver) bring(home int, cells []int) int {
	at, target := slices.Index(m.Homes, board.Tile(home)), cells[len(cells)-1]
	for !slices.Contains(cells, at) {
		m.walk(at, func(cell int) bool { return m.Gap(cell, at) == 1 && m.Gap(cell, target) < m.Gap(at, target) })
		ahead := m.Blank
		m.move(m.DirectionBetween(ahead, at))
		at = ahead
	}
	return at
}

// walk takes the blank to the nearest wanted cell, round one tile and all that
// are laid.
func (m *rowSolver) walk(avoid int, wanted func(cell int) bool) {
	m.queue, m.cameBy[m.Blank] = append(m.queue[:0], uint16(m.Blank)), 1
	at := m.Blank
	for i := 1; !wanted(at); i++ {
		for _, exit := range m.Exits[at] {
			if m.cameBy[exit.To] == 0 && !m.laid[exit.To] && int(exit.To) != avoid {
				m.queue, m.cameBy[exit.To] = append(m.queue, exit.To), exit.Direction+1
			}
		}
		at = int(m.queue[i])
	}
	var room [4 * board.MaxSide]board.Direction
	path := room[:0]
	for ; at != m.Blank; at -= m.Offset(m.cameBy[at] - 1) {
		path = append(path, m.cameBy[at]-1)
	}
	for _, cell := range m.queue {
		m.cameBy[cell] = 0
	}
	slices.Reverse(path)
	m.move(path...)
}

// turn finishes a job whose tiles and blank are all in its area, by trying every
// way to move there. A 2×3 area can take any order of two tiles, since its other
// three can make up the parity.
func (m *rowSolver) turn(j job) {
	type places [4]int // of the job's tiles, and last of the blank
	type try struct {
		places
		path []board.Direction
	}
	start := places{3: m.Blank}
	for i, cell := range j.cells {
		start[i] = slices.Index(m.Homes, board.Tile(cell))
	}
	queue, seen := []try{{places: start}}, map[places]bool{start: true}
	for ; !slices.Equal(queue[0].places[:len(j.cells)], j.cells); queue = queue[1:] {
		from := queue[0]
		for _, exit := range m.Exits[from.places[3]] {
			next := from.places
			if i := slices.Index(next[:len(j.cells)], int(exit.To)); i >= 0 {
				next[i] = next[3]
			}
			next[3] = int(exit.To)
			if slices.Contains(j.area, next[3]) && !seen[next] {
				seen[next] = true
				queue = append(queue, try{next, append(slices.Clip(from.path), exit.Direction)})
			}
		}
	}
	m.move(queue[0].path...)
}
