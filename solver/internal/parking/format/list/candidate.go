package list

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// usualSide is that of the plastic box, which a list with no size is taken to
// fill at least.
const usualSide = 6

// headings are what the numbers above a list may be, the likeliest first: s the
// side, a and b the sides, n the number of cars, and x and y the exit's cell.
// Pairs come in the order of the cars' own row and column.
var headings = []string{"", "n", "s", "sn", "ns", "ab", "xy", "yx", "abn", "sxy", "xyn", "nxy", "snxy", "sxyn", "abxy", "abnxy", "abxyn"}

// candidate is the lot that one reading of a list makes.
type candidate struct {
	draft.Reading
	columns
	layout puzzle.Layout
	sized  bool
	// unusual is how far the reading is from custom, by what matters most first:
	// the numbers above, the target's lane, its name, and counting from 0.
	unusual [4]int
	good    int // with an error, how many cars came before it
}

// choose makes the lot on which the most usual readings agree, of those that make
// a valid one. If none does, the error is that of the reading that got furthest.
func (l *list) choose(readings ...columns) draft.Reading {
	var valid []candidate
	furthest := candidate{good: -1}
	for _, reading := range readings {
		if c := l.try(reading); c.Err == nil {
			valid = append(valid, c)
		} else if c.good > furthest.good {
			furthest = c
		}
	}
	if valid == nil {
		err := *message.AsError(furthest.Err)
		if !l.stated {
			err.Message += message.Text(` If the columns are not as in "Columns: {}", put such a line above them.`, furthest.header(l.width))
		}
		return draft.Reading{Err: &err}
	}
	best := slices.MinFunc(valid, func(a, b candidate) int { return slices.Compare(a.unusual[:], b.unusual[:]) })
	for _, other := range valid {
		if other.unusual == best.unusual && !slices.Equal(best.Puzzle.Cars, other.Puzzle.Cars) {
			return draft.Reading{Err: l.rows[0].line.Fail(`These cars make one lot if the columns are {}, and another if they are {}; say which on a line above them, such as "Columns: {}".`,
				best.header(l.width), other.header(l.width), best.header(l.width))}
		}
	}
	best.Note = text.Sentences(l.assumptions(&best), best.Note)
	return best.Reading
}

// assumptions is the note on all that the text does not say.
func (l *list) assumptions(c *candidate) (note string) {
	layout, target := &c.layout, draft.Short(c.layout.Target)
	guessed := target != "X" && !c.has(targetRole) && l.b.Option("target").Value == ""
	if l.header == nil {
		note = message.Text("The columns were read as {}, counted from {} at the top left of a {}×{} lot with {}, and car {} must leave.",
			c.header(l.width), c.base, layout.Width, layout.Height, message.Count(len(l.rows), "car"), target)
	} else if guessed {
		note = message.Text("Car {} was taken for the one that must leave.", target)
	}
	if l.header != nil && !c.sized && (guessed || layout.Width < usualSide || c.lane(c.Puzzle.Cars[0]) > 0) {
		note = text.Sentences(note, message.Text("The lot was read as {}×{}; its side on a line above the header would make that certain.", layout.Width, layout.Height))
	}
	if !c.has(nameRole) {
		note = text.Sentences(note, "The cars are named A, B, C and so on, in order.")
	}
	return note
}

// try reads the list one way, with the likeliest meaning of the numbers above that
// makes a lot.
func (l *list) try(reading columns) (c candidate) {
	c.columns, c.layout.Pieces = reading, make([]puzzle.Piece, 0, len(l.rows))
	for i, r := range l.rows {
		car, err := reading.car(r, i)
		if _, twice := draft.Named(c.layout.Pieces, car.Name); twice {
			err = cmp.Or(err, r.line.Fail("Car {} is listed twice; give each car its own name.", draft.Short(car.Name)))
		}
		if c.Err, c.good = err, i; err != nil {
			return c
		}
		c.layout.Pieces = append(c.layout.Pieces, car)
	}
	var failed []candidate
	for rank, heading := range headings {
		if placed := c; len(heading) == len(l.above.Numbers) && l.place(&placed, heading) {
			placed.unusual[0] = rank
			if l.complete(&placed); placed.Err == nil {
				return placed
			}
			failed = append(failed, placed)
		}
	}
	c.Err = draft.TooLarge(l.rows[0].line)
	if l.above.Lines != nil {
		c.Err = l.above.Lines[0].Fail("The numbers above the cars are not their count, the size of their lot or its exit.")
	}
	return append(failed, c)[0]
}

