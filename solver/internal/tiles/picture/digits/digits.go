// Package digits is the shape of the network that reads a number of one or two digits, what it is shown,
// and what it answers. The reader and its trainer share it. It uses cnn and view.
package digits

import (
	"math"

	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

// The size of a patch in pixels, and the height of the number in its middle.
const (
	Width  = 24
	Height = 16
	tall   = 11
)

// The network's outputs.
const (
	Centred = 0         // the log odds that a whole number is in the middle, at about the right height
	Tens    = 1         // a softmax of ten; a single digit has 0
	Units   = Tens + 10 // likewise
)

// Network is the network without its weights. It reduces a patch to one pixel.
func Network() cnn.Network {
	return cnn.Network{
		{Width: 4, Height: 4, Stride: 2, In: 1, Out: 16},
		{Width: 4, Height: 4, Stride: 2, In: 16, Out: 24},
		{Width: 2, Height: 2, Stride: 2, In: 24, Out: 32},
		{Width: 3, Height: 2, Stride: 2, In: 32, Out: 48},
		{Width: 1, Height: 1, Stride: 1, In: 48, Out: 24},
	}
}

// Patch straightens the part of a picture where a frame puts a number: at its origin, one unit high.
// Colours are measured along the axis on which they differ most, so that any ink on any ground looks alike.
func Patch(p *view.Pyramid, frame view.Homography) cnn.Tensor {
	samples := p.Sample(frame.Moved(-0.5*Width/tall, -0.5*Height/tall).Scaled(1.0/tall, 1.0/tall), Width, Height)
	var colours [Width * Height][3]float64
	var weights [Width * Height]float64 // the middle counts most
	var mean [3]float64
	total := 1e-9
	for i, c := range samples {
		if c.R >= 0 {
			x, y := float64(2*(i%Width)+1)/Width-1, float64(2*(i/Width)+1)/Height-1
			colours[i], weights[i] = [3]float64{float64(c.R), float64(c.G), float64(c.B)}, (1-x*x)*(1-x*x)*(1-y*y)
			total += weights[i]
			for k := range mean {
				mean[k] += weights[i] * colours[i][k]
			}
		}
	}
	for i, weight := range weights {
		for k := range mean {
			if weight > 0 {
				colours[i][k] -= mean[k] / total
			}
		}
	}

	// Power iteration finds the axis. Ink is the rarer end of it, which the skew tells.
	patch, axis := cnn.NewTensor(Width, Height, 1), [3]float64{0.5, 0.8, 0.3}
	var variance, skew float64
	for range 3 {
		var next [3]float64
		variance, skew = 0, 0
		for i := range colours {
			c := &colours[i]
			v := c[0]*axis[0] + c[1]*axis[1] + c[2]*axis[2]
			patch.Values[i] = float32(v)
			share := v * weights[i]
			next[0], next[1], next[2] = next[0]+share*c[0], next[1]+share*c[1], next[2]+share*c[2]
			variance, skew = variance+share*v, skew+share*v*v
		}
		for k := range axis {
			axis[k] = next[k] / math.Sqrt(next[0]*next[0]+next[1]*next[1]+next[2]*next[2]+1e-9)
		}
	}
	const noise = 3
	deviation := math.Sqrt(variance/total) + noise
	for i, v := range patch.Values {
		patch.Values[i] = v / float32(math.Copysign(0.7*deviation+0.25*math.Abs(float64(v)), skew))
	}
	return patch
}
