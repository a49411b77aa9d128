package format

import (
	"slices"
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
	"valet/solver/puzzle"
)

// guessLot reads rows that come with no legend. What each mark means is worked
// out from the shape that it makes, and any departure from the usual is noted.
// The exit is at the right of the target's lane, unless one is given.
func guessLot(rows []row, exit *puzzle.Cell, said *stated) (r reading) {
	named := said.target
	width := usualWidth(rows)
	if err := lot.CheckSize(width, len(rows)); err != nil {
		return failed(rows[0].line.Locate(err))
	}
	if err := checkWidth(rows, width); err != nil {
		return failed(err)
	}
	shapes := shapesOf(rows)
	key := legend{walls: wallMark, explained: "use a dot or o for an empty cell, x for a wall, and other letters or digits for cars"}
	key.empty = []string{emptyMark}
	if said.written(emptyMark) == "" {
		key.empty = guessEmpty(&r, slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return s.Name == named && named != "" }), rows[0].delimited)
	}
	cars := make([]puzzle.Piece, 0, len(shapes))
	for _, s := range shapes {
		if s.isCar() && isName(s.Name) && !slices.Contains(key.empty, s.Name) {
			cars = append(cars, s.Piece)
		}
	}
	usual := ""
	if named == "" {
		usual = guessTarget(&r, cars, width, len(rows), exit)
	}
	if said.written(wallMark) == "" && !slices.Contains(key.empty, "x") && xIsWall(&r, cars, named, usual) {
		key.walls = "#x"
	}

	layout, err := key.scan(rows, shapes)
	if err != nil {
		return failed(err)
	}
	target, err := findTarget(layout.Pieces, named, usual, rows[0].line)
	if err != nil {
		return failed(err)
	}
	if exit == nil && !lot.Across(target) {
		return failed(rows[target.Row].line.Fail(uprightTarget, short(target.Name)))
	}
	if exit == nil {
		exit = &puzzle.Cell{Row: target.Row, Col: width}
	}
	layout.Target, layout.Exit = target.Name, exit
	return finishPicture(r, layout, rows)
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

func guessEmpty(r *reading, shapes []shape, delimited bool) (empty []string) {
	find := func(mark string) shape {
		for i := range shapes {
			if shapes[i].Name == mark {
				return shapes[i]
			}
		}
		return shape{}
	}
	present := func(mark string) bool { return find(mark).cells > 0 }
	if delimited && present("") {
		empty = append(empty, "")
	}
	if i := slices.IndexFunc(plainEmpties, present); i >= 0 {
		empty = append(empty, plainEmpties[i])
	}
	switch o := find("o"); {
	case o.isCar() && empty != nil:
		r.Assume("The cells marked o were read as a car, not as empty.")
		return empty
	case o.cells > 0 && empty != nil:
		r.Assume("The cells marked o were read as empty, since they make no car.")
		fallthrough
	case o.cells > 0 && (!o.isCar() || !slices.ContainsFunc(namedEmpties, func(mark string) bool { return find(mark).bent && find(mark).cells > 2*o.cells })):
		return append(empty, "o")
	case empty != nil:
		return empty
	}
	for _, mark := range namedEmpties {
		if s := find(mark); s.bent || s.cells == 1 && mark == "0" {
			r.Assume(say.Text("The cells marked {} were read as empty.", mark))
			return []string{mark}
		}
	}
	return nil
}

// xIsWall reports whether x has its usual meaning, which goes with the usual
// names of the target. Otherwise it is a car, if it is shaped like one.
func xIsWall(r *reading, cars []puzzle.Piece, named, usual string) bool {
	if _, isCar := carNamed(cars, "x"); !isCar {
		return true
	}
	if named == "x" || usual == "x" {
		return false
	}
	if named == "" && usual != "A" && usual != "X" {
		r.Assume("The cells marked x were read as a car, not as walls.")
		return false
	}
	if len(lowerCase(cars)) > 1 {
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

// likeliest is the car with the likeliest of some names, or "".
func likeliest(cars []puzzle.Piece, names []string) string {
	for _, name := range names {
		if _, ok := carNamed(cars, name); ok {
			return name
		}
	}
	return ""
}

// guessTarget gives "" if it is not clear which car must leave.
func guessTarget(r *reading, cars []puzzle.Piece, width, height int, exit *puzzle.Cell) string {
	middles := middleRows(height)
	upper, lower := across(cars, middles[0]), across(cars, middles[1])
	small := lowerCase(cars)
	name, sure := "", false
	switch {
	case exit != nil:
		lane := slices.DeleteFunc(slices.Clone(cars), func(car puzzle.Piece) bool { return !facing(car, *exit) })
		name = likeliest(lane, targetNames)
		if len(lane) == 1 {
			name, sure = lane[0].Name, true
		}
	case height > 2 && slices.Equal(small, []string{"r"}) && likeliest(upper, small) != "": // the red car, among capitals
		name = "r"
	case likeliest(upper, targetNames[:2]) != "":
		// An X in another row may be meant instead, unless it merely comes after W.
		x, _ := carNamed(cars, "X")
		_, hasW := carNamed(cars, "W")
		name = eitherUsual(upper)
		sure = name == "X" || hasW || !lot.Across(x)
	case likeliest(lower, targetNames[:2]) != "":
		name, sure = eitherUsual(lower), upper == nil
	case height > 2:
		name = unusualTarget(cars, upper, lower, width == height, width)
	}
	if name != "" && !sure {
		r.Assume(say.Text("Car {} was taken for the one that must leave.", short(name)))
	}
	return name
}

// eitherUsual is A or X, or "" if the row has both.
func eitherUsual(cars []puzzle.Piece) string {
	if name := likeliest(cars, []string{"A", "X"}); name == likeliest(cars, []string{"X", "A"}) {
		return name
	}
	return ""
}

// unusualTarget is a car across the middle with one of the other names, or the
// only one there, or else a car elsewhere whose name stands out.
func unusualTarget(cars, upper, lower []puzzle.Piece, square bool, width int) (name string) {
	const smallestUsualLot = 5
	name = likeliest(upper, targetNames)
	if name == "" && len(upper) == 1 && square && width >= smallestUsualLot {
		name = upper[0].Name
	}
	if name == "" {
		name = likeliest(lower, targetNames)
	}
	conspicuous := "X"
	if small := lowerCase(cars); len(small) == 1 && (small[0] == "r" || small[0] == "x" && name == "") {
		conspicuous = small[0]
	}
	switch car, ok := carNamed(cars, conspicuous); {
	case !ok || !lot.Across(car) || name == "x" || name == "r":
		return name
	case name == "" && square:
		return conspicuous
	}
	return ""
}
