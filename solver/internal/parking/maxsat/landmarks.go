package maxsat

import (
	"slices"

	"valet/solver/internal/sat"
)

// Landmarks: even a relaxed car has to get out of the way, and pay for it. In every plan, the
// first time that a car takes a cell comes after the first time that the car
// that started on it got clear of it; and a car makes at least the moves that
// its farthest positions need. These clauses say so, whatever is unrolled.

func (f *slides) addLandmarks() {
	firsts := make([][]sat.Node, len(f.cars)) // by car and position: the first visit
	for car := range f.cars {
		c, start, positions := &f.cars[car], int(f.Start[car]), f.Tracks[car].Last()+1
		c.visits, firsts[car] = slices.Repeat([]sat.Lit{sat.False}, positions), make([]sat.Node, positions)
		c.visits[start], firsts[car][start] = sat.True, f.Node()
		for p, dir := range c.reach.Outwards(start) {
			c.visits[p], firsts[car][p] = f.Var(), f.Node(firsts[car][p-dir])
			f.Add(c.visits[p].Not(), c.visits[p-dir])
		}
		f.priceVisits(car)
		if !f.Pay() {
			return
		}
	}
	f.Add(f.cars[0].visits[f.Goal])
	for car, c := range f.cars {
		for p, dir := range c.reach.Outwards(int(f.Start[car])) {
			for _, other := range f.users[f.Tracks[car].Entered(p, dir)] {
				if at := int(f.Start[other.Car]); other.Car == car || f.Nearest(other) != at {
					continue
				}
				clause := []sat.Lit{c.visits[p].Not()}
				back, on := f.Escapes(car, other)
				for _, escape := range []int{back, on} {
					if f.cars[other.Car].reach.Has(escape) {
						cleared := f.Before(firsts[other.Car][escape], firsts[car][p])
						f.Add(cleared.Not(), f.cars[other.Car].visits[escape])
						clause = append(clause, cleared)
					}
				}
				f.Add(clause...)
			}
		}
	}
}

// priceVisits charges a car a slide for going back, and one for going on.
func (f *slides) priceVisits(car int) {
	c, start := &f.cars[car], int(f.Start[car])
	for back := range min(start-c.reach.Low, 1) + 1 {
		for on := range min(c.reach.High-start, 1) + 1 {
			f.Add(c.visits[start-back].Not(), c.visits[start+on].Not(), f.makes(car, back+on))
		}
	}
}

// linkVisits ties the visits to a car's stays, when one has been added: it
// visits where a stay takes it, and nowhere else unless it is relaxed.
func (f *slides) linkVisits(car int) {
	c := &f.cars[car]
	for p, dir := range c.reach.Outwards(int(f.Start[car])) {
		clause := []sat.Lit{c.visits[p].Not(), f.makes(car, len(c.stays))}
		for _, s := range c.stays {
			clause = append(clause, s.beyond(p, dir))
		}
		f.Add(clause...)
		f.Add(clause[len(clause)-1].Not(), c.visits[p])
	}
}
