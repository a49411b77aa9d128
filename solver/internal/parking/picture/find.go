package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// A grid is some columns and rows of cells, and the map from them into the picture.
type grid struct {
	view.Homography
	cols, rows int
}

func (g grid) cells() image.Rectangle { return image.Rect(0, 0, g.cols, g.rows) }

// part is the grid over some of g's cells, or cells beyond them.
func (g grid) part(r image.Rectangle) grid {
	return grid{g.After(view.Shift(float64(r.Min.X), float64(r.Min.Y))), r.Dx(), r.Dy()}
}

func (g grid) widened(margin int) grid { return g.part(g.cells().Inset(-margin)) }

// Levels of a lot's quality, which is about 4 at best.
const (
	credible   = 2.2 // less is refused
	doubtful   = 3.2 // less puts every car in doubt
	convincing = 3.7 // more ends the search
)

// find lays ever finer grids over the whole picture, and gives the best lot that they lead to, or nil.
func (r *reader) find() (best *lot) {
	// The finder allows for a pitch that is a fifth out, and an angle of some 15°.
	const ratio, fewestAcross, leastPitch, foreshortened = 1.3, 3.46, 8, 0.72
	tilt := r.Tilt()
	if math.Abs(tilt) < 0.1 {
		tilt = 0
	}
	// Only the likeliest pose is worth the work of fine grids.
	poses := [...]struct {
		angle, x, y float64
		mostCells   int
	}{{tilt, 1, 1, 1000}, {0, 1, 1, 500}, {tilt, 1, foreshortened, 300}, {tilt, foreshortened, 1, 300}}
	for i, pose := range poses {
		if i == 1 && tilt == 0 {
			continue
		}
		sin, cos := math.Sincos(math.Abs(pose.angle))
		width, height := (r.Width*cos+r.Height*sin)/pose.x, (r.Width*sin+r.Height*cos)/pose.y
		for pitch := min(r.Width, r.Height) / fewestAcross; pitch >= leastPitch && r.work < mostWork; pitch /= ratio {
			cols, rows := int(width/pitch)+1, int(height/pitch)+1
			if cols*rows > pose.mostCells {
				break
			}
			h := view.Shift(r.Width/2, r.Height/2).After(view.Turn(pose.angle, pitch)).After(view.Stretch(pose.x, pose.y))
			l := r.follow(grid{h.After(view.Shift(-float64(cols)/2, -float64(rows)/2)), cols, rows})
			if l != nil && l.credible() && (best == nil || l.merit() > best.merit()) {
				best = l
			}
			if best != nil && best.quality() > convincing && best.merit() > 5*convincing {
				return best
			}
		}
	}
	return best
}

// mostWork bounds the time that a search takes. It counts the cells that the networks look at.
const mostWork = 6000

// follow looks for a lot through a grid, and again through the grid that fits what it saw. It gives nil if that comes to nothing.
func (r *reader) follow(g grid) *lot {
	// The first look may be at a poor fit, so it needs less evidence.
	for _, least := range [...]float64{0.8, 1.5, 1.5} {
		field := r.phases(g)
		best := rectangles(g.cols, g.rows, MaxSide+2, 1, func(x, y int) float64 {
			return cnn.Sigmoid(field.At(x, y)[nets.Near]) - 0.25
		}, func(int, int) float64 { return 0 })
		if len(best) == 0 || best[0].score < least*math.Sqrt(float64(best[0].Dx()*best[0].Dy())) {
			return nil
		}
		fitted, ok := fit(g, field, best[0].Rectangle)
		if !ok {
			return nil
		}
		g = fitted.widened(2)
	}
	l := r.delimit(g, nil, 1)
	if aligned, ok := r.align(l.grid); ok && l.quality() > 0 {
		return r.delimit(aligned.widened(2), l.floor(), 1)
	}
	return l
}

func (r *reader) phases(g grid) cnn.Tensor {
	r.work += g.cols * g.rows
	return r.finder.Run(nets.Features(r.Pyramid, g.Homography, g.cols, g.rows))
}

// align moves a grid that is nearly right onto the lot, and keeps its size.
func (r *reader) align(g grid) (grid, bool) {
	wide := g.widened(1)
	fitted, ok := fit(wide, r.phases(wide), wide.cells().Inset(1))
	return fitted, ok && fitted.cells() == g.cells()
}

type scored struct {
	image.Rectangle
	score float64
}

// rectangles gives the few rectangles of cells whose values, with a prior for their size, add up to most.
func rectangles(cols, rows, longest, few int, value func(x, y int) float64, prior func(cols, rows int) float64) []scored {
	stride := cols + 1
	sums := make([]float64, stride*(rows+1)) // a summed-area table
	for y := range rows {
		for x := range cols {
			i := y*stride + x
			sums[i+stride+1] = value(x, y) + sums[i+1] + sums[i+stride] - sums[i]
		}
	}
	var best []scored
	for height := MinSide; height <= min(longest, rows); height++ {
		for width := MinSide; width <= min(longest, cols); width++ {
			bonus := prior(width, height)
			for y := range rows - height + 1 {
				for x := range cols - width + 1 {
					top, bottom := y*stride+x, (y+height)*stride+x
					score := bonus + sums[bottom+width] - sums[bottom] - sums[top+width] + sums[top]
					if len(best) == few && score <= best[few-1].score {
						continue
					}
					best = append(best[:min(len(best), few-1)], scored{image.Rect(x, y, x+width, y+height), score})
					for i := len(best) - 1; i > 0 && score > best[i-1].score; i-- {
						best[i], best[i-1] = best[i-1], best[i]
					}
				}
			}
		}
	}
	return best
}
