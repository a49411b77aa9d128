package grid

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

var framedLegend = legend{
	empty: []string{"", ".", "^"}, walls: "*",
	explained: "use * for a wall, ^ for the exit, a dot or space for an empty cell, and letters or digits for cars",
}

// walls counts the marks of the frame. @ is the exit with the target on it.
func (r row) walls() int  { return r.count("*^@") }
func (r row) exits() int  { return r.count("^@") }
func (r row) solid() bool { return r.walls() == len(r.cells) }

// halfWall reports whether a row may be the top or bottom wall: at least half of
// it is wall, with or without its corners.
func (r row) halfWall() bool {
	return r.mostlyWall() || len(r.cells) > 2 && 2*r.walls() >= len(r.cells)
}

// mostlyWall reports whether at least half of a row is wall, leaving out its two ends,
// which are wall in every row.
func (r row) mostlyWall() bool {
	return len(r.cells) > 2 && 2*r.slice(1, len(r.cells)-1).walls() >= len(r.cells)-2
}

// ReadFramed reads the puzzle's own format, a lot in a frame of *. Its signature
// is a first row with two marks of the frame, which is no title.
func ReadFramed(b *text.Block) draft.Match {
	given := statedFor(b)
	var size text.Heading
	if given.marks != nil {
		size = b.Heading(0, 2)
	} else if !strings.Contains(b.Line(0).Text, "*") {
		return draft.Match{}
	}
	f := newFrame(b, given, size.After)
	top := f.row(size.After)
	if top.walls() < 2 || top.looksLikeTitle(f.row(b.Next(size.After+1))) {
		return draft.Match{}
	}
	end := b.Gather(f, size.After, lot.MaxSide+2)
	if end == 0 {
		return draft.Match{}
	}
	f.cutAtSeam(end)
	r := f.lot()
	if l := r.Puzzle; l != nil {
		l.Unframed = false
		if size.Numbers != nil && !hasSize(size, len(top.cells), len(f.rows)) && !hasSize(size, l.Width, l.Height) {
			r.Err = sizeMismatch(f.rows, size)
		}
	}
	return given.match(b, r, "framed lot", f.ends[len(f.rows)-1], false)
}

// frame is the rows of a framed lot. They are read the way that the top wall is
// written: a character to a cell, with spaces between, or in a spreadsheet's cells.
type frame struct {
	b                 *text.Block
	given             stated
	delimited, spaced bool
	indent, width     int

	rows  []row
	ends  []int // the index just past each row
	exits int
	next  row // the last that was looked at
	// Two lots with no gap between them meet where a bottom wall lies on a top wall. seam is
	// the number of rows above the likeliest such place, and seamWalls is how many walls its
	// two rows have.
	seam, seamWalls int
}

func newFrame(b *text.Block, given stated, at int) *frame {
	// The user's walls become *. With an exit of the user's own, so does #.
	given.marks = slices.Clone(given.marks)
	if given.written(exitMark) != "" && given.written(wallMark) == "" {
		given.marks = append(given.marks, mark{wallMark, wallMark})
	}
	for i, m := range given.marks {
		if m.usual == wallMark {
			given.marks[i].usual = "*"
		}
	}
	top := b.Row(at)
	f := &frame{b: b, given: given, rows: make([]row, 0, 8), ends: make([]int, 0, 8), delimited: top.Delimiter != 0}
	f.spaced = len(top.Cells) > 2 && !slices.ContainsFunc(top.Cells, func(c text.Cell) bool { return len(given.usual(c.Text)) > 1 })
	whole := f.whole(at)
	f.indent, _ = whole.margins()
	f.width = len(whole.trimmed().cells)
	f.seamWalls, f.next = f.width*5/4, whole.trimmed()
	return f
}

// whole reads a line with its margins, which become cells without text.
func (f *frame) whole(i int) row {
	line := f.b.Line(i)
	if f.delimited || f.spaced {
		if r := rowAt(f.b, i); r.delimited || len(r.cells) >= f.width {
			return f.given.translate(r)
		}
	}
	from, _ := line.WordFrom(0)
	to := from + len(line.Trimmed())
	r := characters(line, 0, len(line.Text), 4*widest)
	kept := r.cells[:0]
	for _, cell := range r.cells {
		if cell.At < from || cell.At >= to {
			cell.Text = ""
		}
		if !f.spaced || (cell.At-from)%2 == 0 || cell.Text != "" {
			kept = append(kept, cell)
		}
	}
	r.cells = kept
	return f.given.translate(r)
}

// row reads a line without its margins.
func (f *frame) row(i int) row {
	if f.next.line != f.b.Line(i) {
		f.next = f.withoutMargins(f.whole(i))
	}
	return f.next
}

// withoutMargins keeps spaces at an end, as a gap in the frame, only if they line
// up with the top wall and no wall stands inside them.
func (f *frame) withoutMargins(whole row) row {
	r := whole.trimmed()
	n := len(r.cells)
	if n >= f.width || n == 0 || len(whole.cells) < f.indent+f.width {
		return r
	}
	padded := whole.slice(f.indent, f.indent+f.width)
	left, right := padded.margins()
	if left+n+right != f.width || left > 0 && r.slice(0, 1).solid() || right > 0 && r.slice(n-1, n).solid() {
		return r
	}
	return padded
}

func (f *frame) last() row { return f.rows[len(f.rows)-1] }

// closed reports whether the last row is a whole wall. That may also run right
// across a lot, so rows go on below it while they fit.
func (f *frame) closed() bool { return len(f.rows) > 2 && f.last().solid() }

