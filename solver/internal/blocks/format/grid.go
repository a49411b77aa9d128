package format

import (
	"slices"
	"strings"

	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/text"
)

// longestSide is that of a tray which is two cells the other way.
const longestSide = tray.MaxCells / 2

// row is the marks on one line.
type row struct {
	line  *text.Line
	cells []text.Cell
}

// rowAt reads a line's marks, which stand side by side or between separators. It has
// no cells if the line is a word such as "Goal", or has a mark that no tray has.
func rowAt(b *text.Block, i int) row {
	line := b.Row(i)
	cells := line.Cells
	if n := len(cells); n > 1 && cells[n-1].Text == "" && (len(cells[0].Text) > 2 || strings.ContainsAny(line.Text, "]})")) {
		cells = cells[:n-1] // the comma after a row of a program's list
	}
	if len(cells) == 1 && len(cells[0].Text) <= longestSide && !isWord(cells[0].Text) {
		joined := cells[0]
		cells = make([]text.Cell, len(joined.Text))
		for i := range cells {
			cells[i] = text.Cell{Text: joined.Text[i : i+1], At: joined.At + i}
		}
	}
	if len(cells) < 2 || len(cells) > longestSide || slices.ContainsFunc(cells, func(c text.Cell) bool { return !isMark(c.Text) }) {
		return row{line: line}
	}
	return row{line, cells}
}

// isWord looks for a capital and then small letters, perhaps with a number after them.
func isWord(s string) bool {
	s = strings.TrimRight(s, "0123456789")
	return len(s) > 2 && 'A' <= s[0] && s[0] <= 'Z' && strings.Trim(s[1:], "abcdefghijklmnopqrstuvwxyz") == ""
}

func isMark(s string) bool { return tray.IsName(s) || isEmpty(s) || isArrow(s) }

func isEmpty(s string) bool { return s == "." || s == "_" || s == "-1" || s == "" }

func isArrow(s string) bool { return s == "<" || s == ">" || s == "^" }

// grid is the rows of a tray or of its goal.
type grid []row

// gather reads the grid at Line(from), and gives the index just past it. The grid is
// nil if there is none, or if the format must be asked again.
func gather(b *text.Block, from, height int, sure bool) (g grid, end int) {
	if first := rowAt(b, from); first.cells == nil || !sure && isTileLine(first) {
		return nil, 0
	}
	s := &shape{b: b, height: height, sure: sure}
	if end = b.Gather(s, from, longestSide); end == 0 {
		return nil, 0
	}
	return s.grid, end
}

// shape gathers a grid.
type shape struct {
	grid
	b      *text.Block
	end    int  // the index just past its last row
	height int  // that it should have, if that is known
	sure   bool // it is meant as blocks
}

func (s *shape) Add(i int) { s.grid, s.end = append(s.grid, rowAt(s.b, i)), i+1 }

func (s *shape) Missing() int {
	least := max(s.height, 2)
	if s.height == 0 && s.width() == customaryWidth && (len(s.grid) == 1 || s.hasThickBlock()) {
		least = customaryHeight // unless the line Goal comes first
	}
	return max(least-len(s.grid), 0)
}

func (s *shape) Fit(i int) text.Fit {
	switch {
	case s.labelled(i):
		return text.Another
	case !s.sure && len(s.grid)*s.width() > tray.MaxCells && !s.hasThickBlock():
		return text.Another // which saves reading far into a batch of other puzzles
	case rowAt(s.b, i).cells == nil:
		return text.Unlike
	}
	return text.Fits
}

// labelled reports whether the line Goal, which may be a comment, has come by Line(i).
func (s *shape) labelled(i int) bool {
	for i >= s.end && !isGoalLabel(s.b.Line(i)) {
		i--
	}
	return i >= s.end
}

func (g grid) width() int { return len(g[0].cells) }

// beginsWithTitle reports whether the first row is rather a word, such as EASY, that no row below is like.
func (g grid) beginsWithTitle() bool {
	return g[0].line.Remark() && !slices.ContainsFunc(g[1:], func(r row) bool { return len(r.cells) == g.width() })
}

// cropped leaves out a spreadsheet's empty rows and last columns, if the rest has the customary size.
func (g grid) cropped() grid {
	filled := func(c text.Cell) bool { return c.Text != "" }
	var rest grid
	for _, r := range g {
		if len(r.cells) < customaryWidth || slices.ContainsFunc(r.cells[customaryWidth:], filled) {
			return g
		}
		if slices.ContainsFunc(r.cells, filled) || len(g) == customaryHeight {
			rest = append(rest, row{r.line, r.cells[:customaryWidth]})
		}
	}
	if len(rest) != customaryHeight {
		return g
	}
	return rest
}

// mark is "" outside the grid.
func (g grid) mark(row, col int) string {
	if row >= len(g) || col >= len(g[row].cells) {
		return ""
	}
	return g[row].cells[col].Text
}

func (g grid) has(test func(mark string) bool) bool {
	return slices.ContainsFunc(g, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c text.Cell) bool { return test(c.Text) })
	})
}

// check says why the rows are no tray's.
func (g grid) check() error {
	for _, r := range g {
		switch {
		case r.cells == nil:
			return r.line.Fail("This is no row of a tray, which has a letter or digit for each block and a dot for each empty cell.")
		case len(r.cells) != g.width():
			return r.line.Fail("This row has {} cells, but the first has {}.", len(r.cells), g.width())
		}
	}
	return g[0].line.Locate(tray.CheckSize(g.width(), len(g)))
}

// hasThickBlock looks for a square of four cells with one name. Lots have such squares
// of o, x and 0, which are their empty cells and walls.
func (g grid) hasThickBlock() bool {
	for y, r := range g {
		for x, c := range r.cells {
			if m := c.Text; m == g.mark(y, x+1) && m == g.mark(y+1, x) && m == g.mark(y+1, x+1) && tray.IsName(m) && !strings.ContainsAny(m[:1], "ox0") {
				return true
			}
		}
	}
	return false
}

// couldBeTiles reports whether the marks are numbers or a blank, and all different but
// for one slip.
func (g grid) couldBeTiles() bool {
	cells, different := 0, map[string]bool{}
	for _, r := range g {
		for _, c := range r.cells {
			cells, different[c.Text] = cells+1, true
		}
	}
	return cells-len(different) <= 1 && !g.has(func(m string) bool { return len(m) == 1 && text.IsLetter(m[0]) && m[0]|0x20 != 'x' })
}

// isTileLine reports whether a row may be a whole board of tiles, which waits for no other line.
func isTileLine(r row) bool { return len(r.cells) > 8 && grid{r}.couldBeTiles() }
