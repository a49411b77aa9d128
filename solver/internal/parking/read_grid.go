package parking

import (
	"slices"
	"strings"

	"valet/solver/internal/puzzle"
)

var gridLegend = legend{empty: ".o ", walls: "x", explained: "use a dot or o for an empty cell, x for a wall, and other letters or digits for cars"}

// gridRow reads a row whose cells are delimited, spaced or side by side. Only
// a delimited row can have empty cells, which come as spaces.
func gridRow(line puzzle.Line) (r row, delimited bool) {
	from, to := span(line)
	inner := line.Text[from:to]
	if strings.ContainsAny(inner, puzzle.Delimiters) || len(inner) < 2 && strings.ContainsAny(line.Text, puzzle.Delimiters) {
		if r, ok := cellRow(line, line.Cells()); ok {
			return r, true
		}
	}
	if r, ok := cellRow(line, line.Words()); ok {
		return r, false
	}
	trimmed := strings.TrimLeft(inner, "['")
	from += len(inner) - len(trimmed)
	return textRow(line, from, from+len(strings.TrimRight(trimmed, "]'"))), false
}

// looksLikeRow reports whether a line is cars and empty cells, but for a slip.
// Digits with the odd letter are left to the puzzles made of numbers.
func looksLikeRow(line puzzle.Line) bool {
	r, _ := gridRow(line)
	strays, digits, letters := 0, 0, 0
	for _, mark := range []byte(r.marks) {
		switch {
		case puzzle.IsDigit(mark):
			digits++
		case mark == '.' || puzzle.IsLetter(mark) && mark|0x20 != 'x':
			letters++
		case mark != ' ' && mark|0x20 != 'x':
			strays++
		}
	}
	return len(r.marks) > 1 && 3*strays <= len(r.marks) && strings.TrimSpace(r.marks) != "" &&
		(digits == 0 || 2*letters > digits && !strings.ContainsAny(r.marks, ":=") || strings.Contains(r.marks, ".") && !strings.Contains(r.marks, ".0"))
}

func opensGrid(src *puzzle.Source) bool {
	index, line, ok := src.NextFilled(0)
	if !ok {
		return false
	}
	if !looksLikeRow(line) { // but it may be one, with cars named by digits
		below, _ := src.Peek(1)
		first, _ := gridRow(line)
		second, _ := gridRow(below)
		return index == 0 && len(first.marks) == len(second.marks) && strings.Contains(second.marks, ".") && looksLikeRow(below) && !line.Title()
	}
	first, delimited := gridRow(line)
	if top, _ := src.Peek(0); index > 0 { // a spreadsheet's empty row may be the lot's first
		empty, _ := gridRow(top)
		return delimited && len(empty.marks) == len(first.marks) && !line.Title()
	}
	if !line.Title() {
		return true
	}
	// A word is a row unless it would need several cars of one cell.
	_, below, ok := src.NextFilled(1)
	if !ok || !looksLikeRow(below) || wallMarks(below.Text) > 1 {
		return false
	}
	second, hasCells := gridRow(below)
	if hasCells != delimited {
		return false
	}
	lone := 0
	for _, mark := range first.marks {
		if !strings.ContainsRune(gridLegend.empty+gridLegend.walls+second.marks, mark) && strings.Count(first.marks, string(mark)) == 1 {
			lone++
		}
	}
	return lone < 2 && len(first.marks)-len(second.marks) <= 1 && len(second.marks)-len(first.marks) <= 1
}

// peekGrid finds the rows of a grid, and the line index just past each. An
// empty line ends it unless the rows after would still fit in a square.
func peekGrid(src *puzzle.Source) (rows []row, ends []int, delimited bool) {
	beforeGap, width := 0, 0
	for i := 0; len(rows) <= MaxSide; i++ {
		line, ok := src.Peek(i)
		r, hasCells := gridRow(line)
		if !ok {
			break
		}
		if line.Blank() && (!hasCells || len(rows) > 0 && !delimited) {
			if beforeGap = len(rows); len(rows) >= width {
				break
			}
			continue
		}
		if len(rows) > 0 && !line.Blank() && endsGrid(line, len(r.marks) == width, len(rows) >= width || len(rows) == beforeGap) {
			break
		}
		rows, ends = append(rows, r), append(ends, i+1)
		if len(rows) == 1 {
			width, delimited = len(r.marks), hasCells
		}
		if beforeGap > 1 && len(rows) > width && !line.Blank() {
			return rows[:beforeGap], ends[:beforeGap], delimited
		}
	}
	return rows, ends, delimited
}

// endsGrid reports whether a line is no part of the grid above it.
func endsGrid(line puzzle.Line, sameWidth, mayEnd bool) bool {
	if sameWidth {
		return wallMarks(line.Text) > 1 || mayEnd && !looksLikeRow(line)
	}
	from, to := lineBoard(line)
	return wallMarks(line.Text) > 1 || squareSide(to-from) > 0 || mayEnd && (line.Title() || !looksLikeRow(line))
}

