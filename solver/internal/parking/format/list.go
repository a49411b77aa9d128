package format

import (
	"slices"
	"strings"
	"unicode"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
	"valet/solver/internal/text"
)

// readList reads a car to a line with no header, perhaps under some sizes and
// counts. Its signature is short rows of numbers, which repeat as a board's do not.
func readList(b *text.Block) match {
	l := &carList{cars: cars{b: b, above: b.Heading(0, 5), target: b.Option("target").Value}, option: b.Option("columns")}
	l.width = len(listed(l.option.Value))
	from := l.above.After
	if l.width > 0 && !text.HasDigit(b.Line(from).Text) && len(b.Row(from).Cells) == l.width {
		from = b.Next(from + 1) // a header, which the option overrules
	}
	if !l.begins(from) {
		return match{}
	}
	end := b.Gather(l, from, lot.MaxCars+1)
	if end == 0 {
		return match{}
	}
	if len(l.rows) < 3 && l.above.Numbers == nil && l.option.Value == "" && !strings.ContainsFunc(b.Line(from).Text, unicode.IsLetter) {
		return match{} // so few bare numbers fit some reading by chance
	}
	r := l.lot()
	if r.Err != nil && !l.signed() {
		return match{}
	}
	return l.match(r, "car list", end)
}

type carList struct {
	cars
	option text.Setting
	width  int  // how many fields a row should have
	closed bool // by a line with only a dot or a zero
}

// rowsAt gives the cars on a line. Only packed ones can share it.
func (l *carList) rowsAt(i int) (rows []row, packed bool) {
	line := l.b.Row(i)
	words := fields(line)
	if len(line.Cells) == l.width && l.option.Value != "" {
		words = line.Cells
	}
	if len(words) == 0 || slices.ContainsFunc(words, func(word text.Cell) bool { return !isPacked(word.Text) }) {
		return []row{{line: line, cells: words}}, false
	}
	for _, word := range words {
		rows = append(rows, characters(line, word.At, word.At+len(word.Text), mostColumns+1))
	}
	return rows, true
}

// isCar reports whether Line(i) could be a whole car, and gives its fields.
func (l *carList) isCar(i int) (r row, ok bool) {
	rows, packed := l.rowsAt(i)
	r = rows[0]
	numbers, orientations := r.tally()
	switch n := len(r.cells); {
	case packed:
		return r, true
	case numbers < 2:
		return r, false
	case l.width > 0 && n == l.width:
		return r, true
	default:
		return r, fewestFields <= n && n <= mostColumns && (orientations > 0 || 2*numbers >= n)
	}
}

// begins looks at the first two rows. A title with numbers in it is a car only if
// it has an orientation, or as many fields as the row below.
func (l *carList) begins(from int) bool {
	if line := l.b.Line(from); !text.HasDigit(line.Text) || strings.Count(line.Text, "/") > 2*strings.Count(line.Text, "//") || len(l.b.Row(from).Cells) > max(mostFields, l.width) {
		return false
	}
	first, isCar := l.isCar(from)
	_, orientations := first.tally()
	if isCar && orientations > 0 {
		return true
	}
	if !isCar && len(first.cells) > max(mostColumns, l.width) {
		return false
	}
	below := l.b.Next(from + 1)
	second, overCar := l.isCar(below)
	if isCar && !overCar { // which may be the damaged one
		second, overCar = l.isCar(below + 1)
	}
	switch {
	case first.line.Remark():
		return overCar && (orientations > 0 || isCar && len(first.cells) == len(second.cells))
	case text.IsNumber(first.line.Trimmed()): // a count of lists
		return false
	}
	return overCar && (l.width > 0 || !isCar || repeated(first, second)) || isCar && l.above.Numbers != nil && repeated(first)
}

// repeated reports whether some value comes twice in some rows.
func repeated(rows ...row) bool {
	var seen []string
	for _, r := range rows {
		for _, cell := range r.cells {
			if slices.Contains(seen, cell.Text) {
				return true
			}
			seen = append(seen, cell.Text)
		}
	}
	return false
}

// Lacks counts on a second car, and on as many as a number above may say.
// Otherwise a list does not show whether it is complete.
func (l *carList) Lacks() int {
	if len(l.rows) == 1 {
		return lot.MaxCars
	}
	return max(slices.Max(append([]int{0}, l.above.Numbers...))-len(l.rows), 0)
}

func (l *carList) Fit(i int) text.Fit {
	r, isCar := l.isCar(i)
	numbers, orientations := r.tally()
	first := l.rows[0]
	switch {
	case l.closed:
		return text.Another
	case isCar && (orientations > 0 || len(r.cells) == len(first.cells) || !r.line.Wordy()), l.closesAt(i):
		return text.Fits
	case l.above.Numbers != nil && len(l.b.Heading(i, 5).Numbers) == len(l.above.Numbers):
		return text.Another
	case orientations > 0, numbers > 1 && l.fitsAt(i+1), numbers > 0 && len(r.cells) < len(first.cells) && namedAlike(r, first):
		return text.Damaged
	}
	return text.Unlike
}

// namedAlike reports whether two rows begin with words in the same case.
func namedAlike(one, other row) bool {
	a, b := one.cells[0].Text, other.cells[0].Text
	return text.Wordy(a) && text.Wordy(b) && unicode.IsUpper(rune(a[0])) == unicode.IsUpper(rune(b[0]))
}

func (l *carList) closesAt(i int) bool {
	end := l.b.Line(i).Trimmed()
	return (end == "." || end == "0") && !l.fitsAt(i+1)
}

func (l *carList) fitsAt(i int) bool {
	_, isCar := l.isCar(i)
	return isCar
}

func (l *carList) Add(i int) {
	if l.closed = l.rows != nil && l.closesAt(i); !l.closed {
		rows, packed := l.rowsAt(i)
		l.rows, l.packed = append(l.rows, rows...), l.packed || packed
	}
}

// signed reports whether rows that make no lot were meant as cars: most have an
// orientation, or else they are alike in length and repeat their values.
func (l *carList) signed() bool {
	width, alike, oriented := usualWidth(l.rows), 0, 0
	var different []string
	for _, r := range l.rows[:min(len(l.rows), 4)] {
		numbers, orientations := r.tally()
		alike, oriented = alike+btoi(len(r.cells) == width), oriented+btoi(orientations > 0 && numbers > 1)
		for _, cell := range r.cells {
			if !slices.Contains(different, cell.Text) {
				different = append(different, cell.Text)
			}
		}
	}
	return 2*oriented > min(len(l.rows), 3) || alike > 1 && width >= fewestFields && 4*len(different) <= 3*width*min(len(l.rows), 4)
}

func (l *carList) lot() reading {
	if l.option.Value == "" {
		return l.guessColumns()
	}
	named, err := readColumns(l.option.Value)
	if missing := named.missing(l.packed); err == nil && missing != "" {
		err = badOption("The columns lack {}, without which a car cannot be placed.", missing)
	}
	if err != nil {
		return failed(l.option.Locate(err, l.rows[0].line))
	}
	for _, car := range l.rows {
		if len(car.cells) != l.width {
			return failed(car.line.Fail("This car has {}, but {} columns were named.", say.Count(len(car.cells), "field"), l.width))
		}
	}
	return l.choose(named.fromEachBase(l.rows), l.rows[0].line)
}