// complete reports whether the lot could end here. A row of a narrow lot is half
// wall by its two ends alone.
func (f *frame) complete() bool {
	return len(f.rows) > 2 && f.exits > 0 && (f.last().mostlyWall() || f.width > 4 && f.last().halfWall())
}

func (f *frame) Missing() int { return lot.MaxSide * text.CountTrue(!f.closed() && !f.complete()) }

func (f *frame) Fit(i int) text.Fit {
	r := f.row(i)
	fits := len(r.cells) == f.width && r.count("*^@.") > 0
	below := r.line.Number > f.last().line.Number+1 // a gap or a title
	switch {
	case f.exits > 1 && f.seam > 0, f.closed() && !fits:
		return text.Another
	case below && r.mostlyWall() && f.row(i+1).walls() > 0:
		return text.Another
	case fits && (r.walls() > 1 || !f.complete() || !r.looksLikeTitle(f.last())):
		return text.Fits
	case r.walls() > 0 && !f.complete():
		return text.Damaged
	}
	return text.Unlike
}

func (f *frame) Add(i int) {
	r := f.row(i)
	if f.complete() && f.exits == 1 && f.last().walls()+r.walls() > f.seamWalls {
		f.seam, f.seamWalls = len(f.rows), f.last().walls()+r.walls()
	}
	f.rows, f.ends, f.exits = append(f.rows, r), append(f.ends, i+1), f.exits+r.exits()
}

// cutAtSeam drops the rows of a second lot, which is given away by a second exit,
// or by a line with walls that did not fit.
func (f *frame) cutAtSeam(end int) {
	if f.seam > 0 && (f.exits > 1 || f.row(end).walls() > 0) {
		f.rows = f.rows[:f.seam]
	}
}

func (f *frame) lot() (r reading) {
	rows := f.rows
	top, bottom := rows[0], f.last()
	if max(f.width, len(rows)) > lot.MaxSide+2 {
		return failed(draft.TooLarge(top.line))
	}
	exit, err := checkFrame(rows)
	if err != nil {
		return failed(err)
	}
	if !bottom.mostlyWall() {
		r.Assume("The last row was read as the bottom wall, with gaps; if it is not, the lot was cut short.")
	}

	// The frame is no part of the lot, but for a side with a gap in it.
	solidColumn := func(col int) int {
		return text.CountTrue(!slices.ContainsFunc(rows, func(r row) bool { return !r.slice(col, col+1).solid() }))
	}
	corner := puzzle.Cell{Row: text.CountTrue(top.solid()), Col: solidColumn(0)}
	width, height := len(top.cells)-corner.Col-solidColumn(len(top.cells)-1), len(rows)-corner.Row-text.CountTrue(bottom.solid())
	if err := lot.CheckSize(width, height); err != nil {
		return failed(top.line.Locate(err))
	}
	if out := &rows[exit.Row]; out.cells[exit.Col].Text == "@" {
		out.cells = slices.Clone(out.cells)
		out.cells[exit.Col].Text = cmp.Or(f.given.target, "A")
	}
	layout, err := framedLegend.scan(rows, shapesOf(rows))
	target, noTarget := draft.Target(layout.Pieces, f.given.target, "A", top.line)
	if err = cmp.Or(err, noTarget); err != nil {
		return failed(err)
	}
	inLot := func(cell puzzle.Cell) puzzle.Cell { return cell.Step("n", corner.Row).Step("w", corner.Col) }
	for i, car := range layout.Pieces {
		layout.Pieces[i].Cell = inLot(car.Cell)
	}
	for i, wall := range layout.Walls {
		layout.Walls[i] = inLot(wall)
	}
	layout.Walls = slices.DeleteFunc(layout.Walls, func(wall puzzle.Cell) bool { return !wall.Inside(width, height) })
	layout.Width, layout.Height, layout.Exit, layout.Target = width, height, new(inLot(exit)), target.Name
	return finish(r, layout, rows[corner.Row:])
}

// checkFrame checks the frame's shape and finds its one exit.
func checkFrame(rows []row) (exit puzzle.Cell, err error) {
	top, bottom := rows[0], rows[len(rows)-1]
	width := len(top.cells)
	if len(bottom.cells) != width {
		width = usualWidth(rows)
	}
	if err := checkWidth(rows, width); err != nil {
		return exit, err
	}
	if !top.halfWall() {
		return exit, top.line.Fail("A framed lot begins with its top wall, a row that is at least half *, which is missing here.")
	}
	if len(rows) < 3 || !bottom.halfWall() {
		return exit, bottom.line.Fail("The lot ends here without its bottom wall, a row that is at least half *; it may have been cut short.")
	}
	found := false
	for y, r := range rows {
		for x, cell := range r.cells {
			switch {
			case cell.Text != "^" && cell.Text != "@":
			case found:
				return exit, r.failAt(x, "This is a second exit; a lot has exactly one, so make the other a wall (*).")
			case 0 < y && y < len(rows)-1 && 0 < x && x < width-1:
				return exit, r.failAt(x, "The exit is inside the lot; it must be on the border.")
			default:
				exit, found = puzzle.Cell{Row: y, Col: x}, true
			}
		}
	}
	if !found {
		return exit, top.line.Fail("This lot has no exit; put a ^ in place of one * of its border.")
	}
	return exit, nil
}

// IsWall reports whether a side of a framed lot will be read as its top or bottom
// wall, with a note if thin is set.
func IsWall(side string, thin bool) bool {
	r := characters(&text.Line{Text: side}, 0, len(side), widest)
	return r.mostlyWall() || thin && r.halfWall()
}