func readGrid(src *puzzle.Source) (*Lot, error) {
	lot, lines, err := tryGrid(src)
	src.Take(lines)
	if lines > MaxSide {
		src.TakeWhile(looksLikeRow)
	}
	return lot, err
}

// tryGrid reads a grid without taking its lines, and says how many they are.
func tryGrid(src *puzzle.Source) (lot *Lot, lines int, err error) {
	rows, ends, delimited := peekGrid(src)
	if len(rows) == 0 {
		line, _ := src.Peek(0)
		return nil, 1, line.Fail("Expected a row of a lot here.")
	}
	if side := len(rows[0].marks); len(rows) >= 2*side && side > 0 && !delimited {
		// Squares with no empty line between them repeat their cars' names.
		if _, err := gridLegend.scan(rows, side); err != nil {
			if lot, err := gridLot(rows[:side], src); err == nil {
				return lot, ends[side-1], nil
			}
		}
	}
	lines = ends[len(ends)-1]
	if delimited {
		rows, err = withoutPadding(rows)
	} else if i := slices.IndexFunc(rows, func(r row) bool { return strings.Contains(r.marks, " ") }); i >= 0 {
		err = rows[i].failAt(strings.IndexByte(rows[i].marks, ' '), "A space in a grid may or may not be a cell; use dots for empty cells.")
	}
	if err == nil {
		lot, err = gridLot(rows, src)
	}
	return lot, lines, err
}

// withoutPadding sorts a spreadsheet's empty cells into lot and margin. Where
// dots mark the lot's empty cells, all are margin. Otherwise the lot is square.
func withoutPadding(rows []row) ([]row, error) {
	isEmpty := func(r row) bool { return r.trimmed().marks == "" }
	first, width := rows[0].line, 0
	if slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.marks, ".") }) {
		rows = slices.DeleteFunc(rows, isEmpty)
		for i, r := range rows {
			rows[i] = r.trimmed()
		}
		return rows, nil
	}
	for _, r := range rows {
		width = max(width, len(r.marks))
	}
	for i, r := range rows { // an editor may have cut the last tabs
		for len(r.marks) < width && strings.Contains(first.Text, "\t") {
			r.marks, r.offsets = r.marks+" ", append(r.offsets, len(r.line.Text))
		}
		rows[i] = r
	}
	filled := slices.DeleteFunc(slices.Clone(rows), isEmpty)
	switch extra := len(rows) - width; {
	case len(filled) == 0:
	case extra < 0 && !slices.ContainsFunc(rows, func(r row) bool { return len(r.marks) != width || !isEmpty(r.slice(len(rows), width)) }):
		for i, r := range rows {
			rows[i] = r.slice(0, len(rows))
		}
		return rows, nil
	case extra <= 0:
		return rows, nil
	case len(filled) >= width:
		return filled, nil
	case !isEmpty(rows[0]) && !slices.ContainsFunc(rows[width:], func(r row) bool { return !isEmpty(r) }):
		return rows[:width], nil
	case !isEmpty(rows[len(rows)-1]) && !slices.ContainsFunc(rows[:extra], func(r row) bool { return !isEmpty(r) }):
		return rows[extra:], nil
	}
	return nil, first.Fail("It is not clear which of the empty rows belong to the lot; put dots in its empty cells.")
}

// gridLot makes a lot of rows in which neither target nor exit is marked.
func gridLot(rows []row, src *puzzle.Source) (*Lot, error) {
	layout, err := gridLegend.scan(rows, len(rows[0].marks))
	if err != nil {
		return nil, err
	}
	usual := middleCar(layout)
	if usual == "" && src.Target == "" {
		return nil, rows[0].line.Fail("It is not clear which car must leave, as neither A nor X lies alone across the middle row; name it with --target.")
	}
	target, err := findTarget(layout, src, usual, rows[0].line)
	if err == nil {
		layout, err = exitRight(layout, target, rows[target.Row].line)
	}
	if err != nil {
		return nil, err
	}
	lot, err := fromPicture(layout, rows)
	if err == nil && lot.width != lot.height {
		lot.note = puzzle.Say("This grid was read as {} wide and {} high; if it should be square, a row is missing or extra.", lot.width, lot.height)
	}
	return lot, err
}

// middleCar is whichever of A and X lies across a middle row, the upper first.
func middleCar(layout puzzle.Layout) string {
	for _, middle := range []int{(layout.Height - 1) / 2, layout.Height / 2} {
		found := ""
		for _, car := range layout.Pieces {
			if (car.Name == "A" || car.Name == "X") && across(car) && car.Row == middle {
				found += car.Name
			}
		}
		if len(found) == 2 {
			break
		} else if found != "" {
			return found
		}
	}
	return ""
}
