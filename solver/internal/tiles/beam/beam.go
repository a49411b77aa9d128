// Package beam finds short answers without proof, by beam search and by solving
// row by row. It may use board, learned and search.
package beam

import (
	"math"
	"math/bits"
	"slices"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/learned"
)

// beam finds a short answer without proof. It follows many paths at once, and
// after each move keeps those with the least estimate. Where that stops falling,
// the row solver does one job and the beam starts afresh, so it always finishes.
type beam struct {
	rows      *rowSolver
	heuristic *heuristic
	learned   *learned.Estimator // if not nil, it gives the estimates in place of the heuristic
	budget    *search.Budget
	width     int // how many paths

	nodes, older []beamNode
	candidates   []candidate
	boards       []board.Tile // room for one board a node
	unused       []int32      // the boards that no node has
	seen         []uint32
	trails       trails
	leastAt      []int64 // by the blank's cell, the best rank of a candidate

	goal    uint64     // its hash
	order   []int      // the cells that the row solver has still to fill
	fetched board.Tile // the first of their tiles that is not home on the best node
}

// beamNode is the end of a path.
type beamNode struct {
	trail
	hash      uint64
	estimate  int64 // the heuristic's is less that of the start
	sums      learned.Sums
	board     int32
	blank     uint16
	fetchedAt uint16
}

// candidate is a move that may become a node.
type candidate struct {
	estimate, rank int64
	sums           learned.Sums
	candidateMove
}

type candidateMove struct {
	hash   uint64
	parent int32
	board.Exit
}

// take copies a candidate in parts, because WebAssembly makes a slow call of any copy
// of more than 16 bytes.
func (u *candidate) take(from *candidate) {
	u.estimate, u.rank, u.sums, u.candidateMove = from.estimate, from.rank, from.sums, from.candidateMove
}

// Bytes is roughly the memory for each path that a beam follows: its nodes,
// candidates and slots, its board, and a trail that grows with the length of an answer.
func Bytes(g board.Grid) int { return 290 + 2*g.Cells() + g.Cells()*(g.Width+g.Height) }

// work is what it takes to extend the nodes by one move.
func (b *beam) work() int {
	each := pathWork(b.rows.Grid)
	if b.learned != nil {
		each += each / 2
	}
	return 500 + b.rows.Cells()/2 + len(b.nodes)*each
}

func pathWork(g board.Grid) int { return 100 + 2*(g.Width+g.Height) + g.Cells()/16 }

// Estimator is the learned estimate for a board, or nil if the board is too large for it.
func Estimator(p *board.Position) *learned.Estimator {
	if max(p.Width, p.Height) > learned.MaxSide {
		return nil
	}
	return learned.Fitted().For(p)
}

// Search follows so many paths, and returns an answer unless the budget runs out.
//
// It goes by the learned estimate where there is one, and starts over with the heuristic if
// that reaches a dead end. A mirrored board nearly always has one, and a narrow beam may meet one on any.
func Search(p *board.Position, estimator *learned.Estimator, budget *search.Budget, width int) (path []board.Direction, ok bool) {
	b := newBeam(p, budget, width)
	if estimator != nil {
		b.learned = estimator
		if solved := b.descend() && !b.rows.settle(); solved {
			return b.rows.path, true
		}
		b.rows, b.learned = newRowSolver(p), nil
	}
	return b.run()
}

// Descend goes by a learned estimate alone: to the goal, or to where the estimate stops falling.
func Descend(p *board.Position, estimator *learned.Estimator, budget *search.Budget, width int) []board.Direction {
	b := newBeam(p, budget, width)
	b.learned = estimator
	b.descend()
	return b.rows.path
}

func newBeam(p *board.Position, budget *search.Budget, width int) *beam {
	return &beam{
		rows: newRowSolver(p), heuristic: newHeuristic(p), budget: budget, width: width,
		nodes: make([]beamNode, 0, width), older: make([]beamNode, 0, width), candidates: make([]candidate, 0, 3*width+1),
		boards: make([]board.Tile, width*p.Cells()), seen: make([]uint32, 8<<bits.Len(uint(width+127))), leastAt: make([]int64, p.Cells()),
	}
}

