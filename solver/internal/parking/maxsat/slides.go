package maxsat

import (
	"slices"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/sat"
)

// slides is the encoding in which a chain is the slides of one car.
type slides struct {
	*formula
	cars []itinerary
}

// itinerary is what the formula says of one car.
type itinerary struct {
	chain
	reach       model.Interval
	stays       []stay       // stays[n]: where it is after n moves
	visits      []sat.Lit    // by position: it is there at some time
	obligations []obligation // cells that others may have left for its sake
}

func newSlides(base *formula) *slides {
	f := &slides{base, make([]itinerary, len(base.Tracks))}
	for car, reach := range f.reach {
		c := &f.cars[car]
		c.reach = reach
		f.begin(&c.chain)
		if reach.Low == reach.High {
			c.made = append(c.made, sat.False)
		}
	}
	f.addLandmarks()
	f.unroll(f.AllCars())
	return f
}

func (f *slides) makes(car, n int) sat.Lit { return f.has(&f.cars[car].chain, n) }

func (f *slides) before(car, n, other, k int) sat.Lit {
	return f.precedes(&f.cars[car].chain, n, &f.cars[other].chain, k)
}

func (f *slides) refine() bool {
	cars := slices.DeleteFunc(f.AllCars(), func(car int) bool { return !f.relaxed(&f.cars[car].chain) })
	f.unroll(cars)
	return len(cars) > 0
}

// unroll leaves the formula unfinished only if it will never be solved again.
func (f *slides) unroll(cars []int) {
	for _, car := range cars {
		if f.Pay() {
			f.addStay(car)
		}
	}
}

func (f *slides) visits() (visits []sat.Lit) {
	for _, c := range f.cars {
		visits = append(visits, c.visits...)
	}
	return visits
}

func (f *slides) moves() (moves []timed) {
	for car, c := range f.cars {
		from := f.Start[car]
		for n := 1; n <= f.length(&c.chain); n++ {
			to := uint8(slices.IndexFunc(c.stays[n].atLeast, func(l sat.Lit) bool { return !f.Value(l) }) - 1)
			moves, from = append(moves, timed{model.Slide{Car: uint8(car), From: from, To: to}, f.Place(c.events[n])}), to
		}
	}
	return moves
}

// stay is a car between two of its moves. If it never makes the first of them,
// the stay has the position of the one before.
type stay struct {
	atLeast []sat.Lit // by position, and two past the track's end
	enters  []sat.Lit // by index on the track: the move that led here took that cell
	covers  []sat.Lit // likewise: that move was made, and the car is on that cell
}

// beyond is true if the car is at a position, or past it in a direction.
func (s stay) beyond(position, dir int) sat.Lit {
	if dir > 0 {
		return s.atLeast[position]
	}
	return s.atLeast[position+1].Not()
}

// possible reports whether move n could leave a car at a position.
func (f *slides) possible(car, n, position int) bool {
	return f.cars[car].reach.Has(position) && (n > 1 || position != int(f.Start[car]) == (n == 1))
}

// addStay unrolls one more move of a car, or at first its start.
func (f *slides) addStay(car int) {
	c, t := &f.cars[car], &f.Tracks[car]
	n := len(c.stays)
	never := slices.Repeat([]sat.Lit{sat.False}, len(t.Cells)+2)
	c.stays = append(c.stays, stay{slices.Clone(never), slices.Clone(never), never})
	f.addPosition(car, n)
	if n > 0 {
		c.events = append(c.events, f.Node(c.events[n]))
	}
	for index, cell := range t.Cells {
		if len(f.users[cell]) == 1 {
			continue
		}
		here := model.Crossing{Car: car, Index: index}
		f.addCell(here, n)
		for _, other := range f.users[cell] {
			for k := 0; other != here && k < len(f.cars[other.Car].stays); k++ {
				f.keepApart(here, n, other, k)
				f.keepApart(other, k, here, n)
			}
		}
	}
	if car == 0 {
		f.Add(f.makes(car, n+1), c.stays[n].beyond(f.Goal, f.Direction()))
	}
	f.linkVisits(car)
	if n > 0 {
		f.addDominance(car, n)
	}
}

// addPosition says that a move changes the position, and that nothing else does.
func (f *slides) addPosition(car, n int) {
	c, start := &f.cars[car], int(f.Start[car])
	span, now := c.reach, c.stays[n].atLeast
	if n == 0 {
		span = model.Interval{Low: start, High: start}
	}
	for p := range span.High + 1 {
		now[p] = sat.True
		if p > span.Low {
			now[p] = f.Var()
			f.Add(now[p].Not(), now[p-1])
		}
	}
	for p := span.Low; n > 0 && p <= span.High; p++ {
		made, was := f.makes(car, n), c.stays[n-1].atLeast
		f.Add(made, now[p].Not(), was[p])
		f.Add(made, now[p], was[p].Not())
		f.Add(made.Not(), now[p].Not(), now[p+1], was[p].Not(), was[p+1])
	}
}

// addCell defines whether a car enters and covers one cell of its track.
func (f *slides) addCell(cell model.Crossing, n int) {
	c := &f.cars[cell.Car]
	here, made := c.stays[n], f.makes(cell.Car, n)
	first, last := max(cell.Index-f.Tracks[cell.Car].Length+1, 0), cell.Index // the positions on it
	for p := first; p <= last; p++ {
		if !f.possible(cell.Car, n, p) {
			continue
		}
		here.covers[cell.Index] = sat.True
		if n > 0 {
			here.covers[cell.Index] = f.Var()
			f.Add(made.Not(), here.atLeast[first].Not(), here.atLeast[last+1], here.covers[cell.Index])
		}
		break
	}
	if n == 0 {
		return
	}
	// It enters by being short of the cell and then not, or past it and then not.
	short, arrives := c.stays[n-1].atLeast[first].Not(), here.atLeast[first]
	past, returns := c.stays[n-1].atLeast[last+1], here.atLeast[last+1].Not()
	goingOn := short != sat.False && arrives != sat.False
	goingBack := past != sat.False && returns != sat.False
	if goingOn || goingBack {
		enters := f.Var()
		here.enters[cell.Index] = enters
		f.Add(short.Not(), arrives.Not(), enters)
		f.Add(past.Not(), returns.Not(), enters)
		f.Add(enters.Not(), short, past)
		f.Add(enters.Not(), short, returns)
		f.Add(enters.Not(), arrives, past)
		f.Add(enters.Not(), made)
	}
}

// keepApart is the rule of the road: if move n of one car enters a cell that
// another covers in stay k, it comes before that stay begins or after it ends.
func (f *slides) keepApart(mover model.Crossing, n int, parked model.Crossing, k int) {
	enters, covers := f.cars[mover.Car].stays[n].enters[mover.Index], f.cars[parked.Car].stays[k].covers[parked.Index]
	if enters != sat.False && covers != sat.False {
		f.Add(enters.Not(), covers.Not(), f.before(mover.Car, n, parked.Car, k), f.before(parked.Car, k+1, mover.Car, n))
	}
}
