package model

import (
	"slices"

	"valet/solver/puzzle"
)

// Stages cuts a model into parts that the target drives through one after another,
// and leaves out the cars that can never matter.
//
// Cars whose tracks meet form a group, and groups touch each other only through
// the target. A cut is a position of the target such that each group's cells in its
// lane are all ahead of it, or none is:
//
//	. B B . * E . . .     B and C are one stage, which ends with A here,
//	. . C . * E F F .
//	. . C A A E . . . ^   and E and F are the next, which begins so.
//
// Once the target is at a cut it need never go back behind it, for it is in the way
// of no later group, and no earlier one is in its way. So every plan holds a plan
// of each stage, and plans of the stages make one of the whole, by [Join]. A stage
// with no way out is a trap.
func (m *Model) Stages() []*Model {
	target := m.Tracks[0]
	// Cells of the lane are numbered in the target's direction here.
	along := func(index int) int { return [...]int{len(target.Cells) - 1 - index, index}[(m.Direction()+1)/2] }
	position := func(front int) int { return min(along(front), along(front-target.Length+1)) }
	front := max(along(int(m.Start[0])), along(int(m.Start[0])+target.Length-1))

	var stages []*Model
	cars, from, farthest, cut := []int{0}, front, front, false
	for _, g := range m.groups(along) {
		if g.first > farthest {
			if g.first-1 > from && len(cars) > 1 {
				stages = append(stages, m.stage(cars, cut, position(from), position(g.first-1)))
				from = g.first - 1
			}
			cars, cut = []int{0}, true
		}
		cars, farthest = append(cars, g.cars...), max(farthest, g.last)
	}
	return append(stages, m.stage(cars, cut, position(from), m.Goal))
}

// stage has the target go between two positions, and if cut, no farther back.
func (m *Model) stage(cars []int, cut bool, from, to int) *Model {
	slices.Sort(cars)
	part := m.Only(cars)
	t := &part.Tracks[0]
	back := t.Last() - m.Goal
	if cut {
		back = from
	}
	low, high := min(back, to), max(back, to)
	t.Cells, part.Start[0], part.Goal = t.Cells[low:high+t.Length], uint8(from-low), to-low
	return part
}

// group is cars whose tracks meet, with the first and last cell that they can take
// of the target's lane.
type group struct {
	cars        []int
	first, last int
}

// groups lists those that can touch the target's lane, by their first cell.
func (m *Model) groups(along func(index int) int) (groups []group) {
	users, grouped := m.Crossings(), make([]bool, len(m.Tracks))
	// A car that follows the target meets nothing ahead of it, so its track joins no
	// others. It belongs with the first stage.
	for car := range m.Tracks {
		ahead, inLane := m.Ahead(0, car)
		if car > 0 && inLane && ahead != (m.Direction() > 0) && slices.Contains(m.Tracks[0].Cells, m.Tracks[car].Cells[0]) {
			groups, grouped[car] = append(groups, group{cars: []int{car}}), true
		}
	}
	for k := range m.Tracks[0].Cells {
		g := group{first: k, last: k}
		for cells := []int32{m.Tracks[0].Cells[along(k)]}; len(cells) > 0; cells = cells[1:] {
			for _, other := range users[cells[0]] {
				if other.Car == 0 {
					g.last = max(g.last, along(other.Index))
				} else if !grouped[other.Car] {
					grouped[other.Car], g.cars = true, append(g.cars, other.Car)
					cells = append(cells, m.Tracks[other.Car].Cells...)
				}
			}
		}
		if g.cars != nil {
			groups = append(groups, g)
		}
	}
	return groups
}

// Join adds the moves of a stage to those of the stages before it. The target's
// slide up to the cut and its slide on from there become one, which waits for the
// moves in between.
func Join(moves, stage []puzzle.Move) []puzzle.Move {
	if len(moves) == 0 {
		return stage
	}
	arrival := moves[len(moves)-1]
	stage[slices.IndexFunc(stage, func(move puzzle.Move) bool { return move.Piece == arrival.Piece })].Count += arrival.Count
	return append(moves[:len(moves)-1], stage...)
}
