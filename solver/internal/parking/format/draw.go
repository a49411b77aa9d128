package format

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// Draw makes the lot that a layout shows. A car whose name does not fit a
// framed lot, or that has none, gets a spare one.
func Draw(layout puzzle.Layout) (*lot.Lot, error) {
	if err := lot.CheckSize(layout.Width, layout.Height); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(layout.Walls, func(wall puzzle.Cell) bool { return !wall.Inside(layout.Width, layout.Height) }) {
		return nil, message.Fail("A wall is outside the lot.")
	}
	if layout.Exit == nil || !layout.Exit.Step("s", 1).Step("e", 1).Inside(layout.Width+2, layout.Height+2) {
		return nil, message.Fail("The lot needs an exit on its border.")
	}
	target := slices.IndexFunc(layout.Pieces, func(car puzzle.Piece) bool { return car.Name == layout.Target })
	if target < 0 {
		return nil, message.Fail("The lot needs a target: the car that must leave.")
	}
	if len(layout.Pieces) > len(lot.SpareNames) {
		return nil, message.Fail("A drawn lot holds at most {} cars, one for each letter and digit.", len(lot.SpareNames))
	}
	cars := draft.Rename(slices.Clone(layout.Pieces), draft.OneCharacter)
	for i, car := range cars {
		cars[i] = puzzle.Piece{Name: car.Name, Cell: car.Cell, Width: car.Width, Height: car.Height}
	}
	layout.Pieces, layout.Target = cars, cars[target].Name
	lot, bad := lot.New(layout)
	if bad != nil {
		return nil, message.Fail("{}", bad.Message)
	}
	if _, ok := framed(lot); !ok {
		return nil, message.Fail("The exit must be on the lot's outer wall.")
	}
	return lot, nil
}
