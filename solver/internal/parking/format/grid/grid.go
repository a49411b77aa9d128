// Package grid reads lots that are drawn, a mark to a cell: framed, on one line, as
// a bare grid, or in a box. These differ in how they find their rows and their exit,
// and share the rest.
package grid

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

type reading = draft.Reading

func failed(err error) reading { return reading{Err: err} }

// Read reads a row to a line with no frame, perhaps under its size. Its
// signature is rows that look drawn. Under two sizes, a lone K is its exit.
func Read(b *text.Block) draft.Match {
	g := &grid{b: b, given: statedFor(b), rows: make([]row, 0, 8), ends: make([]int, 0, 8)}
	from, ok := g.begin()
	if !ok {
		return draft.Match{}
	}
	end := b.Gather(g, from, lot.MaxSide+1)
	if end == 0 {
		return draft.Match{}
	}
	r := g.lot(g.rows)
	if n := g.firstOfSeveral(r); n > 0 {
		g.rows, end = g.rows[:n], g.ends[n-1]
		r = g.lot(g.rows)
	}
	if r.Err != nil && !g.meantAsLot() {
		return draft.Match{}
	}
	if isRuler(b, end) && !text.HasDigit(b.Line(end).Text) {
		end++
	}
	name, marked := "grid", g.marksExit(g.rows)
	if marked && g.exit() == "K" {
		name = "K grid"
	}
	m := g.given.match(b, r, name, end, !marked && arrowAt(g.rows) < 0)
	m.Certain = !text.HasDigit(g.rows[0].line.Text) // rows of numbers may be a list
	return m
}

// grid is the rows that may make one. With no frame to end it, it is taken to be
// as high as it is wide, or as its size says, and goes on past that only while its
// rows do.
type grid struct {
	b         *text.Block
	given     stated
	size      text.Heading
	width     int  // that its rows should have
	delimited bool // likewise
	numbered  bool // each row begins with its number

	rows      []row
	ends      []int // the index just past each row
	exitLines int   // rows that have only the exit's mark
	hasExit   bool
	recent    [4]row // so that each line is cut up once
}

// wideRow is the width from which a line may as well hold a whole lot.
const wideRow = 15

func (g *grid) row(i int) row {
	line := g.b.Line(i)
	r := &g.recent[i%len(g.recent)]
	if r.line != line {
		*r = g.given.translate(rowAt(g.b, i))
	}
	if g.numbered && len(r.cells) > 1 && text.IsNumber(r.cells[0].Text) {
		return r.slice(1, len(r.cells))
	}
	return *r
}

// begin finds the first row, below any size and any line that numbers the columns.
func (g *grid) begin() (from int, ok bool) {
	b := g.b
	if size := b.Heading(0, 3); size.Numbers != nil {
		// They may be no size, but a row of cars that have numbers for names.
		below := g.row(size.After)
		if len(below.cells) != len(g.row(0).cells) || !text.HasDigit(below.line.Text) {
			g.size, from = size, size.After
		}
	}
	first := g.row(from) // which must not be the top of a frame or a box
	if strings.Contains(first.line.Text, "|") || first.count("*+") > 0 || first.count(wallMark) == len(first.cells) {
		return 0, false
	}
	at := b.Next(from + 1)
	second := g.row(at)
	if first.ruler() && first.looksLikeTitle(second) && len(second.cells) > 2 {
		g.numbered = len(second.cells) == len(first.trimmed().cells)+1
		from, at = at, b.Next(at+1)
		first, second = g.row(from), g.row(at)
	}
	g.width, g.delimited = g.widthOf(first), first.delimited
	third := g.row(at + 1) // which, with the second, outvotes a damaged first row
	if g.width == 0 || second.delimited && !first.delimited || len(second.cells) > 1 && len(second.cells) == len(third.cells) && at == from+1 {
		g.width, g.delimited = g.widthOf(second), second.delimited
	}
	switch {
	case second.count("*") > 1, strings.Contains(second.line.Text, "|"): // the first line is the title of a frame or a box
		return 0, false
	case first.line.Blank(): // a spreadsheet's empty row may be the lot's first
		return from, len(second.cells) == len(first.cells) && !second.looksLikeTitle(third) && !marksEmptyCells([]row{second})
	case !first.line.Wordy() && g.misfit(first)+g.misfit(second) == 0 && loneMarks(first, second) > 3: // as in rows of tiles
		return 0, false
	case g.width >= wideRow && sharesCar(first, second): // each line is a lot
		return 0, false
	case first.line.Remark() && len(g.size.Numbers) < 3: // it may be a title
		return from, g.couldBeRow(first, b.Paragraph(from, g.width) == g.height() && g.misfit(third) == 0, second)
	}
	return from, g.size.Numbers != nil || len(first.cells) > 1
}