// run returns an answer, unless the budget runs out.
func (b *beam) run() (path []board.Direction, ok bool) {
	for b.rows.settle() {
		if !b.descend() {
			return nil, false
		}
		if b.rows.settle() {
			b.rows.work()
		}
	}
	return b.rows.path, true
}

// descend moves the row solver on to the position of least estimate that the beam finds.
func (b *beam) descend() bool {
	m := b.rows
	b.start()
	best, bestDepth, leader := b.nodes[0], 0, 0
	patience := 10 + 3*(m.Width+m.Height)
	for depth := 0; best.hash != b.goal && depth-bestDepth < patience && len(b.nodes) > 0; depth++ {
		if !b.budget.Spend(b.work()) {
			return false
		}
		b.pickFetched(&b.nodes[leader])
		b.expand(depth)
		b.prune()
		leader = b.advance(depth)
		if len(b.nodes) > 0 && b.nodes[leader].estimate < best.estimate {
			best, bestDepth = b.nodes[leader], depth+1
		}
	}
	m.move(b.trails.path(best.trail, bestDepth)...)
	return true
}

// start makes the row solver's position the only node.
func (b *beam) start() {
	m := b.rows
	b.goal = 0
	root := beamNode{blank: uint16(m.Blank), fetchedAt: uint16(m.Blank)}
	for cell, home := range m.Homes {
		if cell != m.Blank {
			root.hash, b.goal = root.hash^b.heuristic.hash(home, uint16(cell)), b.goal^b.heuristic.hash(home, home)
		}
	}
	if b.learned != nil {
		root.sums = b.learned.Sums(m.Homes)
		root.estimate = b.learned.Estimate(root.sums)
	}
	copy(b.boards, m.Homes)
	clear(b.seen)
	b.nodes, b.trails, b.fetched = append(b.nodes[:0], root), b.trails[:0], board.Tile(m.Home)
	b.unused, b.order = b.unused[:0], cellsOf(m.jobs)
	for board := b.width - 1; board > 0; board-- {
		b.unused = append(b.unused, int32(board))
	}
}

func (b *beam) board(index int32) []board.Tile {
	cells := len(b.leastAt)
	return b.boards[int(index)*cells:][:cells]
}

// pickFetched picks the tile that the row solver would fetch next.
func (b *beam) pickFetched(leader *beamNode) {
	tiles := b.board(leader.board)
	next := slices.IndexFunc(b.order, func(cell int) bool { return int(tiles[cell]) != cell })
	if next < 0 || board.Tile(b.order[next]) == b.fetched {
		return
	}
	b.fetched = board.Tile(b.order[next])
	at := 0
	for i := range b.nodes {
		if board := b.board(b.nodes[i].board); board[at] != b.fetched {
			at = slices.Index(board, b.fetched)
		}
		b.nodes[i].fetchedAt = uint16(at)
	}
}

// expand lists and ranks the nodes' moves, but for those to a board lately met.
func (b *beam) expand(depth int) {
	m, candidates, pull := b.rows, b.candidates[:0], b.heuristic.pull(b.fetched)
	for i := range b.nodes {
		t := &b.nodes[i]
		tiles := b.board(t.board)
		for _, move := range m.Exits[t.blank] {
			if m.laid[move.To] || depth > 0 && move.Direction^1 == t.lastDirection() {
				continue
			}
			candidates = candidates[:len(candidates)+1]
			u, moved := &candidates[len(candidates)-1], tiles[move.To]
			u.hash = t.hash ^ b.heuristic.hash(moved, move.To) ^ b.heuristic.hash(moved, t.blank)
			u.parent, u.Exit = int32(i), move
			if b.learned != nil {
				u.sums = t.sums + b.learned.Change(tiles, move.To, t.blank)
				u.estimate = b.learned.Estimate(u.sums)
				u.rank = u.estimate
				continue
			}
			fetchedAt := int(t.fetchedAfter(move))
			u.estimate = t.estimate + b.heuristic.change(tiles, t.blank, move)
			u.rank = u.estimate + pull*int64(m.Gap(int(move.To), fetchedAt)+tilePull*m.Gap(fetchedAt, int(b.fetched)))
		}
	}
	kept := 0
	for i := range candidates {
		key := candidates[i].hash + uint64(candidates[i].To)*b.heuristic.blankKey
		slot, tag := &b.seen[int(key>>33)&(len(b.seen)-1)], uint32(key)
		candidates[kept].take(&candidates[i])
		kept += board.One(*slot != tag)
		*slot = tag
	}
	b.candidates = candidates[:kept]
}

