package maxsat

import (
	"valet/solver/internal/parking/model"
	"valet/solver/internal/sat"
)

// In steps, a chain is the crossings of one gate: the point between two positions
// of a car. Crossings alternate in direction, so the formula knows of each which
// cell it enters and which it leaves, and has no variable for where a car is.
//
//	. B B . .    B's gates are 0|1, 1|2 and 2|3. It starts past the first, so
//	0 1 2 3      that one is crossed back, then on, then back.
//
// A crossing needs two things at that time: its car has crossed the gate before,
// and every other car is on the far side of a gate that keeps it off the cell.
//
// Dominance. In every shortest plan, between a crossing and the one that undoes
// it, either the car goes on through its next gate, or another car enters the cell
// that it left. If not, both crossings could be left out. Requiring this stops a
// car from shuffling to and fro to become relaxed.

type steps struct {
	*formula
	gates [][]gate // by car, then by the higher position less reach.Low+1
}

type gate struct {
	chain
	car, position int // it lies between position-1 and position
	firstDir      int
	needs         []need
	debts         []debt
}

// crossing is move n of a gate.
type crossing struct {
	*gate
	n int
}

// need says that a gate was last crossed one way, at the time of a crossing.
type need struct {
	when sat.Lit
	dir  int
	by   crossing
}

// debt says that a gate is crossed one way, between a crossing and its undoing.
type debt struct {
	owed sat.Lit // by a move that is not yet unrolled
	dir  int
	to   crossing
}

// direction is that of move n. Move 0 is the one that would have led to the start.
func (g *gate) direction(n int) int { return g.firstDir * (n%2*2 - 1) }

// slide is the step that a crossing is.
func (c crossing) slide() model.Slide {
	to := c.position + (c.direction(c.n)-1)/2
	return model.Slide{Car: uint8(c.car), From: uint8(to - c.direction(c.n)), To: uint8(to)}
}

func newSteps(base *formula) *steps {
	f := &steps{base, make([][]gate, len(base.Tracks))}
	for car, reach := range f.reach {
		f.gates[car] = make([]gate, reach.High-reach.Low)
		for i := range f.gates[car] {
			g := &f.gates[car][i]
			g.car, g.position, g.firstDir = car, reach.Low+1+i, 1
			if g.position <= int(f.Start[car]) {
				g.firstDir = -1
			}
			f.begin(&g.chain)
		}
	}
	exit := f.gate(0, max(f.Goal, 1))
	f.Add(f.has(&exit.chain, 2).Not())
	f.Add(f.has(&exit.chain, 1))
	for _, gates := range f.gates {
		for i := range gates {
			f.unroll(&gates[i])
		}
	}
	return f
}

// gate is nil if the car can never cross it.
func (f *steps) gate(car, position int) *gate {
	if reach := f.reach[car]; reach.Low < position && position <= reach.High {
		return &f.gates[car][position-reach.Low-1]
	}
	return nil
}

func (f *steps) refine() bool {
	var relaxed []*gate
	for _, gates := range f.gates {
		for i := range gates {
			if f.relaxed(&gates[i].chain) {
				relaxed = append(relaxed, &gates[i])
			}
		}
	}
	for _, g := range relaxed {
		f.unroll(g) // there
		f.unroll(g) // and back
	}
	return relaxed != nil
}

func (f *steps) visits() (visits []sat.Lit) {
	for _, gates := range f.gates {
		for i := range gates {
			visits = append(visits, f.has(&gates[i].chain, 1))
		}
	}
	return visits
}

func (f *steps) moves() (moves []timed) {
	for _, gates := range f.gates {
		for i := range gates {
			for n := range f.length(&gates[i].chain) {
				moves = append(moves, timed{crossing{&gates[i], n + 1}.slide(), f.Place(gates[i].events[n+1])})
			}
		}
	}
	return moves
}

// unroll leaves the formula unfinished only if it will never be solved again.
func (f *steps) unroll(g *gate) {
	if !f.Pay() {
		return
	}
	c := crossing{g, len(g.events) - 1}
	g.events = append(g.events, f.Node(g.events[c.n]))
	for _, d := range g.needs {
		f.meet(d, c)
	}
	f.addRules(c)
	for i := range g.debts {
		f.mayPay(&g.debts[i], c)
	}
	if c.n > 1 { // most gates are never crossed twice, and are spared this
		f.addDominance(crossing{g, c.n - 1})
	}
}