// couldBeRow tells a row, even a damaged one, from a title. A row has two of three signs:
// it looks drawn, it is about as wide as the others, and the grid needs it to reach its
// height.
func (g *grid) couldBeRow(r row, needed bool, neighbours ...row) bool {
	looksDrawn := !r.looksLikeTitle(neighbours...) && !r.line.Numbering()
	if r.line.Rule() { // a stroke is a row only where its mark is in use
		looksDrawn = slices.ContainsFunc(neighbours, func(other row) bool { return other.index(r.cells[0].Text) >= 0 })
	}
	return text.CountTrue(looksDrawn, g.misfit(r) <= text.CountTrue(looksDrawn) && r.delimited == g.delimited, needed) >= 2
}

// misfit is how many cells a row has too many or too few.
func (g *grid) misfit(r row) int {
	if r.line.Delimiter == '\t' {
		return 0 // an editor may have cut its last tabs, or those of the rows above
	}
	return max(g.widthOf(r)-g.width, g.width-g.widthOf(r))
}

// loneMarks counts the marks that come once in a top row, and not again just below.
// In a lot, only those of an empty cell and a wall can.
func loneMarks(top, below row) (lone int) {
	for x, cell := range top.cells[:min(len(top.cells), len(below.cells))] {
		again := top.index(cell.Text) < x || top.slice(x+1, len(top.cells)).index(cell.Text) >= 0
		lone += text.CountTrue(!again && cell.Text != below.cells[x].Text)
	}
	return lone
}

// sharesCar reports whether a car that lies along one row is named in another. The
// two are then a lot each.
func sharesCar(one, other row) bool {
	for x := 1; x < len(one.cells); x++ {
		if mark := one.cells[x].Text; mark == one.cells[x-1].Text && draft.IsName(mark) && !isEmptyMark(mark) && other.index(mark) >= 0 {
			return true
		}
	}
	return false
}

// exit is the mark that may stand outside the rows, or "".
func (g *grid) exit() string {
	switch {
	case g.given.written(exitMark) != "":
		return exitMark
	case len(g.size.Numbers) > 1:
		return "K"
	}
	return ""
}

// needsExit reports whether the exit must have a mark, as it must under the count of
// a K grid's cars.
func (g *grid) needsExit() bool { return len(g.size.Numbers) == 3 || g.exit() == exitMark }

// marksExit reports whether some rows are to be read with a mark for their exit.
// Under two sizes alone, a K that comes twice is a car.
func (g *grid) marksExit(rows []row) bool {
	marks := 0
	for _, r := range rows {
		marks += r.count(g.exit())
	}
	return marks == 1 || g.needsExit()
}

// arrowAt finds the row that has an arrow, or gives -1.
func arrowAt(rows []row) int { return slices.IndexFunc(rows, func(r row) bool { return r.arrow }) }

// widthOf counts the cells of a row that are inside the lot.
func (g *grid) widthOf(r row) int {
	if g.exit() == "" || r.count(g.exit()) != 1 {
		return len(r.cells)
	}
	if r = r.trimmed(); len(r.cells) != g.width {
		return len(r.cells) - 1
	}
	return len(r.cells)
}

// height is how many rows the grid should have.
func (g *grid) height() int {
	if sizes := g.size.Numbers; len(sizes) > 1 && slices.Contains(sizes[:2], g.width) {
		return max(sizes[0]+sizes[1]-g.width, 1)
	}
	return max(g.width, 1)
}

func (g *grid) Missing() int {
	exitDue := !g.hasExit && g.needsExit()
	return max(g.height()-len(g.rows)+g.exitLines, 0) + text.CountTrue(exitDue)
}

func (g *grid) Fit(i int) text.Fit {
	r, last := g.row(i), g.rows[len(g.rows)-1]
	switch {
	case r.line.Blank(): // a spreadsheet's empty row is one of the lot only if empty cells have no mark
		if last.delimited && !marksEmptyCells(g.rows) {
			return text.Fits
		}
		return text.Unlike
	case g.widthOf(r) == 0: // it has only the exit's mark
		return text.Fits
	// Under a whole grid stands a row of another width, or a line that numbers the columns.
	case g.Missing() == 0 && (g.misfit(r) > 1 && len(g.rows)%g.height() == g.exitLines || r.ruler() && r.looksLikeTitle(last)):
		return text.Another
	case len(g.rows) >= 2*g.height() && slices.ContainsFunc(g.rows[:g.height()], func(above row) bool { return sharesCar(r, above) }):
		return text.Another // which saves reading far past the first of many
	case !g.couldBeRow(r, g.Missing() == 1, last) && r.line.Remark() && !g.amidRows(i, r):
		return text.Unlike
	case g.misfit(r) == 0:
		return text.Fits
	}
	return text.Damaged
}

