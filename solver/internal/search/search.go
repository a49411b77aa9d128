// Package search is the budget that every engine spends from, the place where
// their answers and bounds meet, and the way that they take turns. It may use
// puzzle alone.
package search

import (
	"context"
	"time"

	"valet/solver/puzzle"
)

// Objective says what a search is for.
type Objective struct {
	Metric     string // one of the puzzle's
	Quick      bool   // stop at the first answer
	OnProgress func(puzzle.Progress)
}

// Search is where the engines of one puzzle meet. They offer answers and
// raise the bound, and the search stops when the two are equal.
type Search struct {
	Budget
	Objective
	best  *puzzle.Result
	bound int
}

// New begins a search. Close must end it.
func New(ctx context.Context, aim Objective, limits Limits) *Search {
	return new(Search).Begin(ctx, aim, limits)
}

// Begin is [New], but reuses a Search that is over.
func (s *Search) Begin(ctx context.Context, aim Objective, limits Limits) *Search {
	*s = Search{Budget: Budget{left: turn, ctx: ctx, limits: limits}, Objective: aim}
	if aim.OnProgress != nil {
		s.report = func(elapsed time.Duration) {
			s.OnProgress(puzzle.Progress{Elapsed: elapsed, Metric: s.Metric, LowerBound: s.bound, Best: s.best})
		}
	}
	return s
}

// Best is the length of the best answer so far, if there is one.
func (s *Search) Best() (length int, found bool) {
	if s.best == nil {
		return 0, false
	}
	return s.best.Length(), true
}

// Bound is the length that no answer is shorter than.
func (s *Search) Bound() int { return s.bound }

// Offer keeps a solved result if it is the shortest so far. Only answers fit
// to show a person are offered.
func (s *Search) Offer(answer puzzle.Result) {
	s.Hold(answer)
	if s.Quick {
		s.stop(puzzle.LimitQuick)
	}
}

// Hold is Offer for an answer that even a quick search should try to improve.
func (s *Search) Hold(answer puzzle.Result) {
	if best, found := s.Best(); s.stopped || found && best <= answer.Length() {
		return
	}
	answer.LowerBound = s.bound
	s.best = &answer
	s.Raise(s.bound)
}

// Raise records the proof that no answer is shorter than bound.
func (s *Search) Raise(bound int) {
	s.bound = max(s.bound, bound)
	if best, found := s.Best(); found && best <= s.bound {
		s.Finish()
	}
}

// Finish stops every engine because the question is settled.
func (s *Search) Finish() { s.stop("") }

// Extend allows a finished search so much more work, to explain its finding.
// It cannot revive one whose limits have run out.
func (s *Search) Extend(work int64) {
	if s.limit == "" {
		s.spent, s.left, s.stopped = s.Spent(), turn, false
		if s.limits.Work == 0 || s.spent+work < s.limits.Work {
			s.limits.Work = s.spent + work
		}
	}
}

// Trial runs a search of its own at this one's cost, with a work limit of its
// own unless that is 0.
func (s *Search) Trial(metric string, work int64, run func(*Search)) {
	trial := New(s.ctx, Objective{Metric: metric}, Limits{Work: work, Memory: s.limits.Memory})
	trial.payer = &s.Budget
	run(trial)
	trial.Close()
	s.Spend(int(trial.Spent() - trial.paid))
}

// Result is the best answer with what is proven of it, or else undecided.
func (s *Search) Result(name string) puzzle.Result {
	if s.best == nil {
		return puzzle.Result{Puzzle: name, Status: puzzle.Undecided, Reason: s.reason(), Limit: s.limit}
	}
	result := *s.best
	result.LowerBound, result.Optimal = s.bound, s.bound == result.Length()
	if !result.Optimal {
		result.Reason, result.Limit = s.reason(), s.limit
	}
	return result
}

func (s *Search) reason() string {
	switch s.limit {
	case puzzle.LimitStopped:
		return "The search was stopped."
	case puzzle.LimitQuick:
		return "The search stopped at its first answer, as a quick one does."
	case puzzle.LimitTime:
		return "The time limit of " + s.limits.Time.String() + " ran out."
	case puzzle.LimitWork, puzzle.LimitMemory:
		return "The " + string(s.limit) + " limit ran out."
	}
	return "The search has tried all that it can for a puzzle of this size."
}