func (t *beamNode) fetchedAfter(move board.Exit) uint16 {
	if move.To == t.fetchedAt {
		return t.blank
	}
	return t.fetchedAt
}

// prune keeps the best-ranked candidates, in their order. It counts them into 256
// grades rather than sort them.
func (b *beam) prune() {
	candidates := b.candidates
	if len(candidates) <= b.width {
		return
	}
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for i := range candidates {
		least, most, b.leastAt[candidates[i].To] = min(least, candidates[i].rank), max(most, candidates[i].rank), math.MaxInt64
	}
	for i := range candidates {
		b.leastAt[candidates[i].To] = min(b.leastAt[candidates[i].To], candidates[i].rank)
	}
	var counts [256]int
	forgiveness := b.heuristic.forgiveness()
	shift := max(bits.Len64(uint64(most-least))-8, 0)
	for i := range candidates {
		u := &candidates[i]
		u.rank = (u.rank - least - (b.leastAt[u.To]-least)*forgiveness>>8) >> shift
		counts[uint8(u.rank)]++
	}
	last, room := int64(0), b.width
	for ; counts[last] <= room; last++ {
		room -= counts[last]
	}
	kept := 0
	for i := range candidates {
		rank := candidates[i].rank
		room -= board.One(rank == last)
		candidates[kept].take(&candidates[i])
		kept += board.One(rank < last+int64(board.One(room >= 0)))
	}
	b.candidates = candidates[:kept]
}

// arrival is taken off the estimate of a node at the goal, so that it leads all others.
const arrival = 1 << 60

// advance turns the candidates into the new nodes, and returns the one of least estimate.
// A node's last candidate takes over its board, so only the others need a copy.
func (b *beam) advance(depth int) (leader int) {
	parents, candidates, barren := b.nodes, b.candidates, int32(0)
	for i := range candidates {
		for ; barren < candidates[i].parent; barren++ {
			b.unused = append(b.unused, parents[barren].board)
		}
		barren = candidates[i].parent + 1
	}
	for i := range parents[barren:] {
		b.unused = append(b.unused, parents[int(barren)+i].board)
	}
	b.nodes, b.older = b.older[:len(candidates)], parents
	for i := range candidates {
		u, t := &candidates[i], &b.nodes[i]
		parent := &parents[u.parent]
		t.trail, t.hash, t.estimate, t.sums = b.trails.extend(parent.trail, depth, u.Direction), u.hash, u.estimate, u.sums
		t.board, t.blank, t.fetchedAt = parent.board, u.To, parent.fetchedAfter(u.Exit)
		if i+1 < len(candidates) && candidates[i+1].parent == u.parent {
			t.board, b.unused = b.unused[len(b.unused)-1], b.unused[:len(b.unused)-1]
			copy(b.board(t.board), b.board(parent.board))
		}
		board := b.board(t.board)
		board[parent.blank], board[u.To] = board[u.To], board[parent.blank]
		if t.hash == b.goal {
			t.estimate -= arrival
		}
		if t.estimate < b.nodes[leader].estimate {
			leader = i
		}
	}
	return leader
}
