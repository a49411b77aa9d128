package parking

import (
	"slices"

	"valet/solver/internal/puzzle"
)

var K = [6]int{6000, 3, 600, 1, 0, 0}

// anneal suits a cramped lot. It changes a solved position, which is always
// solvable, and scores it by the hardest position that the cars can reach from
// there. It keeps a change that scores no worse, and now and then one that does.
func (g *maker) anneal() (found *Lot, hardest int) {
	var lot *Lot
	for idle, score, stuck := 0, 0, 0; idle < mostIdleTries && g.search.Spend(5000); idle++ {
		if stuck++; lot == nil || stuck > K[2] {
			lot, score, stuck = g.emptyLot(g.Width-2), 0, 0
			for range g.Width * g.Height * g.below(4) {
				g.park(lot, g.cell())
			}
		}
		next := g.changed(lot)
		if K[5] == 1 {
			if m, _ := newModel(next, puzzle.Slides); m.outOfReach() {
				continue
			}
		}
		start, slides := g.unsolve(next)
		if slides == g.Slides {
			return start, slides
		}
		if slides > score {
			stuck = 0
		}
		if slides > hardest {
			hardest, idle = slides, 0
		}
		tolerated := 0
		for g.below(K[1]) == 0 {
			tolerated++
		}
		if slides > 0 && slides >= score-tolerated {
			lot, score = next, slides
			if K[3] == 1 {
				lot = start
			}
		}
	}
	return nil, hardest
}

// changed has up to two cars fewer and two more, and perhaps a wall moved.
func (g *maker) changed(lot *Lot) *Lot {
	const triesToPark = 30
	next := lot.clone()
	remove, add := g.below(3), 1+g.below(2)
	switch K[4] {
	case 1:
		remove, add = g.below(2), 1
	case 2:
		remove = 1+g.below(2)
		add = remove+g.below(2)
	case 3:
		remove = 1+g.below(3)
		add = remove-1+g.below(3)
	}
	for range min(remove, len(lot.cars)-1) {
		car := 1 + g.below(len(next.cars)-1)
		next.cars = slices.Delete(next.cars, car, car+1)
	}
	if from, to := g.cell(), g.cell(); !next.open(from) && next.mayWall(to) {
		next.walls[next.index(from)], next.walls[next.index(to)] = false, true
	}
	for tries, cars := 0, len(next.cars)+add; tries < triesToPark && len(next.cars) < cars; tries++ {
		g.park(next, g.cell())
	}
	return next
}

// unsolve finds the position of a solved lot that is farthest from any way out,
// but no farther than the recipe asks. It gives 0 slides if there are too many
// positions to list.
func (g *maker) unsolve(lot *Lot) (start *Lot, slides int) {
	m, _ := newModel(lot, puzzle.Slides)
	s := newSweep(m)
	if s == nil {
		return nil, 0
	}
	key, slides := s.farthest(&g.search.Budget, K[0], g.Slides)
	start = lot.clone()
	for i, car := range start.cars {
		start.cars[i].Cell = cellOf(car, s.cars[i].position(key)-int(m.start[i]))
	}
	return start, slides
}

// farthest lists all the states that the start can reach, and then sweeps
// outwards from those in which the target can drive out.
func (s *sweep) farthest(budget *puzzle.Budget, mostStates, mostSlides int) (key uint64, slides int) {
	s.sweepTable = borrowTable(budget)
	defer s.giveBack()
	s.cars[0].cells = s.cars[0].cells[:s.goal] // the target stays in
	s.seed(s.root())
	for s.layerOpen() {
		if !s.addLayer(mostStates) {
			return 0, 0
		}
	}
	solved := slices.DeleteFunc(slices.Clone(s.queue), func(node sweepNode) bool { return !s.canDriveOut(node) })
	if len(solved) == 0 {
		return 0, 0
	}
	s.empty()
	s.seed(solved...)
	for slides = 1; slides < mostSlides && s.addLayer(mostStates) && s.layerOpen(); {
		slides++
	}
	return s.queue[len(s.queue)-1].key, slides
}
