package solver_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"valet/solver"
)

// BenchmarkBatch measures the whole path, from text to result.
func BenchmarkBatch(b *testing.B) {
	var tiles, lots strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		fmt.Fprintln(&tiles, strings.Trim(fmt.Sprint(random.Perm(9)), "[]"))
	}
	for seed := range 100 {
		lot, err := solver.Generate(ctx, solver.Recipe{Width: 6, Height: 6, Slides: 5 + seed%20, Seed: uint64(seed)}, solver.Options{})
		if err != nil {
			b.Fatal(err)
		}
		fmt.Fprintln(&lots, lot)
	}
	for _, batch := range [][2]string{{"100000 Eights", tiles.String()}, {"100 lots", lots.String()}, {"10000 programmes", strings.Repeat(floor, 10_000)}} {
		b.Run(batch[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for r := range solver.SolveAll(ctx, strings.NewReader(batch[1]), solver.Options{Metric: "slides"}) {
					if r.Status == solver.Invalid {
						b.Fatal(r.Error)
					}
				}
			}
		})
	}
}
