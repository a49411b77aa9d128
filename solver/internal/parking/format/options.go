package format

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/say"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Options are what can be said about how a lot is written.
var Options = []text.Option{
	{Name: "target", Looks: func(value string) bool { return !strings.Contains(value, " ") }},
	{Name: "marks", Looks: func(value string) bool { return strings.Contains(value, "=") }},
	{Name: "columns", Looks: func(value string) bool { return len(listed(value)) > 2 && text.Wordy(value) }},
}

// Advice shows the lines that describe a layout which no format knows.
const Advice = `Describe a list of cars with a line above it like "Columns: car,row,col,length,orientation", ` +
	`or a grid with "Marks: target=@,exit=!,wall=#,empty=.".`

// Validate says what is wrong with the values of the options marks and columns.
func Validate(marks, columns string) error {
	_, badMarks := readMarks(marks)
	_, badColumns := readColumns(columns)
	return cmp.Or(badMarks, badColumns)
}

func listed(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(text.Separators, r) })
}

func badOption(sentence string, args ...any) error {
	return say.Coded(puzzle.CodeOption, say.Fail(sentence, args...))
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

// stated is what the user has said about a picture.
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
	for _, pair := range listed(strings.NewReplacer(" = ", "=").Replace(value)) {
		meaning, written, _ := strings.Cut(pair, "=")
		usual := map[string]string{"target": targetMark, "exit": exitMark, "wall": wallMark, "empty": emptyMark}[strings.ToLower(meaning)]
		switch {
		case usual == "" || written == "":
			return stated{}, badOption("Marks are given as target=@,exit=!,wall=#,empty=. or some of those, and {} is none of them.", say.Quote(pair))
		case slices.ContainsFunc(s.marks, func(other mark) bool { return other.written == written }):
			return stated{}, badOption("The mark {} is given two meanings.", say.Quote(written))
		case usual == targetMark && isName(written):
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

// finish completes the match of a picture. A fault in the marks comes first, and
// a remark on what had to be assumed gets a note.
func (s *stated) finish(b *text.Block, r reading, format string, lines int) match {
	r.Err = cmp.Or(s.err, r.Err)
	if r.Err == nil && s.target == "" {
		r.Assume(b.Unheeded(lines, "target", `to name one, write a line such as "Target: B" above the lot`))
	}
	return r.As(format, lines)
}

const exitAssumed = "the exit was taken to be on the right, and a frame of * with ^ for the exit puts it elsewhere"
