// Package cnn runs the small convolutional networks that look at pictures, and knows no puzzle.
// It uses only the standard library.
package cnn

import "math"

// A Tensor is a raster with several numbers at each pixel.
type Tensor struct {
	Width, Height, Depth int
	Values               []float32
}

// NewTensor returns a tensor of zeros.
func NewTensor(width, height, depth int) Tensor {
	return Tensor{width, height, depth, make([]float32, width*height*depth)}
}

// At is the numbers of one pixel.
func (t Tensor) At(x, y int) []float32 { return t.Values[(y*t.Width+x)*t.Depth:][:t.Depth] }

// A Layer is a convolution, padded with zeros.
type Layer struct {
	Width, Height, Stride int // of the kernel
	In, Out               int // channels; Out is a multiple of 8
	Weights               []float32
	Bias                  []float32
}

// Inputs is the number of values under the kernel. Weights has a row of Out for each.
func (l *Layer) Inputs() int { return l.Width * l.Height * l.In }

// Residual says whether the layer's input is added to its output.
func (l *Layer) Residual() bool { return l.Stride == 1 && l.In == l.Out }

// Span finds one row of the kernel for the output (x, y): n values that start
// at patch among the layer's inputs, and at source in the tensor.
func (l *Layer) Span(in *Tensor, x, y, row int) (patch, source, n int) {
	left, top := x*l.Stride-(l.Width-l.Stride)/2, y*l.Stride-(l.Height-l.Stride)/2
	if top+row < 0 || top+row >= in.Height {
		return 0, 0, 0
	}
	from, to := max(left, 0), min(left+l.Width, in.Width)
	return (row*l.Width + from - left) * l.In, ((top+row)*in.Width + from) * l.In, (to - from) * l.In
}

// A Network is a series of layers, with a ReLU after each but the last.
type Network []Layer

// Run gives the network's outputs for each cell.
func (n Network) Run(t Tensor) Tensor {
	for i := range n {
		t = n[i].apply(t)
		if i == len(n)-1 {
			break
		}
		for j, v := range t.Values {
			if v < 0 {
				t.Values[j] = 0
			}
		}
	}
	return t
}

func (l *Layer) apply(in Tensor) Tensor {
	out := NewTensor(in.Width/l.Stride, in.Height/l.Stride, l.Out)
	if l.Residual() {
		copy(out.Values, in.Values)
	}
	terms := make([]Term, l.Inputs())
	for y := range out.Height {
		for x := range out.Width {
			count := 0
			for row := range l.Height {
				patch, source, n := l.Span(&in, x, y, row)
				for i, v := range in.Values[source:][:n] {
					count += terms[count].Set(v, (patch+i)*l.Out)
				}
			}
			sums := out.At(x, y)
			Accumulate(sums, terms[:count], l.Weights)
			for o, bias := range l.Bias {
				sums[o] += bias
			}
		}
	}
	return out
}

// A Term is an input that is not zero, and where its weights start. After a ReLU about half are zero.
type Term struct {
	value float32
	row   uint32
}

// Set fills in a term. It gives 1 if the term counts and 0 if its value is zero, without a branch.
func (t *Term) Set(value float32, row int) int {
	*t = Term{value, uint32(row)}
	return int((math.Float32bits(value)&(1<<31-1) + (1<<31 - 1)) >> 31)
}

// Accumulate adds each term's row of weights, times its value, to the sums. It keeps eight at a time in registers.
func Accumulate(sums []float32, terms []Term, weights []float32) {
	for ; len(sums) > 0; sums, weights = sums[8:], weights[8:] {
		var a, b, c, d, e, f, g, h float32
		for _, t := range terms {
			w, v := (*[8]float32)(weights[t.row:]), t.value
			a, b, c, d = a+v*w[0], b+v*w[1], c+v*w[2], d+v*w[3]
			e, f, g, h = e+v*w[4], f+v*w[5], g+v*w[6], h+v*w[7]
		}
		for i, v := range [8]float32{a, b, c, d, e, f, g, h} {
			sums[i] += v
		}
	}
}

// The units of the bytes that hold an output's step and its bias.
const (
	StepUnit = 1.0 / 1024
	BiasUnit = 1.0 / 32
)

// Load fills in the weights from the start of data, and returns the rest. For each output of each layer, data has
// a step, a signed bias, and then the weights in four bits each, low bits first, as 8 plus a number of steps.
func (n Network) Load(data string) string {
	for i := range n {
		l := &n[i]
		inputs := l.Inputs()
		l.Weights, l.Bias = make([]float32, inputs*l.Out), make([]float32, l.Out)
		for o := range l.Bias {
			l.Bias[o] = float32(int8(data[1])) * BiasUnit
			for j := range inputs {
				l.Weights[j*l.Out+o] = float32(int(data[2+j/2]>>(j%2*4)&15)-8) * float32(data[0]) * StepUnit
			}
			data = data[2+inputs/2:]
		}
	}
	return data
}

// Sigmoid turns log odds into a probability.
func Sigmoid(odds float32) float64 { return 1 / (1 + math.Exp(-float64(odds))) }

// LogSoftmax turns the log odds of some alternatives into the logarithms of their probabilities.
func LogSoftmax(odds []float32) {
	sum := 0.0
	for _, v := range odds {
		sum += math.Exp(float64(v))
	}
	for i := range odds {
		odds[i] -= float32(math.Log(sum))
	}
}
