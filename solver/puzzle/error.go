package puzzle

import "strconv"

// Error says what is wrong with a text, and where.
type Error struct {
	Message string `json:"message"` // one or two sentences for a person
	Line    int    `json:"line"`    // from 1, in the text as given; 0 if none applies
	Column  int    `json:"column"`  // likewise
	Code    Code   `json:"code"`    // empty for a plain fault, which the sentence says all about
}

// Code is the kind of an error, so that a program can add advice of its own,
// such as the name of a flag or a button. Later releases may add codes.
type Code string

// The codes.
const (
	CodeTarget   Code = "target"    // naming the car that must leave would mend it
	CodeGoal     Code = "goal"      // the goal is no board, or does not fit this one
	CodePuzzle   Code = "puzzle"    // naming the kind of puzzle would mend it
	CodeOption   Code = "option"    // another option is unknown or out of range
	CodeSeveral  Code = "several"   // there are several puzzles where one is expected
	CodeNoPuzzle Code = "no-puzzle" // there is none
	CodeNotText  Code = "not-text"  // the input is a picture, a document or the like
	CodeNoLot    Code = "no-lot"    // no board was found in a picture; giving its corners may mend that
	CodeCorners  Code = "corners"   // a picture's corners are not four that go clockwise round a grid
)

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.Message
	case e.Column == 0:
		return "line " + strconv.Itoa(e.Line) + ": " + e.Message
	}
	return "line " + strconv.Itoa(e.Line) + ", column " + strconv.Itoa(e.Column) + ": " + e.Message
}
