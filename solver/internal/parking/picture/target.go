package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/view"
)

// target picks the car that must leave and the cell outside its exit, by the labeller's odds and the
// game's customs. It is sure unless another car, or the other end of the lane, comes close.
func (l *lot) target(cars []Car) (target int, exit image.Point, sure bool) {
	best, second := math.Inf(-1), math.Inf(-1)
	for i, car := range cars {
		x, y := car.Cells.Min.X, car.Cells.Min.Y
		ends := [2]image.Point{{l.cols, y}, {-1, y}}
		if car.Cells.Dy() > 1 {
			ends = [2]image.Point{{x, l.rows}, {x, -1}}
		}
		for _, end := range ends {
			odds := l.standsOut(cars, i) + l.leavesBy(car.Cells, end)
			if odds > best {
				target, exit, best, odds = i, end, odds, best
			}
			second = max(second, odds)
		}
	}
	return target, exit, best-second > 1.5
}

// standsOut is the log odds that a car is the target, by its looks.
func (l *lot) standsOut(cars []Car, i int) float64 {
	car := cars[i]
	odds := float64(l.at(car.Cells.Min)[nets.Target]+l.at(car.Cells.Max.Sub(image.Pt(1, 1)))[nets.Target]) / 2
	if car.Cells.Dx()*car.Cells.Dy() > 2 {
		odds--
	}
	nearest := int32(120)
	for j, other := range cars {
		if j != i {
			nearest = min(nearest, view.Contrast(car.Colour, other.Colour))
		}
	}
	return odds + float64(nearest)/60
}

// leavesBy is the log odds that a car would leave by a cell at one end of its lane.
func (l *lot) leavesBy(car image.Rectangle, exit image.Point) float64 {
	odds := 0.6 * float64(max(-5, l.at(exit)[nets.Exit]))
	// The usual exit is on the right, just above the middle, though the lot may be seen turned.
	switch exit {
	case image.Pt(l.cols, (l.rows-1)/2), image.Pt(l.cols/2, l.rows), image.Pt(-1, l.rows/2), image.Pt((l.cols-1)/2, -1):
		odds += 2.5
	}
	if exit.X == l.cols {
		odds += 2
	}
	// A puzzle can be solved, so nothing that stays in the lane is in the way.
	way := car.Union(image.Rectangle{exit, exit.Add(image.Pt(1, 1))})
	for _, p := range l.pieces {
		if p.label != nets.Empty && p.Rectangle != car && p.In(way) {
			odds -= 5
		}
	}
	return odds
}

// colour is the commonest colour on a car, where vivid paint counts for more than glass and shadow.
func (r *reader) colour(g grid, car image.Rectangle) view.Colour {
	const density, rim, alike = 7, 1, 60
	h := g.part(car).After(view.Turn(0, 1.0/density)).After(view.Shift(rim, rim))
	samples := r.Sample(h, car.Dx()*density-2*rim, car.Dy()*density-2*rim)
	best, most := view.Colour{R: 128, G: 128, B: 128}, int32(0)
	for _, c := range samples {
		var sum view.Colour
		var count int32
		for _, d := range samples {
			if c.R|d.R >= 0 && view.Contrast(c, d) < alike {
				sum, count = view.Colour{R: sum.R + d.R, G: sum.G + d.G, B: sum.B + d.B}, count+1
			}
		}
		if weight := count * (40 + max(c.R, c.G, c.B) - min(c.R, c.G, c.B)); weight > most {
			best, most = view.Colour{R: sum.R / count, G: sum.G / count, B: sum.B / count}, weight
		}
	}
	return best
}
