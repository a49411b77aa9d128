// Package picture reads a lot from a screenshot or a photo, with no rule for any one app or board.
//
// One small network, the finder, says where each place in the picture lies within its cell, and a
// homography is fitted to that (find.go, fit.go). Another, the labeller, gives the odds of what each cell
// holds (label.go). The lot is the likeliest tiling by whole cars (tile.go), and the game's customs
// help to pick the target and the exit (target.go). Command train makes the networks' weights.
//
// It uses nets, view, cnn and the standard library's image types, and no decoder.
package picture

import (
	"cmp"
	_ "embed"
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// The least and the most cells along a side of a lot.
const MinSide, MaxSide = 3, 12

// weights are the finder's and then the labeller's.
//
//go:embed weights.bin
var weights string

// A Reading is the lot in a picture. Its cells count from the lot's top left.
type Reading struct {
	Cols, Rows int
	Cars       []Car // the target, then the rest in reading order
	Walls      []image.Point
	Exit       image.Point    // the cell just outside the lot
	Corners    [4]image.Point // in pixels, clockwise from the lot's top left
}

// A Car is doubtful if the picture fits nearly as well without it, or with another target or exit,
// or if the grid itself is.
type Car struct {
	Cells    image.Rectangle
	Colour   view.Colour
	Doubtful bool
}

type reader struct {
	*view.Pyramid
	finder, labeller cnn.Network
	origin           image.Point
	work             int // see mostWork
}

func newReader(img image.Image) *reader {
	r := &reader{view.NewPyramid(img), nets.Finder(), nets.Labeller(), img.Bounds().Min, 0}
	r.labeller.Load(r.finder.Load(weights))
	return r
}

// Find reads the lot in a picture that is not empty. If there is none, the reading has no cars.
func Find(img image.Image) Reading {
	r := newReader(img)
	l := r.find()
	if l == nil {
		return Reading{}
	}
	l = r.delimit(l.widened(2), l.floor(), len(symmetries))
	if !l.credible() {
		return Reading{}
	}
	return r.reading(l)
}

// Within gives the likeliest lot between four corners, which go clockwise round a convex shape.
// It works out the size if that is zero.
func Within(img image.Image, corners [4]image.Point, size image.Point) Reading {
	r := newReader(img)
	var quad [4]view.Point
	for i, c := range corners {
		quad[i] = view.Point{X: float64(c.X - r.origin.X), Y: float64(c.Y - r.origin.Y)}
	}
	aspect := (quad[0].Distance(quad[1]) + quad[3].Distance(quad[2])) / (quad[0].Distance(quad[3]) + quad[1].Distance(quad[2]))
	// Corners are placed roughly, and tall cars lean away from them.
	refined := func(l *lot) *lot {
		if aligned, ok := r.align(l.grid); ok {
			if other := r.within(aligned, nil, 1); other.score > l.score {
				return other
			}
		}
		return l
	}
	sized := func(cols, rows int) *lot { return r.within(grid{view.Through(cols, rows, quad), cols, rows}, nil, 1) }
	// Every size covers the same area, so the average cell is what counts, with a share of the prior.
	likelihood := func(l *lot) float64 {
		prior := sizePrior(l.cols, l.rows)
		return (l.score-prior)/float64(l.cols*l.rows) + prior/16
	}
	best := refined(sized(cmp.Or(size.X, 6), cmp.Or(size.Y, 6)))
	for cols := MinSide; size.X == 0 && cols <= MaxSide && best.quality() < convincing; cols++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			// Cells are about square, but a square lot may be foreshortened.
			stretch := math.Abs(math.Log(aspect * float64(rows) / float64(cols)))
			if stretch > 0.4 || stretch > 0.07 && cols != rows {
				continue
			}
			if l := sized(cols, rows); likelihood(l) > likelihood(best) {
				best = refined(l)
			}
		}
	}
	reading := r.reading(r.within(best.grid, best.floor(), len(symmetries)))
	reading.Corners = corners
	return reading
}

func (r *reader) reading(l *lot) Reading {
	reading := Reading{Cols: l.cols, Rows: l.rows}
	for i, c := range l.Corners(l.cols, l.rows) {
		reading.Corners[i] = r.origin.Add(image.Pt(int(math.Floor(c.X+0.5)), int(math.Floor(c.Y+0.5))))
	}
	var cars []Car
	for _, cells := range l.cars() {
		cars = append(cars, Car{cells, r.colour(l.grid, cells), l.quality() < doubtful || l.doubts(cells)})
	}
	if cars == nil { // a lot needs a target, and the person can move it
		cells := image.Rect(0, 0, 2, 1).Add(image.Pt(0, (l.rows-1)/2))
		cars, l.pieces = []Car{{cells, r.colour(l.grid, cells), true}}, nil
	}
	for _, p := range l.pieces {
		if p.label == nets.Wall {
			reading.Walls = append(reading.Walls, p.Min)
		}
	}
	target, exit, sure := l.target(cars)
	first := cars[target]
	first.Doubtful = first.Doubtful || !sure
	copy(cars[1:], cars[:target])
	cars[0] = first
	reading.Cars, reading.Exit = cars, exit
	return reading
}
