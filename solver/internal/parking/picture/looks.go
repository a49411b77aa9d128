package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/view"
)

// trust is the weight of the labeller's log odds beside customs and rules. It has seen only drawings, and is too sure of itself.
const trust = 0.5

// standsOut is the log odds that a car is the target, by its looks.
func (l *lot) standsOut(cars []Car, i int) float64 {
	car := cars[i]
	odds := trust * float64(l.at(car.Cells.Min)[nets.Target]+l.at(car.Cells.Max.Sub(image.Pt(1, 1)))[nets.Target]) / 2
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

// leavesBy is the log odds that a cell just outside the lot is the exit, by its looks and by custom.
func (l *lot) leavesBy(exit image.Point) float64 {
	odds := trust * float64(max(-5, l.at(exit)[nets.Exit]))
	// The usual exit is on the right, just above the middle, though the lot may be seen turned.
	switch exit {
	case image.Pt(l.cols, (l.rows-1)/2), image.Pt(l.cols/2, l.rows), image.Pt(-1, l.rows/2), image.Pt((l.cols-1)/2, -1):
		odds += 2.5
	case image.Pt(-1, (l.rows-1)/2): // or mirrored
		odds++
	}
	if exit.X == l.cols {
		odds += 2
	}
	return odds
}

// seekFloor lowers the odds that a cell is empty if none of the floor's colour shows in it, and tiles the lot again.
// The labeller allows too much for cars that lean over their neighbours.
func (r *reader) seekFloor(l *lot) {
	const density, alike, penalty = 5, 90, 6
	samples := r.Sample(l.Scaled(1.0/density, 1.0/density), l.cols*density, l.rows*density)
	var floor []view.Colour // a few that the empty cells have in their middles
	for _, p := range l.pieces {
		if p.label == nets.Empty {
			floor = append(floor, samples[((p.Min.Y*density+density/2)*l.cols+p.Min.X)*density+density/2])
		}
	}
	shown := make([]int, l.cols*l.rows)
	for i, c := range samples {
		matches := 0
		for _, f := range floor {
			if view.Contrast(c, f) < alike {
				matches++
			}
		}
		if 3*matches >= len(floor) {
			shown[i/(l.cols*density*density)*l.cols+i/density%l.cols]++
		}
	}
	for i, count := range shown {
		if count < density {
			l.at(image.Pt(i%l.cols, i/l.cols))[nets.Empty] -= penalty
		}
	}
	l.tiling = l.tile(image.Rectangle{}, math.Inf(1))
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
