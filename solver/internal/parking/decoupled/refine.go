package decoupled

import (
	"math"
	"slices"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// Refine solves a hard knot of cars in a lot that has many idle ones, by
// counterexample-guided abstraction refinement (CEGAR).
//
// Taking cars away never makes a lot harder. So it solves the lot with the
// target alone, adds the first car that the plan runs into, and repeats. Each
// of these plans gives a lower bound, and one that runs into nothing is a
// shortest plan of the whole lot. If some cars allow no plan, nor do all.
//
// It returns the cars that it had come to.
func Refine(m *model.Model, budget *search.Budget, raise func(bound int)) (model.Plan, model.Outcome, []int) {
	cars := []int{0}
	for {
		p, outcome := Solve(m.Only(cars), budget, math.MaxInt, raise)
		if outcome != model.WayOut {
			return nil, outcome, cars
		}
		raise(m.Cost(p))
		hit := firstHit(m, p.Among(cars))
		if hit < 0 {
			return p, model.WayOut, cars
		}
		cars = append(cars, hit)
		slices.Sort(cars)
		budget.Spend(10*m.Cells + 10_000)
	}
}

// firstHit is the first car that a plan runs into, or -1.
func firstHit(m *model.Model, p model.Plan) int {
	b := m.NewBoard()
	for _, s := range p {
		dir := s.Direction()
		if limit := b.Limit(int(s.Car), dir); dir*limit < dir*int(s.To) {
			return int(b.Owners[m.Tracks[s.Car].Entered(limit+dir, dir)]) - 1
		}
		b.Place(int(s.Car), int(s.To))
	}
	return -1
}
