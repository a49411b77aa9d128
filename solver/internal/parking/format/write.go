package format

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/format/grid"
	"valet/solver/internal/parking/format/list"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Write writes a lot with its own names: framed, or as a car table if some are
// too long for that.
func Write(l *lot.Lot) string {
	if draft.LongNames(l.Cars) {
		return table(l)
	}
	s, _ := framed(l)
	return s
}

// Convert writes a lot in a format, with the target under that format's name.
func Convert(l *lot.Lot, format string) (string, error) {
	if format == "" && len(l.Cars) > len(lot.SpareNames) || format == "table" {
		if !draft.FitsTable(l.Layout(), l.Cars[0]) {
			return "", message.Fail("A table has no walls, and its exit is to the right of the target; this lot needs a frame.")
		}
		return table(withTarget(l, "X")), nil
	}
	switch format {
	case "", "framed":
		l, err := lettered(withTarget(l, "A"), "")
		if err != nil {
			return "", err
		}
		return Write(l), nil
	case "line", "grid":
		return unframed(l, format == "line")
	}
	return "", message.Fail("A lot can be written as framed, line, grid or table, not as {}.", message.Quote(format))
}

// withTarget gives the target a name. A car that has it gets the target's.
func withTarget(l *lot.Lot, name string) *lot.Lot {
	l = l.Clone()
	if other := l.Find(name); other >= 0 {
		l.Cars[other].Name = l.Cars[0].Name
	}
	l.Cars[0].Name = name
	return l
}

// lettered names each car with one character, other than those reserved.
func lettered(l *lot.Lot, reserved string) (*lot.Lot, error) {
	l.Cars = draft.Rename(l.Cars, func(name string) bool { return draft.OneCharacter(name) && !strings.Contains(reserved, name) })
	if draft.LongNames(l.Cars) {
		return nil, message.Fail("This format has names for only {} cars; a table has more.", len(lot.SpareNames)-len(reserved))
	}
	return l, nil
}

// marks draws a lot inside a frame.
func marks(l *lot.Lot, empty, wall byte) [][]byte {
	rows := make([][]byte, l.Height+2)
	for y := range rows {
		rows[y] = slices.Repeat([]byte{wall}, l.Width+2)
		for x := range rows[y] {
			if l.Open(puzzle.Cell{Row: y - 1, Col: x - 1}) {
				rows[y][x] = empty
			}
		}
	}
	for _, car := range l.Cars {
		for k := range lot.Length(car) {
			cell := lot.CellOf(car, k)
			rows[cell.Row+1][cell.Col+1] = car.Name[0]
		}
	}
	return rows
}

// framed also reports whether the format can hold the lot. An exit on the lot's
// own edge is on the border only if some sides, which have gaps, get no frame.
func framed(l *lot.Lot) (s string, ok bool) {
	rows := marks(l, '.', '*')
	rows[l.Exit.Row+1][l.Exit.Col+1] = "^@"[text.CountTrue(l.Solved())]
	if !l.Exit.Inside(l.Width, l.Height) {
		return joined(rows, 0, l.Width+2, "\n"), true
	}
	for bare := 1; bare < 1<<5; bare++ { // a bit for each side, and one to allow a thin top or bottom
		top, bottom, left, right := bare&1, bare>>1&1, bare>>2&1, bare>>3&1
		kept, end := rows[top:len(rows)-bottom], l.Width+2-right
		first, last := kept[0][left:end], kept[len(kept)-1][left:end]
		var firstColumn, lastColumn []byte
		for _, r := range kept {
			firstColumn, lastColumn = append(firstColumn, r[left]), append(lastColumn, r[end-1])
		}
		ok, onBorder := len(kept) > 2 && grid.IsWall(string(first), bare >= 1<<4) && grid.IsWall(string(last), bare >= 1<<4) && frameIn(first) > 1, false
		for i, side := range [][]byte{first, last, firstColumn, lastColumn} {
			ok = ok && (bare>>i&1 == 0 || frameIn(side) < len(side))
			onBorder = onBorder || strings.ContainsAny(string(side), "^@")
		}
		if ok && onBorder {
			return joined(kept, left, end, "\n"), true
		}
	}
	return joined(rows, 0, l.Width+2, "\n"), false
}

func frameIn(side []byte) (n int) {
	for _, mark := range side {
		n += text.CountTrue(mark == '*' || mark == '^' || mark == '@')
	}
	return n
}

// joined writes some columns of each row, and ends with a new line.
func joined(rows [][]byte, from, to int, between string) string {
	var parts []string
	for _, r := range rows {
		parts = append(parts, string(r[from:to]))
	}
	return strings.Join(parts, between) + "\n"
}

// unframed writes a line or a grid, in which only its place marks the target.
func unframed(l *lot.Lot, oneLine bool) (string, error) {
	target, middles := l.Cars[0], draft.MiddleRows(l.Height)
	switch {
	case l.Solved():
		return "", message.Fail("The target is out already, which only a framed lot or a table can show.")
	case !draft.ExitsRight(l.Layout(), target) || !slices.Contains(middles[:], target.Row):
		return "", message.Fail("A line or a grid has its target across a middle row, and the exit to the right of it; this lot needs a frame.")
	case oneLine && (l.Width != l.Height || l.Width < grid.SmallestLine):
		return "", message.Fail("A lot on one line is a square of 4×4 or more, and this one is {}×{}.", l.Width, l.Height)
	case l.Height < 2:
		return "", message.Fail("A grid has two rows or more; this lot needs a frame.")
	}
	reserved := "ox0"
	for _, car := range append(draft.Across(l.Cars[1:], middles[0]), draft.Across(l.Cars[1:], middles[1])...) {
		if car.Name == "X" || car.Name == "r" || car.Name == "A" && (target.Name == "X" || target.Name == "r") {
			reserved = "ox0Xr" // which would be taken for the target
		}
	}
	l, err := lettered(withTarget(l, "A"), reserved)
	if err != nil {
		return "", err
	}
	rows := marks(l, '.', 'x')[1 : l.Height+1]
	cells := joined(rows, 1, l.Width+1, "")
	switch empty, walls := strings.Count(cells, "."), strings.Count(cells, "x"); {
	case empty == 0 && walls > 0:
		return "", message.Fail("With no empty cell, this lot's walls would be read as empty; it needs a frame.")
	case oneLine && empty >= walls: // as in the well-known database
		return strings.ReplaceAll(cells, ".", "o"), nil
	case oneLine:
		return cells, nil
	case l.Width != l.Height:
		return message.Text("{} {}\n", l.Height, l.Width) + joined(rows, 1, l.Width+1, "\n"), nil
	}
	return joined(rows, 1, l.Width+1, "\n"), nil
}

// table writes the size above the header, unless the cars show it.
func table(l *lot.Lot) string {
	var s strings.Builder
	switch width, height := list.Extent(l.Cars); {
	case l.Width != l.Height:
		s.WriteString(message.Text("{} {}\n", l.Width, l.Height))
	case max(width, height) != l.Width || l.Solved():
		s.WriteString(message.Text("{}\n", l.Width))
	}
	s.WriteString("car,orientation,col,row,length\n")
	for _, car := range l.Cars {
		s.WriteString(message.Text("{},{},{},{},{}\n", car.Name, "VH"[text.CountTrue(lot.Across(car)):][:1], car.Col+1, car.Row+1, lot.Length(car)))
	}
	return s.String()
}
