package picture

import (
	"image"
	"math"

	"valet/solver/internal/picture/view"
)

// A board is a part of a grid, with a tile for each of its cells.
type board struct {
	*assignment
	grid   *grid
	area   image.Rectangle
	cells  []*cell // of the area
	beside float64 // how many numbers the grid has outside it
	rival  float64 // the gain of the next best part
}

// board finds the part of the grid that is likeliest to be a whole board, of some size unless that is zero.
// It gives nil if there is no room for one.
func (g *grid) board(size image.Point) (best *board) {
	rival := math.Inf(-1)
	for i := range len(g.cells) * len(g.cells) {
		first, last := i/len(g.cells), i%len(g.cells)
		area := image.Rectangle{Min: g.place(first), Max: g.place(last).Add(image.Pt(1, 1))}
		cols, rows := area.Dx(), area.Dy()
		if min(cols, rows) < MinSide || max(cols, rows) > MaxSide || size.X != 0 && area.Size() != size {
			continue
		}
		// A rough count spares most parts the assignment: a cell gains 4 with a new number that fits, and else loses 3.
		b, rough := &board{grid: g, area: area}, -3*cols*rows
		var seen [values]bool
		for j, c := range g.cells {
			if !g.place(j).In(area) {
				b.beside += c.numbered
				continue
			}
			if b.cells = append(b.cells, c); c.numbered > 0.1 && c.top < cols*rows && !seen[c.top] {
				rough, seen[c.top] = rough+7, true
			}
		}
		if best != nil && float64(rough+cols*rows) < best.gain-margin {
			continue
		}
		gains := make([][]float64, len(b.cells))
		for j, c := range b.cells {
			gains[j] = c.gains(len(b.cells))
		}
		if b.assignment = assign(gains); best == nil || b.gain > best.gain {
			best, b = b, best
		}
		if b != nil {
			rival = max(rival, b.gain)
		}
		best.rival = rival
	}
	return best
}

// quality is the gain of an average cell, about 3.5 at best. Numbers beside a board speak against it: it may be part of a table.
func (b *board) quality() float64 {
	if b == nil {
		return math.Inf(-1)
	}
	return (b.gain - 2*b.beside) / float64(len(b.cellOf))
}

// credible says whether the numbers do seem to be tiles. A few may pass for a very small board by chance.
func (b *board) credible() bool {
	const leastGain = 14
	return b.quality() > credible && b.gain > leastGain
}

// inferred says whether a tile's number was not seen where the tile is.
func (b *board) inferred(tile int) bool { return tile > 0 && b.gains[b.cellOf[tile]][tile] < 0 }

// continues says whether the numbers beside a board would fill another row or column.
func (b *board) continues() bool { return b.beside > float64(min(b.area.Dx(), b.area.Dy()))-0.5 }

// full says whether the blank's cell shows a number too, other than 0.
func (b *board) full() bool {
	c := b.cells[b.cellOf[0]]
	return c.top != 0 && c.numbered*c.value[c.top] > 0.5
}

// mayBeTable says whether a board is likely to be part of something else, or of a board past the limit. Calendars
// and keypads have different numbers too. But they are seldom square, often count up, and have too many or too few.
func (b *board) mayBeTable() bool {
	lacking := 0
	for tile := range b.cellOf {
		if b.inferred(tile) {
			lacking++
		}
	}
	// A puzzle may number its blank as the last tile. That number, out of its place, tells it from a keypad.
	blank, last := b.cellOf[0], len(b.cells)-1
	blankMoved := b.cells[blank].top == last+1 && blank != last
	switch cols, rows := b.area.Dx(), b.area.Dy(); {
	case max(cols, rows) == MaxSide && b.continues(), b.inOrder() && b.full() && !blankMoved:
		return true
	case cols == rows:
		return false
	case b.inOrder():
		return lacking > 0 || b.continues()
	}
	return lacking > 1 && b.quality() < convincing
}

// inOrder says whether the tiles that were seen count up, as in a goal.
func (b *board) inOrder() bool {
	last := -1
	for tile, cell := range b.cellOf {
		if tile > 0 && !b.inferred(tile) {
			if cell < last {
				return false
			}
			last = cell
		}
	}
	return true
}

// frame maps a unit square about the origin to the board, whose edge is half a cell beyond the outer numbers.
func (b *board) frame() view.Homography {
	return b.grid.Moved(float64(b.area.Min.X)-0.5, float64(b.area.Min.Y)-0.5).Scaled(float64(b.area.Dx()), float64(b.area.Dy())).Moved(0.5, 0.5)
}

// offset is how far another board's middle is from this one's, in this one's widths and heights.
func (b *board) offset(other *board) view.Point {
	return b.frame().Inverse().After(other.frame()).Apply(0, 0)
}

// startOf says which of two boards is the puzzle: one that is out of order, or else the first in reading order.
func startOf(a, b *board) *board {
	swap := a.inOrder()
	if to := a.offset(b); swap == b.inOrder() {
		above, abreast := to.Y < -0.5, math.Abs(to.Y) <= 0.5
		swap = above || abreast && to.X < 0
	}
	if swap {
		return b
	}
	return a
}
