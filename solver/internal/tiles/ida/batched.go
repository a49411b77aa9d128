package ida

import (
	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
)

// batchedSearch looks for an answer of a given length on a board that has
// pattern databases. It is depth first, but takes a batch of neighbouring
// positions down each move together. Their look-ups do not wait for one another
// and decide no branches, so the processor overlaps their cache misses.
//
// Batches keep the order of their paths, so the answer found is the one that a
// plain depth-first search would find.
type batchedSearch struct {
	board.Grid
	budget         *search.Budget
	heuristics     [2]patternHeuristic
	root           node
	onward         [MaxPatternCells][MaxPatternCells]onward // by the blank's last cell and its present one
	levels         []*level
	transpositions []uint64 // boards, each in a slot that depends on the moves it had left

	children [batchSize]child
	alive    [batchSize]uint8 // which children are still in the running
}

const (
	batchSize = 128 // so that a byte numbers the nodes of a level
	nodeWork  = 60  // for one node

	// A search remembers more boards as it grows, since clearing a large memory
	// would cost a small search more than it saves.
	fewestTranspositions, mostTranspositions = 1 << 12, 1 << 18
)

// node is a position, and the move that led to it.
type node struct {
	board  uint64 // by cell, four bits each: the tile's home xor the blank's
	marks  [2]mark
	parent uint8
	blank  uint8
	left   uint8 // the cell that the blank came from
}

// child is a move from a node. Most are dropped, so it holds only what changes.
type child struct {
	board   uint64 // as it is after the move
	met     uint64 // what was in its slot
	changes [2]change
	parent  uint8
	tile    uint8 // as a board has it
	move    uint8 // the blank's old cell and its new one, four bits each
}

// onward lists where the blank can go without turning back.
type onward struct {
	cells [4]uint8
	count uint8
}

// level holds the nodes at one depth, of which the first few are expanded.
type level struct {
	nodes           [2 * batchSize]node
	count, expanded int
}

func newBatchedSearch(p *board.Position, views [2]view, tables map[pattern]*database, budget *search.Budget) *batchedSearch {
	s := &batchedSearch{Grid: p.Grid, budget: budget, transpositions: make([]uint64, fewestTranspositions)}
	s.root.blank, s.root.left = uint8(p.Blank), uint8(p.Blank)
	for cell, home := range p.Homes {
		s.root.board |= uint64(int(home)^p.Home) << (4 * cell)
		for left := range p.Homes {
			onward := &s.onward[left][cell]
			for _, exit := range p.Exits[cell] {
				onward.cells[onward.count] = uint8(exit.To)
				onward.count += uint8(board.One(int(exit.To) != left))
			}
		}
	}
	for i, v := range views {
		s.root.marks[i] = s.heuristics[i].set(p, v, tables)
	}
	return s
}

func (s *batchedSearch) bound() int { return max(s.heuristics[0].least, s.heuristics[1].least) }

func (s *batchedSearch) within(length int, giveUpAt int64) ([]board.Direction, outcome) {
	for i := range s.heuristics {
		s.root.marks[i].spare = int8((length - s.heuristics[i].least) / 2)
	}
	top := s.level(0)
	top.nodes[0], top.count = s.root, 1
	judged, depth := 0, 0
	for depth >= 0 && depth < length {
		above, below := s.levels[depth], s.level(depth+1)
		for below.count < batchSize && above.expanded < above.count {
			alive := s.expand(above)
			judged += len(alive)
			if !s.budget.Spend(nodeWork*len(alive)) || s.budget.Spent() > giveUpAt {
				clear(s.transpositions) // not all of them have been searched
				return nil, gaveUp
			}
			alive = s.heuristics[0].sift(0, above, &s.children, alive)
			alive = s.heuristics[1].sift(1, above, &s.children, alive)
			s.keepNew(above, below, alive, length-depth)
		}
		if judged > 8*len(s.transpositions) && len(s.transpositions) < mostTranspositions {
			s.transpositions = make([]uint64, 4*len(s.transpositions))
		}
		depth += 2*board.One(below.count > 0) - 1
	}
	if depth < 0 {
		return nil, tooShort
	}
	path, n := make([]board.Direction, length), &s.levels[length].nodes[0]
	for depth--; depth >= 0; depth-- {
		path[depth], n = s.DirectionBetween(int(n.left), int(n.blank)), &s.levels[depth].nodes[n.parent]
	}
	return path, found
}

// level empties the level at a depth and returns it.
func (s *batchedSearch) level(depth int) *level {
	if depth == len(s.levels) {
		s.levels = append(s.levels, new(level))
	}
	l := s.levels[depth]
	l.count, l.expanded = 0, 0
	return l
}

// expand makes the children of the level's next nodes, and lists them. It makes
// three for every node and keeps the real ones, which is quicker than a branch.
func (s *batchedSearch) expand(l *level) []uint8 {
	count, next := uint(0), l.expanded
	for ; next < l.count && count+4 <= batchSize; next++ {
		n := &l.nodes[next]
		onward := &s.onward[n.left%MaxPatternCells][n.blank%MaxPatternCells]
		for i, from := range onward.cells[:max(3, onward.count)] {
			c := &s.children[(count+uint(i))%batchSize]
			c.parent, c.move, c.tile = uint8(next), n.blank<<4|from, uint8(n.board>>(4*from%64))%MaxPatternCells
		}
		count += uint(onward.count)
	}
	l.expanded = next
	for i := range s.alive[:count] {
		s.alive[i] = uint8(i)
	}
	return s.alive[:count]
}

// keepNew adds children to a level, but not those whose board has been met
// with as many moves left. That was for a shorter length, and so by a shorter
// path, or else by a path that comes first.
func (s *batchedSearch) keepNew(above, below *level, alive []uint8, left int) {
	met, count := s.transpositions, below.count
	for _, i := range alive {
		c := &s.children[i%batchSize]
		moved := uint64(c.tile)
		c.board = above.nodes[c.parent].board ^ moved<<(c.move%16*4) ^ moved<<(c.move/16*4)
		slot := &met[(int(c.board*board.Scatter>>40)+left)&(len(met)-1)]
		c.met, *slot = *slot, c.board
	}
	for _, i := range alive {
		c := &s.children[i%batchSize]
		parent, n := &above.nodes[c.parent], &below.nodes[uint8(count)]
		n.board, n.parent, n.blank, n.left = c.board, c.parent, c.move%16, c.move/16
		n.marks[0].follow(&parent.marks[0], &c.changes[0])
		n.marks[1].follow(&parent.marks[1], &c.changes[1])
		count += board.One(c.met != c.board)
	}
	below.count = count
}
