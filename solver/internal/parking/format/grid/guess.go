package grid

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// guessLot reads rows that come with no legend. What each mark means is worked
// out from the shape that it makes, and any departure from the usual is noted.
// The exit is at the right of the target's lane, unless one is given.
func guessLot(rows []row, exit *puzzle.Cell, given *stated) (r reading) {
	if err := checkSize(rows); err != nil {
		return failed(err)
	}
	shapes := shapesOf(rows)
	key := legend{empty: []string{emptyMark}, walls: wallMark, explained: "use a dot or o for an empty cell, x for a wall, and other letters or digits for cars"}
	if given.written(emptyMark) == "" {
		key.empty = guessEmpty(&r, shapes, rows[0].delimited, given.target)
	}
	cars := make([]puzzle.Piece, 0, len(shapes))
	for _, s := range shapes {
		if s.isCar() && !slices.Contains(key.empty, s.Name) {
			cars = append(cars, s.piece())
		}
	}
	usual := given.target
	if usual == "" {
		usual = guessTarget(&r, cars, len(rows[0].cells), len(rows), exit)
	}
	if given.written(wallMark) == "" && !slices.Contains(key.empty, "x") && xIsWall(&r, cars, usual, given.target != "") {
		key.walls += "x"
	}
	return key.lot(r, rows, shapes, exit, given.target, usual)
}

// Marks that stand for an empty cell, the likeliest first. Those that could name
// a car are empty only if nothing else is.
var (
	plainEmpties = []string{".", "-", "_", "-1", "..", "--", "__", "None", "null", "empty"}
	namedEmpties = []string{"o", "0", "00", "x", "O", "X"}
)

// isEmptyMark reports whether a mark is more often an empty cell than a car.
func isEmptyMark(mark string) bool {
	return slices.Contains(plainEmpties, mark) || slices.Contains(namedEmpties[:4], mark)
}

// guessEmpty finds the marks of the empty cells: a spreadsheet's empty cell, a plain
// mark, and an o that makes no car. If there is none of those, it is the first named
// mark that makes no car, or else an o that does.
func guessEmpty(r *reading, shapes []shape, delimited bool, target string) (empty []string) {
	find := func(mark string) shape {
		for i := range shapes {
			if shapes[i].Name == mark {
				return shapes[i]
			}
		}
		return shape{}
	}
	if delimited && find("").cells > 0 {
		empty = append(empty, "")
	}
	if i := slices.IndexFunc(plainEmpties, func(mark string) bool { return find(mark).cells > 0 }); i >= 0 {
		empty = append(empty, plainEmpties[i])
	}
	if len(empty) == 2 {
		r.Assume(message.Text("The cells with nothing in them were read as empty, like those marked {}.", message.Quote(empty[1])))
	}
	o := find("o")
	if empty == nil {
		// Walls make no car either, but are fewer than the empty cells.
		i := slices.IndexFunc(namedEmpties, func(mark string) bool {
			s := find(mark)
			return (s.bent || s.cells == 1 && mark == "0") && (s.cells > 2*o.cells && o.isCar() || o.cells == 0)
		})
		if i < 0 {
			return []string{"o"}
		}
		r.Assume(message.Text("The cells marked {} were read as empty.", namedEmpties[i]))
		return namedEmpties[i : i+1]
	}
	switch {
	case o.cells == 0 || target == "o":
	case o.isCar():
		r.Assume("The cells marked o were read as a car, not as empty.")
	default:
		r.Assume("The cells marked o were read as empty, since they make no car.")
		return append(empty, "o")
	}
	return empty
}

// xIsWall reports whether x has its usual meaning, which goes with the usual
// names of the target. Otherwise it is a car, if it is shaped like one.
func xIsWall(r *reading, cars []puzzle.Piece, target string, named bool) bool {
	switch _, isCar := draft.Named(cars, "x"); {
	case !isCar:
	case target == "x":
		return false
	case !named && target != "A" && target != "X":
		r.Assume("The cells marked x were read as a car, not as walls.")
		return false
	case len(lowerCase(cars)) > 1:
		r.Assume("The cells marked x were read as walls, not as a car.")
	}
	return true
}

func lowerCase(cars []puzzle.Piece) (names []string) {
	for _, car := range cars {
		if car.Name != strings.ToUpper(car.Name) {
			names = append(names, car.Name)
		}
	}
	return names
}

// targetNames are what people call the target, the likeliest first.
var targetNames = []string{"X", "A", "x", "r", "red", "R", "XX", "a", "0", "g", "P", "z", "Z", "1"}

// guessTarget gives "" if it is not clear which car must leave. It notes its choice,
// unless that is the only car that faces the exit, or A or X across the middle.
func guessTarget(r *reading, cars []puzzle.Piece, width, height int, exit *puzzle.Cell) (name string) {
	middles := draft.MiddleRows(height)
	upper, lower := draft.Across(cars, middles[0]), draft.Across(cars, middles[1])
	sure := false
	switch {
	case exit != nil:
		lane := slices.DeleteFunc(slices.Clone(cars), func(car puzzle.Piece) bool { return !draft.Facing(car, *exit) })
		if name, sure = draft.Likeliest(lane, targetNames...), len(lane) == 1; sure {
			name = lane[0].Name
		}
	case height > 2 && draft.Likeliest(upper, "r") != "" && len(lowerCase(cars)) == 1: // the red car, among capitals
		name = "r"
	case draft.Likeliest(upper, "A", "X") != "":
		// An X in another row may be meant instead, unless it merely comes after W.
		x, _ := draft.Named(cars, "X")
		name = eitherUsual(upper)
		sure = name == "X" || !lot.Across(x) || draft.Likeliest(cars, "W") != ""
	case draft.Likeliest(lower, "A", "X") != "":
		name, sure = eitherUsual(lower), upper == nil
	case height > 2:
		name = unusualTarget(cars, upper, lower, width == height, width)
	}
	if !sure {
		r.Assume(message.Text("Car {} was taken for the one that must leave.", draft.Short(name)))
	}
	return name
}

// eitherUsual is A or X, or "" if the row has both.
func eitherUsual(cars []puzzle.Piece) string {
	if name := draft.Likeliest(cars, "A", "X"); name == draft.Likeliest(cars, "X", "A") {
		return name
	}
	return ""
}

// unusualTarget is a car across the middle with one of the other names, or the
// only one there. A car elsewhere whose name stands out is the target if there is
// no such car, and otherwise leaves it unclear.
func unusualTarget(cars, upper, lower []puzzle.Piece, square bool, width int) string {
	const smallestUsualLot = 5
	only := ""
	if len(upper) == 1 && square && width >= smallestUsualLot {
		only = upper[0].Name
	}
	name := cmp.Or(draft.Likeliest(upper, targetNames...), only, draft.Likeliest(lower, targetNames...))
	conspicuous := "X"
	if slices.Equal(lowerCase(cars), []string{"r"}) {
		conspicuous = "r"
	}
	switch car, _ := draft.Named(cars, conspicuous); {
	case !lot.Across(car), name == "x", name == "r":
		return name
	case name == "" && square:
		return conspicuous
	}
	return ""
}
