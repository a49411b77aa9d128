package tiles

import "valet/solver/internal/puzzle"

// Solve settles by parity whether there is an answer, and then searches for
// the shortest.
func (b *Board) Solve(s *puzzle.Search) puzzle.Result {
	s.Metric = puzzle.Steps
	if !b.solvable() {
		return b.refusal()
	}
	if len(b.tiles) <= atlasCells {
		result := b.answer(b.lookUp(make([]way, 0, 40)))
		result.Optimal, result.LowerBound = true, result.Steps
		return result
	}
	return s.Result(puzzle.Tiles)
}
