package plugin

import (
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// Teaching is how answers are made fit to learn from.
type Teaching struct {
	// Explain adds the reasons for an answer's moves. It may put the moves in
	// another order and leave out needless ones, but never makes the answer longer.
	Explain func(start Position, answer puzzle.Result) puzzle.Result
	// ByRows takes the place of Solve, and finishes a line of the board at a time.
	ByRows func(Position, *search.Search) puzzle.Result
}
