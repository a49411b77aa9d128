// Package advice words the solver's errors and reasons for the command. The
// solver says what is wrong, and this package adds which flag would help.
package advice

import (
	"errors"

	"valet/solver"
	"valet/solver/puzzle"
)

var codeAdvice = map[puzzle.Code]string{
	puzzle.CodeTarget:  " Name the target with --target.",
	puzzle.CodePuzzle:  " Name the puzzle with --puzzle.",
	puzzle.CodeNoLot:   ` If there is one, give its corners with --corners "x,y x,y x,y x,y".`,
	puzzle.CodeNotText: " A picture must be a PNG, JPEG or GIF.",
}

var limitAdvice = map[puzzle.Limit]string{
	puzzle.LimitTime:   " Raise --timeout to search longer.",
	puzzle.LimitWork:   " Raise --work to search longer.",
	puzzle.LimitMemory: " Raise --memory to search further.",
}

// Explain is an error's sentence, with its place and any advice.
func Explain(err error) string {
	if known, ok := errors.AsType[*solver.Error](err); ok {
		return err.Error() + codeAdvice[known.Code]
	}
	return err.Error()
}

// Reason is why a result has no answer or no proof, with any advice.
func Reason(r *solver.Result) string { return r.Reason + limitAdvice[r.Limit] }