func (f *steps) addRules(c crossing) {
	made, dir := f.has(&c.chain, c.n), c.direction(c.n)
	f.require(f.gate(c.car, c.position-dir), need{made, dir, c})
	for _, other := range f.users[f.Tracks[c.car].Entered(int(c.slide().To), dir)] {
		back, on := f.Escapes(c.car, other)
		if reach := f.reach[other.Car]; other.Car == c.car || back >= reach.High || on >= 0 && on <= reach.Low {
			continue // it can never be on the cell
		}
		short, past := f.gate(other.Car, back+1), f.gate(other.Car, on)
		isShort, isPast := made, made
		switch {
		case short == nil && past == nil:
			f.Add(made.Not())
		case short != nil && past != nil:
			isShort, isPast = f.Var(), f.Var()
			f.Add(made.Not(), isShort, isPast)
			f.Add(isShort.Not(), isPast.Not())
			f.Add(isShort.Not(), made)
			f.Add(isPast.Not(), made)
		}
		f.require(short, need{isShort, -1, c})
		f.require(past, need{isPast, 1, c})
	}
}

// require holds a gate to a need, for the moves unrolled now and later.
func (f *steps) require(g *gate, d need) {
	if g == nil {
		return
	}
	g.needs = append(g.needs, d)
	for n := range len(g.events) - 1 {
		f.meet(d, crossing{g, n})
	}
}

// meet says that a crossing the wrong way comes after the need, or is undone before it.
func (f *steps) meet(d need, c crossing) {
	if c.direction(c.n) != d.dir {
		f.Add(d.when.Not(), f.has(&c.chain, c.n).Not(), f.precedes(&d.by.chain, d.by.n, &c.chain, c.n), f.precedes(&c.chain, c.n+1, &d.by.chain, d.by.n))
	}
}

func (f *steps) addDominance(c crossing) {
	dir := c.direction(c.n)
	clause := []sat.Lit{f.has(&c.chain, c.n+1).Not()}
	owe := func(g *gate, dir int) {
		if g == nil {
			return
		}
		d := debt{f.Var(), dir, c}
		clause = append(clause, d.owed)
		f.stillOwed(d, crossing{g, 1})
		for n := 1; n < len(g.events)-1; n++ {
			f.mayPay(&d, crossing{g, n})
		}
		g.debts = append(g.debts, d)
	}
	owe(f.gate(c.car, c.position+dir), dir)
	for _, other := range f.users[f.Tracks[c.car].Entered(int(c.slide().From), -dir)] {
		ahead, inLane := f.Ahead(c.car, other.Car)
		if other.Car == c.car || inLane && ahead == (dir > 0) {
			continue
		}
		if !inLane || dir > 0 {
			owe(f.gate(other.Car, other.Index-f.Tracks[other.Car].Length+1), 1)
		}
		if !inLane || dir < 0 {
			owe(f.gate(other.Car, other.Index+1), -1)
		}
	}
	f.Add(clause...)
}

// mayPay says that a crossing pays a debt, or else it is still owed.
func (f *steps) mayPay(d *debt, c crossing) {
	if c.direction(c.n) == d.dir {
		later := f.Var()
		f.Add(f.has(&d.to.chain, d.to.n+1).Not(), d.owed.Not(), later, f.precedes(&d.to.chain, d.to.n, &c.chain, c.n))
		f.Add(later.Not(), d.owed)
		d.owed = later
	}
	f.stillOwed(*d, crossing{c.gate, c.n + 1})
}

// stillOwed says that a debt is paid in time, by a crossing or one after it.
func (f *steps) stillOwed(d debt, c crossing) {
	undone, payer := f.has(&d.to.chain, d.to.n+1), c.n
	if c.direction(c.n) != d.dir {
		payer++
	}
	f.Add(undone.Not(), d.owed.Not(), f.has(&c.chain, payer))
	f.Add(undone.Not(), d.owed.Not(), f.precedes(&c.chain, c.n, &d.to.chain, d.to.n+1))
}