// Extent is the size of the smallest lot that holds some cars.
func Extent(cars []puzzle.Piece) (width, height int) {
	for _, car := range cars {
		width, height = max(width, car.Col+car.Width), max(height, car.Row+car.Height)
	}
	return width, height
}

// place gives the lot its size, and its exit if there is one, and reports whether
// the numbers above the list can mean what heading says.
func (l *list) place(c *candidate, heading string) bool {
	number := func(letter string) int { return l.above.Numbers[strings.Index(heading, letter)] }
	cell := func(first, second string) puzzle.Cell {
		if c.at[rowRole] < c.at[colRole] {
			first, second = second, first
		}
		return puzzle.Cell{Col: number(first), Row: number(second)}
	}
	layout := &c.layout
	width, height := Extent(layout.Pieces)
	side := max(width, height, usualSide*text.CountTrue(l.header == nil))
	layout.Width, layout.Height, c.sized = side, side, strings.ContainsAny(heading, "sa")
	for _, letter := range heading {
		switch letter {
		case 's':
			layout.Width, layout.Height = number("s"), number("s")
		case 'a':
			layout.Width, layout.Height = cell("a", "b").Col, cell("a", "b").Row
		case 'x':
			layout.Exit = new(cell("x", "y").Step("n", c.base).Step("w", c.base))
		case 'n': // which a table never has
			if l.header != nil || !draft.IsCount(number("n"), len(layout.Pieces)) {
				return false
			}
		}
	}
	// Counting from 0 must not leave an empty first row and column to a lot whose size it decides.
	atEdge := slices.ContainsFunc(layout.Pieces, func(car puzzle.Piece) bool { return min(car.Row, car.Col) == 0 })
	padded := c.base == 0 && !atEdge && !c.sized && side > usualSide
	return !padded && lot.CheckSize(layout.Width, layout.Height) == nil
}

// complete chooses the target, and so the exit, and makes the lot.
func (l *list) complete(c *candidate) {
	layout := &c.layout
	lineOf := func(car int) *text.Line {
		c.good = car
		return l.rows[car].line
	}
	c.good = len(l.rows)
	target, err := l.target(c)
	width, height := Extent(layout.Pieces)
	unfilled := !l.stated && c.sized && (width < layout.Width || height < layout.Height)
	switch {
	case err != nil:
		// The cars' own faults come first, so any of them will do to find those.
		layout.Target, layout.Exit = layout.Pieces[0].Name, &puzzle.Cell{Row: -1}
		c.Err = cmp.Or(draft.Finish(draft.Reading{}, *layout, lineOf).Err, err)
		return
	case layout.Exit != nil:
		c.Err = exitBeside(layout, target, l.above.Lines[0])
	case unfilled && (layout.Width != layout.Height || c.lane(target) > 1):
		c.Err = l.above.Lines[0].Fail("This is not the count of the cars, and they do not fill a lot of this size; one may be missing.")
	default:
		layout.Exit, c.Err = draft.RightExit(target, layout.Width, l.rows[slices.Index(layout.Pieces, target)].line)
	}
	if c.Err == nil {
		layout.Target, c.unusual[1], c.unusual[3] = target.Name, c.lane(target), 1-c.base
		c.Reading = draft.Finish(draft.Reading{}, *layout, lineOf)
	}
}

// exitBeside moves the exit just outside the lot, since a list may give the last
// cell inside, or says why it is no exit for the target.
func exitBeside(layout *puzzle.Layout, target puzzle.Piece, line *text.Line) error {
	along, side := &layout.Exit.Row, layout.Height
	if lot.Across(target) {
		along, side = &layout.Exit.Col, layout.Width
	}
	end := slices.Index([]int{-1, 0, side - 1, side}, *along)
	if end < 0 || !draft.Facing(target, *layout.Exit) {
		return line.Fail("This is not the size of the lot, nor a cell at the end of its target's lane.")
	}
	*along = []int{-1, side}[end/2]
	return nil
}
