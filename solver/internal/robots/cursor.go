package robots

import (
	"strings"

	"valet/solver/internal/text"
)

// cursor walks over words, whatever lines they are on. A copy of it looks ahead.
type cursor struct {
	b      *text.Block
	index  int // for Block.Line
	offset int
}

// word is empty at the end of the text.
type word struct {
	text   string
	line   *text.Line
	offset int
}

func (c *cursor) next() word {
	for {
		line := c.b.Line(c.index)
		if line.Number == 0 {
			return word{line: line}
		}
		if at, text := line.WordFrom(c.offset); text != "" {
			c.offset = at + len(text)
			return word{text, line, at}
		}
		c.index, c.offset = c.index+1, 0
	}
}

// midLine reports whether the cursor's line has more words.
func (c cursor) midLine() bool {
	_, rest := c.b.Line(c.index).WordFrom(c.offset)
	return rest != ""
}

// numbersAhead counts the numbers up to the next other word, which it returns.
// It stops after as many as stand before the first heading of a text.
func (c cursor) numbersAhead() (count int, after word) {
	for ; ; count++ {
		after = c.next()
		if !text.IsNumber(after.text) || count > caseNumbers {
			return count, after
		}
	}
}

// caseNumbers is how many numbers a case has before its first heading.
const caseNumbers = 6

func (c cursor) atCase() bool {
	count, after := c.numbersAhead()
	return count == caseNumbers && after.letterIn("NESW") >= 0
}

// letterIn is the word's index in letters, in either case, or -1.
func (w word) letterIn(letters string) int {
	if len(w.text) != 1 || !text.IsLetter(w.text[0]) {
		return -1
	}
	return strings.IndexByte(letters, w.text[0]&^0x20)
}

func (w word) fail(sentence string, args ...any) error {
	return w.line.FailAt(w.offset, sentence, args...)
}
