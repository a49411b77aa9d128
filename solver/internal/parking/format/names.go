package format

import (
	"slices"
	"strconv"
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
	"valet/solver/puzzle"
)

// longestName is the most letters and digits that name a car.
const longestName = 3

// short is a name as it may stand in a sentence.
func short(name string) string {
	if isName(name) && len(name) <= longestName {
		return name
	}
	return say.Quote(name)
}

// spareName counts through the letters and digits, and then the numbers from 10.
func spareName(i int) string {
	if i < len(lot.SpareNames) {
		return lot.SpareNames[i : i+1]
	}
	return strconv.Itoa(i - len(lot.SpareNames) + 10)
}

// rename gives a spare name to each car whose own does not fit.
func rename(cars []puzzle.Piece, fits func(name string) bool) []puzzle.Piece {
	cars = slices.Clone(cars)
	spare := 0
	for i := range cars {
		for taken := !fits(cars[i].Name); taken; spare++ {
			name := spareName(spare)
			_, taken = carNamed(cars, name)
			taken = taken || len(name) == 1 && !fits(name)
			if !taken {
				cars[i].Name = name
			}
		}
	}
	return cars
}

func oneCharacter(name string) bool { return len(name) == 1 && isName(name) }

func longNames(cars []puzzle.Piece) bool {
	return slices.ContainsFunc(cars, func(car puzzle.Piece) bool { return len(car.Name) > 1 })
}

// finish makes the lot of a sound layout. Cars keep their names if the lot can be
// written with them, which for longer names means as a table.
func finish(r reading, layout puzzle.Layout, blame func(car int, message string) error) reading {
	written := layout.Pieces
	target := slices.IndexFunc(written, func(car puzzle.Piece) bool { return car.Name == layout.Target })
	longest := 1
	if fitsTable(layout, written[target]) == nil {
		longest = longestName
	}
	layout.Pieces = rename(written[:min(len(written), lot.MaxCars+1)], func(name string) bool { return len(name) <= longest && isName(name) })
	if target < len(layout.Pieces) {
		layout.Target = layout.Pieces[target].Name
	}
	l, bad := lot.New(layout)
	switch {
	case bad != nil:
		return failed(blame(bad.Piece, bad.Message))
	case longest == 1 && longNames(l.Cars):
		return failed(blame(target, say.Text("A lot with walls, or with its exit elsewhere than on the right, holds at most {} cars.", len(lot.SpareNames))))
	}
	var changes []string
	for i, car := range written {
		if name := layout.Pieces[i].Name; name != car.Name {
			changes = append(changes, short(car.Name)+" is "+name)
		}
	}
	if changes != nil {
		r.Assume("In the answer, " + strings.Join(changes, ", ") + ".")
	}
	r.Puzzle, l.Unframed = l, true
	return r
}

// finishPicture is finish for a layout that was found in rows.
func finishPicture(r reading, layout puzzle.Layout, rows []row) reading {
	return finish(r, layout, func(car int, message string) error {
		return rows[max(layout.Pieces[car].Row, 0)].line.Fail("{}", message)
	})
}
