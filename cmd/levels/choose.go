package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"valet/solver"
)

// chooser picks levels that are unlike all that it has picked.
type chooser struct{ chosen []level }

// climb picks count lots, whose lengths rise as evenly as the pools allow.
func (c *chooser) climb(count, first, last int, pools ...[]level) (levels []level) {
	// The longest are the rarest, so they are picked first.
	for i := count - 1; i >= 0; i-- {
		wanted := first + ((last-first)*i+(count-1)/2)/(count-1)
		levels = append(levels, c.pick(wanted, slices.Concat(pools...)))
	}
	slices.SortStableFunc(levels, func(a, b level) int { return a.fewest - b.fewest })
	return levels
}

// pick takes the new lot that is nearest to a length, and of those the one that
// looks least like any other.
func (c *chooser) pick(wanted int, pool []level) level {
	pool = slices.DeleteFunc(slices.Clone(pool), func(l level) bool {
		return slices.ContainsFunc(c.chosen, func(other level) bool { return fleet(other.Layout()) == fleet(l.Layout()) })
	})
	if len(pool) == 0 {
		log.Fatalf("no lot is left for a level of %d slides", wanted)
	}
	miss := func(l level) int { return max(l.fewest-wanted, wanted-l.fewest) }
	best := slices.MinFunc(pool, func(a, b level) int { return cmp.Or(miss(a)-miss(b), c.likeness(a)-c.likeness(b)) })
	c.chosen = append(c.chosen, best)
	return best
}

// likeness is the highest percentage of a lot's cars that one chosen lot has in
// the same places.
func (c *chooser) likeness(l level) (most int) {
	cars := l.Layout().Pieces
	for _, other := range c.chosen {
		same := 0
		for _, car := range other.Layout().Pieces {
			if slices.ContainsFunc(cars, func(own solver.Piece) bool { own.Name = car.Name; return own == car }) {
				same++
			}
		}
		most = max(most, 100*same/len(cars))
	}
	return most
}

// fleet says what cars each lane of a lot has, which no move and no name can
// change. It is the same for the lot upside down, which is the only mirror image
// that keeps the exit on the right.
func fleet(lot solver.Layout) string {
	var upright, flipped []string
	for _, car := range lot.Pieces {
		if car.Height == 1 {
			upright = append(upright, fmt.Sprint("row ", car.Row, car.Width))
			flipped = append(flipped, fmt.Sprint("row ", lot.Height-1-car.Row, car.Width))
		} else {
			lane := fmt.Sprint("column ", car.Col, car.Height)
			upright, flipped = append(upright, lane), append(flipped, lane)
		}
	}
	slices.Sort(upright)
	slices.Sort(flipped)
	return fmt.Sprint(lot.Width, lot.Height, min(fmt.Sprint(upright), fmt.Sprint(flipped)))
}

// shuffles makes a tile board of each length. Since a shuffle is nearly always
// hard, it walks away from the goal instead, at random but seldom back.
func shuffles(width, height int, lengths ...int) (levels []level) {
	layout := must(solver.Generate(context.Background(), solver.Recipe{Puzzle: solver.Tiles, Width: width, Height: height}, options)).Layout()
	for i, tile := range layout.Pieces {
		layout.Pieces[i].Cell = *tile.Home
	}
	goal := level{Puzzle: must(solver.Draw(layout))}
	for _, length := range lengths {
		board, random := goal, rand.New(rand.NewPCG(uint64(length), 0))
		for board.fewest != length {
			moves := board.Moves()
			if next := measured(must(board.Play(moves[random.IntN(len(moves))]))); next.fewest > board.fewest || random.IntN(4) == 0 {
				board = next
			}
		}
		levels = append(levels, board)
	}
	return levels
}
