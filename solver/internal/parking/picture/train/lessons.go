package main

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/parking/picture/paint"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/learn"
	"valet/solver/internal/picture/view"
)

// window is the side of an example, in cells.
const window = 8

type scene struct {
	paint.Scene
	pyramid *view.Pyramid
}

// markPhase asks two outputs for the cosine and sine of a place, at one turn to a cell.
func markPhase(m *learn.Marker, output int, place float64) {
	sin, cos := math.Sincos(2 * math.Pi * place)
	m.Value(output, cos, 2)
	m.Value(output+1, sin, 2)
}

func spread(rng *rand.Rand, most float64) float64 { return most * (2*rng.Float64() - 1) }

// shaken moves the corners of a window at random.
func shaken(rng *rand.Rand, h view.Homography, deviation float64) view.Homography {
	corners := view.Shift(0, 0).Corners(window, window)
	for i := range corners {
		corners[i].X += rng.NormFloat64() * deviation
		corners[i].Y += rng.NormFloat64() * deviation
	}
	return h.After(view.Through(window, window, corners))
}

// anyhow maps a window to somewhere about the lot, at some angle and scale.
func anyhow(rng *rand.Rand, s *scene, angle, scale float64) view.Homography {
	cols, rows, stretch := float64(s.Cols), float64(s.Rows), 1+spread(rng, 0.12)*rng.Float64()
	return view.Shift(cols/2+spread(rng, cols/2), rows/2+spread(rng, rows/2)).
		After(view.Turn(angle, scale)).After(view.Stretch(stretch, 1/stretch)).After(view.Shift(-window/2, -window/2))
}

// finding shows a scene through a grid that may be anywhere, tilted and of the wrong pitch.
func finding(rng *rand.Rand, s *scene) (cnn.Tensor, learn.Judge) {
	const near, far = 0.2, 0.36 // as the logarithm of a ratio of pitches
	wrong, rough := spread(rng, near), rng.Float64()
	if rng.IntN(4) == 0 {
		wrong = math.Copysign(far+rng.Float64()*0.7, wrong)
	}
	h := shaken(rng, anyhow(rng, s, spread(rng, 0.25*rough), math.Exp(wrong)), 0.5*rough)
	if rng.IntN(4) == 0 { // as the grid is once it has nearly settled
		wrong = 0
		h = shaken(rng, aligned(rng, s.Cols, s.Rows), 0.2)
	}
	return nets.Features(s.pyramid, s.Grid.After(h), window, window), func(x, y int, m *learn.Marker) {
		p := h.Apply(float64(x)+0.5, float64(y)+0.5)
		depth := min(p.X, p.Y, float64(s.Cols)-p.X, float64(s.Rows)-p.Y)
		in := depth > 0 && len(s.Cars) > 0 && math.Abs(wrong) <= near
		m.Odds(nets.Near, in, 1)
		if in {
			markPhase(m, nets.PhaseX, p.X-0.5)
			markPhase(m, nets.PhaseY, p.Y-0.5)
		}
	}
}

// aligned puts a window on whole cells, over most of the lot or part of a large one.
func aligned(rng *rand.Rand, cols, rows int) view.Homography {
	offset := func(cells int) float64 {
		slack := cells - window
		return float64(min(slack, 0) - 1 + rng.IntN(max(slack, -slack)+3))
	}
	return view.Shift(offset(cols), offset(rows))
}

// labelling shows a scene through a grid that fits it more or less, or now and then through a false one.
func labelling(rng *rand.Rand, s *scene) (cnn.Tensor, learn.Judge) {
	h := aligned(rng, s.Cols, s.Rows)
	origin := image.Pt(int(h[2]), int(h[5]))
	fits := len(s.Cars) > 0
	switch rng.IntN(24) {
	case 0:
		h, fits = h.After(view.Shift(0.5, float64(rng.IntN(2))/2)), false
	case 1:
		h, fits = h.After(view.Shift(0, 0.5)), false
	case 2, 3, 4:
		scale := []float64{0.5, 0.6, 0.67, 0.7, 0.75, 0.8, 1.22, 1.33, 1.5, 2}[rng.IntN(10)]
		pitch := []view.Point{{X: scale, Y: scale}, {X: scale, Y: 1}, {X: 1, Y: scale}}[rng.IntN(3)]
		h = view.Stretch(pitch.X, pitch.Y).After(aligned(rng, int(float64(s.Cols)/pitch.X), int(float64(s.Rows)/pitch.Y)))
		h, fits = view.Shift(float64(rng.IntN(2)), float64(rng.IntN(2))).After(h), false
	}
	rough := rng.Float64()
	h = shaken(rng, h.After(view.Shift(spread(rng, 0.1*rough), spread(rng, 0.1*rough))), 0.15*rough)
	features := nets.Features(s.pyramid, s.Grid.After(h), window, window)

	// The reader learns the floor from its own first look, which may have been wrong here and there.
	if rng.IntN(5) < 3 {
		var empty []int
		mistakes := rng.Float64() * rng.Float64() * 0.25
		for i := range window * window {
			cell := origin.Add(image.Pt(i%window, i/window))
			if s.contains(cell) && (s.label(cell) == nets.Empty) != (rng.Float64() < mistakes) {
				empty = append(empty, i)
			}
		}
		if !fits {
			empty = alike(features, rng.IntN(window*window))
		}
		nets.MarkFloor(features, empty)
	}
	return features, func(x, y int, m *learn.Marker) {
		cell := origin.Add(image.Pt(x, y))
		m.Odds(nets.InLot, fits && s.contains(cell), 1)
		switch {
		case !fits:
		case s.contains(cell):
			m.Choice(0, nets.Labels, s.label(cell), 2)
			m.Odds(nets.Target, cell.In(s.Cars[0]), 1)
		default:
			m.Odds(nets.Exit, cell == s.Exit, 1)
		}
	}
}

// alike lists the cells whose middles have about the colour of one cell's: a false grid has a floor too.
func alike(features cnn.Tensor, chosen int) (cells []int) {
	middle := func(i int) []float32 {
		return features.At(i%window*nets.Side+nets.Side/2, i/window*nets.Side+nets.Side/2)[:3]
	}
	for i := range window * window {
		if slices.EqualFunc(middle(i), middle(chosen), func(a, b float32) bool { return max(a-b, b-a) < 0.2 }) {
			cells = append(cells, i)
		}
	}
	return cells
}

func (s *scene) contains(cell image.Point) bool { return cell.In(image.Rect(0, 0, s.Cols, s.Rows)) }

func (s *scene) label(cell image.Point) int {
	for _, car := range s.Cars {
		if cell.In(car) {
			return nets.Part(cell.X-car.Min.X+cell.Y-car.Min.Y, car.Dx(), car.Dy())
		}
	}
	if slices.Contains(s.Walls, cell) {
		return nets.Wall
	}
	return nets.Empty
}
