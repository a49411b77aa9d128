// Package walk finds good plans without proof: a biased random walk, and local
// search to shorten it. It may use model and search.
package walk

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// walker slides cars at random. Since every slide can be undone it cannot go
// wrong for good, and it finds the way out of nearly every lot, though by a very
// long plan. Two habits make it many times quicker on the hardest: it keeps
// cars out of the target's way, and it has a bias, one car that it wants to go
// one way, and pushes at whatever stops that.
type walker struct {
	*model.Board
	random *rand.PCG
	wanted []bool // by cell: on the target's way out
	dirs   []int  // by car: where it goes when it is pushed aside
}

// Walk returns nil if the target is not out after so many tries.
func Walk(m *model.Model, budget *search.Budget, random *rand.PCG, tries int) model.Plan {
	if p, out := Wander(m, budget, random, tries); out {
		return p
	}
	return nil
}

// Wander is Walk that gives its slides even if they lead nowhere.
func Wander(m *model.Model, budget *search.Budget, random *rand.PCG, tries int) (p model.Plan, out bool) {
	const triesPerBias, workPerTry = 512, 45
	w := walker{m.NewBoard(), random, make([]bool, m.Cells), slices.Repeat([]int{1}, len(m.Tracks))}
	for _, cell := range m.Swept(model.Slide{Car: 0, From: m.Start[0], To: uint8(m.Goal)}) {
		w.wanted[cell] = true
	}
	for ; tries > 0; tries -= triesPerBias {
		bias, biasDir := 0, m.Direction()
		if Below(random, 2) == 0 {
			bias, biasDir = w.anyMove()
		}
		for range triesPerBias {
			car, dir := w.anyMove()
			if Below(random, 3) == 0 {
				car, dir = w.push(bias, biasDir)
			}
			s := w.try(car, dir)
			if !budget.Spend(workPerTry + 2*s.Distance()) {
				return p, false
			}
			if m.Exits(s) {
				return append(p, s), true
			}
			if n := len(p) - 1; n >= 0 && p[n].Car == s.Car {
				s.From, p = p[n].From, p[:n]
			}
			if s.From != s.To {
				p = append(p, s)
			}
		}
	}
	return p, false
}

func (w *walker) anyMove() (car, dir int) {
	choice := Below(w.random, 2*len(w.Tracks))
	return choice / 2, choice%2*2 - 1
}

// push follows the cars that stop each other, to one that can move.
func (w *walker) push(car, dir int) (int, int) {
	const longestChain, fickleness = 8, 10
	for range longestChain {
		t, next := &w.Tracks[car], int(w.At[car])+dir
		if next < 0 || next > t.Last() {
			w.dirs[car] = -dir
			break
		}
		other := int(w.Owners[t.Entered(next, dir)]) - 1
		if other < 0 {
			break
		}
		if w.Tracks[other].Lane != t.Lane {
			if Below(w.random, fickleness) == 0 {
				_, w.dirs[other] = w.anyMove()
			}
			dir = w.dirs[other]
		}
		car = other
	}
	return car, dir
}

// try slides a car, perhaps by no distance.
func (w *walker) try(car, dir int) model.Slide {
	from, to := int(w.At[car]), w.Limit(car, dir)
	if s := (model.Slide{Car: uint8(car), From: uint8(from), To: uint8(to)}); to == from || w.Exits(s) {
		return s
	}
	// Mostly it goes all the way, which leaves the most room to others.
	if Below(w.random, 4) == 0 {
		to -= dir * Below(w.random, dir*(to-from))
	}
	if car != 0 && w.inTheWay(car, to) && !w.inTheWay(car, from) && Below(w.random, 4) != 0 {
		to = from
	}
	w.Place(car, to)
	return model.Slide{Car: uint8(car), From: uint8(from), To: uint8(to)}
}

func (w *walker) inTheWay(car, position int) bool {
	return slices.ContainsFunc(w.Tracks[car].Covered(position), func(cell int32) bool { return w.wanted[cell] })
}
