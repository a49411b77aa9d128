package parking

import "valet/solver/internal/puzzle"

// Generate makes a lot.
func Generate(_ puzzle.Recipe, _ string, _ *puzzle.Search) (puzzle.Puzzle, error) {
	return nil, puzzle.Fail("Lots cannot be generated yet.")
}
