package generate

import (
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// enclosed fills only the area near the exit, for a lot that has too many states to list
// even when it is full. Lanes too full to move fence that area in.
func (g *generator) enclosed() candidate {
	side := 7 // a larger part is slower to tidy, but reaches longer answers
	if g.Slides > 35 {
		side = 8
	}
	width, height := min(g.Width, side), min(g.Height, side)
	top, left := (g.Height-1)/2-(height-1)/2, g.Width-width
	inLot := func(i int) int { return (top+i/width)*g.Width + left + i%width }
	for g.persists() {
		whole := g.emptyLot(0)
		whole.Cars = nil
		if !g.pack(whole, puzzle.Cell{Col: left - 1}, "s") ||
			!g.pack(whole, puzzle.Cell{Row: top - 1, Col: left}, "e") ||
			!g.pack(whole, puzzle.Cell{Row: top + height, Col: left}, "e") {
			continue
		}
		part := *g
		part.Width, part.Height, part.Walls = width, height, 0
		for i := range width * height {
			if whole.Walls[inLot(i)] {
				part.Walls++
			}
		}
		c := part.crowded()
		g.note(part.hardest)
		if c.Lot == nil {
			break
		}
		for i, wall := range c.Walls {
			whole.Walls[inLot(i)] = wall
		}
		for i, car := range c.Cars {
			c.Cars[i].Cell = car.Step("s", top).Step("e", left)
		}
		whole.Cars = slices.Concat(c.Cars, whole.Cars)
		return candidate{whole, c.movers}
	}
	return candidate{}
}

// pack fills a lane with cars from a cell to the lot's edge. It fails if the
// walls leave a single cell.
func (g *generator) pack(lot *lot.Lot, from puzzle.Cell, dir string) bool {
	for from.Inside(g.Width, g.Height) {
		room := 0
		for lot.Open(from.Step(dir, room)) {
			room++
		}
		size := min(room, 2+g.below(2))
		switch {
		case room == 1:
			return false
		case room-size == 1:
			size = 5 - size
		}
		end := from.Step(dir, size-1)
		if size > 0 {
			lot.Cars = append(lot.Cars, puzzle.Piece{Cell: from, Width: end.Col - from.Col + 1, Height: end.Row - from.Row + 1})
		}
		from = from.Step(dir, max(size, 1))
	}
	return true
}
