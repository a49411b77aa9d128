package beam

import (
	"math"
	"slices"

	"valet/solver/internal/tiles/board"
)

// heuristic is how a beam judges a position: not admissible, but a guess at the work
// left, which is least at the goal. It adds up the tiles' squared distances from
// home, so that far tiles travel first and leave no stragglers to fetch one by
// one, and a charge for each two that are in their line in the wrong order.
//
// Tiles weigh more the farther their home is from the blank's, so that a large
// board is finished from the outside in and the blank need not go back.
//
// The numbers here were fitted on random boards.
type heuristic struct {
	*board.Position
	weights     []int64                 // by tile
	lineWeights [2][board.MaxSide]int64 // by axis and line, the mean of its tiles
	owners      [2][]uint8              // by axis and tile, its home line; the blank has none
	roaming     int64                   // how much larger than 4×4 the board is, in rows plus columns
	pullShare   int64                   // of a tile's weight, out of wholePull

	// Boards count as the same if they differ only in tiles that do not matter.
	matters  []uint64 // by tile, all bits or none
	blankKey uint64   // 0 if the tiles that matter show where the blank is
}

const (
	conflictCost = 6
	evenRings    = 4   // round the blank's home, within which all tiles weigh the same
	ringPercent  = 130 // what each further ring weighs, of the one before
	tilePull     = 4   // pulls for each move between a fetched tile and its home
	wholePull    = 13

	fullWeight = 1 << 10
	// idleWeight is that of a tile outside the line being laid. It is just enough to
	// choose, of equally short ways, one that leaves less to do.
	idleWeight = fullWeight / 32
)

func newHeuristic(p *board.Position) *heuristic {
	s := &heuristic{Position: p, weights: make([]int64, p.Cells()), roaming: int64(max(p.Width+p.Height-8, 1))}
	s.pullShare, s.matters = s.roaming, slices.Repeat([]uint64{math.MaxUint64}, p.Cells())
	var rings [board.MaxSide]int64
	for ring := range rings {
		rings[ring] = fullWeight
		if ring > evenRings {
			rings[ring] = rings[ring-1] * ringPercent / 100
		}
	}
	for t := range s.weights {
		s.weights[t] = rings[max(board.Abs(int(p.Rows[t])-int(p.Rows[p.Home])), board.Abs(int(p.Cols[t])-int(p.Cols[p.Home])))]
	}
	for i, a := range p.Axes {
		s.owners[i] = slices.Clone(a.LineOf)
		s.owners[i][p.Home] = board.MaxSide
	}
	s.weighLines()
	return s
}

func (s *heuristic) weighLines() {
	for i, a := range s.Axes {
		clear(s.lineWeights[i][:])
		for t, weight := range s.weights {
			s.lineWeights[i][a.LineOf[t]] += weight / int64(a.Length)
		}
	}
}

// focus makes it the goal to fill some cells, whatever becomes of the other tiles.
func (s *heuristic) focus(cells []int) {
	for t := range s.weights {
		s.weights[t], s.matters[t] = idleWeight, 0
	}
	for _, t := range cells {
		s.weights[t], s.matters[t] = fullWeight, math.MaxUint64
	}
	s.pullShare, s.blankKey = wholePull, board.Scatter
	s.weighLines()
}

// hash is what a tile in a cell adds to a board's hash.
func (s *heuristic) hash(t board.Tile, cell uint16) uint64 {
	x := (uint64(t)<<16 | uint64(cell) + 1) * board.Scatter
	return (x ^ x>>32) * board.Scatter & s.matters[t]
}

// change is what a move of the blank adds to a board's estimate.
func (s *heuristic) change(b []board.Tile, blank uint16, move board.Exit) int64 {
	axis, moved := move.Direction.Axis(), b[move.To]
	a := &s.Axes[axis]
	line := a.LineOf[moved]
	was, is := int(a.LineOf[move.To])-int(line), int(a.LineOf[blank])-int(line)
	change := int64(is*is-was*was) * s.weights[moved]
	if was*is != 0 {
		return change
	}
	owners, own, conflicts := s.owners[axis], int(a.PlaceOf[blank]), 0
	for place, cell := 0, int(line)*a.Across; place < a.Length; place, cell = place+1, cell+a.Along {
		other := b[cell]
		conflicts += board.One(owners[other] == line) & (board.One(place < own) ^ board.One(other < moved))
	}
	return change + int64(conflicts*(was*was-is*is))*conflictCost*s.lineWeights[axis][line]
}

// pull is the charge for each move between the blank and a tile that is to be
// fetched. The estimate alone gives the blank no reason to cross tiles that are nearly
// home, and the larger the board, the more of them there are.
func (s *heuristic) pull(t board.Tile) int64 { return s.weights[t] * s.pullShare / wholePull }

// forgiveness is the part, out of 256, that a path is let off of the estimate that
// it shares with all whose blank is in the same cell. On a large board a beam
// would otherwise soon crowd into one corner.
func (s *heuristic) forgiveness() int64 { return 256 * min(s.roaming, 32) / 40 }
