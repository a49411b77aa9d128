// Package trap proves that a lot has no way out, and names the cars to blame. It
// may use model, decoupled, walk and search.
package trap

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
)

// A trap is a set of cars that allows no way out even with all others taken
// away, and so proves that the whole lot has none.
//
// A way out for some cars drives through the places of some others, its
// suspects. It would serve just as well with all the rest parked, so every trap
// has at least one of them. The finder grows a hitting set, with a suspect of every
// way out so far, until a walk finds no new one. Walks only guide it: the proof is
// a search of all the states of the set, or that the exit is out of reach.
//
// Lists of cars here are sorted, and so begin with the target.

// Finder looks for a trap, and makes it minimal.
type Finder struct {
	*model.Model
	budget   *search.Budget
	random   *rand.PCG
	Suspects [][]int    // for each way out
	Proven   []int      // the smallest trap so far, or nil
	Escape   model.Plan // a way out with no suspects, which serves the whole lot

	suspected []bool      // by car: in some way out
	low, high model.State // the farthest positions that walks have seen
}

// New begins with nothing known.
func New(m *model.Model, budget *search.Budget, random *rand.PCG) *Finder {
	return &Finder{Model: m, budget: budget, random: random, suspected: make([]bool, len(m.Start)), low: slices.Clone(m.Start), high: slices.Clone(m.Start)}
}

const firstEffort = 1 << 12

// Find goes on until it has a trap or an escape.
func (t *Finder) Find() {
	// Another set is often easier, so only every second failure earns twice the
	// effort, every fourth four times, and so on.
	const mostDoublings, statesPerTry = 9, 2
	cars := []int{0}
	for failures := uint(1); t.Proven == nil && t.Escape == nil && !t.budget.Stopped(); {
		effort := firstEffort << min(bits.TrailingZeros(failures), mostDoublings)
		cars = t.hittingSet(cars)
		if t.attempt(cars, effort, 0) != model.GaveUp {
			continue
		}
		cars = t.tightened(cars, effort)
		if t.Proven == nil && t.attempt(cars, 0, statesPerTry*effort) == model.GaveUp {
			cars, failures = []int{0}, failures+1
		}
	}
}

// tightened changes a likely trap to have fewer states. It adds some of the cars
// with least room, which have few positions and hem the others in. Of the rest it
// takes away each without which a walk still finds no way out.
func (t *Finder) tightened(cars []int, tries int) []int {
	order := t.byRoom(tries)
	tight := walk.Below(t.random, len(order)*4/5)
	cars = slices.Concat(cars, order[:tight])
	slices.Sort(cars)
	cars = slices.Compact(cars)
	for _, car := range slices.Backward(order[tight:]) {
		if fewer := without(cars, car); len(fewer) < len(cars) && t.attempt(fewer, tries, 0) != model.WayOut {
			cars = fewer
		}
	}
	return cars
}

// byRoom lists the suspects, by how far walks of the whole lot have taken them.
func (t *Finder) byRoom(tries int) []int {
	p, _ := walk.Wander(t.Model, t.budget, t.random, tries)
	for _, s := range p {
		t.low[s.Car], t.high[s.Car] = min(t.low[s.Car], s.To), max(t.high[s.Car], s.To)
	}
	order := slices.DeleteFunc(t.AllCars(), func(car int) bool { return !t.suspected[car] })
	rand.New(t.random).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	slices.SortStableFunc(order, func(a, b int) int { return int(t.high[a]-t.low[a]) - int(t.high[b]-t.low[b]) })
	return order
}

func without(cars []int, car int) []int {
	return slices.DeleteFunc(slices.Clone(cars), func(other int) bool { return other == car })
}

// hittingSet adds cars greedily, and a little at random, until it has a suspect of
// every way out. One of few suspects counts for more than one of many.
func (t *Finder) hittingSet(cars []int) []int {
	cars = slices.Clone(cars)
	for open := t.missedBy(cars, t.Suspects); len(open) > 0; open = t.missedBy(cars, open) {
		weights := make([]int, len(t.Tracks))
		for _, suspects := range open {
			for _, car := range suspects {
				weights[car] += 1 + 10_000/(len(suspects)*len(suspects))
			}
		}
		for car := range weights {
			weights[car] *= 8 + walk.Below(t.random, 8)
		}
		cars = append(cars, slices.Index(weights, slices.Max(weights)))
	}
	slices.Sort(cars)
	return cars
}

// missedBy keeps the lists of suspects that have none of the cars.
func (t *Finder) missedBy(cars []int, lists [][]int) (missed [][]int) {
	var has [256]bool
	for _, car := range cars {
		has[car] = true
	}
	for _, suspects := range lists {
		if !slices.ContainsFunc(suspects, func(car int) bool { return has[car] }) {
			missed = append(missed, suspects)
		}
	}
	t.budget.Spend(30 * len(lists))
	return missed
}

// attempt tries to settle the lot of some cars: by what is known, by a walk of so
// many tries, and then by a search of so many states.
func (t *Finder) attempt(cars []int, tries, states int) model.Outcome {
	part := t.Only(cars)
	switch {
	case !t.budget.Spend(30*t.Cells + 500*len(cars)):
		return model.GaveUp
	case t.missedBy(cars, t.Suspects) != nil:
		return model.WayOut
	}
	var p model.Plan
	outcome := model.NoWayOut
	if !part.OutOfReach() {
		p, outcome = walk.Walk(part, t.budget, t.random, tries), model.GaveUp
		if p != nil {
			outcome = model.WayOut
		} else if states > 0 {
			p, outcome = decoupled.Solve(part, t.budget, states, func(int) {})
		}
	}
	switch outcome {
	case model.NoWayOut:
		t.Proven = cars
	case model.WayOut:
		t.learn(walk.Shorten(part, p, t.budget).Among(cars), cars)
	case model.GaveUp:
	}
	return outcome
}

func (t *Finder) learn(p model.Plan, cars []int) {
	owners := t.NewBoard().Owners
	var suspects []int
	for _, s := range p {
		for _, cell := range t.Swept(s) {
			if car := int(owners[cell]) - 1; car >= 0 && !slices.Contains(cars, car) && !slices.Contains(suspects, car) {
				suspects, t.suspected[car] = append(suspects, car), true
			}
		}
	}
	t.Suspects = append(t.Suspects, suspects)
	if suspects == nil {
		t.Escape = p
	}
}

// Minimise takes cars away from the proven trap while it stays one, until a way
// out is known without each that is left, or the budget runs out.
func (t *Finder) Minimise() {
	for effort, settled := 0, false; !settled && !t.budget.Stopped(); effort = max(4*effort, firstEffort) {
		settled = true
		for _, car := range slices.Backward(t.byDistance(t.Proven)) {
			settled = t.attempt(without(t.Proven, car), effort, effort/2) != model.GaveUp && settled
		}
	}
}

// byDistance lists the cars but the target: those that stand on its track, then
// those that stand on theirs, and so on.
func (t *Finder) byDistance(cars []int) []int {
	owners, listed := t.NewBoard().Owners, []int{0}
	for i := 0; i < len(listed); i++ {
		for _, cell := range t.Tracks[listed[i]].Cells {
			if car := int(owners[cell]) - 1; slices.Contains(cars, car) && !slices.Contains(listed, car) {
				listed = append(listed, car)
			}
		}
	}
	for _, car := range cars {
		if !slices.Contains(listed, car) {
			listed = append(listed, car)
		}
	}
	return listed[1:]
}
