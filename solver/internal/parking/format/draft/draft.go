// Package draft turns the cars that a format has found into a lot: it finds the
// target, and gives the cars names that an answer can use.
package draft

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Match is what a format makes of a block.
type Match = text.Match[*lot.Lot]

// Reading is a lot as it was read, or why there is none.
type Reading = text.Reading[*lot.Lot]

// TooLarge is the error for a lot that begins on a line, and is past the limit.
func TooLarge(line *text.Line) error {
	return line.Fail("This lot is larger than the limit of {}×{} cells.", lot.MaxSide, lot.MaxSide)
}

// Target finds the car that the user named, or else the format's usual one.
func Target(cars []puzzle.Piece, named, usual string, line *text.Line) (puzzle.Piece, error) {
	car, ok := Named(cars, cmp.Or(named, usual))
	var err error
	switch {
	case ok:
		return car, nil
	case named != "":
		err = line.Fail("This lot has no car {} to be the target; case matters.", message.Quote(named))
	case usual == "":
		err = line.Fail("It is not clear which car must leave; it is usually A or X, across the middle row.")
	default:
		err = line.Fail("This lot has no car {}, the one that must leave.", usual)
	}
	return car, message.Coded(puzzle.CodeTarget, err)
}

// RightExit is the exit of a format that shows none: at the right end of the
// target's lane. The error is about the line that has the target.
func RightExit(target puzzle.Piece, width int, line *text.Line) (*puzzle.Cell, error) {
	if !lot.Across(target) {
		return nil, line.Fail("Target {} stands upright, but this format's exit is on the right; frame the lot with * and mark the exit with ^.", Short(target.Name))
	}
	return &puzzle.Cell{Row: target.Row, Col: width}, nil
}

// NoteMentions gives a note on any remark that mentions the target, unless one is named,
// or the exit, if that was assumed.
func NoteMentions(b *text.Block, lines int, target string, exitAssumed bool) (note string) {
	if target == "" {
		note = b.NoteMention(lines, "target", `to name one, write a line such as "Target: B" above the lot`)
	}
	if exitAssumed {
		note = text.Sentences(note, b.NoteMention(lines, "exit", "it was taken to be on the right, and a frame of * with ^ for the exit puts it elsewhere"))
	}
	return note
}

// Across lists the cars that lie along a row.
func Across(cars []puzzle.Piece, row int) (found []puzzle.Piece) {
	for _, car := range cars {
		if lot.Across(car) && car.Row == row {
			found = append(found, car)
		}
	}
	return found
}

// MiddleRows are where the exit is by custom: the upper one, if there are two.
func MiddleRows(height int) [2]int { return [2]int{(height - 1) / 2, height / 2} }

// Facing reports whether a car's lane leads to a cell.
func Facing(car puzzle.Piece, cell puzzle.Cell) bool {
	if lot.Across(car) {
		return car.Row == cell.Row
	}
	return car.Col == cell.Col
}

// ExitsRight reports whether the exit is to the right of the target.
func ExitsRight(layout puzzle.Layout, target puzzle.Piece) bool {
	return lot.Across(target) && *layout.Exit == puzzle.Cell{Row: target.Row, Col: layout.Width}
}

// FitsTable reports whether a table of cars can hold a lot.
func FitsTable(layout puzzle.Layout, target puzzle.Piece) bool {
	return len(layout.Walls) == 0 && ExitsRight(layout, target)
}

// IsCount reports whether a number counts some cars, with or without the target.
func IsCount(number, cars int) bool { return number == cars || number == cars-1 }

// Finish makes the lot of a layout, or blames the line that lineOf gives for a car.
// Cars keep their names if the lot can be written with them, which for longer names
// means as a table.
func Finish(r Reading, layout puzzle.Layout, lineOf func(car int) *text.Line) Reading {
	written := layout.Pieces
	target := slices.IndexFunc(written, func(car puzzle.Piece) bool { return car.Name == layout.Target })
	if len(written) > lot.MaxCars {
		return Reading{Err: lineOf(lot.MaxCars).Fail("This car is one more than the limit of {} cars.", lot.MaxCars)}
	}
	longest := 1
	if FitsTable(layout, written[target]) {
		longest = LongestName
	}
	layout.Pieces = Rename(written, func(name string) bool { return len(name) <= longest && IsName(name) })
	layout.Target = layout.Pieces[target].Name
	l, bad := lot.New(layout)
	switch {
	case bad != nil:
		return Reading{Err: lineOf(bad.Piece).Fail("{}", bad.Message)}
	case longest == 1 && LongNames(l.Cars):
		return Reading{Err: lineOf(target).Fail("A lot with walls, or with its exit elsewhere than on the right, holds at most {} cars.", len(lot.SpareNames))}
	}
	var changes []string
	for i, car := range written {
		if name := layout.Pieces[i].Name; name != car.Name {
			changes = append(changes, Short(car.Name)+" is "+name)
		}
	}
	if changes != nil {
		r.Assume("In the answer, " + strings.Join(changes, ", ") + ".")
	}
	r.Puzzle, l.Unframed = l, true
	return r
}
