// Package picture reads numbered tiles from a screenshot or a photo, with no rule for any one app or board.
//
// It goes by the numbers alone, since tiles may have no edges. Blots of ink are found at every scale (marks.go), and a
// small network says which are numbers. Those that stand in rows and columns give a grid (lattice.go), each of whose
// cells is read again, straightened (cells.go). The board is the part of the grid where the cells can best be
// given a different tile each (board.go, assign.go). Command train makes the network's weights.
//
// It uses digits, view, cnn and the standard library's image types, and no decoder.
package picture

import (
	_ "embed"
	"image"
	"math"

	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
	"valet/solver/internal/tiles/picture/digits"
)

// The least and the most cells along a side of a board.
const (
	MinSide = 2
	MaxSide = 10
)

// Levels of a board's quality.
const (
	credible   = 1.0 // less is refused
	convincing = 3.1 // more ends the search
)

// margin is the log odds by which a reading must beat every other, to be free of doubt.
const margin = 5

//go:embed weights.bin
var weights string

// A Reading is the board in a picture.
type Reading struct {
	Size     image.Point
	Tiles    []uint16      // row by row, with 0 for the blank
	Doubtful []bool        // by tile
	Corners  [4]view.Point // half a cell beyond the outer numbers, clockwise from the top left
	Credible bool          // the picture does seem to show numbered tiles

	SizeGuessed  bool // more or fewer rows or columns fit nearly as well
	BlankGuessed bool // its cell shows a number
	StartGuessed bool // the picture has another board of this size
}

type reader struct {
	*view.Pyramid
	network cnn.Network
	pose    view.Homography // from the upright view that is being searched, to the picture
	size    image.Point     // of the board, or zero
	best    *board
	boards  []*board // every credible one
	looks   int      // by the network, in this search
}

// mostLooks bounds the time that one search takes.
const mostLooks = 1200

func newReader(p *view.Pyramid, size image.Point) *reader {
	r := &reader{Pyramid: p, network: digits.Network(), size: size}
	r.network.Load(weights)
	return r
}

// Find reads the board in a picture, or gives nil. It prefers one that solvable accepts, where the picture leaves room.
func Find(p *view.Pyramid, solvable func(*Reading) bool) *Reading {
	r := newReader(p, image.Point{})
	tilt, side := p.Tilt(), max(p.Width, p.Height)
	turned := func(angle, finest float64) {
		r.search(view.Shift(p.Width/2, p.Height/2).After(view.Turn(angle, 1)).Moved(-side/2, -side/2), side, side, finest)
	}
	if math.Abs(tilt) > 0.1 {
		turned(tilt, 640)
	}
	r.search(view.Shift(0, 0), p.Width, p.Height, 1280)
	// A camera that points straight down cannot tell which way is up. Such a photo has large numbers.
	for quarters := 1.0; quarters < 4 && r.best.quality() < convincing; quarters++ {
		turned(tilt+quarters*math.Pi/2, 320)
	}
	if r.best != nil && r.start().mayBeTable() {
		return nil
	}
	return r.reading(solvable)
}

// Within gives the likeliest board between four corners, which go clockwise round a convex shape.
// It works out the size if that is zero.
func Within(p *view.Pyramid, corners [4]view.Point, size image.Point, solvable func(*Reading) bool) *Reading {
	r := newReader(p, size)
	width := (corners[0].Distance(corners[1]) + corners[3].Distance(corners[2])) / 2
	height := (corners[0].Distance(corners[3]) + corners[1].Distance(corners[2])) / 2
	whole := view.Through(1, 1, corners)
	r.search(whole.Scaled(1/width, 1/height), width, height, 640)

	// Numbers too faint to be found may still be read in the middles of equal cells.
	for side := 3; side <= 5 && r.best.quality() < credible && (side == 3 || size.X == 0); side++ {
		cells := size
		if size.X == 0 {
			cells = image.Pt(side, side)
		}
		h := whole.Scaled(1/float64(cells.X), 1/float64(cells.Y)).Moved(0.5, 0.5)
		for share := 0.27; share < 0.7; share *= 1.45 {
			r.consider(r.readGrid(h, image.Rectangle{Max: cells}, share*height/float64(cells.Y), nil).board(cells))
		}
	}
	return r.reading(solvable)
}

