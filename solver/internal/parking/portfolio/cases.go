package portfolio

import (
	"math"
	"slices"

	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
)

const (
	// running is how many cases get work at once, on however many cores, and
	// mostCases how many may be open.
	running, mostCases = 2, 32
	// probeWork is what a case gets before it may be split. All of that is then lost.
	probeWork = 30_000_000
	// leastRoom is the memory without which there is only one case.
	leastRoom = 64 << 20
)

// wideGap is how far below the best plan a case's bound must be for it to be split.
// The rest would take some forty times the work so far.
func wideGap(m *model.Model) int {
	if m.Steps {
		return 11
	}
	return 6
}

// caseRun is MaxSAT at work on one case.
type caseRun struct {
	*maxsat.Case
	bound  int
	work   int64      // at which it last raised that
	plan   model.Plan // since the last round
	ended  bool
	wanted bool
}

// open adds a case of which some bound is known.
func (st *stage) open(part *maxsat.Case, bound int, room int64) search.Task {
	c := &caseRun{Case: part, bound: bound, wanted: true}
	st.cases = append(st.cases, c)
	return search.Task{
		Run: func(budget *search.Budget) {
			p, outcome := c.Solve(st.Model, budget, func(bound int) {
				if bound >= c.bound {
					c.bound, c.work = bound, budget.Spent()
				}
			})
			switch outcome {
			case model.WayOut:
				c.plan = walk.Shorten(st.Model, p, budget)
			case model.NoWayOut:
				c.bound = math.MaxInt
			case model.GaveUp:
			}
			c.ended = true
		},
		Share: func() int {
			switch {
			case !c.wanted || st.settled() || st.best != nil && c.bound >= st.Cost(st.best):
				return search.Unwanted
			case st.ahead(c) >= running:
				return 0
			case st.cases[0].bound < st.bound: // another engine has overtaken MaxSAT
				return 2 * trailing
			}
			return leading
		},
		Room: room,
	}
}

// ahead counts the cases that have a better claim to work.
func (st *stage) ahead(c *caseRun) (count int) {
	for _, other := range st.cases[:slices.Index(st.cases, c)] {
		if !other.ended {
			count++
		}
	}
	return count
}

func (st *stage) gatherCases() {
	if st.cases == nil {
		return
	}
	for _, c := range st.cases {
		st.conclude(c.plan, model.GaveUp, nil)
		c.plan = nil
	}
	slices.SortStableFunc(st.cases, func(a, b *caseRun) int { return a.bound - b.bound })
	if st.cases[0].bound == math.MaxInt {
		st.conclude(nil, model.NoWayOut, nil)
		return
	}
	st.bound = max(st.bound, st.cases[0].bound)
}

// split halves a running case that is far from its end. One that runs alone need
// be only half as far, after ten times the probe, so that a second core has work.
func (st *stage) split(probe int64, wide int) (tasks []search.Task) {
	if st.best == nil || st.casesRoom < leastRoom {
		return nil
	}
	cost := st.Cost(st.best)
	open := slices.IndexFunc(st.cases, func(c *caseRun) bool { return c.bound >= cost })
	if open < 0 {
		open = len(st.cases)
	}
	if open == 1 && st.cases[0].work >= 10*probe {
		wide = (wide + 1) / 2
	}
	i := slices.IndexFunc(st.cases[:min(running, open)], func(c *caseRun) bool { return c.work >= probe && cost-c.bound >= wide && !c.ended })
	if i < 0 || open >= mostCases {
		return nil
	}
	c := st.cases[i]
	for _, half := range c.Split() {
		c.wanted, tasks = false, append(tasks, st.open(half, c.bound, st.casesRoom/4))
	}
	st.cases = slices.DeleteFunc(st.cases, func(c *caseRun) bool { return !c.wanted })
	st.gatherCases()
	return tasks
}
