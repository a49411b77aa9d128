// Package nets is the shape of the two networks that look at lots, what they are shown, and what they answer.
// The reader and its trainer share it. It uses cnn and view.
package nets

import "valet/solver/internal/picture/cnn"

// The finder's outputs. It looks through a grid of about the right pitch and angle, placed anyhow.
const (
	Near   = iota // the log odds that this place is in a lot of about that pitch
	PhaseX        // the cosine and sine of the place's column in the lot, one turn to a cell; shorter when unsure
	_
	PhaseY // the same for its row
)

// The labeller's outputs. It looks through a grid that should fit. The first Labels are a softmax.
const (
	Empty = iota
	Wall
	Left // the three parts of a car that lies across
	Across
	Right
	Top // and of one that stands upright
	Down
	Bottom
	InLot  // the log odds that this is truly a cell of a lot
	Target // that it is part of the target
	Exit   // that it is the cell just outside the exit

	Labels = InLot
)

// Finder is the shape of the network that finds grids, without its weights.
func Finder() cnn.Network { return network(2, 16, 24, 8) }

// Labeller is the shape of the network that says what is in each cell, without its weights.
func Labeller() cnn.Network { return network(4, 24, 32, 16) }

// network halves 8×8 pixels of six features three times, to one pixel a cell. It then passes
// what it sees along rows and columns in turn, three cells each way.
func network(kernel, middle, depth, outputs int) cnn.Network {
	n := cnn.Network{
		{Width: kernel, Height: kernel, Stride: 2, In: channels, Out: 16},
		{Width: 4, Height: 4, Stride: 2, In: 16, Out: middle},
		{Width: 2, Height: 2, Stride: 2, In: middle, Out: depth},
	}
	for range 3 {
		n = append(n,
			cnn.Layer{Width: 3, Height: 1, Stride: 1, In: depth, Out: depth},
			cnn.Layer{Width: 1, Height: 3, Stride: 1, In: depth, Out: depth})
	}
	return append(n, cnn.Layer{Width: 1, Height: 1, Stride: 1, In: depth, Out: outputs})
}

// Part is the label of the ith cell of a car of some width and height.
func Part(i, width, height int) int {
	first := Left
	if height > width {
		first = Top
	}
	switch i {
	case 0:
		return first
	case width*height - 1:
		return first + 2
	}
	return first + 1
}