// amidRows is like couldBeRow, but also looks at the row below Line(i). The row counts as
// needed if the grid is unfinished, and either the row below fits or the heading of a K
// grid asks for more.
func (g *grid) amidRows(i int, r row) bool {
	last, at := g.rows[len(g.rows)-1], i+1
	if g.Missing() > 1 || r.line.Number > last.line.Number+1 { // so a gap may follow
		at = g.b.Next(at)
	}
	below := g.row(at)
	needed := len(g.rows)%g.height() > 0 && (g.misfit(below) == 0 || len(g.size.Numbers) == 3)
	return g.couldBeRow(r, needed, last, below)
}

func (g *grid) Add(i int) {
	r := g.row(i)
	g.rows, g.ends = append(g.rows, r), append(g.ends, i+1)
	if r.line.Delimiter == '\t' {
		g.width = max(g.width, g.widthOf(r))
	}
	g.exitLines += text.CountTrue(g.widthOf(r) == 0)
	g.hasExit = g.hasExit || r.count(g.exit()) > 0
}

// firstOfSeveral is how many rows the first has, if rows that make no lot are
// several with no gap between them. It is 0 if they are not.
func (g *grid) firstOfSeveral(all reading) int {
	for n := 2; all.Err != nil && 2*n <= len(g.rows); n++ {
		parted := g.ends[n] > g.ends[n-1]+1 && g.ends[1] == g.ends[0]+1 // by a comment
		if (parted || n == g.height()) && (g.lot(g.rows[:n]).Err == nil || g.lot(g.rows[n:2*n]).Err == nil) {
			return n
		}
	}
	return 0
}

// meantAsLot reports whether rows that make no lot were meant as one. A number above
// them that is not their size is rather a count or a title.
func (g *grid) meantAsLot() bool {
	sizes := g.size.Numbers
	if g.size.Optional || len(sizes) == 1 && sizes[0] != g.width {
		return false
	}
	if len(g.rows) == 1 {
		return strings.Contains(g.rows[0].line.Text, "..")
	}
	// Lines of letters, all as long as one another, are no titles.
	return looksLikeGrid(g.rows) || len(g.rows) > 3 && isSideBySide(g.rows[0].line.Text+g.rows[1].line.Text) && checkWidth(g.rows[:3], g.width) == nil
}

// lot reads some of the rows.
func (g *grid) lot(rows []row) reading {
	if max(g.width, len(rows)-g.exitLines) > lot.MaxSide {
		return failed(draft.TooLarge(rows[0].line))
	}
	if g.marksExit(rows) {
		return g.lotBesideExit(rows)
	}
	rows, unsure, err := withoutMargins(rows)
	if err != nil {
		return failed(err)
	}
	var exit *puzzle.Cell
	if at := arrowAt(rows); at >= 0 {
		exit = &puzzle.Cell{Row: at, Col: usualWidth(rows)}
	}
	r := guessLot(rows, exit, &g.given)
	switch l := r.Puzzle; {
	case r.Err != nil:
	case g.size.Numbers != nil:
		if !hasSize(g.size, l.Width, l.Height) && !hasSideAndCount(g.size, l) {
			return failed(sizeMismatch(rows, g.size))
		}
	case unsure:
		r.Assume(message.Text("This grid was read as {} wide and {} high; dots in its empty cells would make its size certain.", l.Width, l.Height))
	default:
		noteShape(&r)
	}
	return r
}

func noteShape(r *reading) {
	if l := r.Puzzle; l.Width != l.Height {
		r.Assume(message.Text("This grid was read as {} wide and {} high; if it should be square, a row is missing or extra.", l.Width, l.Height))
	}
}

// hasSize reports whether a heading begins with a side, or with two in any order.
func hasSize(size text.Heading, width, height int) bool {
	first, second := size.Numbers[0], size.Numbers[min(1, len(size.Numbers)-1)]
	return min(first, second) == min(width, height) && max(first, second) == max(width, height)
}

// hasSideAndCount reports whether a heading is a lot's side and the count of its cars.
func hasSideAndCount(size text.Heading, l *lot.Lot) bool {
	return l.Width == size.Numbers[0] && l.Height == l.Width && draft.IsCount(size.Numbers[len(size.Numbers)-1], len(l.Cars))
}

// sizeMismatch is the error for rows that are not of the size that is written above them.
func sizeMismatch(rows []row, size text.Heading) error {
	return rows[len(rows)-1].line.Fail("The grid has {} of {} cells, but line {} announces {} of {}.",
		message.Count(len(rows), "row"), len(rows[0].cells), size.Lines[0].Number, size.Numbers[0], size.Numbers[min(1, len(size.Numbers)-1)])
}
