// Package list reads lots that are written a car to a line. In a table a header
// names the columns. In a list the option does, or else each way in which they
// could be meant is tried.
package list

import (
	"slices"
	"strings"
	"unicode"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// list gathers the cars, which may stand under some sizes and counts.
type list struct {
	b      *text.Block
	above  text.Heading
	header *text.Line // of a table
	stated bool       // the columns are named, by a header or by the option

	// What a row should be like.
	model    record
	width    int
	oriented bool

	rows   []record
	packed bool // they are single words
}

// Read reads a list. Its signature is short rows with numbers, which have an
// orientation, or else repeat their values as the rows of a board do not.
func Read(b *text.Block) draft.Match {
	option := b.Option("columns")
	l := &list{b: b, above: b.Heading(0, 5), stated: option.Value != "", width: len(text.Fields(option.Value))}
	from := l.above.After
	if !text.HasDigit(b.Line(from).Text) && l.stated && len(b.Row(from).Cells) == l.width {
		from = b.Next(from + 1) // a header, which the option overrules
	}
	if !text.HasDigit(b.Line(from).Text) || !l.begins(from) {
		return draft.Match{}
	}
	end := b.Gather(l, from, lot.MaxCars+1)
	if end == 0 {
		return draft.Match{}
	}
	if l.stated {
		return l.match(l.readStated(option), "car list", end)
	}
	return l.match(l.guessColumns(), "car list", end)
}

// begins looks for the signature in three rows, one of which may be damaged. A
// title with numbers is a car only if it is as long as the row below.
func (l *list) begins(from int) bool {
	first := l.record(from)
	numbers, oriented := first.tally()
	if len(first.cells) > max(mostFields, l.width) || text.IsNumber(first.line.Trimmed()) { // or it is a count of lists
		return false
	}
	l.model, l.oriented = first, oriented
	if !l.stated {
		l.width = len(first.cells)
	}
	if oriented && l.isCar(first) {
		return true
	}
	below := l.b.Next(from + 1)
	second := l.record(below)
	if first.line.Remark() {
		numbersBelow, _ := second.tally()
		return l.isCar(second) && (oriented || len(second.cells) == l.width && numbers >= max(numbersBelow-1, 2))
	}
	third := l.record(l.b.Next(below + 1))
	cars := text.CountTrue(l.isCar(first), l.isCar(second), l.isCar(third))
	// Two rows of bare numbers fit some reading by chance.
	enough := 3 - text.CountTrue(l.stated || l.above.Numbers != nil || strings.ContainsFunc(second.line.Text, unicode.IsLetter) || l.b.Paragraph(from, 3) > 3)
	return cars >= enough && (l.stated || repeats(first, second, third) > 1) || l.stated && len(first.cells) == l.width
}

// records gives the cars on Line(i). Only packed ones can share a line.
func (l *list) records(i int) (cars []record, packed bool) {
	line := l.b.Row(i)
	words := line.Cells
	if l.header == nil && (!l.stated || len(words) != l.width) {
		words = fields(line)
	}
	if cars = unpack(line, words); cars != nil {
		return cars, true
	}
	return []record{{line, words}}, false
}

func (l *list) record(i int) record {
	cars, _ := l.records(i)
	return cars[0]
}

func (l *list) isCar(r record) bool {
	numbers, _ := r.tally()
	return r.isCar() || l.stated && len(r.cells) == l.width && numbers > 1
}

// Missing is any number of cars in a table, or until there are two. After that it is as
// many as a number above the list may still call for, since a list does not show where it
// ends.
func (l *list) Missing() (missing int) {
	if len(l.rows) < 2 || l.header != nil {
		return lot.MaxCars
	}
	for _, count := range l.above.Numbers {
		missing = max(missing, count-len(l.rows))
	}
	return missing * text.CountTrue(l.oriented)
}

func (l *list) Fit(i int) text.Fit {
	r := l.record(i)
	numbers, oriented := r.tally()
	alike := (r.line.Delimiter == 0) == (l.model.line.Delimiter == 0)
	whole := alike && numbers > 1 && len(r.cells) == l.width
	switch {
	case alike && numbers > 1 && oriented, whole && !l.oriented, l.isNoCar(i, r):
		return text.Fits
	case columnsNamed(r.cells).isHeader(), l.isNextHeading(i):
		return text.Another
	case oriented, whole, l.namedAlike(r), l.goesOnBelow(i, numbers):
		return text.Damaged
	}
	return text.Unlike
}

// isNextHeading tells the numbers above another list from a row that was cut short.
// They are as many as above this one, and give the same size or follow all its cars.
func (l *list) isNextHeading(i int) bool {
	above, next := l.above.Numbers, l.b.Heading(i, 5).Numbers
	counted := slices.ContainsFunc(above, func(n int) bool { return draft.IsCount(n, len(l.rows)) })
	return next != nil && len(next) == len(above) && (next[0] == above[0] || counted)
}

// goesOnBelow reports whether a car of this list stands under Line(i), which has so
// many numbers. Another list would use the same names again. Where cars have none, a
// line with few numbers is taken for a title.
func (l *list) goesOnBelow(i, numbers int) bool {
	below := l.record(i + 1)
	if !l.isCar(below) {
		return false
	}
	name := below.cells[0].Text
	if text.IsNumber(name) {
		return numbers > 1 && (!l.b.Line(i).Remark() || name != l.model.cells[0].Text)
	}
	return !slices.ContainsFunc(l.rows, func(r record) bool { return len(r.cells) > 0 && r.cells[0].Text == name })
}

// isNoCar recognises the other lines that belong to a list: a dot or a zero that
// closes it, and a table's header, rules and totals.
func (l *list) isNoCar(i int, r record) bool {
	if l.header == nil {
		end := r.line.Trimmed()
		return (end == "." || end == "0") && !l.isCar(l.record(i+1))
	}
	label := strings.TrimLeft(r.line.Text, text.Separators+"|")
	return r.line == l.header || strings.EqualFold(label[:min(len(label), len("total"))], "total") || label != r.line.Text && r.line.Rule()
}

// namedAlike reports whether a record is some numbers after a name like a car's.
func (l *list) namedAlike(r record) bool {
	numbers, _ := r.tally()
	if len(r.cells) != numbers+1 || len(l.rows) == 0 || !draft.IsName(r.cells[0].Text) {
		return false
	}
	name, first := r.cells[0].Text, l.rows[0].line.Trimmed()
	short := len(name) < draft.LongestName && name == strings.ToUpper(name)
	sameCase := text.Wordy(first[:min(len(first), 2)]) && name[0]&0x20 == first[0]&0x20
	return short || sameCase && numbers > 0
}

func (l *list) Add(i int) {
	if cars, packed := l.records(i); !l.isNoCar(i, cars[0]) {
		l.rows, l.packed = append(l.rows, cars...), packed
	}
}

// match completes a reading of the rows.
func (l *list) match(r draft.Reading, format string, lines int) draft.Match {
	if r.Err != nil && l.above.Optional { // the numbers above may be only a title
		return draft.Match{}
	}
	if r.Err == nil {
		r.Assume(draft.NoteMentions(l.b, lines, l.b.Option("target").Value, r.Puzzle.Exit.Col == r.Puzzle.Width))
	}
	return r.As(format, lines)
}