// search looks for a board in an upright view of the picture, at ever finer scales, up to so many pixels a side.
func (r *reader) search(pose view.Homography, width, height, finest float64) {
	r.pose, r.looks = pose, 0
	var numbers []number
	var tried [2]int // the sizes of the lattices last read: a picture may have a start and a goal
	done := r.satisfied()
	for step := 32 * math.Ceil(max(width, height)/finest); max(width, height)/step <= finest && step >= 1 && !done && r.looks < mostLooks; step /= 2 {
		done = r.satisfied() // The search goes one scale further than it must, to see a smaller second board.
		if min(width, height)/step < 2*lowest {
			continue
		}
		for _, box := range marks(r.Pyramid, pose.Scaled(step, step), int(width/step), int(height/step)) {
			if r.looks < mostLooks {
				numbers = r.recognise(numbers, box, step)
			}
		}
		rest := numbers
		for i := range tried {
			l := bestLattice(rest)
			if l == nil || i > 0 && !r.best.credible() {
				break
			}
			if h, area, tall := l.fit(); len(l) != tried[i] && max(area.Dx(), area.Dy()) <= MaxSide+2 {
				r.consider(r.readGrid(pose.After(h), area.Inset(-1), tall, l).board(r.size))
			}
			tried[i], rest = len(l), l.rest(rest)
		}
	}
}

// satisfied says whether a search may end. A board in order may be the goal, beside a smaller start.
func (r *reader) satisfied() bool { return r.best.quality() >= convincing && !r.best.inOrder() }

// recognise adds a mark to the numbers if it is one. Of two in one place it keeps the likelier.
func (r *reader) recognise(numbers []number, box image.Rectangle, step float64) []number {
	n := number{at: complex(step*float64(box.Min.X+box.Max.X)/2, step*float64(box.Min.Y+box.Max.Y)/2), height: step * float64(box.Dy())}
	twin := len(numbers)
	for i := range numbers {
		if n.alike(&numbers[i]) && length(n.at-numbers[i].at) < 0.7*n.height {
			twin = i
		}
	}
	out := r.look(r.pose.Moved(real(n.at), imag(n.at)).Scaled(max(n.height, step*float64(box.Dx())/2), n.height))
	likelihood := func(v int) float32 { return out[digits.Tens+v/10] + out[digits.Units+v%10] }
	for v := range values {
		if likelihood(v) > likelihood(n.value) {
			n.value = v
		}
	}
	switch n.sure = cnn.Sigmoid(out[digits.Centred]) * math.Exp(float64(likelihood(n.value))); {
	case n.sure < 0.25:
	case twin == len(numbers):
		numbers = append(numbers, n)
	case n.sure > numbers[twin].sure:
		numbers[twin] = n
	}
	return numbers
}

func (r *reader) consider(b *board) {
	if b.quality() > r.best.quality() {
		r.best = b
	}
	if b.credible() {
		r.boards = append(r.boards, b)
	}
}

// twin gives the best board that has the size of the best of all but is elsewhere, or nil.
func (r *reader) twin() (twin *board) {
	for _, b := range r.boards {
		if b.area.Size() == r.best.area.Size() && r.best.offset(b).Distance(view.Point{}) > 0.5 && b.quality() > twin.quality() {
			twin = b
		}
	}
	return twin
}

// start is the board to be solved: the best, or its twin.
func (r *reader) start() *board {
	if twin := r.twin(); twin != nil {
		return startOf(r.best, twin)
	}
	return r.best
}

// reading settles the board to be solved, and says what is in doubt.
func (r *reader) reading(solvable func(*Reading) bool) *Reading {
	if r.best == nil {
		return nil
	}
	b := r.start()
	n := len(b.cellOf)
	reading := &Reading{
		Size: b.area.Size(), Tiles: make([]uint16, n), Doubtful: make([]bool, n), Credible: b.credible(),
		Corners:      b.frame().Moved(-0.5, -0.5).Corners(1, 1),
		SizeGuessed:  r.size.X == 0 && (!b.credible() || b.gain-b.rival < margin || b.continues()),
		BlankGuessed: b.full(),
		StartGuessed: r.twin() != nil,
	}
	// Half of all orders cannot be solved, but some apps have another goal. So the rules only tip a close choice.
	const unsolvable = 2.5
	worth := func(a *assignment) float64 {
		for tile, cell := range a.cellOf {
			reading.Tiles[cell] = uint16(tile)
		}
		if solvable(reading) {
			return a.gain
		}
		return a.gain - unsolvable
	}
	best := b.assignment
	for tile := range b.cellOf {
		other := b.without(tile)
		reading.Doubtful[tile] = !reading.Credible || b.gain-other.gain < margin || b.inferred(tile)
		if worth(other) > worth(best) {
			best = other
		}
	}
	worth(best)
	return reading
}
