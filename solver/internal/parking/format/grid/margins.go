package grid

import (
	"slices"
	"strings"

	"valet/solver/internal/text"
)

// withoutMargins sorts a spreadsheet's empty cells into lot and margin, and
// reports whether that was a guess. If empty cells have a mark of their own,
// they are all margin. Otherwise the lot is made square if it can be.
func withoutMargins(rows []row) (kept []row, guessed bool, err error) {
	if !rows[0].delimited {
		return rows, false, nil
	}
	rows = slices.Clone(rows)
	filled := slices.DeleteFunc(slices.Clone(rows), row.empty)
	if marksEmptyCells(filled) {
		for i, r := range filled {
			filled[i] = r.trimmed()
		}
		return filled, false, nil
	}
	first, width := rows[0].line, 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	for i, r := range rows { // an editor may have cut the last tabs
		for len(r.cells) < width && strings.Contains(first.Text, "\t") {
			r.cells, guessed = append(slices.Clip(r.cells), text.Cell{At: len(r.line.Text)}), true
		}
		rows[i] = r
	}
	switch extra := len(rows) - width; {
	case len(filled) == 0:
	case extra < 0 && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width || !r.slice(len(rows), width).empty() }):
		for i, r := range rows {
			rows[i] = r.slice(0, len(rows))
		}
		return rows, true, nil
	case extra <= 0:
		return rows, guessed, nil
	case len(filled) >= width:
		return slices.DeleteFunc(rows, row.empty), guessed || len(filled) < len(rows), nil
	}
	return nil, false, first.Fail("It is not clear which of the empty rows belong to the lot; put dots in its empty cells.")
}

// marksEmptyCells reports whether rows have a mark for an empty cell, or one that
// may be and no holes.
func marksEmptyCells(rows []row) bool {
	named, holes := false, false
	for _, r := range rows {
		if slices.ContainsFunc(plainEmpties, func(mark string) bool { return r.index(mark) >= 0 }) {
			return true
		}
		inner := r.trimmed()
		named = named || r.count("o0x") > 0
		holes = holes || inner.index("") >= 0 || len(inner.cells) != len(rows[0].trimmed().cells)
	}
	return named && !holes
}
