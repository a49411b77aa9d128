package format

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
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
	columns
	layout puzzle.Layout
	sized  bool
	// doubt is how far it is from custom. Only the least doubtful are kept.
	doubt int
	// With an error, faults is how many cars are wrong.
	err    error
	faults int
}

// choose makes the lot on which the ways to read a list agree. Those count that
// make a valid lot with its target in a lane to the exit.
func (c *cars) choose(readings []columns, first *text.Line) (r reading) {
	var best []candidate
	var nearest candidate
	for _, way := range readings {
		switch next := c.try(way, first); {
		case next.err != nil:
			if nearest.err == nil || next.faults < nearest.faults {
				nearest = next
			}
		case best == nil || next.doubt < best[0].doubt:
			best = []candidate{next}
		case next.doubt == best[0].doubt && !slices.ContainsFunc(best, next.sameLot):
			best = append(best, next)
		}
	}
	header := func(way candidate) string { return way.header(len(c.rows[0].cells)) }
	switch {
	case best == nil && nearest.source == guessed:
		err := *say.AsError(nearest.err)
		err.Message += say.Text(" If the columns are not as in \"Columns: {}\", put such a line above them.", header(nearest))
		return failed(&err)
	case best == nil:
		return failed(nearest.err)
	case len(best) > 1:
		return failed(first.Fail("These cars make one lot if the columns are {}, and another if they are {}; say which on a line above them, such as \"Columns: {}\".",
			header(best[0]), header(best[1]), header(best[0])))
	}

	chosen := best[0]
	layout, target := chosen.layout, short(chosen.layout.Target)
	switch car, _ := carNamed(layout.Pieces, layout.Target); {
	case chosen.source != fromHeader:
		r.Assume(say.Text("The columns were read as {}, counted from {} at the top left of a {}×{} lot, and car {} must leave.",
			header(chosen), chosen.base, layout.Width, layout.Height, target))
	case c.target == "" && target != "X" && !chosen.has(targetRole):
		r.Assume(say.Text("Car {} was taken for the one that must leave.", target))
		fallthrough
	case !chosen.sized && (layout.Width < usualSide || car.Row != middleRows(layout.Height)[0]):
		r.Assume(say.Text("The lot was read as {}×{}; its side on a line above the header would make that certain.", layout.Width, layout.Height))
	}
	if !chosen.has(nameRole) {
		r.Assume("The cars are named A, B, C and so on, in order.")
	}
	return finish(r, layout, c.blame)
}

func (c *cars) blame(car int, message string) error { return c.rows[car].line.Fail("{}", message) }

func (t *candidate) sameLot(other candidate) bool {
	a, b := t.layout, other.layout
	return a.Width == b.Width && a.Height == b.Height && *a.Exit == *b.Exit && a.Target == b.Target && slices.Equal(a.Pieces, b.Pieces)
}

// extent is the size of the smallest lot that holds some cars.
func extent(cars []puzzle.Piece) (width, height int) {
	for _, car := range cars {
		width, height = max(width, car.Col+car.Width), max(height, car.Row+car.Height)
	}
	return width, height
}

// try reads the list one way.
func (c *cars) try(way columns, first *text.Line) candidate {
	t := candidate{columns: way}
	for i, r := range c.rows {
		car, err := way.car(r, i)
		if err == nil {
			err = r.line.Locate(clash(car, t.layout.Pieces))
		}
		if err != nil {
			t.err, t.faults = cmp.Or(t.err, err), t.faults+2
			continue
		}
		t.layout.Pieces = append(t.layout.Pieces, car)
	}
	if t.err != nil {
		return t
	}
	t.err, t.faults = tooLarge(first), 1
	if c.above.Lines != nil {
		t.err = c.above.Lines[0].Fail("The numbers above the cars are not their count, the size of their lot or its exit.")
	}
	for i, heading := range headings {
		if placed := t; len(heading) == len(c.above.Numbers) && placed.place(heading, c.above.Numbers) {
			placed.doubt, placed.err = 1000*i, nil
			placed.findTarget(c, first)
			if placed.err == nil {
				return placed
			}
			if placed.faults < t.faults || heading == "" || heading == "n" {
				t.err, t.faults = placed.err, placed.faults
			}
		}
	}
	return t
}

// clash says what is wrong with a car beside some others.
func clash(car puzzle.Piece, others []puzzle.Piece) error {
	name := short(car.Name)
	switch {
	case lot.Length(car) == 1:
		return say.Fail("Car {} covers one cell; a car needs at least two.", name)
	case min(car.Width, car.Height) > 1:
		return say.Fail("Car {} is a {}×{} block; a car is one straight run.", name, car.Width, car.Height)
	}
	for _, other := range others {
		col, row := max(car.Col, other.Col), max(car.Row, other.Row)
		switch {
		case other.Name == car.Name:
			return say.Fail("Car {} is listed twice; give each car its own name.", name)
		case col < min(car.Col+car.Width, other.Col+other.Width) && row < min(car.Row+car.Height, other.Row+other.Height):
			return say.Fail("Car {} overlaps car {}.", name, short(other.Name))
		}
	}
	return nil
}

