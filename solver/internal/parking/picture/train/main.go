// Train teaches one of the picture reader's networks from pictures that package paint draws, and from
// nothing else, and prints its weights. It is seeded. docs/pictures.md gives the command that makes weights.bin.
package main

import (
	"flag"
	"image"
	"log"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/parking/picture/paint"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/learn"
	"valet/solver/internal/picture/view"
)

func main() {
	steps := flag.Int("steps", 20000, "batches to learn from")
	flag.Parse()
	network, teach := nets.Finder(), finding
	switch {
	case flag.NArg() == 1 && flag.Arg(0) == "finder":
	case flag.NArg() == 1 && flag.Arg(0) == "labeller":
		network, teach = nets.Labeller(), labelling
	default:
		log.Fatal("usage: train [-steps N] finder|labeller")
	}
	debug.SetGCPercent(200)
	course := learn.Course{Size: image.Pt(window, window).Mul(nets.Side), Steps: *steps, Batch: batch, Example: (&pool{teach: teach}).example}
	if _, err := os.Stdout.Write(course.Train(network)); err != nil {
		log.Fatal(err)
	}
}

// pool is the scenes that examples are taken from. Painting is slow, so each step
// replaces only one, and each is seen about once for each example of a batch.
type pool struct {
	scenes []*scene
	teach  func(*rand.Rand, *scene) (cnn.Tensor, learn.Judge)
	taken  int
}

const batch = 16

func (p *pool) example(rng *rand.Rand) (cnn.Tensor, learn.Judge) {
	for len(p.scenes) < min(256, 32+p.taken/batch) {
		p.scenes = append(p.scenes, newScene(rng))
	}
	s := p.scenes[rng.IntN(len(p.scenes))]
	if p.taken++; p.taken%batch == 0 {
		p.scenes = p.scenes[1:]
	}
	return p.teach(rng, s)
}

func newScene(rng *rand.Rand) *scene {
	draw := paint.Lot
	if rng.IntN(9) == 0 {
		draw = paint.NoLot
	}
	s := draw(rng, 14+10*rng.Float64())
	return &scene{s, view.NewPyramid(s.Image)}
}
