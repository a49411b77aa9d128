package learn

import (
	"image"
	"math"
	"math/rand/v2"

	"valet/solver/internal/picture/cnn"
)

// A learner is a layer with what back-propagation and the optimiser keep about it.
type learner struct {
	*cnn.Layer
	in, out, blame         cnn.Tensor // blame is the gradient of the loss at out
	patches                []float32  // the inputs under the kernel, a row for each output pixel
	reverse                matrix     // the weights transposed
	exact, exactBias       []float32  // the weights before rounding
	gradient, momentum     []float32
	biasGradient, biasMean []float32
	biasSquare             []float32
}

// newLearners gives a network random weights, and room for examples of some size in pixels.
func newLearners(n cnn.Network, size image.Point, rng *rand.Rand) []*learner {
	var learners []*learner
	for i := range n {
		l := &learner{Layer: &n[i]}
		size = size.Div(l.Stride)
		l.out, l.blame = cnn.NewTensor(size.X, size.Y, l.Out), cnn.NewTensor(size.X, size.Y, l.Out)
		l.patches = make([]float32, size.X*size.Y*l.Inputs())
		count := l.Inputs() * l.Out
		l.exact, l.gradient, l.momentum = make([]float32, count), make([]float32, count), make([]float32, count)
		l.exactBias, l.biasGradient, l.biasMean, l.biasSquare = make([]float32, l.Out), make([]float32, l.Out), make([]float32, l.Out), make([]float32, l.Out)
		spread := math.Sqrt(2 / float64(l.Inputs()))
		if l.Stride == 1 {
			spread /= 4
		}
		for j := range l.exact {
			l.exact[j] = float32(rng.NormFloat64() * spread)
		}
		l.publish(false)
		learners = append(learners, l)
	}
	return learners
}

// eachSpan pairs the parts of the patches with the parts of a tensor, shaped as the input, that they cover.
func (l *learner) eachSpan(t cnn.Tensor, visit func(patch, source []float32)) {
	for y := range l.out.Height {
		for x := range l.out.Width {
			patches := l.patches[(y*l.out.Width+x)*l.Inputs():]
			for row := range l.Height {
				patch, source, n := l.Span(&t, x, y, row)
				visit(patches[patch:][:n], t.Values[source:][:n])
			}
		}
	}
}

// forward does what cnn.Network.Run does, and keeps what backward needs.
func forward(learners []*learner, t cnn.Tensor) cnn.Tensor {
	for i, l := range learners {
		l.in = t
		clear(l.patches)
		l.eachSpan(t, func(patch, source []float32) { copy(patch, source) })
		for j := 0; j < len(l.out.Values); j += l.Out {
			copy(l.out.Values[j:], l.Bias)
		}
		if l.Residual() {
			add(l.out.Values, t.Values)
		}
		multiply(l.out.Values, dense(l.patches, l.Inputs()), dense(l.Weights, l.Out))
		t = l.out
		if i < len(learners)-1 {
			for j, v := range t.Values {
				bits := math.Float32bits(v)
				t.Values[j] = math.Float32frombits(bits &^ uint32(int32(bits)>>31)) // ReLU without a branch
			}
		}
	}
	return t
}

// backward adds to the gradients, given the blame of the last layer.
func backward(learners []*learner) {
	for i := len(learners) - 1; ; i-- {
		l := learners[i]
		blame := dense(l.blame.Values, l.Out)
		multiply(l.gradient, dense(l.patches, l.Inputs()).transposed(), blame)
		for j := 0; j < len(blame.values); j += l.Out {
			add(l.biasGradient, blame.values[j:])
		}
		if i == 0 {
			return
		}
		before := learners[i-1].blame
		clear(before.Values)
		if l.Residual() {
			copy(before.Values, blame.values)
		}
		clear(l.patches)
		multiply(l.patches, blame, l.reverse)
		l.eachSpan(before, func(patch, source []float32) { add(source, patch) })
		for j, v := range l.in.Values {
			active := uint32(-int32(math.Float32bits(v)) >> 31)
			before.Values[j] = math.Float32frombits(math.Float32bits(before.Values[j]) & active)
		}
	}
}

// add adds the first values to the whole of sum.
func add(sum, values []float32) {
	for i, v := range values[:len(sum)] {
		sum[i] += v
	}
}

// step moves the weights by Muon (momentum, made orthogonal) and the biases by Adam.
func (l *learner) step(rate float32) {
	const keep, decay = 0.92, 0.03
	for i, g := range l.gradient {
		l.momentum[i] = keep*l.momentum[i] + g
		l.gradient[i] = g + keep*l.momentum[i]
	}
	for i, v := range orthogonal(dense(l.gradient, l.Out)).values {
		l.exact[i] -= rate * (v + decay*l.exact[i])
	}
	for i, g := range l.biasGradient {
		l.biasMean[i] += 0.1 * (g - l.biasMean[i])
		l.biasSquare[i] += 0.01 * (g*g - l.biasSquare[i])
		l.exactBias[i] -= 0.3 * rate * l.biasMean[i] / float32(math.Sqrt(float64(l.biasSquare[i]))+1e-6)
	}
	clear(l.gradient)
	clear(l.biasGradient)
}

// orthogonal brings a tall matrix's singular values near to 1, by Newton-Schulz iteration. It spoils m.
func orthogonal(m matrix) matrix {
	scale := float32(1 / (math.Sqrt(sumOfSquares(m.values)) + 1e-12))
	for i := range m.values {
		m.values[i] *= scale
	}
	for range 5 {
		gram, square := make([]float32, m.cols*m.cols), make([]float32, m.cols*m.cols)
		multiply(gram, m.transposed(), m)
		multiply(square, dense(gram, m.cols), dense(gram, m.cols))
		for i := range gram {
			gram[i] = 2.0315*square[i] - 4.775*gram[i]
		}
		for i := range m.cols {
			gram[i*m.cols+i] += 3.4445
		}
		next := make([]float32, len(m.values))
		multiply(next, m, dense(gram, m.cols))
		m.values = next
	}
	return m
}

func sumOfSquares(values []float32) (sum float64) {
	for _, v := range values {
		sum += float64(v * v)
	}
	return sum
}

// quantise writes the exact weights as cnn.Network.Load reads them. Coarse steps keep the module small.
func (l *learner) quantise() (data []byte) {
	const stepsToDeviation = 2.5
	round := func(v, low, high float64) int { return int(max(low, min(math.Round(v), high))) }
	rows := dense(l.exact, l.Out).transposed().packed()
	for o, bias := range l.exactBias {
		row := rows.values[o*rows.cols:][:rows.cols]
		step := round(math.Sqrt(sumOfSquares(row)/float64(len(row)))/stepsToDeviation/cnn.StepUnit, 1, 255)
		nibble := func(w float32) byte { return byte(8 + round(float64(w)/float64(step)/cnn.StepUnit, -8, 7)) }
		data = append(data, byte(step), byte(round(float64(bias)/cnn.BiasUnit, -128, 127)))
		for j := 0; j < len(row); j += 2 {
			data = append(data, nibble(row[j])|nibble(row[j+1])<<4)
		}
	}
	return data
}

// publish gives the layer the exact weights, or else the rounded ones, so that it learns to allow for the rounding.
func (l *learner) publish(rounded bool) {
	l.Weights, l.Bias = l.exact, l.exactBias
	if rounded {
		alone := cnn.Network{*l.Layer}
		alone.Load(string(l.quantise()))
		*l.Layer = alone[0]
	}
	l.reverse = dense(l.Weights, l.Out).transposed().packed()
}
