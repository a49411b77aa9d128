package format

import (
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// cars is the rows of a table or a list, as they were written.
type cars struct {
	b      *text.Block
	above  text.Heading
	rows   []row
	packed bool // its rows are single words, such as X02H
	target string
}

// match completes a reading of the rows.
func (c *cars) match(r reading, format string, lines int) match {
	switch {
	case r.Err != nil && c.above.Optional: // the numbers above may be only a title
		return match{}
	case len(c.rows) > lot.MaxCars:
		r.Err = c.rows[lot.MaxCars].line.Fail("This car is one more than the limit of {} cars.", lot.MaxCars)
	case r.Err == nil && exitsRight(r.Puzzle.Layout(), r.Puzzle.Cars[0]):
		r.Assume(c.b.Unheeded(lines, "exit", exitAssumed))
	}
	return (&stated{target: c.target}).finish(c.b, r, format, lines)
}

// tally counts a row's numbers, and its words for an orientation.
func (r row) tally() (numbers, orientations int) {
	for _, cell := range r.cells {
		numbers += btoi(text.IsNumber(cell.Text))
		orientations += btoi(orientationOf(cell.Text) != 0)
	}
	return numbers, orientations
}

// A line of a list has from four to eight fields, or is a few dozen packed cars.
const fewestFields, mostColumns, mostFields = 4, 8, 64

// fields is a line's cells, cut further into words: "A (0, 2)" has three.
func fields(line *text.Line) []text.Cell {
	all := make([]text.Cell, 0, len(line.Cells))
	for _, cell := range line.Cells {
		for rest := cell.Text; rest != "" && len(all) <= mostFields; {
			end := strings.IndexAny(rest, text.Separators+"[](){}':=")
			if end < 0 {
				end = len(rest)
			}
			if end > 0 {
				all = append(all, text.Cell{Text: rest[:end], At: cell.At + len(cell.Text) - len(rest)})
			}
			rest = rest[min(end+1, len(rest)):]
		}
	}
	return all
}

// isPacked reports whether a word is a whole car, such as X02H or A11v3.
func isPacked(word string) bool {
	if len(word) != 4 && len(word) != 5 || !isName(word) {
		return false
	}
	numbers, orientations := characters(&text.Line{Text: word}, 1, len(word), len(word)).tally()
	return orientations == 1 && numbers == len(word)-2
}

func (c *cars) unpacked(line *text.Line, word text.Cell) row {
	c.packed = true
	return characters(line, word.At, word.At+len(word.Text), mostColumns+1)
}
