// Package learn trains a network from examples, and knows no puzzle. It is no part of the product, and uses cnn.
package learn

import (
	"image"
	"log"
	"math"
	"math/rand/v2"

	"valet/solver/internal/picture/cnn"
)

// A Course is what a network is to learn from.
type Course struct {
	Size         image.Point // of every example, in pixels
	Steps, Batch int         // Batch is the examples in a step
	Example      func(*rand.Rand) (cnn.Tensor, Judge)
}

// A Judge marks the network's outputs for one place of an example.
type Judge func(x, y int, m *Marker)

// Train gives a network's weights, as cnn.Network.Load reads them. It is seeded, and logs its progress.
func (c Course) Train(network cnn.Network) (weights []byte) {
	const rate, report = 0.015, 500
	rng := rand.New(rand.NewPCG(1, 2))
	learners := newLearners(network, c.Size, rng)
	last := learners[len(learners)-1]
	var m Marker
	for step := range c.Steps {
		for range c.Batch {
			features, judge := c.Example(rng)
			out := forward(learners, features)
			clear(last.blame.Values)
			for i := range out.Width * out.Height {
				x, y := i%out.Width, i/out.Width
				m.out, m.blame = out.At(x, y), last.blame.At(x, y)
				judge(x, y, &m)
			}
			backward(learners)
		}
		for _, l := range learners {
			l.step(rate * min(float32(step+1)/50, 1-float32(step)/float32(c.Steps)))
			l.publish(step > c.Steps*3/4)
		}
		if (step+1)%report == 0 {
			n := float64(report * c.Batch)
			log.Printf("step %d: loss an example %.3f in odds, %.3f in values, %.3f in choices", step+1, m.odds/n, m.values/n, m.choices/n)
			m = Marker{}
		}
	}
	for _, l := range learners {
		weights = append(weights, l.quantise()...)
	}
	return weights
}

// A Marker adds up the loss of one place's outputs, and writes its gradient.
type Marker struct {
	out, blame            []float32
	odds, values, choices float64 // the losses
}

// Odds marks an output that is the log odds of something.
func (m *Marker) Odds(output int, truth bool, weight float64) {
	p := cnn.Sigmoid(m.out[output])
	if truth {
		p--
	}
	m.blame[output] = float32(weight * p)
	m.odds -= weight * math.Log(1-math.Abs(p)+1e-9)
}

// Value marks an output that is a measurement.
func (m *Marker) Value(output int, truth, weight float64) {
	miss := float64(m.out[output]) - truth
	m.blame[output] = float32(weight * miss)
	m.values += miss * miss / 2
}

// Choice marks count outputs that are a softmax. The truth counts from the first of them.
func (m *Marker) Choice(first, count, truth int, weight float64) {
	out, blame := m.out[first:][:count], m.blame[first:]
	odds, sum := make([]float64, count), 0.0
	for i := range odds {
		odds[i] = math.Exp(float64(out[i] - out[truth]))
		sum += odds[i]
	}
	for i, o := range odds {
		blame[i] = float32(weight * o / sum)
	}
	blame[truth] -= float32(weight)
	m.choices += math.Log(sum)
}
