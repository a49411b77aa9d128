package maxsat

import "valet/solver/internal/sat"

// Dominance. Some shortest plan has no idle move: wherever a car stops, the last cell that
// it left is entered by another car before it moves again.
//
//	. . B B     B stopped here to let C through. If no car used that cell,
//	  ↓         B could stop one cell sooner, and cover it.
//	  C
//
// Stopping sooner is legal, and changes only the length of the car's next
// move. It either shortens the plan's distance or puts some of it off until
// later, so repeating it ends, in a plan with no more moves and no idle one.
// The target's last move is excused.
//
// Requiring this stops a car from shuffling to and fro to become relaxed.

// obligation is a cell that a car left on its move n, for another to enter.
type obligation struct {
	car, n int
	index  int     // of the cell on the other's track
	owed   sat.Lit // the other does so, by a move that is not yet unrolled
}

// addDominance lets move n of a car fulfil obligations, and gives it its own.
func (f *slides) addDominance(car, n int) {
	c := &f.cars[car]
	for i := range c.obligations {
		f.mayFulfil(car, n, &c.obligations[i])
	}
	for p := c.reach.Low; p <= c.reach.High; p++ {
		if f.possible(car, n, p) && (car != 0 || p != f.Goal) {
			f.requireEnabling(car, n, p, -1)
			f.requireEnabling(car, n, p, 1)
		}
	}
}

// requireEnabling covers the case that move n goes in a direction and stops at position.
func (f *slides) requireEnabling(car, n, position, dir int) {
	c := &f.cars[car]
	wasThere := c.stays[n-1].beyond(position, dir)
	if wasThere == sat.True {
		return
	}
	clause := []sat.Lit{wasThere, c.stays[n].atLeast[position].Not(), c.stays[n].atLeast[position+1]}
	otherwise := len(clause)
	for _, other := range f.users[f.Tracks[car].Entered(position-dir, -dir)] {
		enterer := &f.cars[other.Car]
		ahead, inLane := f.Ahead(car, other.Car)
		if other.Car == car || !enterer.reach.Has(f.Nearest(other)) || inLane && ahead == (dir > 0) {
			continue
		}
		d := obligation{car, n, other.Index, f.Var()}
		clause = append(clause, d.owed)
		f.Add(d.owed.Not(), enterer.visits[f.Nearest(other)])
		f.stillOwed(other.Car, 1, d)
		for k := 1; k < len(enterer.stays); k++ {
			f.mayFulfil(other.Car, k, &d)
		}
		enterer.obligations = append(enterer.obligations, d)
	}
	f.Add(clause...)
	// A reason belongs to its own case, which spares the solver from trying it in others.
	for _, reason := range clause[otherwise:] {
		for _, l := range clause[:otherwise] {
			f.Add(reason.Not(), l.Not())
		}
	}
}

// mayFulfil says that move k of a car fulfils an obligation, or else it is still owed.
func (f *slides) mayFulfil(car, k int, d *obligation) {
	if enters := f.cars[car].stays[k].enters[d.index]; enters != sat.False {
		later := f.Var()
		f.Add(d.owed.Not(), later, enters)
		f.Add(d.owed.Not(), later, f.before(d.car, d.n, car, k))
		f.Add(later.Not(), d.owed)
		d.owed = later
	}
	f.stillOwed(car, k+1, *d)
}

// stillOwed says that a car that still has an obligation makes move k, and does so
// before the car that waits for it moves again.
func (f *slides) stillOwed(car, k int, d obligation) {
	f.Add(d.owed.Not(), f.makes(car, k))
	f.Add(d.owed.Not(), f.makes(d.car, d.n+1).Not(), f.before(car, k, d.car, d.n+1))
}
