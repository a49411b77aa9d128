package text_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"valet/solver/internal/text"
	"valet/solver/internal/text/texttest"
)

// square is a toy format: as many rows of one mark as each row is long.
type square struct {
	b    *text.Block
	mark string
	rows []*text.Line
}

func (s *square) Add(i int)    { s.rows = append(s.rows, s.b.Line(i)) }
func (s *square) Missing() int { return max(len(s.rows[0].Text)-len(s.rows), 0) }

func (s *square) Fit(i int) text.Fit {
	switch line := s.b.Line(i).Text; {
	case line == s.rows[0].Text && s.Missing() == 0:
		return text.Another
	case line == s.rows[0].Text:
		return text.Fits
	}
	return text.Unlike
}

func squares(name, mark string) text.Format[string] {
	return text.Format[string]{Read: func(b *text.Block) (m text.Match[string]) {
		if !strings.HasPrefix(b.Line(0).Text, mark) {
			return m
		}
		s := &square{b: b, mark: mark}
		lines := b.Gather(s, 0, 9)
		r := text.Reading[string]{Puzzle: fmt.Sprint(name, len(s.rows), b.Option("colour").Value)}
		for _, row := range s.rows {
			if row.Text != strings.Repeat(mark, len(s.rows)) {
				r.Err = row.Fail("Bad row.")
			}
		}
		return r.As(name, lines)
	}}
}

var toy = text.Kind[string]{
	Noun: "a square", Counted: true,
	Formats: []text.Format[string]{squares("o", "%"), squares("x", "&")},
	Options: text.Options{"colour": func(value string) bool { return !strings.Contains(value, " ") }},
}

// results tells each result, with its lines, and a ! if it has a note.
func results(kind text.Kind[string], input string, flags map[string]string) string {
	var all []string
	for _, found := range texttest.Read(kind, input, flags) {
		what := found.Puzzle + strings.Repeat("!", min(len(found.Note), 1))
		if found.Err != nil {
			what = "error"
		}
		all = append(all, fmt.Sprintf("%s@%d-%d", what, found.First, found.Last))
	}
	return strings.Join(all, " ")
}

const two, three = "%%\n%%\n", "&&&\n&&&\n&&&\n"

func TestBlocks(t *testing.T) {
	for input, want := range map[string]string{
		two + two + three:                         "o2@1-2 o2@3-4 x3@5-7",
		"Title\n" + two + "Next one\n" + two:      "o2@2-3 o2@5-6",
		"&&&\n# comment\n&&&\n\n&&&\n":            "x3@1-5",
		"&&&\n\n&&&\n\n&&&\n\n\n\n%%\n\n%%\n":     "x3@1-5 o2@9-11",
		"&&&\n&?\n&&&\n\n" + two:                  "error@1-3 o2@5-6",
		"&&&\nwords\n&&&\n":                       "error@1-3",
		"&&&\n&&&\n\n" + three:                    "error@1-2 x3@4-6",
		two + "?\n":                               "error@1-3",
		"?!\n1 2 3 4 5\n\n" + two:                 "error@1-2 o2@4-5",
		strings.Repeat("&&&&&&&&&&&&\n", 40):      "error@1-40",
		"2\n" + two + three:                       "o2@2-3 x3@4-6",
		"1\n" + two:                               "o2@1-3",
		"3\n" + two + two:                         "o2@2-3 o2@4-5 error@1-1",
		"1\n" + two + two:                         "o2@1-3 o2!@4-5",
		"{\n \"a\": [\n" + two + "]\n}\n" + two:   "error@1-6 o2@7-8",
		"Only words\n":                            "error@1-1",
		"Total 1 2 3\n" + two + "\nAll 1 2 3 4\n": "o2@2-3 error@5-5",
	} {
		if got := results(toy, input, nil); got != want {
			t.Errorf("%q gave %s, want %s", input, got, want)
		}
	}
}

func TestOptionLines(t *testing.T) {
	for input, want := range map[string]string{
		"Colour: red\n" + two:                                "o2red@1-3",
		"# colour = red\nTitle\n" + two:                      "o2red@1-4",
		"Colour: red\n" + two + two + two:                    "o2red@1-3 o2red!@4-5 o2red@6-7",
		"Colour: red\n" + two + "\n" + two + "\n" + two:      "o2red@1-3 o2!@5-6 o2@8-9",
		"Colour: red\n\n" + two + "\n" + two:                 "o2red@3-4 o2red!@6-7",
		"Colour: red\n" + two + "\nColour: blue\n" + two:     "o2red@1-3 o2blue@5-7",
		"Colour: red\n\nColour: blue\n" + two + "\n" + three: "o2blue!@3-5 x3red!@7-9",
		"Colour: red\n" + two + "Colour: blue\n" + two:       "o2red@1-3 o2blue@4-6",
		"Colour: any you like\n" + two:                       "o2@2-3",
		two + "\nColour: red\n":                              "o2@1-2 error@4-4",
	} {
		if got := results(toy, input, nil); got != want {
			t.Errorf("%q gave %s, want %s", input, got, want)
		}
	}
	if got := results(toy, "Colour: red\n"+two, map[string]string{"colour": "green"}); got != "o2green!@1-3" {
		t.Errorf("a flag and a line gave %s", got)
	}
}

func TestTwoReadingsAreAnError(t *testing.T) {
	both := text.Kind[string]{Formats: []text.Format[string]{squares("ring", "%"), squares("cross", "%")}}
	found := texttest.Read(both, two, nil)
	if len(found) != 1 || found[0].Err == nil || !strings.Contains(found[0].Err.Error(), "as a ring and as a cross") {
		t.Errorf("got %+v", found)
	}
}

type pause struct{ reached *bool }

func (p pause) Read([]byte) (int, error) {
	*p.reached = true
	return 0, io.EOF
}

func TestOnlyAnIncompletePuzzleWaitsPastAGap(t *testing.T) {
	for input, want := range map[string]bool{three + "\n": false, "&&&\n&&&\n\n": true} {
		waited := false
		for range text.Read(text.NewSource(io.MultiReader(strings.NewReader(input), pause{&waited})), []text.Kind[string]{toy}, nil) {
			break
		}
		if waited != want {
			t.Errorf("%q: waited is %v", input, waited)
		}
	}
}
