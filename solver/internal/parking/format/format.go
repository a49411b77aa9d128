// Package format reads and writes lots. It may use lot and text, and no engine.
//
// Four formats are pictures: framed, one line, grid and boxed grid. They differ in
// how they find their rows and their exit, and share the rest. The other two list
// the cars: a table has a header, and a list has none.
package format

import (
	"cmp"
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

type (
	match   = text.Match[*lot.Lot]
	reading = text.Reading[*lot.Lot]
)

// All lists the ways to write a lot.
var All = []text.Format[*lot.Lot]{
	{Read: readLine, Distinctive: true},
	{Read: readFramed, Distinctive: true},
	{Read: readTable, Distinctive: true},
	{Read: readGrid},
	{Read: readBox},
	{Read: readList},
}

func failed(err error) reading { return reading{Err: err} }

func tooLarge(line *text.Line) error {
	return line.Fail("This lot is larger than the limit of {}×{} cells.", lot.MaxSide, lot.MaxSide)
}

// findTarget returns the car that the user named, or else the format's own.
func findTarget(cars []puzzle.Piece, named, usual string, line *text.Line) (puzzle.Piece, error) {
	if car, ok := carNamed(cars, cmp.Or(named, usual)); ok {
		return car, nil
	}
	if named != "" {
		return puzzle.Piece{}, say.Coded(puzzle.CodeTarget, line.Fail("This lot has no car {} to be the target; case matters.", say.Quote(named)))
	}
	if usual == "" {
		return puzzle.Piece{}, say.Coded(puzzle.CodeTarget, line.Fail("It is not clear which car must leave; it is usually A or X, across the middle row."))
	}
	return puzzle.Piece{}, say.Coded(puzzle.CodeTarget, line.Fail("This lot has no car {}, the one that must leave.", usual))
}

func carNamed(cars []puzzle.Piece, name string) (puzzle.Piece, bool) {
	if i := slices.IndexFunc(cars, func(car puzzle.Piece) bool { return car.Name == name }); i >= 0 {
		return cars[i], true
	}
	return puzzle.Piece{}, false
}

// across lists the cars that lie along a row.
func across(cars []puzzle.Piece, row int) (found []puzzle.Piece) {
	for _, car := range cars {
		if lot.Across(car) && car.Row == row {
			found = append(found, car)
		}
	}
	return found
}

// middleRows are where the exit is by custom: the upper one, if there are two.
func middleRows(height int) [2]int { return [2]int{(height - 1) / 2, height / 2} }

// facing reports whether a car's lane leads to a cell.
func facing(car puzzle.Piece, cell puzzle.Cell) bool {
	return lot.Across(car) && car.Row == cell.Row || !lot.Across(car) && car.Col == cell.Col
}

const uprightTarget = "Target {} stands upright, but this format's exit is on the right; frame the lot with * and mark the exit with ^."

// btoi is 1 for true and 0 for false.
func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
