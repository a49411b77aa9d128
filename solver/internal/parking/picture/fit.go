package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// fit finds the grid that agrees best with the phases that the finder saw in an area of g.
func fit(g grid, field cnn.Tensor, area image.Rectangle) (grid, bool) {
	middleX, middleY := float64(area.Min.X+area.Max.X)/2, float64(area.Min.Y+area.Max.Y)/2
	var places []view.Point // the middles of the area's cells, from its own middle
	var phases [2][]complex128
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			places = append(places, view.Point{X: float64(x) + 0.5 - middleX, Y: float64(y) + 0.5 - middleY})
			out := field.At(x, y)
			weight := cnn.Sigmoid(out[nets.Near] + 2)
			for axis, at := range [2]int{nets.PhaseX, nets.PhaseY} {
				phases[axis] = append(phases[axis], complex(weight*float64(out[at]), weight*float64(out[at+1])))
			}
		}
	}

	// A phase gives a place only within its cell. A plane wave says which cell; least squares then
	// bends it into perspective, and gives less weight each time to the phases that disagree.
	h := view.Homography{8: 1}
	for axis := range phases {
		copy(h[3*axis:], planeWave(places, phases[axis], area.Dx(), axis))
	}
	for range 4 {
		var f view.Fit
		for i, place := range places {
			to := h.Apply(place.X, place.Y)
			missX, weightX := residual(phases[0][i], to.X)
			missY, weightY := residual(phases[1][i], to.Y)
			f.Add(place, view.Point{X: to.X + missX, Y: to.Y + missY}, weightX, weightY)
		}
		h = f.Solve(perspectiveRidge)
	}

	halfX, halfY := float64(area.Dx())/2, float64(area.Dy())/2
	round := func(v float64) int { return int(math.Floor(v + 1)) } // whole numbers are the middles of cells
	cells := image.Rect(round(h.Apply(-halfX, 0).X), round(h.Apply(0, -halfY).Y), round(h.Apply(halfX, 0).X), round(h.Apply(0, halfY).Y))
	sane := math.Abs(h[0]-1)+math.Abs(h[4]-1) < 0.8 && math.Abs(h[6])*halfX+math.Abs(h[7])*halfY < 0.3 // and not NaN
	whole := grid{Homography: g.After(view.Shift(middleX, middleY)).After(h.Inverse()).After(view.Shift(-0.5, -0.5))}
	return whole.part(cells), sane && !cells.Empty()
}

// perspectiveRidge keeps a few noisy phases from bending a grid that is flat.
const perspectiveRidge = 30

// planeWave gives the lot's coordinate along one axis as a·x + b·y + c, from how the phase
// turns between neighbours in a row and in a column.
func planeWave(places []view.Point, phases []complex128, width, axis int) []float64 {
	var across, down, start complex128
	for i, z := range phases {
		back := complex(real(z), -imag(z))
		if (i+1)%width != 0 {
			across += phases[i+1] * back
		}
		if i+width < len(phases) {
			down += phases[i+width] * back
		}
	}
	wave := []float64{turns(across), turns(down), 0}
	wave[axis]++
	for i, z := range phases {
		start += z * phase(-wave[0]*places[i].X-wave[1]*places[i].Y)
	}
	wave[2] = turns(start)
	return wave
}

// residual is how far a phase puts a place from where it was expected, and the weight to give that.
func residual(z complex128, expected float64) (miss, weight float64) {
	miss = turns(z * phase(-expected))
	return miss, (real(z)*real(z) + imag(z)*imag(z)) / (1 + miss*miss*60)
}

func turns(z complex128) float64 { return math.Atan2(imag(z), real(z)) / (2 * math.Pi) }

func phase(turns float64) complex128 {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return complex(cos, sin)
}
