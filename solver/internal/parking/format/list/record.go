package list

import (
	"slices"
	"strings"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
)

// record is one car as it was written.
type record struct {
	line  *text.Line
	cells []text.Cell
}

// A record has from four to eight fields, unless a header names more. A line may
// hold a few dozen packed cars.
const fewestFields, mostFields, mostPacked = 4, 8, 64

// tally counts a record's numbers, and reports whether it has an orientation.
func (r record) tally() (numbers int, oriented bool) {
	orientations, dashes := 0, 0
	for _, cell := range r.cells {
		if text.IsNumber(cell.Text) {
			numbers++
			continue
		}
		orientations += text.CountTrue(orientationOf(cell.Text) != 0)
		dashes += text.CountTrue(cell.Text == "-")
	}
	return numbers, orientations > dashes || dashes > 0 && numbers > 2 // "Card 4 - Easy" is a title
}

// isCar reports whether a record could be a whole car, whatever its columns mean.
func (r record) isCar() bool {
	numbers, oriented := r.tally()
	return fewestFields <= len(r.cells) && len(r.cells) <= mostFields && numbers > 1 && (oriented || 2*numbers >= len(r.cells))
}

// fields is a line's cells, cut further into words: "A (0, 2)" has three.
func fields(line *text.Line) []text.Cell {
	all := make([]text.Cell, 0, len(line.Cells))
	for _, cell := range line.Cells {
		at := 0
		for word := range strings.FieldsFuncSeq(cell.Text, func(c rune) bool { return strings.ContainsRune(text.Separators+"[](){}':=/", c) }) {
			if at += strings.Index(cell.Text[at:], word); len(all) > mostPacked {
				return all
			}
			all, at = append(all, text.Cell{Text: word, At: cell.At + at}), at+len(word)
		}
	}
	return all
}

// unpack reads words that are each a whole car, such as X02H or A11v3. It gives nil
// if there is any other word.
func unpack(line *text.Line, words []text.Cell) (cars []record) {
	for _, word := range words {
		if len(word.Text) != 4 && len(word.Text) != 5 || !draft.IsName(word.Text) {
			return nil
		}
		car := record{line: line}
		for i := range len(word.Text) {
			car.cells = append(car.cells, text.Cell{Text: word.Text[i : i+1], At: word.At + i})
		}
		if numbers, oriented := (record{cells: car.cells[1:]}).tally(); !oriented || numbers != len(word.Text)-2 {
			return nil
		}
		cars = append(cars, car)
	}
	return cars
}

// values lists the different words in a column.
func values(rows []record, column int) (words []string) {
	for _, r := range rows {
		if word := r.cells[column].Text; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// repeats counts the cells that have the value of an earlier one.
func repeats(rows ...record) (n int) {
	var seen []string
	for _, r := range rows {
		for _, cell := range r.cells {
			n += text.CountTrue(slices.Contains(seen, cell.Text))
			seen = append(seen, cell.Text)
		}
	}
	return n
}

// orientationOf is 'h' or 'v' for a word that gives an orientation, and else 0.
func orientationOf(word string) byte { return orientations[strings.ToLower(word)] }

var orientations = map[string]byte{
	"h": 'h', "-": 'h', "hor": 'h', "horiz": 'h', "horizontal": 'h',
	"v": 'v', "|": 'v', "ver": 'v', "vert": 'v', "vertical": 'v',
}

// lengths are those that a word stands for.
var lengths = map[string]int{"car": 2, "truck": 3, "lorry": 3, "bus": 3}

// flagOf reads a word for yes or no.
func flagOf(word string) (set, ok bool) {
	at := slices.Index([]string{"0", "1", "false", "true", "f", "t", "no", "yes", "n", "y"}, strings.ToLower(word))
	return at%2 == 1, at >= 0
}
