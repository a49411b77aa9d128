package list

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// ReadTable reads a table. Its signature is the header, which names three columns
// or more. The option overrules that, and the rows are then a list.
func ReadTable(b *text.Block) draft.Match {
	above := b.Heading(0, 5)
	if !b.Line(above.After).Wordy() || b.Option("columns").Value != "" {
		return draft.Match{}
	}
	header := b.Row(above.After)
	named := columnsNamed(header.Cells)
	if !named.isHeader() {
		return draft.Match{}
	}
	b.Commit()
	l := &list{b: b, above: above, header: header, stated: true, model: record{header, header.Cells}, width: len(header.Cells), oriented: named.has(orientationRole)}
	end := b.Gather(l, above.After, lot.MaxCars+2)
	return l.match(l.readTable(named), "car table", end)
}

func (l *list) readTable(named columns) draft.Reading {
	if len(l.rows) == 0 {
		return draft.Reading{Err: l.header.Fail("This table has no cars.")}
	}
	if missing := named.missing(l.packed); missing != "" {
		// Its other words may be unknown to Valet, but its rows clear.
		unnamed := list{b: l.b, above: l.above, packed: l.packed}
		for _, r := range l.rows {
			unnamed.rows = append(unnamed.rows, record{r.line, slices.DeleteFunc(slices.Clone(r.cells), func(c text.Cell) bool { return c.Text == "" })})
		}
		if r := unnamed.guessColumns(); r.Err == nil {
			return r
		}
		return draft.Reading{Err: l.header.Fail("The table has no {} column; it needs car, orientation, col, row and length.", missing)}
	}
	named = named.fromEachBase(l.rows)[0]
	r := l.choose(named)
	if r.Err != nil && strings.EqualFold(l.header.Cells[named.at[colRole]].Text, "x") {
		if other := l.choose(named.swapped()); other.Err == nil {
			other.Assume("The column x was read as the row, and y as the column.")
			r = other
		}
	}
	if named.base == 0 {
		r.Assume("Rows and columns were counted from 0.")
	}
	return r
}

// readStated reads a list whose columns the option names.
func (l *list) readStated(option text.Setting) draft.Reading {
	named, err := readColumns(option.Value, l.packed)
	if err != nil {
		return draft.Reading{Err: option.Locate(err, l.rows[0].line)}
	}
	if r := l.uneven(); r != nil {
		return draft.Reading{Err: r.line.Fail("This car has {}, but {} columns were named.", message.Count(len(r.cells), "field"), l.width)}
	}
	return l.choose(named.fromEachBase(l.rows)...)
}

// uneven finds the first record that has not the list's width.
func (l *list) uneven() *record {
	if i := slices.IndexFunc(l.rows, func(r record) bool { return len(r.cells) != l.width }); i >= 0 {
		return &l.rows[i]
	}
	return nil
}
