package parking

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/puzzle"
)

const (
	smallestMade, largestMade = 3, 16
	// crampedCells is the largest lot whose every state can be listed.
	crampedCells = 64
	// mostIdleTries ends a climb that no longer gets anywhere.
	mostIdleTries = 200_000
	// trialWork bounds the solving of one candidate.
	trialWork = 100_000_000
)

// maker climbs from an empty lot to one of the difficulty asked for, by small
// random changes.
type maker struct {
	puzzle.Recipe
	search *puzzle.Search
	random *rand.PCG
}

// Generate makes a lot that takes exactly recipe.Slides slides, and fewer
// without any one of its cars.
func Generate(recipe puzzle.Recipe, _ string, s *puzzle.Search) (puzzle.Puzzle, error) {
	switch {
	case min(recipe.Width, recipe.Height) < smallestMade || max(recipe.Width, recipe.Height) > largestMade:
		return nil, puzzle.Fail("A new lot is {}×{} to {}×{}, not {}×{}.", smallestMade, smallestMade, largestMade, largestMade, recipe.Width, recipe.Height)
	case recipe.Slides < 1:
		return nil, puzzle.Fail("A new lot takes at least one slide.")
	case recipe.Walls < 0 || recipe.Walls > recipe.Width*recipe.Height/4:
		return nil, puzzle.Fail("A new {}×{} lot has 0 to {} walls.", recipe.Width, recipe.Height, recipe.Width*recipe.Height/4)
	}
	g := maker{recipe, s, rand.NewPCG(recipe.Seed, 2)}
	climb := g.obstruct
	if g.Width*g.Height <= crampedCells {
		climb = g.anneal
	}
	lot, hardest := climb()
	if lot != nil {
		lot = g.withoutIdleCars(lot, g.Slides)
	}
	if lot == nil || s.Stopped() {
		return nil, puzzle.NotFound(puzzle.Say("No {}×{} lot that takes {} was found; the hardest took {}. Ask for fewer slides, another size, or more time.",
			g.Width, g.Height, puzzle.Count(g.Slides, "slide"), hardest))
	}
	return lot.inReadingOrder(), nil
}

func (g *maker) below(n int) int { return below(g.random, n) }

func (g *maker) cell() puzzle.Cell {
	return puzzle.Cell{Row: g.below(g.Height), Col: g.below(g.Width)}
}

// emptyLot has the walls, and the target in a column of a middle row.
func (g *maker) emptyLot(col int) *Lot {
	row := (g.Height - 1) / 2
	lot := &Lot{
		width: g.Width, height: g.Height, walls: make([]bool, g.Width*g.Height), exit: puzzle.Cell{Row: row, Col: g.Width},
		cars: []puzzle.Piece{{Cell: puzzle.Cell{Row: row, Col: col}, Width: 2, Height: 1}},
	}
	for walls := 0; walls < g.Walls; {
		if cell := g.cell(); lot.mayWall(cell) {
			lot.walls[lot.index(cell)] = true
			walls++
		}
	}
	return lot
}

func (l *Lot) free(cell puzzle.Cell) bool {
	return l.open(cell) && !slices.ContainsFunc(l.cars, func(car puzzle.Piece) bool { return covers(car, cell) })
}

func (l *Lot) mayWall(cell puzzle.Cell) bool { return cell.Row != l.exit.Row && l.free(cell) }

func (l *Lot) clone() *Lot {
	copied := *l
	copied.cars, copied.walls = slices.Clone(l.cars), slices.Clone(l.walls)
	return &copied
}

// park tries to add a car or a lorry that covers a cell.
func (g *maker) park(lot *Lot, cell puzzle.Cell) bool {
	car, size := puzzle.Piece{Cell: cell, Width: 1, Height: 1}, 2+g.below(4)/3
	if g.below(2) == 0 && cell.Row != lot.exit.Row {
		car.Width = size
	} else {
		car.Height = size
	}
	car.Cell = cellOf(car, -g.below(size))
	for k := range size {
		if !lot.free(cellOf(car, k)) || len(lot.cars) == len(spareNames) {
			return false
		}
	}
	lot.cars = append(lot.cars, car)
	return true
}

func (l *Lot) without(car int) *Lot {
	fewer := l.clone()
	fewer.cars = slices.Delete(fewer.cars, car, car+1)
	return fewer
}

// shortest is a proven shortest plan in slides, if one is found in a trial.
func (g *maker) shortest(lot *Lot) (m *model, p plan) {
	g.search.Trial(puzzle.Slides, trialWork, func(trial *puzzle.Search) {
		if r := lot.race(trial); r != nil && r.offered != nil && len(r.offered) == trial.Bound() {
			m, p = r.model, r.offered
		}
	})
	return m, p
}

// withoutIdleCars takes away each car without which the lot is as hard. Taking
// cars away never makes a lot harder, so one pass is enough.
func (g *maker) withoutIdleCars(lot *Lot, slides int) *Lot {
	for car := len(lot.cars) - 1; car > 0; car-- {
		if _, p := g.shortest(lot.without(car)); len(p) == slides {
			lot = lot.without(car)
		}
	}
	return lot
}

func (l *Lot) inReadingOrder() *Lot {
	slices.SortFunc(l.cars[1:], func(a, b puzzle.Piece) int { return l.index(a.Cell) - l.index(b.Cell) })
	for i := range l.cars {
		l.cars[i].Name = spareNames[i : i+1]
	}
	return l
}

// obstruct suits a roomy lot: it parks cars in the way of the shortest plan.
func (g *maker) obstruct() (found *Lot, hardest int) {
	const patience = 200
	lot := g.emptyLot(g.below(2))
	m, p := g.shortest(lot)
	for idle := 0; len(p) != g.Slides; idle++ {
		if idle == mostIdleTries || !g.search.Spend(1000) {
			return nil, hardest
		}
		next := lot.clone()
		if len(next.cars) > 1 && g.below(patience) < idle {
			next = next.without(1 + g.below(len(next.cars)-1))
		}
		swept := m.swept(p[g.below(len(p))])
		cell := int(swept[g.below(len(swept))])
		if !g.park(next, puzzle.Cell{Row: cell / g.Width, Col: cell % g.Width}) {
			continue
		}
		if nextModel, nextPlan := g.shortest(next); nextPlan != nil && len(nextPlan) <= g.Slides && len(nextPlan) >= len(p)-g.below(20)/19 {
			lot, m, p = next, nextModel, nextPlan
		}
		if len(p) > hardest {
			hardest, idle = len(p), 0
		}
	}
	return lot, g.Slides
}
