package list

import (
	"slices"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// The lanes that a target may have, the most usual first.
const (
	upperMiddle = iota
	lowerMiddle
	otherRow
	anyColumn
)

func (c *candidate) lane(car puzzle.Piece) int {
	if !lot.Across(car) {
		return anyColumn
	}
	middles := draft.MiddleRows(c.layout.Height)
	return slices.Index(append(middles[:], car.Row), car.Row)
}

// target is the car that is named, or else flagged, or else X or red. Failing
// those it is a guess.
func (l *list) target(c *candidate) (puzzle.Piece, error) {
	cars, named, usual := c.layout.Pieces, l.b.Option("target").Value, ""
	if c.has(nameRole) {
		usual = draft.Likeliest(cars, "X", "x", "red", "Red", "RED")
	}
	switch {
	case named != "":
	case c.has(targetRole):
		index, err := c.flagged(l.rows)
		if err != nil {
			return puzzle.Piece{}, err
		}
		usual = cars[index].Name
	case usual == "":
		usual = l.guessTarget(c)
	}
	return draft.Target(cars, named, usual, l.rows[0].line)
}

// guessTarget takes whichever of R, car 1, the first and A has the most usual lane.
// That must be a middle row if any other car has one, and in a table the upper.
func (l *list) guessTarget(c *candidate) (name string) {
	layout := &c.layout
	names, worst := []string{layout.Pieces[0].Name}, otherRow
	if c.has(nameRole) {
		names = []string{"R", "r", "0", "1", names[0], "A"}
	}
	switch {
	case l.header != nil && c.has(nameRole):
		worst = upperMiddle
	case layout.Exit != nil:
		worst = anyColumn
	case draft.Across(layout.Pieces, draft.MiddleRows(layout.Height)[0]) != nil:
		worst = lowerMiddle
	}
	for rank, likely := range names {
		car, ok := draft.Named(layout.Pieces, likely)
		if ok && c.lane(car) <= worst && (layout.Exit == nil || draft.Facing(car, *layout.Exit)) {
			name, c.unusual[2], worst = likely, rank, c.lane(car)-1
		}
	}
	return name
}
