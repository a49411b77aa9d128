package portfolio

import (
	"math"
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/trap"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
)

const (
	// The walk's first and longest number of tries. A longer one would do no
	// better than starting afresh.
	firstWalk, longestWalk = 1 << 15, 1 << 22
	// lastWalks is how many may fail to improve once no prover is left.
	lastWalks = 50

	// Shares of the work: for an engine that is likely to finish first, one that
	// still may, and one that almost surely will not.
	leading, trailing, hopeless = 40, 4, 1
)

// stage is the engines at work on one stage of a lot. Decoupled search wins
// where cars have little room, and MaxSAT where they have much. Meanwhile walks find
// answers, and until there is one another engine looks for a trap.
//
// The engines run at the same time, so each writes only to its own report. The
// rest changes between rounds.
type stage struct {
	*model.Model
	bound int
	best  model.Plan
	trap  []int

	reports []*report
	finder  *trap.Finder

	cases     []*caseRun // of MaxSAT, by their bounds: together they hold every plan
	casesRoom int64
}

// report is what one engine has found.
type report struct {
	bound   int
	plan    model.Plan // since the last round
	outcome model.Outcome
	trap    []int // if not all the cars
	proving bool  // it may still raise its bound
}

func (r *report) raise(bound int) { r.bound = max(r.bound, bound) }

func (r *report) end(p model.Plan, outcome model.Outcome, trap []int) {
	r.plan, r.outcome, r.trap, r.proving = p, outcome, trap, false
}

func (st *stage) settled() bool { return st.best != nil && st.Cost(st.best) <= st.bound }

// conclude takes the end of a search for a shortest plan.
func (st *stage) conclude(p model.Plan, outcome model.Outcome, trap []int) {
	switch outcome {
	case model.WayOut:
		st.bound = st.Cost(p)
	case model.NoWayOut:
		st.trap = trap
		if trap == nil {
			st.trap = st.AllCars()
		}
	case model.GaveUp:
	}
	if p != nil && (st.best == nil || walk.Weight(st.Model, p) < walk.Weight(st.Model, st.best)) {
		st.best = p
	}
}

func (st *stage) gather() {
	for _, r := range st.reports {
		st.bound = max(st.bound, r.bound)
		st.conclude(r.plan, r.outcome, r.trap)
		r.plan, r.outcome = nil, model.GaveUp
	}
	st.gatherCases()
}

// tasks starts the engines, which may have so much memory between them.
func (st *stage) tasks(s *search.Search, room int64) []search.Task {
	task := func(sixteenths int64, run func(*search.Budget, *report), share func(*report) int) search.Task {
		r := new(report)
		st.reports = append(st.reports, r)
		return search.Task{
			Run: func(budget *search.Budget) { run(budget, r) },
			Share: func() int {
				if st.settled() {
					return search.Unwanted
				}
				return share(r)
			},
			Room: room / 16 * sixteenths,
		}
	}
	st.casesRoom = room / 16 * 5
	states := new(decoupled.Search)
	stale := 0 // walks since one last improved on the best plan
	return []search.Task{
		st.open(new(maxsat.Case), 0, st.casesRoom),

		task(7, func(budget *search.Budget, r *report) {
			r.proving = true
			p, outcome := states.Solve(st.Model, budget, math.MaxInt, r.raise)
			r.end(walk.Shorten(st.Model, p, budget), outcome, nil)
		}, func(*report) int { return st.statesShare(states, s.Spent()) }),

		task(2, func(budget *search.Budget, r *report) {
			r.proving = true
			p, outcome, cars := decoupled.Refine(st.Model, budget, r.raise)
			r.end(walk.Shorten(st.Model, p, budget), outcome, cars)
		}, func(r *report) int {
			switch {
			case r.bound == st.bound:
				return leading
			case 3*r.bound > 2*st.bound:
				return trailing
			}
			return hopeless
		}),

		task(1, func(budget *search.Budget, r *report) { st.improve(budget, r, &stale) }, func(*report) int { return st.walkShare(stale) }),

		task(2, func(budget *search.Budget, r *report) {
			st.finder = trap.New(st.Model, budget, rand.NewPCG(1, 2))
			st.finder.Find()
			r.plan, r.trap = st.finder.Escape, st.finder.Proven
			if r.trap != nil {
				r.outcome = model.NoWayOut
			}
		}, func(*report) int { return st.trapShare(s.Spent()) }),
	}
}

// statesShare is by how near the search seems to its end, beside the work spent so far.
func (st *stage) statesShare(states *decoupled.Search, spent int64) int {
	const workPerState, near, far = 1000, 16, 1024
	switch work := int64(states.Forecast(st.bound)) * workPerState; {
	case work < near*spent:
		return leading
	case work < far*spent:
		return trailing
	}
	return hopeless
}

// trapShare grows as it gets likelier that there is no way out.
func (st *stage) trapShare(spent int64) int {
	const workPerShare = 1_000_000
	if st.best != nil {
		return search.Unwanted
	}
	return trailing + int(min(spent/workPerShare, 3*leading))
}

func (st *stage) walkShare(stale int) int {
	const patience = 4
	switch {
	case st.best == nil || stale < patience:
		return leading
	case stale > lastWalks && !slices.ContainsFunc(st.reports, func(r *report) bool { return r.proving }) && st.cases[0].ended:
		return search.Unwanted
	case stale > lastWalks:
		return trailing
	}
	return 2 * trailing
}

// improve walks and shortens, over and over, from the start or from some way into
// the best plan.
func (st *stage) improve(budget *search.Budget, r *report, stale *int) {
	const bytesPerTry = 8
	random, longest := rand.NewPCG(1, 1), int(min(longestWalk, budget.Room()/bytesPerTry))
	var best model.Plan
	for tries := min(firstWalk, longest); budget.Reserve(bytesPerTry * tries); {
		if best == nil {
			best = st.best
		}
		head := slices.Clone(best[:walk.Below(random, len(best))])
		tail := walk.Walk(st.After(head), budget, random, tries)
		*stale++
		if tail != nil {
			p := walk.Shorten(st.Model, append(head, tail...), budget)
			if best == nil || walk.Weight(st.Model, p) < walk.Weight(st.Model, best) {
				best, *stale = slices.Clone(p), 0
				r.plan = best
			}
		}
		budget.Release(bytesPerTry * tries)
		if best == nil {
			tries = min(2*tries, longest)
		}
	}
}
