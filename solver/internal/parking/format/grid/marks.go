package grid

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// CheckMarks says what is wrong with the option's value.
func CheckMarks(value string) error {
	_, err := readMarks(value)
	return err
}

func badMarks(sentence, word string) (stated, error) {
	return stated{}, message.Coded(puzzle.CodeOption, message.Fail(sentence, message.Quote(word)))
}

// mark is a mark of the user's own, and the usual one that means the same.
type mark struct{ written, usual string }

// The usual marks. A target whose own mark can name no car is called "target".
const (
	exitMark   = "^"
	wallMark   = "#"
	emptyMark  = "."
	targetMark = "target"
)

// stated is what the user's options say about a grid: its marks and its target.
type stated struct {
	marks  []mark
	target string
	err    error // with the line that states the marks
}

func statedFor(b *text.Block) (s stated) {
	if option := b.Option("marks"); option.Value != "" {
		var err error
		s, err = readMarks(option.Value)
		s.err = option.Locate(err, b.Line(0))
	}
	if named := b.Option("target").Value; named != "" {
		s.target = s.usual(named)
	}
	return s
}

// readMarks reads a list such as "target=@,exit=!".
func readMarks(value string) (s stated, err error) {
	for _, pair := range text.Fields(strings.NewReplacer(" = ", "=").Replace(value)) {
		meaning, written, _ := strings.Cut(pair, "=")
		usual := map[string]string{"target": targetMark, "exit": exitMark, "wall": wallMark, "empty": emptyMark}[strings.ToLower(meaning)]
		switch {
		case usual == "" || written == "":
			return badMarks("Marks are given as target=@,exit=!,wall=#,empty=. or some of those, and {} is none of them.", pair)
		case slices.ContainsFunc(s.marks, func(other mark) bool { return other.written == written }):
			return badMarks("The mark {} is given two meanings.", written)
		case usual == targetMark && draft.IsName(written):
			usual, s.target = written, written
		case usual == targetMark:
			s.target = usual
		}
		s.marks = append(s.marks, mark{written, usual})
	}
	return s, nil
}

// usual gives the usual mark for one that is written.
func (s *stated) usual(written string) string {
	for _, m := range s.marks {
		if m.written == written {
			return m.usual
		}
	}
	return written
}

// written gives the user's own mark for a usual one, or "" if none is stated.
func (s *stated) written(usual string) string {
	for _, m := range s.marks {
		if m.usual == usual {
			return m.written
		}
	}
	return ""
}

// translate rewrites a row in the usual marks.
func (s *stated) translate(r row) row {
	if s.marks != nil {
		r.cells = slices.Clone(r.cells)
		for i := range r.cells {
			r.cells[i].Text = s.usual(r.cells[i].Text)
		}
	}
	return r
}

// match completes a reading. A fault in the marks comes before any other.
func (s *stated) match(b *text.Block, r reading, format string, lines int, exitAssumed bool) draft.Match {
	r.Err = cmp.Or(s.err, r.Err)
	r.Assume(draft.NoteMentions(b, lines, s.target, exitAssumed))
	return r.As(format, lines)
}
