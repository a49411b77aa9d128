// Package solver solves grid puzzles: Valet Parking (Rush Hour on a lot
// of any size), sliding tiles, Crashing Robots, and sliding blocks (Klotski). It
// tells them apart, and their many formats, from the text alone.
//
// It guarantees that:
//
//   - every answer has been replayed through the rules before it is returned;
//   - [Unsolvable] and Optimal are claims of proof, and a limit that runs out
//     gives the best answer so far, or [Undecided];
//   - a proven answer has the same moves on every run, on any number of cores
//     and at any place in a batch;
//   - bad input is an [Invalid] result that names the line and the cause,
//     never a panic.
//
// All functions are safe for concurrent use.
package solver

import (
	"context"

	"valet/solver/internal/message"
)

// Solve answers a text that holds one puzzle. Cancelling ctx ends the search
// with its best answer so far.
func Solve(ctx context.Context, board string, opts Options) Result {
	p, err := Parse(board, opts)
	if err != nil {
		return Refusal(err)
	}
	return p.Solve(ctx, opts)
}

// Refusal is the invalid result that reports an error.
func Refusal(err error) Result { return Result{Status: Invalid, Error: message.AsError(err)} }
