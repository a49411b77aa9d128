package parking

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/puzzle"
)

// A trap is a set of cars that allows no way out even with all others taken
// away, and so proves that the whole lot has none. Lists of cars here begin
// with the target.

// trapper looks for a trap, and makes it minimal.
type trapper struct {
	*model
	budget *puzzle.Budget
	random *rand.PCG
	proven []int // the smallest trap so far, or nil
}

// attempt tries to settle the lot of some cars, with an effort in states.
func (t *trapper) attempt(cars []int, effort int) outcome {
	const triesPerState = 4
	part, outcome := t.only(cars), gaveUp
	switch {
	case !t.budget.Spend(30*t.cells + 500*len(cars)):
	case part.outOfReach():
		outcome = noWayOut
	case effort == 0:
	case part.walk(t.budget, t.random, triesPerState*effort) != nil:
		outcome = wayOut
	default:
		_, outcome = part.exhaust(t.budget, triesPerState*effort, func(int) {})
	}
	if outcome == noWayOut {
		t.proven = cars
	}
	return outcome
}

// thin takes away each car whose absence passes the test, the farthest from the
// target's track first.
func (t *trapper) thin(cars []int, test func(without []int) bool) []int {
	for _, car := range slices.Backward(t.byDistance(cars)) {
		if without := slices.DeleteFunc(slices.Clone(cars), func(other int) bool { return other == car }); test(without) {
			cars = without
		}
	}
	return cars
}

// byDistance lists the cars but the target: those that stand on its track, then
// those that stand on theirs, and so on.
func (t *trapper) byDistance(cars []int) []int {
	owners, listed := t.newBoard().owners, []int{0}
	for i := 0; i < len(listed); i++ {
		for _, cell := range t.tracks[listed[i]].cells {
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

// guess takes away every car without which it finds no way out. What is left
// has few states, and if it is a trap it is a minimal one: for each of its cars
// a way out was found without that car, and with more of the others.
func (t *trapper) guess(cars []int, effort int) (minimal bool) {
	cars = t.thin(cars, func(without []int) bool { return t.attempt(without, effort) != wayOut })
	return slices.Equal(cars, t.proven) || t.attempt(cars, 16*effort) == noWayOut
}

// minimise thins the proven trap until it is minimal or the budget runs out.
func (t *trapper) minimise() {
	t.thin(t.proven, func(without []int) bool { return t.attempt(without, 0) == noWayOut })
	for effort := 1 << 10; !t.guess(t.proven, effort) && !t.budget.Stopped(); {
		effort *= 4
	}
}

// refusal is the result for a lot with no way out. trap is nil if the target's
// track does not even lead to the exit.
func (l *Lot) refusal(trap []int) puzzle.Result {
	target := l.cars[0]
	result := puzzle.Result{Puzzle: puzzle.Parking, Status: puzzle.Unsolvable, Text: "NO", Blockers: []string{}}
	for _, car := range trap[min(1, len(trap)):] {
		result.Blockers = append(result.Blockers, l.cars[car].Name)
	}
	slices.Sort(result.Blockers)
	inLane := across(target) && l.exit.Row == target.Row || !across(target) && l.exit.Col == target.Col
	switch names := puzzle.List(result.Blockers); {
	case !inLane:
		result.Reason = puzzle.Say("The exit is not in {}'s lane.", target.Name)
	case trap == nil:
		result.Reason = puzzle.Say("A wall stands between {} and the exit.", target.Name)
	case len(trap) > 2:
		result.Reason = puzzle.Say("Cars {} lock each other, so {} can never get past.", names, target.Name)
	case across(l.cars[trap[1]]) == across(target):
		result.Reason = puzzle.Say("{} is in {}'s lane and can never leave it.", names, target.Name)
	default:
		result.Reason = puzzle.Say("{} lies across {}'s lane and has no room to clear it.", names, target.Name)
	}
	return result
}
