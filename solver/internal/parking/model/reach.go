package model

import "iter"

// Interval is the positions from low to high.
type Interval struct{ Low, High int }

// Has reports whether a position is in the interval.
func (s Interval) Has(position int) bool { return s.Low <= position && position <= s.High }

// Outwards yields the other positions, going away from start, each with its direction.
func (s Interval) Outwards(start int) iter.Seq2[int, int] {
	return func(yield func(position, dir int) bool) {
		for dir := -1; dir <= 1; dir += 2 {
			for position := start + dir; s.Has(position); position += dir {
				if !yield(position, dir) {
					return
				}
			}
		}
	}
}

// Crossing is a cell of a car's track, by its index there.
type Crossing struct{ Car, Index int }

// Crossings lists, for each cell, the tracks that it is on.
func (m *Model) Crossings() [][]Crossing {
	users := make([][]Crossing, m.Cells)
	for car, t := range m.Tracks {
		for index, cell := range t.Cells {
			users[cell] = append(users[cell], Crossing{car, index})
		}
	}
	return users
}

// Escapes are the nearest positions, back and on, at which other leaves a
// cell to car. One is -1 if other would have to pass through car to get there.
func (m *Model) Escapes(car int, other Crossing) (back, on int) {
	back, on = other.Index-m.Tracks[other.Car].Length, other.Index+1
	switch ahead, inLane := m.Ahead(car, other.Car); {
	case inLane && ahead:
		back = -1
	case inLane:
		on = -1
	}
	return back, on
}

// Ahead reports whether other shares car's lane, and is farther on in it.
func (m *Model) Ahead(car, other int) (ahead, inLane bool) {
	a, b := &m.Tracks[car], &m.Tracks[other]
	first, second := a.Covered(int(m.Start[car])), b.Covered(int(m.Start[other]))
	return first[0] < second[0], a.Lane == b.Lane
}

// Reach gives each car a stretch that it can never leave.
//
// The stretches grow from the start. A car may enter a cell once every other
// car has some place in its stretch that is off the cell, as if cars could jump
// about in their stretches. Real cars can do no more: the first step outside
// the stretches would enter a cell with all the others inside theirs and off
// it, which is just when a stretch grows.
func (m *Model) Reach(users [][]Crossing) []Interval {
	reach := make([]Interval, len(m.Tracks))
	for car, position := range m.Start {
		reach[car] = Interval{int(position), int(position)}
	}
	mayEnter := func(car, position, dir int) bool {
		t := &m.Tracks[car]
		if position < 0 || position > t.Last() {
			return false
		}
		for _, other := range users[t.Entered(position, dir)] {
			back, on := m.Escapes(car, other)
			if r := reach[other.Car]; other.Car != car && r.Low > back && (on < 0 || r.High < on) {
				return false
			}
		}
		return true
	}
	for grown := true; grown; {
		grown = false
		for car := range reach {
			for r := &reach[car]; mayEnter(car, r.Low-1, -1); grown = true {
				r.Low--
			}
			for r := &reach[car]; mayEnter(car, r.High+1, 1); grown = true {
				r.High++
			}
		}
	}
	return reach
}

// OutOfReach reports whether the stretches alone show that there is no way out.
func (m *Model) OutOfReach() bool { return !m.Reach(m.Crossings())[0].Has(m.Goal) }

// Nearest is the position closest to its start at which a car covers a cell.
func (m *Model) Nearest(cell Crossing) int {
	return min(max(int(m.Start[cell.Car]), cell.Index-m.Tracks[cell.Car].Length+1), cell.Index)
}
