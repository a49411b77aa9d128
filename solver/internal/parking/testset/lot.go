package testset

import (
	"bytes"
	"slices"
	"strings"

	"valet/solver/internal/testcase"
	"valet/solver/puzzle"
)

// car is a straight run of cells from its top left one.
type car struct {
	name             byte
	row, col, length int
	down             bool // it lies along a column
}

// cell counts along the car's lane from its first cell.
func (c car) cell(k int) puzzle.Cell {
	if c.down {
		return puzzle.Cell{Row: c.row + k, Col: c.col}
	}
	return puzzle.Cell{Row: c.row, Col: c.col + k}
}

func (c car) shifted(by int) car {
	c.row, c.col = c.cell(by).Row, c.cell(by).Col
	return c
}

// lot is a framed lot, as the puzzle's own rules have it: with no wall inside.
type lot struct {
	width, height int         // without the frame
	exit          puzzle.Cell // on the frame
	cars          []car       // the target first
	spaces        bool        // and not dots, for its empty cells
}

// parseLot reads rows that are parted by slashes, and have no frame. The exit is at
// the right of A's row.
func parseLot(drawing string) lot {
	rows := strings.Split(drawing, "/")
	l := lot{width: len(rows[0]), height: len(rows), cars: []car{{name: 'A'}}}
	for row, cells := range rows {
		for col, name := range []byte(cells) {
			switch i := slices.IndexFunc(l.cars, func(c car) bool { return c.name == name }); {
			case name == '.':
			case i < 0:
				l.cars = append(l.cars, car{name, row, col, 1, false})
			case l.cars[i].length == 0:
				l.cars[i] = car{name, row, col, 1, false}
			default:
				l.cars[i].length++
				l.cars[i].down = row > l.cars[i].row
			}
		}
	}
	l.exit = puzzle.Cell{Row: l.cars[0].row, Col: l.width}
	return l
}

func (l lot) String() string {
	empty := "."
	if l.spaces {
		empty = " "
	}
	rows := make([][]byte, l.height+2)
	for row := range rows {
		rows[row] = []byte("*" + strings.Repeat(empty, l.width) + "*")
		if row == 0 || row > l.height {
			rows[row] = bytes.Repeat([]byte("*"), l.width+2)
		}
	}
	rows[l.exit.Row+1][l.exit.Col+1] = '^'
	for _, c := range l.cars {
		for k := range c.length {
			rows[c.cell(k).Row+1][c.cell(k).Col+1] = c.name
		}
	}
	return string(bytes.Join(rows, []byte("\n"))) + "\n"
}

// valid reports whether every car is long enough, inside, and clear of the others.
func (l lot) valid() bool {
	taken := make([]bool, l.width*l.height)
	for _, c := range l.cars {
		for k := range c.length {
			cell := c.cell(k)
			if !cell.Inside(l.width, l.height) || taken[cell.Row*l.width+cell.Col] {
				return false
			}
			taken[cell.Row*l.width+cell.Col] = true
		}
		if c.length < 2 {
			return false
		}
	}
	return true
}

// Fair reports whether the lot is valid, and a plain search of it is short.
func (l lot) Fair() bool {
	return l.valid() && !l.search(rules{stopsAtAnswer: true}, mostStates).gaveUp
}

func (l lot) equal(other lot) bool {
	return l.width == other.width && l.height == other.height && slices.Equal(l.cars, other.cars)
}

func (l lot) clone() lot {
	l.cars = slices.Clone(l.cars)
	return l
}

// transposed swaps rows and columns.
func (l lot) transposed() lot {
	l = l.clone()
	l.width, l.height, l.exit = l.height, l.width, puzzle.Cell{Row: l.exit.Col, Col: l.exit.Row}
	for i, c := range l.cars {
		l.cars[i] = car{c.name, c.col, c.row, c.length, !c.down}
	}
	return l
}

// mirrored swaps left and right.
func (l lot) mirrored() lot {
	l = l.clone()
	l.exit.Col = l.width - 1 - l.exit.Col
	for i, c := range l.cars {
		l.cars[i].col = l.width - 1 - c.cell(c.length-1).Col
	}
	return l
}

// withoutColumn shortens the cars that cross it.
func (l lot) withoutColumn(col int) lot {
	l = l.clone()
	l.width--
	if l.exit.Col > col {
		l.exit.Col--
	}
	for i, c := range l.cars {
		switch {
		case c.col > col:
			l.cars[i].col--
		case c.down && c.col == col:
			l.cars[i].length = 0
		case c.cell(c.length-1).Col >= col:
			l.cars[i].length--
		}
	}
	return l
}

// Simpler has lots with fewer cars, rows or columns, with a car shorter or more
// plainly named, and a step nearer to the end.
func (l lot) Simpler() (all []testcase.Case) {
	with := func(others []car) lot {
		fewer := l
		fewer.cars = slices.Concat(l.cars[:1], others)
		return fewer
	}
	changed := func(i int, c car) lot {
		next := l.clone()
		next.cars[i] = c
		return next
	}
	if len(l.cars) > 1 {
		all = append(all, with(nil))
	}
	for others := range testcase.Shorter(l.cars[1:]) {
		all = append(all, with(others))
	}
	for col := range l.width {
		all = append(all, l.withoutColumn(col))
	}
	for row := range l.height {
		all = append(all, l.transposed().withoutColumn(row).transposed())
	}
	spare := l.spareName()
	for i, c := range l.cars {
		all = append(all, changed(i, car{c.name, c.row, c.col, c.length - 1, c.down}))
		if strings.IndexByte(names, spare) < strings.IndexByte(names, c.name) {
			all = append(all, changed(i, car{spare, c.row, c.col, c.length, c.down}))
		}
	}
	// If the program fails because of a car's name, drop that car and give its name to
	// another.
	for gone, c := range l.cars {
		for renamed := 1; renamed < len(l.cars) && (c.name < 'A' || c.name > 'Z'); renamed++ {
			if next := l.clone(); renamed != gone {
				next.cars[renamed].name = c.name
				next.cars = slices.Delete(next.cars, gone, gone+1)
				all = append(all, next)
			}
		}
	}
	if l.spaces {
		all = append(all, lot{l.width, l.height, l.exit, l.cars, false})
	}
	if found := l.search(rules{stopsAtAnswer: true}, mostStates); found.length > 1 {
		all = append(all, changed(found.first.car, l.cars[found.first.car].shifted(found.first.by)))
	}
	return all
}

// names are all that a car may have, the plainest first.
const names = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// spareName is the plainest name that no car has. No lot here uses them all.
func (l lot) spareName() byte {
	return names[strings.IndexFunc(names, func(name rune) bool {
		return !slices.ContainsFunc(l.cars, func(c car) bool { return rune(c.name) == name })
	})]
}
