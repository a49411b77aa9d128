package parking

import (
	"hash/maphash"
	"slices"

	"valet/solver/internal/puzzle"
)

// exhaust searches breadth first: by the sweep if the model fits it, and else
// by explore. It calls raise with each bound that it proves, and gives up
// beyond mostStates or its part of the memory.
func (m *model) exhaust(budget *puzzle.Budget, mostStates int, raise func(bound int)) (plan, outcome) {
	if s := newSweep(m); s != nil {
		return s.run(budget, min(mostStates, sweepStates(budget)), raise)
	}
	e := newExplorer(m, budget)
	defer func() { budget.Release(e.reserved) }()
	return e.run(min(mostStates, statesThatFit(budget, e.bytesPerState())), raise)
}

// statesThatFit leaves room for other engines, and for a table that has just
// doubled to stand beside its old self.
func statesThatFit(budget *puzzle.Budget, bytesPerState int) int {
	return int(min(budget.Room()/3/3/int64(bytesPerState), 1<<29))
}

func sweepStates(budget *puzzle.Budget) int { return statesThatFit(budget, 2*bytesPerSlot) }

// explorer is breadth-first search for a lot of any size, a byte to a car.
type explorer struct {
	*model
	budget   *puzzle.Budget
	reserved int
	seed     maphash.Seed
	states   []uint8 // one after another, in the order found
	arrivals []arrival
	slots    []int32 // a state's number plus one, by its hash
}

func newExplorer(m *model, budget *puzzle.Budget) *explorer {
	return &explorer{model: m, budget: budget, seed: maphash.MakeSeed()}
}

type arrival struct {
	slide
	parent int32
}

func (e *explorer) bytesPerState() int { return len(e.tracks) + 8 + 2*4 }

func (e *explorer) state(number int) state { return e.states[number*len(e.tracks):][:len(e.tracks)] }

func (e *explorer) run(mostStates int, raise func(bound int)) (plan, outcome) {
	b := e.newBoard()
	e.add(b.at, arrival{})
	for next, layerEnd, depth := 0, 0, 0; next < len(e.arrivals); next++ {
		if next == layerEnd {
			layerEnd, depth = len(e.arrivals), depth+1
			raise(depth)
		}
		b.load(e.state(next))
		if len(e.arrivals) > mostStates || !e.budget.Spend(20*len(e.tracks)) {
			return nil, gaveUp
		}
		for car := range e.tracks {
			from := int(b.at[car])
			for way := -1; way <= 1; way += 2 {
				for to, limit := from, b.limit(car, way); to != limit && (!e.steps || to == from); {
					to += way
					move := slide{uint8(car), uint8(from), uint8(to)}
					if e.exits(move) {
						return append(e.planTo(next), move), wayOut
					}
					b.at[car] = move.to
					e.add(b.at, arrival{move, int32(next)})
					b.at[car] = move.from
				}
			}
		}
	}
	if e.budget.Stopped() { // add may have dropped states
		return nil, gaveUp
	}
	return nil, noWayOut
}

func (e *explorer) slot(s state) *int32 {
	for i := maphash.Bytes(e.seed, s); ; i++ {
		if slot := &e.slots[i&uint64(len(e.slots)-1)]; *slot == 0 || slices.Equal(e.state(int(*slot-1)), s) {
			return slot
		}
	}
}

func (e *explorer) add(s state, via arrival) {
	if !e.budget.Spend(80) || len(e.arrivals) == len(e.slots)/2 && !e.grow() {
		return
	}
	if slot := e.slot(s); *slot == 0 {
		e.states, e.arrivals = append(e.states, s...), append(e.arrivals, via)
		*slot = int32(len(e.arrivals))
	}
}

func (e *explorer) grow() bool {
	room := max(2*len(e.arrivals), 1<<10)
	defer e.budget.Release(e.reserved)
	if e.reserved = room * e.bytesPerState(); !e.budget.Reserve(e.reserved) {
		return false
	}
	e.states = append(make([]uint8, 0, room*len(e.tracks)), e.states...)
	e.arrivals, e.slots = append(make([]arrival, 0, room), e.arrivals...), make([]int32, 2*room)
	for number := range e.arrivals {
		if *e.slot(e.state(number)) = int32(number + 1); !e.budget.Spend(50) {
			return false
		}
	}
	return true
}

func (e *explorer) planTo(number int) (p plan) {
	for ; number > 0; number = int(e.arrivals[number].parent) {
		p = append(p, e.arrivals[number].slide)
	}
	slices.Reverse(p)
	return p
}

// load sets the board to another state.
func (b *board) load(s state) {
	for car := range s {
		if s[car] != b.at[car] {
			b.paint(car, 0)
		}
	}
	for car := range s {
		if s[car] != b.at[car] {
			b.at[car] = s[car]
			b.paint(car, uint8(car+1))
		}
	}
}
