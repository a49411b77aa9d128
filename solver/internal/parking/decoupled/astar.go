package decoupled

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/model"
)

// astar is A* with one choice of leaves. It expands states in the order of their cost
// plus, in steps, the target's distance from the exit.
//
// After a car has moved, an earlier car moves only into a leaf or a cell that the
// first has left. Any other move could have been made first, for prices at least as
// low. The state that it then leads to, or one that dominates that, gets the later
// car's move in turn, or skips it for that of a car later still. As the cars are
// finite, some order of the moves is never skipped.
type astar struct {
	table
	centre    *model.Board
	cars      []int   // of the centre, by their numbers in the whole model
	positions []field // by car of the centre
	spots     []spot  // by cell

	queues [][]uint32 // by bound: the states still to expand
	sizes  []int      // by bound that is ruled out: how many states there were then

	at       model.State // of the state in hand
	child    state
	children []uint64 // each a hash and a state
	touched  uint64   // keeps early reads from being optimised away
}

// spot is what the centre finds in a cell.
type spot struct {
	*leaf        // or nil
	index int    // on the leaf's track
	zone  uint64 // a bit for the leaf, or else for the cell; sharing one only skips fewer moves
}

// newAStar makes leaves of the tracks that run one way, and then of any others that
// cross none of those. The target's lane is always in the centre.
func newAStar(m *model.Model, shared *account, across bool) *astar {
	a := &astar{table: table{account: shared, width: 1, usedBits: 64}, spots: make([]spot, m.Cells)}
	for cell := range a.spots {
		a.spots[cell].zone = 1 << (cell % 64)
	}
	for _, across := range [...]bool{across, !across} {
		for car, track := range m.Tracks {
			if track.Across == across {
				a.assign(m, car)
			}
		}
	}
	slices.Sort(a.cars)
	a.centre = m.Only(a.cars).NewBoard()
	a.at = slices.Clone(a.centre.At)

	random := rand.NewPCG(1, 1)
	for _, track := range a.centre.Tracks {
		a.positions = append(a.positions, a.newField(max(track.Last(), 1), random.Uint64()))
	}
	a.centreWords, a.usedBits = a.width, 64
	for _, l := range a.leaves {
		l.field = a.newField(1<<pricingBits-1, random.Uint64())
	}
	a.seed()
	a.Spend(5000 + 20*m.Cells + 20*len(m.Tracks)*len(m.Tracks))
	return a
}

// assign puts the cars of a track in a leaf or in the centre, when it is given the first of them.
func (a *astar) assign(m *model.Model, car int) {
	cells := m.Tracks[car].Cells
	cars := slices.DeleteFunc(m.AllCars(), func(other int) bool { return !slices.Equal(m.Tracks[other].Cells, cells) })
	if cars[0] != car {
		return
	}
	crossesLeaf := slices.ContainsFunc(cells, func(cell int32) bool { return a.spots[cell].leaf != nil })
	var l *leaf
	if !crossesLeaf && m.Tracks[car].Lane != m.Tracks[0].Lane {
		l = newLeaf(m, cars, a.account)
	}
	if l == nil {
		a.cars = append(a.cars, cars...)
		return
	}
	for index, cell := range cells {
		a.spots[cell] = spot{l, index, 1 << (len(a.leaves) % 64)}
	}
	a.leaves = append(a.leaves, l)
}

// seed queues the start.
func (a *astar) seed() {
	a.child = make(state, a.width)
	for car, position := range a.at {
		a.positions[car].set(a.child, int(position))
	}
	for _, l := range a.leaves {
		var closed uint64
		for index, cell := range l.cells {
			if a.centre.Owners[cell] != 0 {
				closed |= 1 << index
			}
		}
		l.set(a.child, l.number(l.from(0, closed), closed).pricing)
	}
	a.list(a.load(a.child))
	a.addChildren()
}

// advance expands a batch of states. Until the search is over, its outcome is GaveUp.
func (a *astar) advance() (model.Plan, model.Outcome) {
	const batch = 32
	bound := len(a.sizes)
	if bound == len(a.queues) {
		return nil, model.NoWayOut
	}
	queue := a.queues[bound]
	if len(queue) == 0 {
		a.queues[bound], a.sizes = nil, append(a.sizes, a.count)
		return nil, model.GaveUp
	}
	due := queue[:min(batch, len(queue))]
	a.queues[bound] = queue[len(due):]
	for _, number := range due {
		a.touched += a.state(int(number))[0]
	}
	for _, number := range due {
		switch s := a.state(int(number)); {
		case a.positions[0].get(s) == a.centre.Goal:
			return a.trace(int(number)), model.WayOut
		case s[0]&superseded == 0:
			a.expand(int(number))
		}
	}
	a.addChildren()
	return nil, model.GaveUp
}

// load puts a state in hand, and returns its hash.
func (a *astar) load(s state) (hash uint64) {
	copy(a.child, s)
	for car := range a.positions {
		position := a.positions[car].get(s)
		a.at[car] = uint8(position)
		hash += uint64(position) * a.positions[car].factor
	}
	for _, l := range a.leaves {
		hash += uint64(l.pricings[l.get(s)].room) * l.factor
	}
	a.centre.Load(a.at)
	return hash
}

