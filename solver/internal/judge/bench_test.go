package judge_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"valet/solver"
)

// wander gives the boards of a random walk.
func wander(p solver.Puzzle, moves int) string {
	rng := rand.New(rand.NewPCG(1, 2))
	var boards strings.Builder
	for range moves {
		legal := p.Moves()
		if next, _ := p.Play(legal[rng.IntN(len(legal))]); !next.Solved() {
			p = next
		}
		boards.WriteString(p.String() + "\n")
	}
	return boards.String()
}

func BenchmarkLongAnswers(b *testing.B) {
	repeat := func(s string, n int) func(solver.Puzzle) string {
		return func(solver.Puzzle) string { return strings.Repeat(s, n) }
	}
	boards := func(p solver.Puzzle) string { return wander(p, 40_000) }
	for _, c := range []struct {
		name, board string
		answer      func(solver.Puzzle) string
	}{
		{"moves", framed, repeat("Be\nBw\n", 99_000)},
		{"tiles", eight, boards},
		{"lots", answerFile(b, "lot.txt"), boards},
		{"damaged", eight, repeat("1 5 2\n0 4 3\n7 8 6 6\n", 30_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			p, err := solver.Parse(c.board, solver.Options{})
			if err != nil {
				b.Fatal(err)
			}
			answer := c.answer(p)
			for b.Loop() {
				p.Check(b.Context(), answer, solver.Options{})
			}
		})
	}
}
