// Package portfolio solves a lot by running the engines side by side on one
// budget. It may use lot, model and every engine.
package portfolio

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/bfs"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/trap"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

const (
	// Breadth-first search has a head start of so many states. A lot of the classic
	// size nearly always ends within it, and a larger one seldom does.
	classicCells, classicHeadStart, headStart = 36, 1 << 21, 1 << 12
	// explainWork is the most work spent on making a trap minimal.
	explainWork = 500_000_000
	// polishWork is how long a quick search may look for an answer that is
	// within twice the bound, before it settles for the best that it has.
	polishWork = 300_000_000
)

// Solve finds a shortest way out, or proves that there is none.
func Solve(l *lot.Lot, s *search.Search) puzzle.Result {
	var result puzzle.Result
	switch r := run(l, s); {
	case r == nil:
		result = unsolvable(l, nil)
	case r.trapped != nil:
		s.Extend(explainWork)
		result = unsolvable(l, r.trapped.blockers(&s.Budget))
	default:
		result = s.Result(puzzle.Parking)
	}
	return result
}

// Prove runs the engines to the end, which leaves what they prove in s.
func Prove(l *lot.Lot, s *search.Search) { run(l, s) }

// portfolio adds up what the engines find in the stages of one lot.
type portfolio struct {
	lot     *lot.Lot
	search  *search.Search
	stages  []*stage
	trapped *stage // one with no way out
}

// run runs the engines to the end. It is nil if walls alone hold the target.
func run(l *lot.Lot, s *search.Search) *portfolio {
	m, leadsOut := model.New(l, s.Metric)
	if !leadsOut {
		return nil
	}
	r := &portfolio{lot: l, search: s}
	if l.Solved() {
		s.Offer(Solved(nil, s.Metric))
		return r
	}
	parts, states := []*model.Model{m}, classicHeadStart
	if len(l.Walls) > classicCells {
		parts, states = m.Stages(), headStart
	}
	var open []*stage
	for _, part := range parts {
		r.stages = append(r.stages, &stage{Model: part, bound: 1})
	}
	for _, st := range r.stages {
		p, outcome := bfs.Search(st.Model, &s.Budget, states, func(bound int) {
			st.bound = bound
			s.Raise(r.bound())
		})
		if outcome == model.GaveUp && st.OutOfReach() {
			outcome = model.NoWayOut
		}
		st.conclude(p, outcome, nil)
		if outcome == model.GaveUp {
			open = append(open, st)
		}
	}
	r.meet()
	var tasks []search.Task
	for _, st := range open {
		tasks = append(tasks, st.tasks(s, s.Room()/int64(len(open)))...)
	}
	if !s.Stopped() {
		s.InRounds(tasks, func() (more []search.Task) {
			r.meet()
			for _, st := range open {
				more = append(more, st.split(probeWork, wideGap(m))...)
			}
			return more
		})
		s.OutOfMemory() // unless it has stopped, every prover has filled its room
	}
	return r
}

// total is the length of a whole plan from those of its stages.
func (r *portfolio) total(length func(*stage) int) (sum int) {
	for i, st := range r.stages {
		sum += length(st)
		if i > 0 && !st.Steps {
			sum-- // one slide crosses the cut
		}
	}
	return sum
}

func (r *portfolio) bound() int { return r.total(func(st *stage) int { return st.bound }) }

// meet passes on what the engines have found.
func (r *portfolio) meet() {
	s := r.search
	for _, st := range r.stages {
		st.gather()
		if st.trap != nil {
			r.trapped = st
			s.Finish()
			return
		}
	}
	s.Raise(r.bound())
	if slices.ContainsFunc(r.stages, func(st *stage) bool { return st.best == nil }) {
		return
	}
	cost := r.total(func(st *stage) int { return st.Cost(st.best) })
	if best, found := s.Best(); found && best <= cost && !s.Quick {
		return
	}
	var moves []puzzle.Move
	for _, st := range r.stages {
		moves = model.Join(moves, st.Moves(r.lot, st.best))
	}
	if cost > 2*s.Bound() && s.Spent() < polishWork {
		s.Hold(Solved(moves, s.Metric))
	} else {
		s.Offer(Solved(moves, s.Metric))
	}
}

// blockers makes the stage's trap minimal, and gives its cars' numbers in the lot.
func (st *stage) blockers(budget *search.Budget) []int {
	finder := trap.New(st.Model, budget, rand.NewPCG(1, 1))
	if st.finder != nil {
		finder.Suspects = st.finder.Suspects
	}
	finder.Proven = st.trap
	finder.Minimise()
	return st.InLot(finder.Proven)
}
