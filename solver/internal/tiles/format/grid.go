package format

import (
	"slices"
	"strings"

	"valet/solver/internal/text"
)

// grid gathers a board that has a row to a line.
type grid struct {
	draft
	b     *text.Block
	sides []int // that were announced

	lastLine *text.Line
	last     draft
}

// rowAt reads Line(i) as a row, and caches the last one.
func (g *grid) rowAt(i int) draft {
	if line := g.b.Line(i); line != g.lastLine {
		g.lastLine, g.last = line, rowOf(line)
	}
	return g.last
}

// isRowComment reports whether a line is a comment with no space after its #.
func isRowComment(line *text.Line) bool {
	return strings.HasPrefix(line.Trimmed(), "#") && line.Wordy()
}

// passesOver reports whether a line may stand between the rows, and is none.
func (g *grid) passesOver(line *text.Line) bool {
	return isRowComment(line) || line.Rule() && strings.Contains(g.items[0].line.Text, "|")
}

// Missing is how many more rows it takes to hold every tile up to the highest so far,
// which may be the blank. A board that is not whole is taken to be at least square.
func (g *grid) Missing() int {
	cells, width, highest := len(g.items), g.width(), 0
	for _, it := range g.items {
		highest = max(highest, min(it.number, mostTiles))
	}
	if g.has(0) || cells == 4 {
		highest++
	}
	needed := max(highest, 4)
	if slices.Contains(g.sides, width) {
		needed = g.sides[0] * g.sides[len(g.sides)-1]
	}
	if needed <= cells && (len(g.ends) > 1 || text.SquareSide(cells) > 2 || g.different() == 4 && cells == 4) {
		return 0
	}
	return max(max((needed+width-1)/width, width)-len(g.ends), 0)
}

// Fit rests on this: the rows of one board share no tiles, while two boards share
// nearly all. That holds with a slip in either, so one bad board spoils no other.
func (g *grid) Fit(i int) text.Fit {
	line := g.b.Line(i)
	if g.passesOver(line) || g.tooLarge() {
		return text.Fits
	}
	row, shared := g.rowAt(i), 0
	for _, it := range row.items {
		if it.number >= 0 && g.has(it.number) {
			shared++
		}
	}
	extra := len(row.items) - g.ends[0]
	switch {
	case len(g.ends) == 1 && len(g.items) > 4 && g.Missing() == 0 && extra != 0: // the first line is a whole board
		return text.Another
	case len(row.ends) > 1, len(row.items) == 0, line.Numbering():
		return text.Unlike
	case 2*shared > min(len(g.items), len(row.items)):
		// It opens the next board, unless it is too little for that: a last row with slips.
		cutShort := extra < 0 && g.Missing() > 0
		if len(g.ends) == 1 || len(row.items) > 4 || !cutShort && !g.b.Line(i+1).Blank() {
			return text.Another
		}
	case line.Label() > 0 && g.items[0].line.Label() == 0 && !g.fills(row.items): // such as "Time: 1 20"
		return text.Unlike
	case shared == 0 && mostlyTiles(row.items) && max(extra, -extra) <= min(g.Missing(), 1): // one row may have a gap for the blank
		return text.Fits
	}
	if mostlyTiles(row.items) || strings.Contains(line.Text, "|") || extra == 0 && mostlyTiles(row.items[1:]) && g.fills(row.items) {
		return text.Damaged
	}
	if label, _ := labelOf(line); label != unlabelled {
		return text.Another
	}
	return text.Unlike
}

// fills reports whether a row's tiles are ones that the board could lack.
func (g *grid) fills(row []item) bool {
	return !slices.ContainsFunc(row, func(it item) bool { return g.has(it.number) || it.number >= len(g.items)+len(row) })
}

func (g *grid) Add(i int) {
	line := g.b.Line(i)
	if len(g.items) > 0 && g.passesOver(line) {
		return
	}
	row := g.rowAt(i)
	if len(row.items) == 0 {
		row.items = []item{{text: line.Trimmed(), number: -1, line: line}}
	}
	g.items = append(g.items, row.items...)
	g.ends = append(g.ends, len(g.items))
}

// entry checks the rows. It is empty if they were not meant as a board.
func (g *grid) entry(end int) entry {
	g.findGap()
	e := entry{reading: g.board(), lines: end, index: noIndex, width: g.width(), height: len(g.ends)}
	e.Format = gridFormat
	if !g.mostlyDifferent() {
		return entry{}
	}
	return e
}

// alignments are the ways in which tiles may stand in columns: in a spreadsheet's
// cells, or flush right, or flush left. Each gives the column of a tile.
var alignments = []func(item) int{
	func(it item) int { return it.line.Column(it.offset).Cell },
	func(it item) int { return it.offset + len(it.text) },
	func(it item) int { return it.offset },
}

// findGap makes the blank of an empty cell or a gap, if the grid has no other
// blank, lacks one tile, and all its other tiles stand in columns.
func (g *grid) findGap() {
	rows := len(g.ends)
	width := (len(g.items) + 1) / rows
	if width*rows != len(g.items)+1 || g.has(0) {
		return
	}
	short := 0
	for short < rows-1 && len(g.row(short)) == width {
		short++
	}
	full, line := g.row((short+1)%rows), g.row(short)[0].line
	if len(full) != width {
		return
	}
	for i, column := range alignments {
		gap := 0
		for gap < len(g.items) && column(g.items[gap]) == column(full[gap%width]) {
			gap++
		}
		aligned := column(full[0]) != column(full[1]) && gap/width == short
		for at := gap; aligned && at < len(g.items); at++ {
			aligned = column(g.items[at]) == column(full[(at+1)%width])
		}
		// A row that merely ends early may have lost a tile, unless its spaces or
		// delimiters reach the last column, or some are left where the columns are wider.
		padded := !text.IsDigit(line.Text[len(line.Text)-1])
		reaches := padded && column(item{line: line, offset: len(line.Text)}) >= column(full[width-1]) || i > 0 && strings.Contains(line.Trimmed(), "  ")
		if aligned && (gap%width < width-1 || reaches) {
			g.items = slices.Insert(g.items, gap, item{text: "_", line: line})
			g.cutRows(width)
			return
		}
	}
}
