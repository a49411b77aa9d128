package generate

import (
	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// mostListed is the most states that Harder lists, in about two seconds.
const mostListed = 1_000_000

var errNoWayOut = message.Fail("This lot has no way out, and nor has any position that its cars can reach.")

// Harder finds the hardest position that a lot's cars can reach, or, if there
// are too many to list, the hardest that it can. A lot that is as hard as any
// stays as it is.
func Harder(l *lot.Lot, s *search.Search) (*lot.Lot, puzzle.Hardness, error) {
	m, leadsOut := model.New(l, puzzle.Slides)
	switch {
	case l.Solved():
		return nil, puzzle.Hardness{}, message.Fail("Car {} is already out, so nothing may move.", l.Cars[0].Name)
	case !leadsOut:
		return nil, puzzle.Hardness{}, errNoWayOut
	}
	each := 2 * bytesPerState(m) // a table that grows is there twice
	most := int(min(mostListed, s.Room()/int64(each)))
	c := cluster{budget: &s.Budget}
	found := puzzle.Hardness{Complete: s.Reserve(most*each) && c.explore(m, m.AllCars(), most)}
	s.Release(most * each)
	found.Positions = c.size()
	if found.Complete {
		found.Before, found.Slides = int(c.slides[0]), c.hardest()
	} else {
		found.Before = fewest(l, s)
	}
	switch {
	case found.Before == 0 && s.Stopped():
		return nil, puzzle.Hardness{}, message.NotFound("No harder position was found: the search ended before this one's shortest answer was proven.")
	case found.Before == 0:
		return nil, puzzle.Hardness{}, errNoWayOut
	case !found.Complete:
		l, found.Slides = climb(l, found.Before, s)
	case found.Slides > found.Before:
		l = parked(l, m, c.record(c.taking(found.Slides)[0]))
	}
	ordered, _ := lot.New(l.Layout())
	return ordered, found, nil
}

// climb is hill climbing among the positions of a lot: it makes a few slides at
// random, and keeps them unless the lot is then easier.
func climb(l *lot.Lot, slides int, s *search.Search) (hardest *lot.Lot, most int) {
	const patience, longestWalk = 1000, 8
	g := newGenerator(puzzle.Recipe{}, s)
	hardest = l
	for stuck := 0; stuck < patience && !s.Stopped(); stuck++ {
		m, _ := model.New(l, puzzle.Slides)
		b := m.NewBoard()
		for walk := 1 + g.below(longestWalk); walk > 0; {
			car := g.below(len(l.Cars))
			low, high := b.Limit(car, -1), b.Limit(car, 1)
			if to := low + g.below(high-low+1); low < high {
				walk--
				if car != 0 || to != m.Goal {
					b.Place(car, to)
				}
			}
		}
		next := parked(l, m, b.At)
		switch length := fewest(next, s); {
		case length > slides:
			l, hardest, slides, stuck = next, next, length, 0
		case length == slides:
			l = next
		}
	}
	return hardest, slides
}

// fewest is the proven length of a lot in slides. It is 0 if the lot has no way
// out, or if a limit runs out, which then stops s too.
func fewest(l *lot.Lot, s *search.Search) (slides int) {
	s.Trial(puzzle.Slides, 0, func(trial *search.Search) {
		portfolio.Prove(l, trial)
		if result := trial.Result(puzzle.Parking); result.Optimal {
			slides = result.Slides
		} else if result.Limit == puzzle.LimitMemory {
			s.OutOfMemory()
		}
	})
	return slides
}
