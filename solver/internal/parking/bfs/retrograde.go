package bfs

import (
	"math"
	"math/bits"
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// Hardest parks a fleet so that it takes as many slides as it can, up to most.
// The exit must be on the right. It gives 0 slides for a fleet with no solved
// position, or with so many positions that it is surely easy.
func Hardest(l *lot.Lot, budget *search.Budget, most int) (made *lot.Lot, slides int) {
	const mostSolved, mostMorePerSlide = 1500, 500
	m, leadsOut := model.New(l, puzzle.Slides)
	cells := contestedCells(m)
	if cells == nil || !leadsOut {
		return nil, 0
	}
	s := open(m, budget)
	defer s.close()
	spans := s.wholeTracks()
	spans[0].High-- // the target stays in
	if !s.begin(spans) || !s.seedSolved(cells, mostSolved) {
		return nil, 0
	}
	for ; slides < most; slides++ {
		if s.states() > mostSolved+slides*mostMorePerSlide || !s.expandLayer(math.MaxInt) {
			return nil, 0
		}
		if !s.layerOpen() {
			break
		}
	}
	made = l.Clone()
	for i, car := range made.Cars {
		f := s.cars[i]
		made.Cars[i].Cell = lot.CellOf(car, int(uint8(s.keyOf(s.states())[f.word]>>f.shift)&f.mask)-int(m.Start[i]))
	}
	return made, slides
}

// contestedCells gives, by car and position, the cells that it covers of those on
// two tracks. It is nil if they do not fit a word.
func contestedCells(m *model.Model) [][]uint64 {
	users, bit, contested, positions := make([]uint8, m.Cells), make([]uint64, m.Cells), 0, 0
	for _, t := range m.Tracks {
		positions += t.Last() + 1
		for _, cell := range t.Cells {
			users[cell]++
			if users[cell] == 2 {
				bit[cell], contested = 1<<contested, contested+1
			}
		}
	}
	if contested > 64 {
		return nil
	}
	cells, all := make([][]uint64, len(m.Tracks)), make([]uint64, positions)
	for car, t := range m.Tracks {
		cells[car], all = all[:t.Last()+1], all[t.Last()+1:]
		for p := range cells[car] {
			for _, cell := range t.Covered(p) {
				cells[car][p] |= bit[cell]
			}
		}
	}
	return cells
}

// seedSolved seeds every state with the target at the exit's door, unless they
// are more than most or hard to list.
func (s *bfs) seedSolved(cells [][]uint64, most int) bool {
	const triesPerState, workPerTry = 16, 30
	order, twins := s.placingOrder(cells)
	state, tries := make(model.State, len(cells)), 0
	var place func(done int, taken uint64) bool
	place = func(done int, taken uint64) bool {
		tries++
		if done == len(order) {
			s.seed(state)
			return s.states() < most
		}
		car, first := order[done], 0
		if twin := twins[car]; twin > 0 {
			first = int(state[twin])
		}
		for p, covered := range cells[car][first:] {
			if taken&covered != 0 {
				continue
			}
			state[car] = uint8(first + p)
			if !place(done+1, taken|covered) {
				return false
			}
		}
		return tries < triesPerState*most
	}
	state[0] = uint8(s.Goal - 1)
	listed := place(1, cells[0][s.Goal-1])
	return s.budget.Spend(workPerTry*tries) && listed && s.states() > 0
}

// placingOrder puts next the car that crosses most of those before it, to meet
// dead ends early. A car's twin is an earlier one just like it, which it need
// not pass, or else 0.
func (s *bfs) placingOrder(cells [][]uint64) (order, twins []int) {
	order, twins = []int{0}, make([]int, len(s.cars))
	tracks := make([]uint64, len(cells))
	for car := range cells {
		for _, covered := range cells[car] {
			tracks[car] |= covered
		}
	}
	for placed := tracks[0]; len(order) < len(s.cars); {
		next, most := 0, -1
		for car, t := range s.Tracks {
			if crossed := bits.OnesCount64(tracks[car]&placed) + 2*t.Length; crossed > most && !slices.Contains(order, car) {
				next, most = car, crossed
			}
		}
		for _, other := range order[1:] {
			if a, b := s.Tracks[next], s.Tracks[other]; a.Length == b.Length && slices.Equal(a.Cells, b.Cells) {
				twins[next] = other
			}
		}
		order, placed = append(order, next), placed|tracks[next]
	}
	return order, twins
}
