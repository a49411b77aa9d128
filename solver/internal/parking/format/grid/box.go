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

// ReadBox reads a grid drawn in a box of + - | or of #, whose rows and columns may
// be numbered. An arrow or a gap in the box marks the exit. Its signature is the
// box, around rows that look drawn.
func ReadBox(block *text.Block) draft.Match {
	b := &box{block: block, given: statedFor(block), bar: "|"}
	opens := func(line *text.Line) bool { return isEdge(line) || strings.Count(line.Text, "|") > 1 }
	if !opens(block.Line(block.Next(text.CountTrue(isRuler(block, 0))))) || b.given.written(exitMark) != "" {
		return draft.Match{}
	}
	end := block.Gather(b, 0, 2*lot.MaxSide+3)
	if end == 0 || len(b.lines) < 2 {
		return draft.Match{}
	}
	rows, exits := b.rows()
	closed := b.top != nil && b.bottom != nil
	var r reading
	switch {
	case b.unknown != nil:
		r.Err = b.unknown.Fail("This row of the box has no {} at either side.", b.bar)
	case b.bar == "#" && !closed:
		r.Err = b.lines[len(b.lines)-1].Fail("The box is not closed below this row; # and a space begin a comment, so use dots for empty cells.")
	case len(exits) > 1:
		r.Err = b.lines[min(max(exits[1].Row, 0), len(rows)-1)].Fail("This box has a second gap or arrow; a lot has exactly one exit.")
	case len(exits) == 1:
		r = guessLot(rows, &exits[0], &b.given)
	default:
		r = guessLot(rows, nil, &b.given)
	}
	switch {
	case r.Err != nil && !looksLikeGrid(rows):
		return draft.Match{}
	case r.Err == nil && !closed:
		noteShape(&r)
	}
	return b.given.match(block, r, "boxed grid", end, exits == nil)
}

type box struct {
	block       *text.Block
	given       stated
	bar         string
	lines       []*text.Line // of its rows
	top, bottom *text.Line   // its edges, if it has them
	unknown     *text.Line   // the first that is no row, edge or ruler
}

// isEdge reports whether a line is a box's top or bottom, or runs between rows.
func isEdge(line *text.Line) bool {
	inner := line.Trimmed()
	if strings.HasPrefix(inner, "|") { // as in Markdown, unless it is a row of dashes
		return strings.Count(inner, "|") > 2 && line.Rule() && strings.Contains(inner, "--")
	}
	return len(inner) > 3 && strings.ContainsAny(inner[:1], "+-=_#") && strings.Trim(inner, "+-=_#vV^ ") == "" && 2*strings.Count(inner, " ") < len(inner)
}

// Missing is any number of rows until the box has two, and a bottom edge if it has a top
// one.
func (b *box) Missing() int {
	return lot.MaxSide * text.CountTrue(len(b.lines) < 2 || b.top != nil && b.bottom == nil)
}

func (b *box) Fit(i int) text.Fit {
	opensParagraph := b.block.Line(i-1).Gap() && !b.block.Line(i+1).Gap()
	switch line := b.block.Line(i); {
	case isEdge(line) && (b.bottom != nil || b.top != nil && (b.lines == nil || opensParagraph)):
		return text.Another
	case isEdge(line), strings.Contains(line.Text, b.bar), isRuler(b.block, i):
		return text.Fits
	case b.bottom != nil:
		return text.Another
	}
	return text.Unlike
}

func (b *box) Add(i int) {
	switch line := b.block.Line(i); {
	case isEdge(line) && b.lines == nil:
		b.top = line
		if strings.Contains(line.Text, "#") {
			b.bar = "#"
		}
	case isEdge(line):
		b.bottom = line
	case strings.Contains(line.Text, b.bar):
		b.lines, b.bottom = append(b.lines, line), nil
	case !isRuler(b.block, i):
		b.unknown = cmp.Or(b.unknown, line)
	}
}

// isRuler reports whether a line numbers the columns.
func isRuler(b *text.Block, i int) bool { return rowAt(b, i).ruler() }