// place gives the lot its size, and its exit if there is one, and reports
// whether the numbers above the list can mean what heading says.
func (t *candidate) place(heading string, numbers []int) bool {
	number := func(letter string) (int, bool) {
		if i := strings.Index(heading, letter); i >= 0 {
			return numbers[i], true
		}
		return 0, false
	}
	cell := func(first, second string) (puzzle.Cell, bool) {
		col, _ := number(first)
		row, ok := number(second)
		if t.at[rowRole] < t.at[colRole] {
			col, row = row, col
		}
		return puzzle.Cell{Row: row, Col: col}, ok
	}
	l := &t.layout
	width, height := extent(l.Pieces)
	l.Width = max(width, height, usualSide*btoi(t.source != fromHeader))
	l.Height = l.Width
	if side, ok := number("s"); ok {
		l.Width, l.Height, t.sized = side, side, true
	}
	if size, ok := cell("a", "b"); ok {
		l.Width, l.Height, t.sized = size.Col, size.Row, true
	}
	if exit, ok := cell("x", "y"); ok {
		l.Exit = new(exit.Step("n", t.base).Step("w", t.base))
	}
	count, counted := number("n")
	// A table's numbers are never a count, and its target may be out already.
	if t.source == fromHeader {
		return !counted && lot.CheckSize(l.Width, l.Height) == nil && width <= l.Width+btoi(t.sized) && height <= l.Height
	}
	// Counting from 0 must not leave an empty first row and column to a lot whose size it decides.
	fromEdge := t.sized || l.Width == usualSide || slices.ContainsFunc(l.Pieces, func(car puzzle.Piece) bool { return min(car.Row, car.Col) == 0 })
	return (!counted || isCount(count, len(l.Pieces))) && (fromEdge || t.base == 1) &&
		lot.CheckSize(l.Width, l.Height) == nil && width <= l.Width && height <= l.Height
}

// findTarget chooses the target and so the exit, or sets an error.
func (t *candidate) findTarget(c *cars, first *text.Line) {
	l := &t.layout
	usual := likeliest(l.Pieces, []string{"X", "x", "red", "Red", "RED"})
	if !t.has(nameRole) {
		usual = ""
	}
	rank := 0
	switch {
	case c.target != "":
	case t.has(targetRole):
		place, err := t.flagged(c.rows)
		if err != nil {
			t.err, t.faults = err, 0
			return
		}
		usual = l.Pieces[place].Name
	case usual == "":
		usual, rank = t.guessTarget()
	}
	target, err := findTarget(l.Pieces, c.target, usual, first)
	middles := middleRows(l.Height)
	width, height := extent(l.Pieces)
	switch {
	case err != nil:
		t.err, t.faults = err, 0
		return
	case l.Exit != nil:
		t.err = t.exitBeside(target, c.above.Lines[0])
	case !lot.Across(target):
		t.err = c.blame(slices.Index(l.Pieces, target), say.Text(uprightTarget, short(target.Name)))
	case t.source == guessed && t.sized && (width < l.Width || height < l.Height) && (l.Width != l.Height || !slices.Contains(middles[:], target.Row)):
		t.err = c.above.Lines[0].Fail("This is not the count of the cars, and they do not fill a lot of this size; one may be missing.")
	default:
		l.Exit = &puzzle.Cell{Row: target.Row, Col: l.Width}
	}
	if t.err == nil && width > l.Width && slices.ContainsFunc(l.Pieces, func(car puzzle.Piece) bool { return car != target && car.Col+car.Width > l.Width }) {
		t.err = c.above.Lines[0].Fail("The cars do not fit a lot of this size.")
	}
	l.Target = target.Name
	t.doubt += 100*t.distance(target) + 2*rank + 1 - t.base
}

// distance is how far a car's lane is from the customary one.
func (t *candidate) distance(car puzzle.Piece) int {
	middles := middleRows(t.layout.Height)
	switch at := slices.Index(middles[:], car.Row); {
	case !lot.Across(car):
		return 3
	case at < 0:
		return 2
	default:
		return at
	}
}

// guessTarget tries R, car 1, the first and A, and says which of those it took.
// One off the middle row is taken only if no other car has a better lane.
func (t *candidate) guessTarget() (name string, rank int) {
	l := t.layout
	names := []string{"R", "r", "0", "1", l.Pieces[0].Name, "A"}
	if !t.has(nameRole) {
		names = names[4:5]
	}
	least := 3 + btoi(l.Exit != nil)
	if l.Exit == nil && across(l.Pieces, middleRows(l.Height)[0]) != nil {
		least = 2
	}
	if t.source == fromHeader && t.has(nameRole) { // where X is the rule
		least = 1
	}
	for i, likely := range names {
		if car, ok := carNamed(l.Pieces, likely); ok && t.distance(car) < least && (l.Exit == nil || facing(car, *l.Exit)) {
			name, rank, least = likely, i, t.distance(car)
		}
	}
	return name, rank
}

// exitBeside moves the exit just outside the lot, since a list may give the last
// cell inside, or says why it is no exit for the target.
func (t *candidate) exitBeside(target puzzle.Piece, line *text.Line) error {
	exit := t.layout.Exit
	along, side := &exit.Row, t.layout.Height
	if lot.Across(target) {
		along, side = &exit.Col, t.layout.Width
	}
	switch {
	case !facing(target, *exit) || *along < -1 || *along > side || *along > 0 && *along < side-1:
		return line.Fail("This is not the size of the lot, nor a cell at the end of its target's lane.")
	case *along <= 0:
		*along = -1
	default:
		*along = side
	}
	return nil
}
