// Package model is a lot as every engine sees it. It may use lot alone.
package model

import (
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// The engines' vocabulary:
//
//	track     the cells that one car can reach, wall to wall
//	position  where a car stands on its track, from 0
//	state     the position of every car
//	slide     one car going from one position to another
//	plan      slides that take the target from the start to its goal
//
// Every slide can be undone, so all the states that the start can reach are
// solvable, or none is.

// Model is a lot as the engines see it. Car 0 is the target.
type Model struct {
	Tracks []track
	Start  State
	Goal   int  // the target's position on the exit
	Cells  int  // cell numbers are below this
	Steps  bool // the metric: every step costs one, and not every slide
}

// track lists cells by number. At position p a car covers cells[p:p+length].
type track struct {
	Cells  []int32
	Length int
	Lane   int
	Across bool
	car    int // index in Lot.cars
}

// State is the position of every car.
type State = []uint8

// Slide is one car going from one position to another.
type Slide struct{ Car, From, To uint8 }

// Plan is slides that take the target to its goal.
type Plan []Slide

// Outcome is how a search of a model ended.
type Outcome int

// The outcomes.
const (
	GaveUp Outcome = iota
	WayOut
	NoWayOut
)

// Last is the highest position.
func (t *track) Last() int { return len(t.Cells) - t.Length }

func (t *track) Covered(position int) []int32 { return t.Cells[position : position+t.Length] }

// Entered is the cell that a car takes by stepping to a position in the direction
// dir, which is 1 or -1.
func (t *track) Entered(position, dir int) int32 {
	if dir > 0 {
		return t.Cells[position+t.Length-1]
	}
	return t.Cells[position]
}

// Swept is every cell that a slide covers at any moment.
func (m *Model) Swept(s Slide) []int32 {
	t := &m.Tracks[s.Car]
	return t.Cells[min(s.From, s.To) : int(max(s.From, s.To))+t.Length]
}

// Distance is how many steps the slide has.
func (s Slide) Distance() int { return int(max(s.From, s.To) - min(s.From, s.To)) }

// Direction is 1 for right or down, and -1 for left or up.
func (s Slide) Direction() int {
	if s.To > s.From {
		return 1
	}
	return -1
}

// Price is what a slide over a distance costs in the metric, and in the other
// one, which breaks ties.
func (m *Model) Price(distance int) (cost, tieBreak int) {
	if m.Steps {
		return distance, 1
	}
	return 1, distance
}

// Cost is a plan's length in the metric.
func (m *Model) Cost(p Plan) (total int) {
	for _, s := range p {
		cost, _ := m.Price(s.Distance())
		total += cost
	}
	return total
}

// New returns false if the target's track does not lead to the exit.
func New(l *lot.Lot, metric string) (*Model, bool) {
	m := &Model{Cells: len(l.Walls) + 1, Steps: metric == puzzle.Steps, Goal: -1}
	m.Tracks, m.Start = make([]track, len(l.Cars)), make(State, len(l.Cars))
	for i, car := range l.Cars {
		usable := func(k int) bool { return l.Open(lot.CellOf(car, k)) || i == 0 && lot.CellOf(car, k) == l.Exit }
		first, end := 0, lot.Length(car)
		for lot.CellOf(car, first) != l.Exit && usable(first-1) {
			first--
		}
		for lot.CellOf(car, end-1) != l.Exit && usable(end) {
			end++
		}
		t := track{Cells: make([]int32, end-first), Length: lot.Length(car), Lane: l.Lane(car), Across: lot.Across(car), car: i}
		for k := range t.Cells {
			if cell := lot.CellOf(car, first+k); cell == l.Exit {
				t.Cells[k], m.Goal = int32(len(l.Walls)), min(k, t.Last())
			} else {
				t.Cells[k] = int32(l.Index(cell))
			}
		}
		m.Tracks[i], m.Start[i] = t, uint8(-first)
	}
	return m, m.Goal >= 0
}

// AllCars lists the cars for only.
func (m *Model) AllCars() []int {
	cars := make([]int, len(m.Tracks))
	for car := range cars {
		cars[car] = car
	}
	return cars
}

// Only is the model with some cars taken away. cars must begin with the target.
func (m *Model) Only(cars []int) *Model {
	part := *m
	part.Tracks, part.Start = make([]track, len(cars)), make(State, len(cars))
	for i, car := range cars {
		part.Tracks[i], part.Start[i] = m.Tracks[car], m.Start[car]
	}
	return &part
}

// InLot gives the numbers that some of the model's cars have in the lot.
func (m *Model) InLot(cars []int) []int {
	numbers := make([]int, len(cars))
	for i, car := range cars {
		numbers[i] = m.Tracks[car].car
	}
	return numbers
}

// Among renumbers, in place, a plan of only(cars) for the whole model.
func (p Plan) Among(cars []int) Plan {
	for i := range p {
		p[i].Car = uint8(cars[p[i].Car])
	}
	return p
}

// Moves tells a plan in the lot's own words.
func (m *Model) Moves(l *lot.Lot, p Plan) []puzzle.Move {
	moves := make([]puzzle.Move, 0, len(p))
	for _, s := range p {
		car := l.Cars[m.Tracks[s.Car].car]
		moves = append(moves, puzzle.Move{Piece: car.Name, Dir: lot.Dirs(car)[(s.Direction()+1)/2], Count: s.Distance()})
	}
	return moves
}

// Direction is the direction in which the target leaves.
func (m *Model) Direction() int {
	if m.Goal == 0 {
		return -1
	}
	return 1
}

// Exits reports whether a slide takes the target out.
func (m *Model) Exits(s Slide) bool { return s.Car == 0 && int(s.To) == m.Goal }

// After is the model that starts where a plan ends.
func (m *Model) After(p Plan) *Model {
	later := *m
	later.Start = slices.Clone(m.Start)
	for _, s := range p {
		later.Start[s.Car] = s.To
	}
	return &later
}
