package plugin

import "valet/solver/puzzle"

// Judging is what is particular to a puzzle in following someone's answer. A
// puzzle has either Move or Outcome.
type Judging struct {
	// Move completes a move as it was written, which may lack its piece or its direction. It
	// may return only the first cells of a long move, and is then called again for the rest.
	Move func(from Position, written puzzle.Move) (puzzle.Move, error)
	// Named says that a move must name its piece. It may then have a point of
	// the compass, or a signed distance, for its direction.
	Named bool
	// Example shows how to write a move, in a sentence that begins "write".
	Example func(start Position) string

	// Finish says where an answer may end, in steps past the goal, given the
	// option. Without it, both are 0.
	Finish func(start Position, option string) (least, most int)
	// StopsShort words the fault of an answer that lacks only its last move.
	StopsShort func(last puzzle.Move) string

	// Marks are the letters, other than names, that a board may have in its cells,
	// and ExitMark the one that may stand above or below it.
	Marks, ExitMark string
	// ByShape says that a board need not name the pieces that have no home, since
	// those of one shape are interchangeable.
	ByShape bool
	// Complete adds to a board in an answer what a format needs, and the answer
	// could leave out because the puzzle is known. It may be left out.
	Complete func(start Position, lines []string) string
	// ShowsOut reports whether some lines that no format reads, because the target
	// is on its way out, show a position that is solved. It may be left out.
	ShowsOut func(solved Position, lines []string) bool

	// Outcome has the words, in small letters, that mark a line as an outcome.
	Outcome []string
}
