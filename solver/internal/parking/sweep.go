package parking

import (
	"math"
	"math/bits"

	"valet/solver/internal/puzzle"
)

// The sweep is breadth-first search for lots whose state fits one word, and
// whose contested cells, those on two tracks, fit another.
//
// It skips most moves without looking them up. Order moves by car, and plans
// like words in a dictionary. A queue that tries moves in that order reaches
// each state first by its alphabetically first shortest plan, and every start
// of such a plan is also one. In that plan no move could be swapped back past
// a move of a later car, which would give an earlier plan, nor back to a slide
// of its own car, which would give a shorter one. So after a move of car c,
// only two kinds of move need trying: those that use a cell that c swept, and
// those of cars after c that needed trying before it.

const sweepCars = 32

type sweepCar struct {
	cells   []uint64 // by position: the contested cells covered
	crosses []uint32 // by position: the other cars whose tracks it is on
	shift   uint
	mask    uint64
}

// sweepNode is a state in the queue.
type sweepNode struct {
	key, taken uint64
	swept      uint64 // by the move that led here
	awake      uint32 // cars whose every move needs trying
	touched    uint32 // cars whose track that move swept
}

type sweep struct {
	*model
	*sweepTable
	cars   []sweepCar
	toExit []uint64 // by the target's position: the cells that must be free
	ends   []uint64 // states from which the target drives out at the best cost
	best   int
}

// newSweep returns nil if the model is too large for it.
func newSweep(m *model) *sweep {
	if len(m.tracks) > sweepCars {
		return nil
	}
	users, positions := make([]uint32, m.cells), 0
	for i, t := range m.tracks {
		positions += t.last() + 1
		for _, cell := range t.cells {
			users[cell] |= 1 << i
		}
	}
	bit, contested := make([]uint8, m.cells), 0
	for cell, cars := range users {
		if cars&(cars-1) != 0 {
			bit[cell], contested = uint8(contested), contested+1
		}
	}
	s := &sweep{model: m, cars: make([]sweepCar, len(m.tracks)), best: math.MaxInt32}
	cells, crosses, shift := make([]uint64, positions), make([]uint32, positions), 0
	for i, t := range m.tracks {
		n, width := t.last()+1, bits.Len(uint(t.last()))
		car := sweepCar{cells: cells[:n], crosses: crosses[:n], shift: uint(shift), mask: 1<<width - 1}
		for p := range n {
			for _, cell := range t.covered(p) {
				if others := users[cell] &^ (1 << i); others != 0 {
					car.cells[p] |= 1 << bit[cell]
					car.crosses[p] |= others
				}
			}
		}
		s.cars[i], cells, crosses, shift = car, cells[n:], crosses[n:], shift+width
	}
	if contested > 64 || shift > 64 {
		return nil
	}
	target := s.cars[0].cells
	s.toExit = make([]uint64, len(target))
	for p, ahead := m.goal, uint64(0); p >= 0 && p < len(target); p -= m.way() {
		ahead |= target[p]
		s.toExit[p] = ahead &^ target[p]
	}
	return s
}

func (c *sweepCar) position(key uint64) int { return int(key >> (c.shift & 63) & c.mask) }

func (c *sweepCar) moved(key uint64, from, to int) uint64 {
	return key ^ uint64(from^to)<<(c.shift&63)
}

// run finds a shortest plan. It calls raise with each bound that it proves,
// and gives up beyond mostStates.
func (s *sweep) run(budget *puzzle.Budget, mostStates int, raise func(bound int)) (plan, outcome) {
	s.sweepTable = borrowTable(budget)
	defer s.giveBack()
	for s.seed(s.root()); s.layerOpen() && len(s.layers)+1 < s.best; {
		if raise(len(s.layers) + 1); !s.addLayer(mostStates) {
			return nil, gaveUp
		}
	}
	if s.ends == nil {
		return nil, noWayOut
	}
	return s.trace(), wayOut
}

func (s *sweep) root() (root sweepNode) {
	for i, car := range s.cars {
		root.key = car.moved(root.key, 0, int(s.start[i]))
		root.taken |= car.cells[s.start[i]]
	}
	return root
}

// seed puts in the states of depth 0.
func (s *sweep) seed(roots ...sweepNode) {
	for _, root := range roots {
		s.add(root.key, 0)
		s.enqueue(sweepNode{key: root.key, taken: root.taken, awake: 1<<len(s.cars) - 1}, 0)
	}
}

