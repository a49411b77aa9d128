package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// A lot is a grid, the labeller's evidence about it, and the tiling that fits that best.
type lot struct {
	grid
	evidence cnn.Tensor  // the labels are logarithms of probabilities
	origin   image.Point // of the lot in the evidence, which reaches beyond it
	tiling
	score float64 // roughly, the log odds of this lot against none
	rival float64 // and of the next likeliest extent
}

func (l *lot) at(cell image.Point) []float32 {
	return l.evidence.At(l.origin.X+cell.X, l.origin.Y+cell.Y)
}

// inLot is a cell's evidence that it belongs to a lot. Neighbours err together, so it is capped.
func inLot(evidence []float32) float64 { return float64(max(-4, min(evidence[nets.InLot]/1.6, 4))) }

// sizePrior is the log odds of a size, on the scale of inLot.
func sizePrior(cols, rows int) float64 {
	switch {
	case cols == 6 && rows == 6:
		return 16
	case cols == rows:
		return 8
	}
	return 0
}

func newLot(g grid, evidence cnn.Tensor, area image.Rectangle) *lot {
	l := &lot{grid: g.part(area), evidence: evidence, origin: area.Min}
	l.tiling = l.tile(image.Rectangle{}, math.Inf(1))
	l.score = sizePrior(l.cols, l.rows) - l.cost
	for i := range l.cols * l.rows {
		l.score += inLot(l.at(image.Pt(i%l.cols, i/l.cols)))
	}
	return l
}

// quality is the score of an average cell.
func (l *lot) quality() float64 { return l.score / float64(l.cols*l.rows) }

// merit compares lots on different grids. The score would favour small cells, and the quality a part of the lot.
func (l *lot) merit() float64 { return l.score / math.Sqrt(float64(l.cols*l.rows)) }

// credible reports whether the lot looks like one, and has cars that cross, as a puzzle must.
func (l *lot) credible() bool {
	var seen [nets.Labels]bool
	for _, p := range l.pieces {
		seen[p.label] = true
	}
	return seen[nets.Left] && seen[nets.Top] && l.quality() > credible
}

// closeExtent is the lead in score under which a lot's extent is a guess.
const closeExtent = 8

// delimit finds the lot's edges on a grid whose lines are right, and which reaches beyond it on every side.
func (r *reader) delimit(g grid, empty []view.Point, looks int) (best *lot) {
	evidence := r.label(g, empty, looks)
	value := func(x, y int) float64 { return inLot(evidence.At(x+1, y+1)) }
	for _, area := range rectangles(g.cols-2, g.rows-2, MaxSide, 4, value, sizePrior) {
		if best != nil && area.score < best.score-closeExtent {
			break
		}
		switch l := newLot(g, evidence, area.Add(image.Pt(1, 1))); {
		case best == nil:
			best = l
		case l.score > best.score:
			best, l.rival = l, best.score
		default:
			best.rival = max(best.rival, l.score)
		}
	}
	return best
}

// within reads the lot that fills a grid.
func (r *reader) within(g grid, empty []view.Point, looks int) *lot {
	g = g.widened(1)
	return newLot(g, r.label(g, empty, looks), g.cells().Inset(1))
}

// floor gives the middles of a lot's empty cells, in the picture.
func (l *lot) floor() (empty []view.Point) {
	for _, p := range l.pieces {
		if p.label == nets.Empty {
			empty = append(empty, l.Apply(float64(p.Min.X)+0.5, float64(p.Min.Y)+0.5))
		}
	}
	return empty
}

// symmetries are ways to look at a grid, each with what becomes of the labels.
var symmetries = [...]struct {
	transposed, turned bool
	labels             [nets.Labels]uint8
}{
	{false, false, [...]uint8{nets.Empty, nets.Wall, nets.Left, nets.Across, nets.Right, nets.Top, nets.Down, nets.Bottom}},
	{true, true, [...]uint8{nets.Empty, nets.Wall, nets.Bottom, nets.Down, nets.Top, nets.Right, nets.Across, nets.Left}},
	{true, false, [...]uint8{nets.Empty, nets.Wall, nets.Top, nets.Down, nets.Bottom, nets.Left, nets.Across, nets.Right}},
	{false, true, [...]uint8{nets.Empty, nets.Wall, nets.Right, nets.Across, nets.Left, nets.Bottom, nets.Down, nets.Top}},
}

// label averages some looks at a grid by the labeller, given places that are thought to be empty.
func (r *reader) label(g grid, empty []view.Point, looks int) cnn.Tensor {
	sum := cnn.NewTensor(g.cols, g.rows, nets.Exit+1)
	for _, symmetry := range symmetries[:looks] {
		mirror, cols, rows := view.Shift(0, 0), g.cols, g.rows
		if symmetry.turned {
			mirror = view.Homography{-1, 0, float64(cols), 0, -1, float64(rows), 0, 0, 1}
		}
		if symmetry.transposed {
			mirror, cols, rows = mirror.After(view.Homography{0, 1, 0, 1, 0, 0, 0, 0, 1}), rows, cols
		}
		h := g.After(mirror)
		features := nets.Features(r.Pyramid, h, cols, rows)
		var floor []int
		for _, place := range empty {
			if p := h.Inverse().Apply(place.X, place.Y); p.X >= 0 && p.Y >= 0 && p.X < float64(cols) && p.Y < float64(rows) {
				floor = append(floor, int(p.Y)*cols+int(p.X))
			}
		}
		r.work += 2 * cols * rows // the labeller is twice the finder's size
		nets.MarkFloor(features, floor)
		out := r.labeller.Run(features)
		for i := range cols * rows {
			p := mirror.Apply(float64(i%cols)+0.5, float64(i/cols)+0.5)
			total := sum.At(int(p.X), int(p.Y))
			for j, v := range out.At(i%cols, i/cols)[:len(total)] {
				if j < nets.Labels {
					j = int(symmetry.labels[j])
				}
				total[j] += v / float32(looks)
			}
		}
	}
	for i := 0; i < len(sum.Values); i += sum.Depth {
		cnn.LogSoftmax(sum.Values[i:][:nets.Labels])
	}
	return sum
}
