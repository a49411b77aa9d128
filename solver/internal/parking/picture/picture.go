// Package picture reads a lot from a screenshot or a photo, with no rule for any one app or board.
//
// One small network, the finder, says where each place in the picture lies within its cell, and a
// homography is fitted to that (find.go, fit.go). Another, the labeller, gives the odds of what each cell
// holds (label.go). The lot is the likeliest tiling by whole cars (tile.go), and the game's customs (looks.go)
// and rules (choose.go) settle close choices, the target and the exit. Command train makes the networks' weights.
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
const (
	MinSide = 3
	MaxSide = 12
)

// weights are the finder's and then the labeller's.
//
//go:embed weights.bin
var weights string

// A Reading is the lot in a picture. Its cells count from the lot's top left.
type Reading struct {
	Cols, Rows int
	Cars       []Car // the target, then the rest in reading order
	Walls      []image.Point
	Exit       image.Point   // the cell just outside the lot
	Corners    [4]view.Point // in pixels, clockwise from the lot's top left

	// These say that the picture leaves room for another.
	TargetGuessed, ExitGuessed, SizeGuessed bool
}

// A Car is doubtful if the picture fits nearly as well without it, or with another target,
// or if the grid itself is.
type Car struct {
	Cells    image.Rectangle
	Colour   view.Colour
	Doubtful bool
}

type reader struct {
	*view.Pyramid
	finder, labeller cnn.Network
	work             int // see mostWork
}

func newReader(p *view.Pyramid) *reader {
	r := &reader{p, nets.Finder(), nets.Labeller(), 0}
	r.labeller.Load(r.finder.Load(weights))
	return r
}

// Find reads the lot in a picture, or gives nil.
func Find(p *view.Pyramid, rules Rules) *Reading {
	r := newReader(p)
	l := r.find()
	if l == nil {
		return nil
	}
	l = r.delimit(l.widened(2), l.floor(), len(symmetries))
	if !l.credible() {
		return nil
	}
	reading, worthwhile := r.choose(l, rules)
	reading.SizeGuessed = l.score-l.rival < closeExtent

	// The labeller knows no other puzzle, and takes the long pieces of a tray of sliding blocks
	// for cars. So the nearer a lot is to a tray's size, the more it must show:
	// an exit, or more room than a tray has.
	clean, hasExit := l.quality() > convincing, l.at(reading.Exit)[nets.Exit] > -2
	roomy := 2*l.empties() >= l.cols*l.rows
	switch {
	case l.cols == 6 && l.rows == 6, clean && (hasExit || roomy):
	case min(l.cols, l.rows) < 5, !clean && !hasExit && !worthwhile:
		return nil
	}
	return reading
}

// Within gives the likeliest lot between four corners, which go clockwise round a convex shape.
// It works out the size if that is zero.
func Within(p *view.Pyramid, quad [4]view.Point, size image.Point, rules Rules) *Reading {
	r := newReader(p)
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
	reading, _ := r.choose(r.within(best.grid, best.floor(), len(symmetries)), rules)
	return reading
}