// expand lists a state's children.
func (a *astar) expand(number int) {
	s := a.state(number)
	hash, via := a.load(s), link(s[0])
	var freed uint64
	last, from, to := &a.centre.Tracks[via.car()], via.from(), int(a.at[via.car()])
	for dir := (model.Slide{From: uint8(from), To: uint8(to)}).Direction(); number > 1 && from != to; from += dir {
		freed |= a.spots[last.Entered(from, -dir)].zone
	}
	for car, position := range a.at {
		awake := freed
		if car >= via.car() {
			awake = everywhere
		}
		next := newLink(number, via.cost()+1, car, int(position))
		a.drive(next, int(position), -1, awake, hash)
		a.drive(next, int(position), 1, awake, hash)
	}
	a.Spend(25*len(a.at) + 5*len(a.leaves))
}

const everywhere = 1<<64 - 1

// drive lists the children in which a car takes one more step from the state in
// hand, and in slides those in which it drives on. A child counts once the car has
// entered a zone that is awake.
func (a *astar) drive(via link, from, dir int, awake, hash uint64) {
	track, to := &a.centre.Tracks[via.car()], from+dir
	if to < 0 || to > track.Last() || a.centre.Owners[track.Entered(to, dir)] != 0 {
		return
	}
	entered, left := &a.spots[track.Entered(to, dir)], &a.spots[track.Entered(from, -dir)]
	if entered.zone&awake != 0 {
		awake = everywhere
	} else if a.centre.Steps {
		return
	}
	outcomes, before := noLeaf, entered.pricing(a.child)
	if entered.leaf != nil {
		outcomes = entered.toggle(before, entered.index)
	}
	if len(outcomes) == 0 {
		return
	}
	position, behind := &a.positions[via.car()], left.pricing(a.child)
	position.set(a.child, to)
	hash += uint64(dir) * position.factor
	if left.leaf != nil {
		hash += left.reprice(a.child, left.toggle(behind, left.index)[0].pricing)
	}
	for _, o := range outcomes {
		hash += entered.reprice(a.child, o.pricing)
		next := via + newLink(0, o.cost, 0, 0)
		if awake == everywhere {
			a.child[0] = uint64(next)
			a.list(hash)
		}
		// A slide branches at every leaf that it crosses, so one alone can outlast the budget.
		if !a.centre.Steps && !a.full && a.Spend(10) {
			a.drive(next, to, dir, awake, hash)
		}
	}
	entered.reprice(a.child, before)
	left.reprice(a.child, behind)
	position.set(a.child, from)
}

// list adds the child in hand to the children, and queues them if they are many.
func (a *astar) list(hash uint64) {
	const mostWords = 1 << 13
	if a.children = append(append(a.children, hash), a.child...); len(a.children) > mostWords {
		a.addChildren()
	}
}

// noLeaf is the outcomes of entering a cell that is in no leaf.
var noLeaf = []outcome{{}}

// pricing is the number of a leaf's pricing in a state, or 0 for no leaf.
func (l *leaf) pricing(s state) int {
	if l == nil {
		return 0
	}
	return l.get(s)
}

// reprice changes a leaf's pricing in a state, and returns what that adds to the hash.
func (l *leaf) reprice(s state, number int) uint64 {
	if l == nil {
		return 0
	}
	before := l.get(s)
	l.set(s, number)
	return uint64(l.pricings[number].room-l.pricings[before].room) * l.factor
}

// addChildren queues the children that no state dominates.
func (a *astar) addChildren() {
	children, size := a.children, 1+a.width
	a.children = children[:0]
	if !a.makeRoom(len(children) / size) {
		return
	}
	// Reading every child's slot, and then its state, lets the cache misses overlap.
	for i := 0; i < len(children); i += size {
		a.touched += a.slots[children[i]>>a.shift]
	}
	for i := 0; i < len(children); i += size {
		a.touched += a.state(int(a.slots[children[i]>>a.shift] & lowHalf))[0]
	}
	for i := 0; i < len(children); i += size {
		child := children[i+1 : i+size]
		number := a.insert(child, children[i])
		if number == 0 {
			continue
		}
		bound := link(child[0]).cost()
		if a.centre.Steps {
			bound += a.centre.Direction() * (a.centre.Goal - a.positions[0].get(child))
		}
		for len(a.queues) <= bound {
			a.queues = append(a.queues, nil)
		}
		a.queues[bound] = append(a.queues[bound], uint32(number))
	}
	a.full = a.full || len(a.queues) > mostCost/2
	a.Spend(len(children) / size * (110 + 15*a.width))
}

// trace works back from a state's cheapest layouts, so that the leaves' cars move
// only when they must.
func (a *astar) trace(number int) (p model.Plan) {
	layouts := make([]int, len(a.leaves))
	for i, l := range a.leaves {
		layouts[i] = slices.Index(l.pricings[l.get(a.state(number))].prices, 0)
	}
	for {
		s := a.state(number)
		for i, l := range a.leaves {
			layouts[i], p = l.unwind(&l.pricings[l.get(s)], layouts[i], p)
		}
		via := link(s[0])
		if number = via.parent(); number == 0 {
			slices.Reverse(p)
			return p
		}
		p = append(p, model.Slide{Car: uint8(a.cars[via.car()]), From: uint8(via.from()), To: uint8(a.positions[via.car()].get(s))})
	}
}