// addLayer adds the states of the next depth, unless it runs out of something.
func (s *sweep) addLayer(mostStates int) bool {
	const batch = 256
	next, end := s.expanded(), len(s.queue)
	for s.layers = append(s.layers, end); next < end; next += batch {
		count := min(batch, end-next)
		if len(s.queue) > mostStates || !s.budget.Spend(count*s.workPerState()) || !s.expand(next, next+count, len(s.layers)) {
			return false
		}
	}
	return true
}

// expand adds the states that follow queue[first:end], at the given depth.
func (s *sweep) expand(first, end, depth int) bool {
	steps := s.steps
	for i := first; i < end; i++ {
		if len(s.queue) > s.full && !s.grow() {
			return false
		}
		node := s.queue[i]
		for todo := node.awake | node.touched; todo != 0; {
			self := todo & -todo
			car := &s.cars[bits.TrailingZeros32(todo)]
			todo ^= self
			stayAwake := todo
			if steps {
				stayAwake |= self
			}
			from := car.position(node.key)
			others, wanted := node.taken^car.cells[from], node.awake&self != 0
			for way := -1; way <= 1; way += 2 {
				swept, touched := car.cells[from], car.crosses[from]
				for to := from + way; uint(to) < uint(len(car.cells)) && others&car.cells[to] == 0; to += way {
					swept, touched = swept|car.cells[to], touched|car.crosses[to]
					if key := car.moved(node.key, from, to); (wanted || swept&node.swept != 0) && s.add(key, depth) {
						s.enqueue(sweepNode{key, others | car.cells[to], swept, stayAwake, touched}, depth)
					}
					if steps {
						break
					}
				}
			}
		}
	}
	return true
}

func (s *sweep) enqueue(node sweepNode, depth int) {
	s.queue = append(s.queue, node)
	if s.canDriveOut(node) {
		s.noteEnd(node.key, depth)
	}
}

func (s *sweep) canDriveOut(node sweepNode) bool {
	return node.taken&s.toExit[node.key&s.cars[0].mask] == 0
}

func (s *sweep) driveOut(key uint64) slide {
	return slide{0, uint8(s.cars[0].position(key)), uint8(s.goal)}
}

func (s *sweep) noteEnd(key uint64, depth int) {
	cost, _ := s.price(s.driveOut(key).distance())
	if depth+cost < s.best {
		s.best, s.ends = depth+cost, s.ends[:0]
	}
	if depth+cost == s.best {
		s.ends = append(s.ends, key)
	}
}

// trace works back from the ends over the states of all shortest plans, and
// picks the plan that is also shortest in the other metric.
func (s *sweep) trace() plan {
	type stop struct {
		key        uint64
		rest, next int // the tie-break from here on, and the stop that gives it
		move       slide
	}
	stops, byDepth := []stop{{}}, make([][]int, s.best)
	reach := func(found *sweepSlot, via stop) {
		if found.mark == 0 {
			found.mark, stops = uint32(len(stops)), append(stops, via)
			byDepth[s.depth(found)] = append(byDepth[s.depth(found)], len(stops)-1)
		} else if via.rest < stops[found.mark].rest {
			stops[found.mark] = via
		}
	}
	for _, key := range s.ends {
		_, rest := s.price(s.driveOut(key).distance())
		reach(s.find(key), stop{key: key, rest: rest, move: s.driveOut(key)})
	}
	for depth := s.best - 1; depth > 0; depth-- {
		for _, i := range byDepth[depth] {
			here, taken := stops[i], uint64(0)
			for c := range s.cars {
				taken |= s.cars[c].cells[s.cars[c].position(here.key)]
			}
			for c := range s.cars {
				car := &s.cars[c]
				to := car.position(here.key)
				others := taken ^ car.cells[to]
				for way := -1; way <= 1; way += 2 {
					for from := to + way; uint(from) < uint(len(car.cells)) && others&car.cells[from] == 0; from += way {
						key, move := car.moved(here.key, to, from), slide{uint8(c), uint8(from), uint8(to)}
						cost, tieBreak := s.price(move.distance())
						if found := s.find(key); found != nil && s.depth(found) == depth-cost {
							reach(found, stop{key, here.rest + tieBreak, i, move})
						}
					}
				}
			}
		}
	}
	var p plan
	for i := byDepth[0][0]; i != 0; i = stops[i].next {
		p = append(p, stops[i].move)
	}
	return p
}
