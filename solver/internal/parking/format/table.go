package format

import (
	"slices"
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// readTable reads a car to a line, under a header and perhaps the lot's size. Its
// signature is the header, which names three columns or more.
func readTable(b *text.Block) match {
	if b.Option("columns").Value != "" {
		return match{} // the header is overruled, and the rows are a list
	}
	above := b.Heading(0, 5)
	named, ok := headerAt(b, above.After)
	if !ok {
		return match{}
	}
	b.Commit()
	t := &carTable{cars: cars{b: b, above: above, target: b.Option("target").Value}, named: named, header: b.Row(above.After)}
	end := b.Gather(t, above.After, lot.MaxCars+2)
	return t.match(t.lot(), "car table", end)
}

// headerAt finds the columns that Line(i) names, and reports whether it is a header.
func headerAt(b *text.Block, i int) (columns, bool) {
	if !b.Line(i).Wordy() || len(b.Row(i).Cells) < 3 {
		return columns{}, false
	}
	named := columnsNamed(b.Row(i).Cells)
	return named, named.count() >= 3
}

type carTable struct {
	cars
	named  columns
	header *text.Line
}

func (t *carTable) row(i int) row {
	line := t.b.Row(i)
	if len(line.Cells) == 1 && isPacked(line.Cells[0].Text) {
		return t.unpacked(line, line.Cells[0])
	}
	return row{line: line, cells: line.Cells, delimited: line.Delimiter != 0}
}

// Lacks allows for empty lines between the rows.
func (t *carTable) Lacks() int { return lot.MaxCars }

func (t *carTable) Fit(i int) text.Fit {
	r := t.row(i)
	numbers, orientations := r.tally()
	alike := r.delimited == (t.header.Delimiter != 0)
	name, orientation := t.named.cell(r, nameRole).Text, t.named.cell(r, orientationRole).Text
	switch {
	case r.line.Blank():
		return text.Unlike
	case alike && numbers > 1 && (orientations > 0 || len(r.cells) == len(t.header.Cells) && !t.named.has(orientationRole)), t.packed && orientations > 0:
		return text.Fits
	case r.isTotal(), r.line.Rule() && strings.Contains(r.line.Text, "|"):
		return text.Fits
	case numbers == 0 && columnsNamed(r.cells).count() >= 3:
		return text.Another
	case alike && orientation != "" && numbers+orientations > 0, isName(name) && len(name) < longestName && name == strings.ToUpper(name) && (alike || len(r.cells) == 1):
		return text.Damaged
	}
	return text.Unlike
}

func (t *carTable) Add(i int) {
	if r := t.row(i); r.line != t.header && !r.isTotal() && !r.line.Rule() {
		t.rows = append(t.rows, r)
	}
}

// isTotal reports whether a row is a spreadsheet's totals.
func (r row) isTotal() bool {
	return slices.ContainsFunc(r.cells, func(c text.Cell) bool { return strings.EqualFold(c.Text, "total") })
}

func (t *carTable) lot() reading {
	named := t.named
	if len(t.rows) == 0 {
		return failed(t.header.Fail("This table has no cars."))
	}
	if missing := named.missing(t.packed); missing != "" {
		// Its other words may be unknown to Valet, but its rows clear.
		for i, r := range t.rows {
			t.rows[i].cells = slices.DeleteFunc(slices.Clone(r.cells), func(c text.Cell) bool { return c.Text == "" })
		}
		if r := t.guessColumns(); r.Err == nil {
			return r
		}
		return failed(t.header.Fail("The table has no {} column; it needs car, orientation, col, row and length.", missing))
	}
	named.source = fromHeader
	named.base = btoi(!named.hasZero(t.rows))
	r := t.choose([]columns{named}, t.header)
	if r.Err != nil && strings.EqualFold(t.header.Cells[named.at[colRole]].Text, "x") {
		if other := t.choose([]columns{named.swapped()}, t.header); other.Err == nil {
			other.Assume("The column x was read as the row, and y as the column.")
			r = other
		}
	}
	if named.base == 0 {
		r.Assume("Rows and columns were counted from 0.")
	}
	return r
}
