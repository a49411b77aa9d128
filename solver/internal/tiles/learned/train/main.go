// Train fits the weights of the learned estimate, and writes them to a file.
//
// It is temporal-difference learning, TD(λ). A narrow beam solves random boards with
// the weights so far, and the estimate of each board on its path is moved towards what
// the rest of that path took.
package main

import (
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"valet/solver/internal/tiles/beam"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
	"valet/solver/internal/tiles/learned"
)

func main() {
	boards := flag.Int("boards", 256_000, "how many to solve")
	out := flag.String("o", "weights.bin", "the file to write")
	flag.Parse()
	if err := os.WriteFile(*out, train(*boards, log.Printf).Encode(), 0o600); err != nil {
		log.Fatal(err)
	}
}

const (
	width             = 128 // of the beam
	firstRate, lambda = 0.006, 0.85
	boardsPerStep     = 6
	largestError      = 15 // in moves: the most that one board teaches, and what getting stuck costs
)

// weight is one number that is being fitted, in moves, with what Adam keeps of its gradients.
type weight struct{ value, gradient, mean, square float64 }

type trainer struct {
	weights  [][learned.Terms]weight // by feature
	features []learned.Feature
}

func train(boards int, report func(format string, args ...any)) learned.Weights {
	t, random := &trainer{weights: make([][learned.Terms]weight, learned.FeatureCount())}, rand.New(rand.NewPCG(1, 1))
	// Before it has learned anything, it fetches far tiles first.
	for i := 1; i < learned.MaxSide*learned.MaxSide; i++ {
		x, y := i%learned.MaxSide, i/learned.MaxSide
		t.weights[learned.DistanceFeature(x, y)][0].value = float64(2*(x+y)+x*x+y*y) / 10
	}
	steps, solved, moves, cells := boards/boardsPerStep, 0, 0, 0
	for step := 1; step <= steps; step++ {
		model, progress := learned.NewModel(t.rounded()), float64(step)/float64(steps)
		for range boardsPerStep {
			p := randomBoard(random, step).Position()
			e := model.For(p)
			path := beam.Descend(p, e, boardtest.Ample(), width)
			if t.learn(e, p.Clone(), path) {
				solved, moves, cells = solved+1, moves+len(path), cells+p.Cells()
			}
		}
		t.descend(step, firstRate*min(1, 1.5*(1-progress)+0.02))
		if step%max(steps/10, 1) == 0 {
			report("%d boards: %d more solved, in %.3f moves a cell", step*boardsPerStep, solved, float64(moves)/float64(cells))
			solved, moves, cells = 0, 0, 0
		}
	}
	return forWideBeams(t.rounded())
}

// forWideBeams lightens the weights, since a wide beam gets round some of what costs
// a narrow one moves.
func forWideBeams(weights learned.Weights) learned.Weights {
	const share = 0.8
	for feature := range weights {
		for term, weight := range weights[feature] {
			weights[feature][term] = int(math.Round(share * float64(weight)))
		}
	}
	return weights
}

// randomBoard is mostly square, with the blank's home in a corner. Some are a short walk
// from the goal, and at first all, since a beam that knows nothing finishes no others.
func randomBoard(random *rand.Rand, step int) *board.Board {
	const walkedSteps, longestWalk = 400, 220
	sides := []int{4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 9, 10}
	side := sides[random.IntN(len(sides))]
	g := board.Grid{Width: side, Height: side}
	if random.IntN(8) == 0 {
		g.Height = 2 + random.IntN(side-2)
	}
	b := boardtest.AtGoal(g)
	if random.IntN(12) == 0 {
		b = boardtest.AtAnyGoal(g, random)
	}
	if step < walkedSteps || random.IntN(4) == 0 {
		return boardtest.Wandered(b, random, 5+random.IntN(min(20+step/2, longestWalk)))
	}
	return boardtest.Mixed(b, random)
}

// learn adds to the gradients for each board of a path, from its end backwards.
func (t *trainer) learn(e *learned.Estimator, p *board.Position, path []board.Direction) (solved bool) {
	for _, direction := range path {
		p.Play(direction)
	}
	sums, target := e.Sums(p.Homes), 0.0
	if solved = sums.Distance() == 0; !solved {
		target = float64(e.Estimate(sums))/learned.OneMove + largestError
	}
	for i := len(path) - 1; ; i-- {
		estimate := float64(e.Estimate(sums)) / learned.OneMove
		miss := min(max(target-estimate, -largestError), largestError) / learned.WholeBlend
		blend := e.Blend(sums)
		t.features = e.Features(p.Homes, t.features[:0])
		for _, feature := range t.features {
			for term, part := range blend {
				t.weights[feature][term].gradient += miss * float64(part)
			}
		}
		target = 1 + lambda*target + (1-lambda)*estimate
		if i < 0 {
			return solved
		}
		sums += e.Change(p.Homes, uint16(p.Blank-p.Offset(path[i])), uint16(p.Blank))
		p.Play(path[i] ^ 1)
	}
}

// descend takes one step of Adam. Its damping is high, so that a rare feature moves little.
func (t *trainer) descend(step int, rate float64) {
	const meanKept, squareKept, damping = 0.5, 0.998, 10
	warmth := 1 - math.Pow(squareKept, float64(step))
	for feature := 1; feature < len(t.weights); feature++ {
		for term := range learned.Terms {
			w := &t.weights[feature][term]
			w.mean = meanKept*w.mean + (1-meanKept)*w.gradient
			w.square = squareKept*w.square + (1-squareKept)*w.gradient*w.gradient
			w.value, w.gradient = w.value+rate*w.mean/(math.Sqrt(w.square/warmth)+damping), 0
		}
	}
}

func (t *trainer) rounded() learned.Weights {
	weights := make(learned.Weights, len(t.weights))
	for feature := range weights {
		for term, w := range &t.weights[feature] {
			weights[feature][term] = int(math.Round(w.value * learned.OneMove))
		}
	}
	return weights
}
