package nets

import (
	"slices"

	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// Side is the number of feature pixels along a cell. Each is made from 2×2 samples, so that thin lines survive.
const Side = 8

// The channels of a feature pixel.
const (
	light = iota
	redGreen
	yellowBlue
	edgeAcross // the contrast met in crossing the pixel; -1 outside the picture
	edgeDown
	unlikeFloor // from -1 to 1; 0 while the floor is unknown
	channels
)

// Features straightens the cells that h maps into the picture, and measures them.
func Features(p *view.Pyramid, h view.Homography, cols, rows int) cnn.Tensor {
	t := cnn.NewTensor(cols*Side, rows*Side, channels)
	width := 2*t.Width + 2 // with a rim of one sample
	samples := p.Sample(h.After(view.Turn(0, 0.5/Side)).After(view.Shift(-1, -1)), width, 2*t.Height+2)
	across, down := make([]int32, len(samples)), make([]int32, len(samples))
	for i := range len(samples) - width {
		across[i], down[i] = view.Contrast(samples[i], samples[i+1]), view.Contrast(samples[i], samples[i+width])
	}
	for y := range t.Height {
		for x := range t.Width {
			f := t.At(x, y)[:channels]
			i := (2*y+1)*width + 2*x + 1
			j := i + width
			a, b, c, d := samples[i], samples[i+1], samples[j], samples[j+1]
			if a.R|b.R|c.R|d.R < 0 {
				f[edgeAcross], f[edgeDown] = -1, -1
				continue
			}
			red, green, blue := float32(a.R+b.R+c.R+d.R), float32(a.G+b.G+c.G+d.G), float32(a.B+b.B+c.B+d.B)
			f[light] = (red+green+blue)*(1.0/1020) - 1.5
			f[redGreen] = (red - green) * (2.0 / 1020)
			f[yellowBlue] = (red + green - 2*blue) * (1.0 / 1020)
			f[edgeAcross] = 2.5 * saturate(float32(across[i-1]+2*across[i]+across[i+1]+across[j-1]+2*across[j]+across[j+1]), 400)
			f[edgeDown] = 2.5 * saturate(float32(down[i-width]+2*down[i]+down[j]+down[i+1-width]+2*down[i+1]+down[j+1]), 400)
		}
	}
	return t
}

// saturate maps 0 to 0, half to ½ and infinity to 1, so that a faint edge counts nearly as a strong one.
func saturate(v, half float32) float32 { return v / (v + half) }

// MarkFloor takes the median of some empty cells, numbered row by row, for the floor's pattern,
// and records how far each pixel of every cell is from it.
func MarkFloor(t cnn.Tensor, empty []int) {
	if len(empty) == 0 {
		return
	}
	cols := t.Width / Side
	for i := range Side * Side {
		var floor [3]float32
		values := make([]int, len(empty))
		for c := range floor {
			for k, cell := range empty {
				values[k] = int(t.At(cell%cols*Side+i%Side, cell/cols*Side+i/Side)[c] * 1024)
			}
			slices.Sort(values)
			floor[c] = float32(values[len(values)/2]) / 1024
		}
		for y := i / Side; y < t.Height; y += Side {
			for x := i % Side; x < t.Width; x += Side {
				f := t.At(x, y)
				var distance float32
				for c, v := range floor {
					distance += max(f[c]-v, v-f[c])
				}
				if f[edgeAcross] >= 0 {
					f[unlikeFloor] = 2*saturate(distance, 0.35) - 1
				}
			}
		}
	}
}
