package text

import (
	"cmp"
	"iter"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// Delimiters separate a spreadsheet's cells, and Separators any two words.
const (
	Delimiters = "\t,;"
	Separators = " " + Delimiters
)

// Line is one cleaned line of a text.
type Line struct {
	Text    string
	Number  int
	Comment string // all of a line that is a comment, and whose Text is empty
	raw     string // as it was given, unless that is plain ASCII

	// Cells and Delimiter are filled in by [Block.Row]. The delimiter is a tab,
	// semicolon, comma or bar, or 0 if the cells are words.
	Cells     []Cell
	Delimiter byte
	hasCells  bool

	// TooLong marks a line past MaxText. Its Text is one that no format takes.
	TooLong bool
}

// fill initialises a line from its raw text. The line above helps to tell a comment from a
// row.
func (l *Line) fill(raw string, number int, above *Line) {
	l.Text, l.Number = raw, number
	if len(raw) > MaxText {
		l.Text, l.TooLong = "\x00", true
	} else if !isPlain(raw) {
		l.Text, l.raw = clean(raw), raw
	}
	switch trimmed := strings.TrimSpace(l.Text); {
	case strings.TrimLeft(l.Text, " ") == "", strings.HasPrefix(trimmed, "```"), trimmed == "~~~":
		l.Text, l.raw = "", ""
	case isComment(trimmed) && !l.continues(above):
		l.Comment, l.Text, l.raw = l.Text, "", ""
	}
}

// cost is what a line counts for in a Source's look-ahead. Even an empty one
// takes some memory.
func (l *Line) cost() int { return max(len(l.Text), len(l.raw), len(l.Comment)) + 8 }

// whole is all that the line says, even if it is a comment.
func (l *Line) whole() string { return cmp.Or(l.Text, l.Comment) }

// empty reports whether the line has nothing at all on it.
func (l *Line) empty() bool { return l.Text == "" && l.Comment == "" }

// Blank reports whether the line has no data: it is empty, a comment, or a
// spreadsheet's empty row.
func (l *Line) Blank() bool {
	return l.skipSeparators(0) == len(l.Text)
}

// Gap reports whether the line is blank and no comment, and so ends a paragraph.
func (l *Line) Gap() bool { return l.Comment == "" && l.Blank() }

// Trimmed is Text without the separators at its ends.
func (l *Line) Trimmed() string { return trim(l.Text) }

func trim(text string) string {
	for text != "" && isSeparator(text[0]) {
		text = text[1:]
	}
	for text != "" && isSeparator(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// isSeparator reports whether c is one of Separators.
func isSeparator(c byte) bool { return classes[c]&separatorClass != 0 }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

// Words yields what stands between separators, each with its offset in Text.
func (l *Line) Words() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at, word := l.WordFrom(0); word != "" && yield(at, word); {
			at, word = l.WordFrom(at + len(word))
		}
	}
}

// WordFrom returns the first word at or after an offset, or "".
func (l *Line) WordFrom(offset int) (at int, word string) {
	at = l.skipSeparators(offset)
	end := at
	for end < len(l.Text) && !isSeparator(l.Text[end]) {
		end++
	}
	return at, l.Text[at:end]
}

func (l *Line) skipSeparators(at int) int {
	for at < len(l.Text) && isSeparator(l.Text[at]) {
		at++
	}
	return at
}

// Fail returns an error about the whole line. Its arguments are those of message.Text.
func (l *Line) Fail(sentence string, args ...any) error {
	return &puzzle.Error{Message: message.Text(sentence, args...), Line: l.Number}
}

// Locate gives this line to an error that has none.
func (l *Line) Locate(err error) error {
	if err == nil {
		return nil
	}
	located := *message.AsError(err)
	located.Line = l.Number
	return &located
}

// FailAt returns an error about the character at an offset in Text. The
// column is that of the line as it was given.
func (l *Line) FailAt(offset int, sentence string, args ...any) error {
	column := offset + 1
	if l.raw != "" {
		column = 1
		for raw := l.raw; raw != ""; column++ {
			text, size := plain(raw)
			offset -= len(text)
			if offset < 0 {
				break
			}
			raw = raw[size:]
		}
	}
	return &puzzle.Error{Message: message.Text(sentence, args...), Line: l.Number, Column: column}
}

// Fields cuts an option's value at its separators.
func Fields(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(Separators, r) })
}
