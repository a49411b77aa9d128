package model

import "slices"

// Load sets the board to another state.
func (b *Board) Load(s State) {
	for car := range s {
		if s[car] != b.At[car] {
			b.paint(car, 0)
		}
	}
	for car := range s {
		if s[car] != b.At[car] {
			b.At[car] = s[car]
			b.paint(car, uint8(car+1))
		}
	}
}

// Board is a state together with which car covers each cell.
type Board struct {
	*Model
	At     State
	Owners []uint8 // by cell: the car plus one, or 0
}

// NewBoard has the cars where they start.
func (m *Model) NewBoard() *Board {
	b := &Board{Model: m, At: slices.Clone(m.Start), Owners: make([]uint8, m.Cells)}
	for car := range m.Tracks {
		b.paint(car, uint8(car+1))
	}
	return b
}

func (b *Board) paint(car int, owner uint8) {
	for _, cell := range b.Tracks[car].Covered(int(b.At[car])) {
		b.Owners[cell] = owner
	}
}

// Place moves a car without asking whether it may.
func (b *Board) Place(car, position int) {
	b.paint(car, 0)
	b.At[car] = uint8(position)
	b.paint(car, uint8(car+1))
}

// Limit is the farthest position that a car can slide to in a direction.
func (b *Board) Limit(car, dir int) int {
	t, position := &b.Tracks[car], int(b.At[car])
	for next := position + dir; next >= 0 && next <= t.Last() && b.Owners[t.Entered(next, dir)] == 0; next += dir {
		position = next
	}
	return position
}
