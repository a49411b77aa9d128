// Train teaches the network that reads numbers from pictures that it draws itself, and from nothing else,
// and prints its weights. It is seeded. docs/pictures.md gives the commands that make weights.bin.
package main

import (
	"flag"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/learn"
	"valet/solver/internal/picture/view"
	"valet/solver/internal/tiles/picture/digits"
)

func main() {
	steps := flag.Int("steps", 20000, "batches to learn from")
	flag.Parse()
	families := readFonts(flag.Arg(0))
	if families == nil {
		log.Fatal("usage: train [-steps N] FOLDER, where fonts.sh has filled the folder")
	}
	// Painting is slow, so each scene is looked at a few times.
	const looks, pool = 3, 512
	var scenes []*scene
	taken := 0
	course := learn.Course{Size: image.Pt(digits.Width, digits.Height), Steps: *steps, Batch: 64}
	course.Example = func(rng *rand.Rand) (cnn.Tensor, learn.Judge) {
		for len(scenes) < pool {
			scenes = append(scenes, newScene(rng, families))
		}
		s := scenes[rng.IntN(pool)]
		if taken++; taken%looks == 0 {
			scenes = scenes[1:]
		}
		return s.example(rng)
	}
	if _, err := os.Stdout.Write(course.Train(digits.Network())); err != nil {
		log.Fatal(err)
	}
}

// example shows a scene through a frame that fits it more or less, or now and then through a false one.
func (s *scene) example(rng *rand.Rand) (cnn.Tensor, learn.Judge) {
	spread := func(most float64) float64 { return most * (rng.Float64() - rng.Float64()) }
	beyond := func(low, high float64) float64 { return math.Copysign(low+(high-low)*rng.Float64(), spread(1)) }
	x, y, scale, centred := spread(0.2), spread(0.17), math.Exp(spread(0.25)), s.number >= 0
	if !centred {
		x = spread(0.6)
	}
	switch rng.IntN(20) {
	case 0, 1: // one digit of two
		if s.pair {
			x, centred = beyond(0.5, 0.8)*max(s.half, 0.6), false
		}
	case 2:
		x, centred = beyond(0.4, 0.9), false
	case 3:
		y, centred = beyond(0.33, 0.7), false
	case 4: // a part of a digit, or its hole
		x, y, scale, centred = spread(s.half), spread(0.5), 0.3+0.3*rng.Float64(), false
	}
	narrowed := max(math.Exp(spread(0.4)), s.half)
	frame := s.frame.Moved(x, y).After(view.Turn(spread(0.25), scale)).After(view.Homography{narrowed, spread(0.25), 0, 0, 1, 0, 0, 0, 1})
	return digits.Patch(s.Pyramid, frame), func(_, _ int, m *learn.Marker) {
		m.Odds(digits.Centred, centred, 1)
		if centred {
			m.Choice(digits.Tens, 10, s.number/10, 1)
			m.Choice(digits.Units, 10, s.number%10, 1)
		}
	}
}
