// Package judge reads answers as programs print them, and plays them. It may use
// puzzle, plugin, text and message, and knows no puzzle. Its rules are set out in
// docs/judging.md.
//
// A text is cut into one answer for each puzzle (split.go). Each line is cut into
// words (lexer.go) and becomes an entry (entry.go), as does each board
// (boards.go). The entries are read with each meaning of their bare numbers
// (numbers.go) and in each notation (notations.go). The reading that explains most
// of them is chosen (choose.go) and played (play.go).
package judge

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

// The limits bound the memory and time that a text of answers can take.
const (
	mostMoves   = 200_000 // in one answer
	mostLines   = 1_000_000
	mostWords   = 1_000_000 // on one line
	mostIgnored = 20        // remarks that are listed for one answer
)

// Answer is what was made of the answer to one puzzle.
type Answer struct {
	Moves  []puzzle.Move   // the legal ones, up to the first fault
	End    plugin.Position // after them
	Solves bool
	// Claim says, in small letters with single spaces, that there is no solution
	// or, for a puzzle without moves, what happens.
	Claim string

	Fault   *puzzle.Error // which has a code, unless a move breaks the rules
	Illegal *puzzle.Move  // that move, if it could be read
	Ignored []string

	// lastLine is the number of the line that solves the puzzle, or else that of
	// the last legal move.
	lastLine int
	solved   bool // at that line, with no step past the goal left to take
}

// complete reports whether the answer is whole: moves that solve the puzzle, or a claim,
// true or not.
func (a *Answer) complete() bool {
	return a.Fault == nil && (a.Solves || a.Claim != "")
}

// BoardReader reads a text as one position, in any of the puzzle's formats, or gives nil.
type BoardReader func(text string) plugin.Position

// Reader reads the answers to one puzzle. The zero Reader stands for a puzzle
// that could not be read, and only takes its share of a text.
type Reader struct {
	plugin.Judging
	start       plugin.Position
	metrics     []string
	readBoard   BoardReader
	least, most int // where an answer may end, in steps past the goal
	notations   []notation
	usual       notation // the first of them
	layout      puzzle.Layout
	heights     []int           // of a board, in lines
	pieces      map[string]bool // by name
	shown       []puzzle.Piece  // those that every board names
	longestName int
	cellLetters string // those that a board may show side by side

	digitNames   bool   // moves name their pieces, and some name has a digit
	startsSolved bool   // so an empty answer is right
	tallest      int    // the most lines that a board may take
	lexed, kept  []word // buffers for the line that is being read
}

// NewReader takes a puzzle's rules, metrics and position, and the option finish.
func NewReader(judging plugin.Judging, metrics []string, start plugin.Position, finish string, readBoard BoardReader) *Reader {
	r := &Reader{Judging: judging, metrics: metrics, start: start, readBoard: readBoard}
	if r.Move == nil {
		return r
	}
	if r.Finish != nil {
		r.least, r.most = r.Finish(start, finish)
	}
	r.notations, r.layout = notations[r.Named], start.Layout()
	r.usual, r.heights = r.notations[0], boardHeights(r.layout.Height)
	r.startsSolved, r.tallest = r.finished(start), slices.Max(r.heights)
	r.pieces, r.cellLetters = map[string]bool{}, r.Marks
	for _, piece := range r.layout.Pieces {
		r.pieces[piece.Name], r.longestName = true, max(r.longestName, len(piece.Name))
		r.cellLetters += piece.Name
	}
	r.shown = slices.DeleteFunc(slices.Clone(r.layout.Pieces), func(piece puzzle.Piece) bool { return r.ByShape || piece.Name == r.layout.Target })
	r.digitNames = r.Named && strings.ContainsAny(r.cellLetters, "0123456789")
	return r
}

// read judges the lines that are the answer to one puzzle.
func (r *Reader) read(lines []line) Answer {
	var entries []*entry
	said := 0
	for _, e := range r.entries(lines) {
		if e.isAnswer() {
			said++
		}
		switch {
		case e.line.fault != nil:
			return Answer{Fault: e.line.fault}
		case said > mostMoves:
			return Answer{Fault: tooLong(e.line)}
		case e.kind != blank:
			entries = append(entries, e)
		}
	}
	if claims := ofKind(entries, claim); len(claims) > 0 {
		return r.judgeClaims(claims, entries)
	}
	if said == 0 || r.Move == nil {
		return r.judgeEmpty(entries)
	}
	return r.judgeMoves(entries)
}

// judgeEmpty judges an answer that has no moves and no claim.
func (r *Reader) judgeEmpty(entries []*entry) (a Answer) {
	a.Fault = &puzzle.Error{Code: puzzle.CodeEmptyAnswer, Message: "The answer is empty."}
	if r.startsSolved {
		a = r.newPlayer().end()
	}
	for _, e := range entries {
		if e.line.Text != "" {
			a = Answer{Fault: e.whole().unreadable("It has only words, such as {}.")}
			break
		}
	}
	a.Ignored = listIgnored(wholeLines(entries))
	return a
}

// listIgnored describes the text that was ignored. It leaves out comments, which are meant
// to be ignored.
func listIgnored(remarks []span) (ignored []string) {
	remarks = slices.DeleteFunc(remarks, func(s span) bool { return s.line.Comment != "" })
	for i, s := range remarks {
		if i == mostIgnored {
			return append(ignored, message.Text("and {} more", len(remarks)-i))
		}
		ignored = append(ignored, message.Text("line {}: {}", s.line.Number, message.Quote(s.text)))
	}
	return ignored
}
