package grid

import (
	"cmp"
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

var kLegend = legend{empty: []string{"."}, walls: wallMark, explained: "use a dot for an empty cell, letters for cars, and K outside the grid for the exit"}

// lotBesideExit reads a grid whose exit has a mark: the user's own, or the K of a
// K grid, which stands under two sizes and perhaps the number of cars.
func (g *grid) lotBesideExit(lines []row) (r reading) {
	sizes := g.size.Numbers
	if len(sizes) == 3 && sizes[2] < 0 {
		return failed(g.size.Lines[2].Fail("The number of cars cannot be {}.", sizes[2]))
	}
	rows, exit, err := g.cutExit(lines)
	if err == nil {
		err = checkSize(rows)
	}
	if err != nil {
		return failed(err)
	}
	if g.exit() == "K" {
		r = kLegend.lot(r, rows, shapesOf(rows), &exit, g.given.target, "P")
	} else {
		r = guessLot(rows, &exit, &g.given)
	}
	switch {
	case r.Err != nil || sizes == nil:
	case !hasSize(g.size, r.Puzzle.Width, r.Puzzle.Height):
		return failed(sizeMismatch(rows, g.size))
	case len(sizes) == 3 && !draft.IsCount(sizes[2], len(r.Puzzle.Cars)):
		r.Assume(message.Text("The text announces {} other cars, but the grid, which was used, has {}.", sizes[2], len(r.Puzzle.Cars)-1))
	}
	return r
}

// cutExit takes the exit's mark out of the rows, and says where it was.
func (g *grid) cutExit(lines []row) (rows []row, exit puzzle.Cell, err error) {
	mark, name := g.exit(), draft.Short(cmp.Or(g.given.written(exitMark), "K"))
	at, col := -1, 0
	for y, r := range lines {
		rows = append(rows, r.trimmed())
		for x, cell := range rows[y].cells {
			switch {
			case cell.Text != mark:
			case at >= 0:
				return nil, exit, rows[y].failAt(x, "This is a second {}; it marks the one exit, and cannot name a car.", name)
			default:
				at, col = y, x
			}
		}
	}
	if at < 0 || len(rows) < 2 && len(rows[0].cells) < 2 {
		return nil, exit, g.b.Line(0).Fail("This lot has no exit: a {} just outside the grid, on any side.", name)
	}
	r, last := rows[at], len(rows[at].cells)-1
	switch {
	case last == 0:
		return exitAboveOrBelow(slices.Delete(rows, at, at+1), at, r, name)
	case col == 0:
		rows[at] = r.slice(1, last+1)
		return rows, puzzle.Cell{Row: at, Col: -1}, nil
	case col == last:
		rows[at] = r.slice(0, last)
		return rows, puzzle.Cell{Row: at, Col: last}, nil
	}
	return nil, exit, r.failAt(col, "The exit {} is inside the grid; it must stand just outside, on any side.", name)
}

// exitAboveOrBelow places an exit that had a line to itself, before one of the rows.
func exitAboveOrBelow(rows []row, before int, marked row, name string) ([]row, puzzle.Cell, error) {
	exit := puzzle.Cell{Row: before - text.CountTrue(before == 0)}
	if before != 0 && before != len(rows) {
		return nil, exit, marked.failAt(0, "The exit {} is between two rows; it must stand just outside the grid.", name)
	}
	beside, column := rows[min(before, len(rows)-1)], marked.line.Column(marked.cells[0].At)
	if exit.Col = slices.IndexFunc(beside.cells, func(c text.Cell) bool { return beside.line.Column(c.At) == column }); exit.Col < 0 {
		return nil, exit, marked.failAt(0, "The exit {} does not line up with a column of the grid; check the spaces before it.", name)
	}
	return rows, exit, nil
}
