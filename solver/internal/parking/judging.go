package parking

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

var judging = plugin.Judging{
	Move:  completeMove,
	Named: true,
	Example: func(start plugin.Position) string {
		target := start.(position).Cars[0]
		return "a car's name and n, s, w or e, such as " + target.Name + lot.Dirs(target)[1]
	},
	Finish: finish,
	Marks:  "oxXK", ExitMark: "K",
	Complete: frame,
	ShowsOut: showsOut,
	StopsShort: func(last puzzle.Move) string {
		return message.Text("{} stops {} short: it has to end on the exit itself", last.Piece, message.Count(last.Count, "cell"))
	},
}

// completeMove turns a signed distance into a direction: a positive one goes
// right or down.
func completeMove(from plugin.Position, move puzzle.Move) (puzzle.Move, error) {
	l := from.(position).Lot
	i := l.Find(move.Piece)
	switch {
	case i < 0:
		return move, message.Fail("There is no car {}.", message.Quote(move.Piece))
	case move.Dir == "" && move.Count < 0:
		move.Dir, move.Count = lot.Dirs(l.Cars[i])[0], -move.Count
	case move.Dir == "":
		move.Dir = lot.Dirs(l.Cars[i])[1]
	}
	return move, nil
}

// finish holds a framed lot to its own rules. The courses and cards that use the
// other formats stop the target at the edge, or drive it right out.
func finish(start plugin.Position, option string) (least, most int) {
	switch l := start.(position); {
	case option == puzzle.FinishEdge:
		return -1, -1
	case option == puzzle.FinishExit || !l.Unframed:
		return 0, 0
	default:
		return -1, lot.Length(l.Cars[0]) - 1
	}
}

// What may stand around the cells of a row in an answer.
const (
	borders = ",;'\"[]|*^K"
	spaces  = " \t"
)

// cellsIn gives a row without some characters, and with dots for its empty cells.
// A car's name stays whatever it is.
func cellsIn(l *lot.Lot, row, dropped string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case l.Find(string(c)) >= 0:
		case strings.ContainsRune(dropped, c):
			return -1
		case strings.ContainsRune(" -_0ox", c):
			return '.'
		}
		return c
	}, row)
}

// frame makes a framed lot of rows that do not show their size or exit as any
// format does. Only the cars will be compared, so any exit will do.
func frame(start plugin.Position, lines []string) string {
	l := start.(position).Lot
	wall := strings.Repeat("*", l.Width)
	rows := []string{"*^" + wall}
	for _, line := range lines {
		if row := cellsIn(l, line, borders+spaces); row != "" {
			rows = append(rows, "*"+row+"*")
		}
	}
	return strings.Join(append(rows, "**"+wall), "\n")
}

// showsOut reports whether some lines have every other car in its place, and the
// target either partly gone or standing where a frame had its exit.
func showsOut(solved plugin.Position, lines []string) bool {
	l := solved.(position).Lot
	target, drawing := l.Cars[0], strings.Join(lines, "\n")
	coversExit := strings.Contains(drawing, "*") && !strings.ContainsAny(drawing, "^K")
	cells := slices.Repeat([]string{"."}, l.Width*l.Height)
	for _, car := range l.Cars[1:] {
		for k := range lot.Length(car) {
			cells[l.Index(lot.CellOf(car, k))] = car.Name
		}
	}
	rows := slices.Collect(slices.Chunk(cells, l.Width))
	for _, line := range lines {
		line = strings.ReplaceAll(line, target.Name, ".")
		// Spaces may be empty cells, or stand between cells.
		shown := cellsIn(l, line, borders) + "\n" + cellsIn(l, line, borders+spaces)
		if len(rows) > 0 && strings.Contains(shown, strings.Join(rows[0], "")) {
			rows = rows[1:]
		}
	}
	return len(rows) == 0 && (coversExit || strings.Count(drawing, target.Name) < lot.Length(target))
}
