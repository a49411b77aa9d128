package ida

import (
	"math/bits"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
)

// manhattanSearch looks for an answer of a given length, depth first, on a board
// of any size and with nothing to build first.
//
// Its heuristic is the Manhattan distance of every tile from home, plus two moves
// for each linear conflict: a tile that has to leave its home row or column to
// let others by. Tiles that
// stay in a line keep their order, so all but a longest rising run must leave.
// Leaving a row takes vertical moves and leaving a column horizontal ones,
// neither counted in the distance, so all of these add up.
type manhattanSearch struct {
	*board.Position
	budget   *search.Budget
	giveUpAt int64 // in work spent
	least    int
	detours  [2][board.MaxSide]int // by axis and line
	path     []board.Direction
}

const (
	manhattanWork = 30 // for one node
	// deepestProof keeps the recursion shallow. No proof comes near it.
	deepestProof = 1000
)

// FirstBound is a length that no answer is shorter than, found without any search.
func FirstBound(p *board.Position) int { return newManhattanSearch(p, nil).least }

func newManhattanSearch(p *board.Position, budget *search.Budget) *manhattanSearch {
	s := &manhattanSearch{Position: p.Clone(), budget: budget}
	for cell, home := range p.Homes {
		if cell != p.Blank {
			s.least += p.Gap(cell, int(home))
		}
	}
	for i := range p.Axes {
		for line := range p.Axes[i].Lines {
			s.detours[i][line] = s.detour(&p.Axes[i], uint8(line))
			s.least += s.detours[i][line]
		}
	}
	return s
}

func (s *manhattanSearch) bound() int { return s.least }

// detour is the extra moves that the tiles of one line need to get past each other.
func (s *manhattanSearch) detour(a *board.Axis, line uint8) (moves int) {
	var ends uint64 // of the rising runs of each length, as low as can be
	for i, cell := 0, int(line)*a.Across; i < a.Length; i, cell = i+1, cell+a.Along {
		if home := s.Homes[cell]; a.LineOf[home] == line && int(home) != s.Home {
			bit := uint64(1) << a.PlaceOf[home]
			higher := ends &^ (bit - 1)
			ends ^= bit | higher&-higher
			moves += 2
		}
	}
	return moves - 2*bits.OnesCount64(ends)
}

func (s *manhattanSearch) within(length int, giveUpAt int64) ([]board.Direction, outcome) {
	s.path, s.giveUpAt = make([]board.Direction, length), giveUpAt
	return s.path, s.descend(0, s.Blank, s.Blank, s.least)
}

func (s *manhattanSearch) descend(depth, blank, before, least int) outcome {
	if least == 0 {
		return found
	}
	if !s.budget.Spend(2*manhattanWork) || s.budget.Spent() > s.giveUpAt {
		return gaveUp
	}
	for _, exit := range s.Exits[blank] {
		from := int(exit.To)
		if from == before {
			continue
		}
		moved, a := s.Homes[from], &s.Axes[exit.Direction.Axis()]
		line := a.LineOf[moved]
		was, is := board.Abs(int(a.LineOf[from])-int(line)), board.Abs(int(a.LineOf[blank])-int(line))
		detour := &s.detours[exit.Direction.Axis()][line]
		old, result := *detour, tooShort
		s.Homes[blank], s.Homes[from] = moved, board.Tile(s.Home)
		if was == 0 || is == 0 {
			*detour = s.detour(a, line)
		}
		if after := least + is - was + *detour - old; depth+after < len(s.path) {
			s.path[depth] = exit.Direction
			result = s.descend(depth+1, from, blank, after)
		}
		s.Homes[blank], s.Homes[from], *detour = board.Tile(s.Home), moved, old
		if result != tooShort {
			return result
		}
	}
	return tooShort
}