// rows cuts the lines into cells, and finds each gap and arrow.
func (b *box) rows() (rows []row, exits []puzzle.Cell) {
	commonest := func(measure func(string, string) int) int {
		return text.Commonest(len(b.lines), func(i int) int { return measure(b.lines[i].Text, b.bar) })
	}
	left, right, bars := commonest(strings.Index), commonest(strings.LastIndex), commonest(strings.Count)
	if right == left && b.top != nil { // the whole right side is open
		right = len(strings.TrimRight(b.top.Text, text.Separators)) - 1
	}
	for y, line := range b.lines {
		from, to := strings.Index(line.Text, b.bar), strings.LastIndex(line.Text, b.bar)
		switch open := b.bar == "|" && strings.Count(line.Text, b.bar) < bars || b.bar == "#" && (from != left || to != right); {
		case open && from > left, strings.ContainsAny(line.Text[:from], "<←"):
			from, exits = min(from, left), append(exits, puzzle.Cell{Row: y, Col: -1})
		case open, strings.ContainsAny(line.Text[to+1:], "<>←→=") || strings.Contains(strings.ToLower(line.Text[to:]), "exit"):
			to, exits = max(to, right), append(exits, puzzle.Cell{Row: y, Col: widest})
		case bars == 1:
			to = right
		}
		rows = append(rows, characters(line, from+1, max(from+1, min(to, len(line.Text))), 4*widest))
	}
	boxCells(rows, b.bar == "|" && bars > 2, ".-_0"+b.given.written(emptyMark), left+1, right)
	for i := range rows {
		rows[i] = b.given.translate(rows[i])
	}
	for i := range exits {
		exits[i].Col = min(exits[i].Col, usualWidth(rows))
	}
	if col := gapIn(b.top, rows[0]); col >= 0 {
		exits = append(exits, puzzle.Cell{Row: -1, Col: col})
	}
	if col := gapIn(b.bottom, rows[0]); col >= 0 {
		exits = append(exits, puzzle.Cell{Row: len(rows), Col: col})
	}
	return rows, exits
}

// boxCells groups the characters between two offsets into cells: between bars,
// or as words if empty cells have a mark, or else by the columns that they are in.
func boxCells(rows []row, barred bool, empties string, from, to int) {
	marked, first, stride := false, to, 0
	for _, r := range rows {
		marked = marked || r.count(empties) > 0
		for _, cell := range r.cells {
			if cell.Text == "" {
				continue
			}
			if first < to {
				stride = gcd(stride, max(cell.At-first, first-cell.At))
			}
			first = min(first, cell.At)
		}
	}
	for i, r := range rows {
		switch inner := r.trimmed(); {
		case barred:
			r.cells, r.delimited = r.between("|"), true
		case marked && inner.index("") < 0:
			r = inner
		case marked:
			r.cells = slices.DeleteFunc(inner.between(""), func(c text.Cell) bool { return c.Text == "" })
		default:
			step := max(stride, 1)
			var cells []text.Cell
			for x := (first - from) % step; x >= 0 && from+x < to && len(cells) < widest; x += step {
				cells = append(cells, text.Cell{At: from + x})
				if x < len(r.cells) {
					cells[len(cells)-1] = r.cells[x]
				}
			}
			r.cells, r.delimited = cells, true
		}
		rows[i] = r
	}
}

// between makes one cell of the characters between each two of a mark.
func (r row) between(mark string) []text.Cell {
	cells := []text.Cell{{}}
	for _, c := range r.cells {
		switch last := &cells[len(cells)-1]; {
		case c.Text == mark:
			cells = append(cells, text.Cell{At: c.At + 1})
		case last.Text == "":
			*last = c
		case c.Text != "":
			last.Text = r.line.Text[last.At : c.At+len(c.Text)]
		}
	}
	return cells
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// gapIn is the one column of a row over which an edge is open, or -1.
func gapIn(edge *text.Line, r row) (col int) {
	col = -1
	for x, cell := range r.cells {
		if edge != nil && cell.At < len(strings.TrimRight(edge.Text, text.Separators)) && strings.ContainsAny(edge.Text[cell.At:cell.At+1], " vV^") {
			if col >= 0 {
				return -1
			}
			col = x
		}
	}
	return col
}
