// Package decoupled searches the states of a lot without listing where half of its
// cars are. It may use model and search.
package decoupled

import (
	"math"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// Cars in different columns never meet: they affect each other only through the
// cars that drive across. So this is a decoupled search. Only the moves of the
// crossing cars, the centre, are tried. For each column, a leaf, a state keeps the
// price of every layout: the fewest moves of its cars that let the centre's moves
// happen and end there.
//
//	. . . .    When A drives on, B must have gone up or down, and the state branches.
//	. . B .    In one branch B is at the top, for 1 step. In the other it is just
//	A A B .    below A, for 2 steps, or at the bottom, for 3. Which of those it was
//	. . . .    stays open until a later move needs to know.
//	. . . .
//	. . . .
//
// One state thus stands for the product of its leaves' layouts, and a crowded 8×8 lot
// has some hundred times fewer. The rows serve as leaves just as well as the
// columns. Either may be far better, so both are tried.
//
// leaf.go has the prices, astar.go the search, and table.go its states. refine.go
// runs it on a few of a lot's cars.

// Search is a race between two searches, with the rows and the columns as leaves.
type Search struct {
	account
	rivals [2]*astar
}

// account is the work and the memory that the two searches have used.
type account struct {
	*search.Budget
	reserved int64
	full     bool // something has outgrown the memory allowed
}

// take reserves memory, unless that is more than the search is allowed.
func (a *account) take(bytes int) bool {
	if a.full = a.full || a.reserved+int64(bytes) > a.Room(); a.full {
		return false
	}
	a.reserved += int64(bytes)
	return a.Reserve(bytes)
}

// Solve finds a shortest plan. It calls raise with each bound that it proves, and
// gives up past so many states, or when its memory is full.
func Solve(m *model.Model, budget *search.Budget, mostStates int, raise func(bound int)) (model.Plan, model.Outcome) {
	return new(Search).Solve(m, budget, mostStates, raise)
}

// Solve is the package's Solve, for a caller that watches the search grow.
func (s *Search) Solve(m *model.Model, budget *search.Budget, mostStates int, raise func(bound int)) (model.Plan, model.Outcome) {
	// The search that is behind gets one state for so many of the other's, in case it
	// turns out to grow more slowly.
	const handicap = 8
	if m.OutOfReach() {
		return nil, model.NoWayOut
	}
	s.Budget = budget
	defer func() {
		s.Release(int(s.reserved))
		s.rivals = [2]*astar{}
	}()
	for s.rivals = [2]*astar{newAStar(m, &s.account, false), newAStar(m, &s.account, true)}; !s.full && !s.Stopped(); {
		a, behind := s.ranked()
		if a.count > mostStates {
			break
		}
		if handicap*behind.count < a.count {
			a = behind
		}
		if p, outcome := a.advance(); outcome != model.GaveUp {
			return p, outcome
		}
		raise(len(a.sizes))
	}
	return nil, model.GaveUp
}

// ranked puts first the search that took fewer states to the last bound that both have proved.
func (s *Search) ranked() (ahead, behind *astar) {
	a, b := s.rivals[0], s.rivals[1]
	if n := min(len(a.sizes), len(b.sizes)); n > 0 && b.sizes[n-1] < a.sizes[n-1] {
		return b, a
	}
	return a, b
}

// Forecast guesses how many states it takes to prove a bound. The growth from
// layer to layer always slows, so it is taken to end there, or at three times the
// present depth if that is sooner.
func (s *Search) Forecast(bound int) int {
	if s.rivals[0] == nil {
		return 0
	}
	ahead, _ := s.ranked()
	sizes, n := ahead.sizes, len(ahead.sizes)
	if n < 3 {
		return 0
	}
	// In whole numbers, which are the same on every processor.
	const far = math.MaxInt32
	last, before := int64(sizes[n-1]-sizes[n-2]), int64(max(sizes[n-2]-sizes[n-3], 1))
	total, layer, left := int64(sizes[n-1]), last, int64(min(max(bound-n, 2), 2*n))
	for k := left; k > 0 && total < far; k-- {
		layer += layer * (last - before) / before * k / left
		total += layer
	}
	return int(min(total, far))
}
