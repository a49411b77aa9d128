package parking

import "valet/solver/internal/puzzle"

// Solve finds a shortest way out, or proves that there is none.
func (l *Lot) Solve(s *puzzle.Search) puzzle.Result {
	result := l.search(s)
	result.Note = l.note
	return result
}

func (l *Lot) search(s *puzzle.Search) puzzle.Result {
	if l.Solved() {
		s.Offer(l.answer(nil, s.Metric))
		return s.Result(puzzle.Parking)
	}
	no := puzzle.Result{Puzzle: puzzle.Parking, Status: puzzle.Unsolvable, Text: "NO"}
	m, reachable := newModel(l, s.Metric)
	if !reachable {
		return no
	}
	if sweep := newSweep(m); sweep != nil {
		switch p, outcome := sweep.run(&s.Budget, 1<<24, s.Raise); outcome {
		case wayOut:
			s.Raise(m.cost(p))
			s.Offer(l.answer(m.moves(l, p), s.Metric))
		case noWayOut:
			for _, car := range l.cars[1:] {
				no.Blockers = append(no.Blockers, car.Name)
			}
			return no
		case gaveUp:
		}
	}
	return s.Result(puzzle.Parking)
}
