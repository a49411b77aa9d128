// Package generate makes new lots, and given ones harder. It may use lot, model,
// the engines and their portfolio.
package generate

import (
	"math/rand/v2"
	"strconv"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

const (
	smallestMade, largestMade = 3, 16
	mostSlidesMade            = 60 // the hardest 6×6 lot known
	// annealedCells is the area of the largest lot whose states, reachable or not,
	// are few enough to list for every candidate.
	annealedCells = 42
	// mostIdleTries ends a climb that no longer gets anywhere.
	mostIdleTries = 100_000

	// The plastic game's box. The target is one of its cars.
	boxSide, boxCars, boxLorries = 6, 12, 4
)

// generator climbs from an empty lot to one of the difficulty asked for, by small
// random changes.
type generator struct {
	puzzle.Recipe
	search *search.Search
	random *rand.PCG

	hardest, idle int // the most slides so far, and the tries since
}

func newGenerator(recipe puzzle.Recipe, s *search.Search) *generator {
	return &generator{Recipe: recipe, search: s, random: rand.NewPCG(recipe.Seed, 2)}
}

// Generate makes a lot that takes exactly recipe.Slides slides, and fewer
// without any one of its cars.
func Generate(recipe puzzle.Recipe, s *search.Search) (*lot.Lot, error) {
	switch {
	case min(recipe.Width, recipe.Height) < smallestMade || max(recipe.Width, recipe.Height) > largestMade:
		return nil, message.Fail("A new lot is {}×{} to {}×{}, not {}×{}.", smallestMade, smallestMade, largestMade, largestMade, recipe.Width, recipe.Height)
	case recipe.Slides < 1 || recipe.Slides > mostSlidesMade:
		return nil, message.Fail("A new lot takes 1 to {} slides, not {}.", mostSlidesMade, recipe.Slides)
	case recipe.LastSlides != 0 && (recipe.LastSlides < recipe.Slides || recipe.LastSlides > mostSlidesMade):
		return nil, message.Fail("A set rises to at most {} slides, so it cannot go from {} to {}.", mostSlidesMade, recipe.Slides, recipe.LastSlides)
	case recipe.Box && (recipe.Width != boxSide || recipe.Height != boxSide || recipe.Walls != 0):
		return nil, message.Fail("The box holds a {}×{} lot with no walls.", boxSide, boxSide)
	case recipe.Walls < 0 || recipe.Walls > recipe.Width*recipe.Height/4:
		return nil, message.Fail("A new {}×{} lot has 0 to {} walls.", recipe.Width, recipe.Height, recipe.Width*recipe.Height/4)
	}
	g := newGenerator(recipe, s)
	lot := g.make()
	if lot == nil {
		return nil, message.NotFound(message.Text("No {}×{} lot that takes {} was found; the hardest took {}. Try again, or ask for fewer slides or another size.",
			g.Width, g.Height, message.Count(g.Slides, "slide"), g.hardest))
	}
	return named(lot), nil
}

// make picks the method that suits the size and the length.
func (g *generator) make() *lot.Lot {
	if g.Width*g.Height <= annealedCells {
		return g.tidy(g.anneal(), 0)
	}
	if roomy := g.obstruct(); roomy != nil {
		return g.tidy(roomy, 0)
	}
	g.idle = 0
	return g.crowd()
}

// persists reports whether another try is worth making.
func (g *generator) persists() bool {
	const workPerTry = 5000
	g.idle++
	return g.idle < mostIdleTries && g.search.Spend(workPerTry)
}

func (g *generator) note(slides int) {
	if slides > g.hardest {
		g.hardest, g.idle = slides, 0
	}
}

func (g *generator) below(n int) int { return walk.Below(g.random, n) }

func (g *generator) cell() puzzle.Cell {
	return puzzle.Cell{Row: g.below(g.Height), Col: g.below(g.Width)}
}

// emptyLot has the walls, and the target in a column of a middle row.
func (g *generator) emptyLot(col int) *lot.Lot {
	row := (g.Height - 1) / 2
	lot := &lot.Lot{
		Width: g.Width, Height: g.Height, Walls: make([]bool, g.Width*g.Height), Exit: puzzle.Cell{Row: row, Col: g.Width},
		Cars: []puzzle.Piece{{Cell: puzzle.Cell{Row: row, Col: col}, Width: 2, Height: 1}},
	}
	for walls := 0; walls < g.Walls; {
		if cell := g.cell(); lot.MayWall(cell) {
			lot.Walls[lot.Index(cell)] = true
			walls++
		}
	}
	return lot
}

// park tries to add a car or a lorry that covers a cell.
func (g *generator) park(l *lot.Lot, cell puzzle.Cell) bool {
	car, size := puzzle.Piece{Cell: cell, Width: 1, Height: 1}, 2+g.below(4)/3
	if g.below(2) == 0 && cell.Row != l.Exit.Row {
		car.Width = size
	} else {
		car.Height = size
	}
	car.Cell = lot.CellOf(car, -g.below(size))
	for k := range size {
		if !l.Free(lot.CellOf(car, k)) || len(l.Cars) == len(lot.SpareNames) {
			return false
		}
	}
	if !g.inStock(l, car) {
		return false
	}
	l.Cars = append(l.Cars, car)
	return true
}

// inStock is false if the box has no more cars of this one's length.
func (g *generator) inStock(l *lot.Lot, car puzzle.Piece) bool {
	left := [...]int{2: boxCars, 3: boxLorries}[lot.Length(car)]
	for _, other := range l.Cars {
		if lot.Length(other) == lot.Length(car) {
			left--
		}
	}
	return !g.Box || left > 0
}

// named gives the cars their letters, in reading order after the target.
func named(l *lot.Lot) *lot.Lot {
	for i := range l.Cars {
		l.Cars[i].Name = strconv.Itoa(i)
	}
	ordered, _ := lot.New(l.Layout())
	for i := range ordered.Cars {
		ordered.Cars[i].Name = lot.SpareNames[i : i+1]
	}
	return ordered
}
