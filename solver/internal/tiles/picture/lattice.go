package picture

import (
	"image"
	"math"
	"slices"

	"valet/solver/internal/picture/view"
)

// A number is one that the network recognised. Places and steps are complex numbers, x + yi.
type number struct {
	at     complex128
	height float64
	value  int
	sure   float64 // the probability that it is a number, and has that value
}

func length(z complex128) float64 { return math.Sqrt(real(z)*real(z) + imag(z)*imag(z)) }

func point(z complex128) view.Point { return view.Point{X: real(z), Y: imag(z)} }

// alike says whether two numbers have about the same height.
func (n *number) alike(other *number) bool {
	return n.height < 1.4*other.height && other.height < 1.4*n.height
}

// A node is a number in a lattice, with the steps from it to the next column and the next row.
type node struct {
	*number
	cell  image.Point
	steps [2]complex128
}

// A lattice is numbers that stand in rows and columns. Its cells count from the first node.
type lattice []node

// bestLattice grows a lattice from each number, and gives the one most like a board, or nil if none is.
func bestLattice(numbers []number) (best lattice) {
	most := 2.5
	for i := range numbers {
		// A board's numbers all differ.
		l, score := grow(numbers, &numbers[i]), 0.0
		var seen [values]bool
		for j := range l {
			if seen[l[j].value] {
				score -= 0.5
			} else {
				score, seen[l[j].value] = score+l[j].sure, true
			}
		}
		if score > most {
			best, most = l, score
		}
	}
	return best
}

// grow takes its first steps from the seed's nearest neighbours in its row and its column, of those nearly as sure as it.
// It then adds each number that is one more step away. The steps adapt as it goes, which allows for perspective.
func grow(numbers []number, seed *number) lattice {
	l := lattice{{number: seed}}
	// The least steps across and down, in heights of a number. Across it is more, since the
	// inner digits of "14 12" may also have been recognised as a "41" that overlaps both.
	leastSteps := [2]float64{1.25, 1}
	for axis, turn := range [2]complex128{1, -1i} {
		least, nearest := leastSteps[axis]*seed.height, 20*seed.height
		for i := range numbers {
			step := numbers[i].at - seed.at
			if real(step*turn) < 0 {
				step = -step
			}
			along, aside := real(step*turn), math.Abs(imag(step*turn))
			if along > least && aside < 0.6*along && along+aside < nearest && seed.alike(&numbers[i]) && numbers[i].sure > seed.sure-0.15 {
				l[0].steps[axis], nearest = step, along+aside
			}
		}
		if l[0].steps[axis] == 0 {
			return nil
		}
	}
	var filled [2*MaxSide + 1][2*MaxSide + 1]bool
	filled[MaxSide][MaxSide] = true
	for head := 0; head < len(l); head++ {
		for _, dir := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			from := l[head]
			cell := from.cell.Add(dir)
			if max(cell.X, -cell.X, cell.Y, -cell.Y) > MaxSide || filled[MaxSide+cell.Y][MaxSide+cell.X] {
				continue
			}
			across, down := complex(float64(dir.X), 0), complex(float64(dir.Y), 0)
			expected := from.at + across*from.steps[0] + down*from.steps[1]
			next, nearest := node{cell: cell, steps: from.steps}, 0.3*min(length(from.steps[0]), length(from.steps[1]))+0.2*from.height
			for i := range numbers {
				if miss := length(numbers[i].at - expected); miss < nearest && from.alike(&numbers[i]) && seed.alike(&numbers[i]) {
					next.number, nearest = &numbers[i], miss
				}
			}
			if next.number != nil {
				next.steps[0] += across * (next.at - expected) * 0.3
				next.steps[1] += down * (next.at - expected) * 0.3
				l, filled[MaxSide+cell.Y][MaxSide+cell.X] = append(l, next), true
			}
		}
	}
	return l
}

// rest gives the numbers that are not in the lattice.
func (l lattice) rest(numbers []number) (rest []number) {
	for i := range numbers {
		if !slices.ContainsFunc(l, func(n node) bool { return n.number == &numbers[i] }) {
			rest = append(rest, numbers[i])
		}
	}
	return rest
}

// fit gives the map from cells to places that suits the nodes best, the cells that they span, and their mean height.
func (l lattice) fit() (h view.Homography, cells image.Rectangle, height float64) {
	// The ridge keeps a few nodes from bending the grid. It goes by places measured in steps.
	const ridge = 0.3
	origin, step := l[0].at, length(l[0].steps[0])
	var f view.Fit
	for i := range l {
		n := &l[i]
		f.Add(view.Point{X: float64(n.cell.X), Y: float64(n.cell.Y)}, point((n.at-origin)*complex(1/step, 0)), 1, 1)
		cells = cells.Union(image.Rect(0, 0, 1, 1).Add(n.cell))
		height += n.height / float64(len(l))
	}
	return view.Homography{step, 0, real(origin), 0, step, imag(origin), 0, 0, 1}.After(f.Solve(ridge)), cells, height
}
