package text

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
)

// Block is the text from a line at which a puzzle may begin, and what is known of
// the text above. Formats look at its lines, and take none.
type Block struct {
	Place Place
	// Remarks are the titles and comments that stand above it.
	Remarks []*Line
	// Index is how many results have come before it, and Previous is the format of
	// the last.
	Index    int
	Previous string
	// LastRow is the last line of the last block that a format took.
	LastRow *Line

	src     *Source
	top     int // its first line, for Source.Peek
	options *options
	begins  func(top int, underWhole bool) bool // reader.begins, which Block cannot name because it is generic

	// On a pipe, the lines after a gap may not come until the lines before it have
	// been answered. So formats are first asked as if the text ended at the gap, and
	// asked again only if one of them wanted more.
	stopAtGap bool
	beforeGap int  // so many lines are known to come before any gap
	waiting   bool // the format has wanted a line past the gap
	overran   int  // where the format stopped, if it has found too many rows
	misfits   int  // the rows so far that do not fit

	asked uint64 // a bit for each option in force that the format has asked for
}

// Place is where a block begins.
type Place int

// The places.
const (
	Apart     Place = iota // under a gap, a remark, or a puzzle of several lines
	UnderLine              // right under a puzzle of one line
	Inside                 // at a line that may yet be part of the block above
)

// Line returns the line that comes after i others. Past the end it is empty, and
// its Number is 0.
func (b *Block) Line(i int) *Line {
	for ; b.stopAtGap && b.beforeGap < b.top+i; b.beforeGap++ {
		if line, ok := b.src.Peek(b.beforeGap); line.Gap() {
			b.waiting = ok
			return noLine
		}
	}
	line, _ := b.src.Peek(b.top + i)
	return line
}

// Commit says that the block has a distinctive format's signature, so that the
// format may wait for the lines past a gap.
func (b *Block) Commit() { b.stopAtGap = false }

// Row is Line with its cells filled in.
func (b *Block) Row(i int) *Line {
	line := b.Line(i)
	if !line.hasCells {
		line.splitCells()
	}
	return line
}

// Next finds the first line from Line(i) on that is not blank, or else the end.
func (b *Block) Next(i int) int {
	for line := b.Line(i); line.Number > 0 && line.Blank(); line = b.Line(i) {
		i++
	}
	return i
}

// Paragraph counts the filled lines from Line(i) to the next gap, but stops once
// there are more than so many.
func (b *Block) Paragraph(i, most int) (lines int) {
	for line := b.Line(i); !line.Gap() && lines <= most; line = b.Line(i) {
		if i++; line.Comment == "" {
			lines++
		}
	}
	return lines
}

// NoteMention gives a note if a remark mentions something that the format has had to
// assume, such as the "target". The remark may stand above the block or right under its
// lines. For a puzzle of one line it may stand on that line instead, since the next may
// not have arrived.
func (b *Block) NoteMention(lines int, word, assumed string) string {
	line := b.Line(lines - CountTrue(lines == 1))
	if i := slices.IndexFunc(b.Remarks, func(remark *Line) bool { return remark.mentions(word) }); i >= 0 {
		line = b.Remarks[i]
	} else if !line.mentions(word) {
		return ""
	}
	return message.Text("Line {} speaks of the {}, but Valet does not read sentences; {}.", line.Number, word, assumed)
}

// mentions looks for a word of small letters, in any case, and without copying the text.
func (l *Line) mentions(word string) bool {
	text, first := l.whole(), word[0]
	for at := range len(text) - len(word) + 1 {
		if text[at]|0x20 == first && strings.EqualFold(text[at:at+len(word)], word) {
			return true
		}
	}
	return false
}
