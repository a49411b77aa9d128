package learn

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"valet/solver/internal/picture/cnn"
)

func example() (cnn.Network, []*learner, cnn.Tensor) {
	rng, features := rand.New(rand.NewPCG(1, 1)), cnn.NewTensor(24, 16, 2)
	for i := range features.Values {
		features.Values[i] = float32(rng.NormFloat64())
	}
	network := cnn.Network{
		{Width: 4, Height: 4, Stride: 2, In: 2, Out: 16},
		{Width: 2, Height: 2, Stride: 2, In: 16, Out: 8},
		{Width: 3, Height: 1, Stride: 1, In: 8, Out: 8},
		{Width: 1, Height: 1, Stride: 1, In: 8, Out: 16},
	}
	return network, newLearners(network, image.Pt(features.Width, features.Height), rng), features
}

func TestTheReaderRunsTheNetworkThatWasTrained(t *testing.T) {
	network, learners, features := example()
	var weights []byte
	for _, l := range learners {
		weights = append(weights, l.quantise()...)
	}
	if rest := network.Load(string(weights)); rest != "" {
		t.Fatalf("%d bytes are left over", len(rest))
	}
	want := forward(learners, features).Values
	for i, got := range network.Run(features).Values {
		if math.Abs(float64(got-want[i])) > 1e-4 {
			t.Fatalf("output %d is %v, want %v", i, got, want[i])
		}
	}
}

func TestGradientsAgreeWithFiniteDifferences(t *testing.T) {
	_, learners, features := example()
	loss := func() float64 { return sumOfSquares(forward(learners, features).Values) / 2 }
	copy(learners[len(learners)-1].blame.Values, forward(learners, features).Values)
	backward(learners)
	for i, l := range learners {
		const nudge = 0.002
		steepness := math.Sqrt(sumOfSquares(l.gradient))
		move := func(by float64) float64 {
			for j, g := range l.gradient {
				l.Weights[j] += g * float32(by/steepness)
			}
			return loss()
		}
		slope := (move(nudge) - move(-2*nudge)) / (2 * nudge)
		move(nudge)
		if !(math.Abs(slope/steepness-1) < 0.02) {
			t.Errorf("layer %d: the slope is %v, but its gradient says %v", i, slope, steepness)
		}
	}
}
