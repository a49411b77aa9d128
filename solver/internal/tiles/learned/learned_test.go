package learned

import (
	"slices"
	"testing"

	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
)

func TestStoredWeightsFitTheFeatures(t *testing.T) {
	if weights := decode(stored); len(weights) != FeatureCount() || !slices.Equal(weights.Encode(), stored) || weights[0] != [Terms]int{} {
		t.Error("weights.bin was fitted to other features")
	}
}

func TestChangesAddUpToTheSums(t *testing.T) {
	rng := boardtest.Seeded(1)
	for range 100 {
		g := board.Grid{Width: 2 + rng.IntN(MaxSide-1), Height: 2 + rng.IntN(MaxSide-1)}
		p := boardtest.Mixed(boardtest.AtAnyGoal(g, rng), rng).Position()
		e := Fitted().For(p)
		sums := e.Sums(p.Homes)
		for range 100 {
			move := p.Exits[p.Blank][rng.IntN(len(p.Exits[p.Blank]))]
			sums += e.Change(p.Homes, move.To, uint16(p.Blank))
			p.Play(move.Direction)
		}
		if want := e.Sums(p.Homes); sums != want {
			t.Fatalf("%v: the changes add up to %x, not %x", g, sums, want)
		}
	}
}

// Turned half round, every tile of a board is far from home, which tries the room in Sums.
func TestEstimateIsTheBlendOfTheWeights(t *testing.T) {
	weights := decode(stored)
	for side := 3; side <= MaxSide; side++ {
		p := boardtest.AtGoal(board.Grid{Width: side, Height: side}).Position()
		slices.Reverse(p.Homes)
		e := Fitted().For(p)
		sums := e.Sums(p.Homes)
		want := int64(sums.Distance()) * OneMove * WholeBlend
		for _, feature := range e.Features(p.Homes, nil) {
			for term, part := range e.Blend(sums) {
				want += int64(weights[feature][term]) * int64(part)
			}
		}
		if got := e.Estimate(sums); got != want/WholeBlend {
			t.Errorf("side %d: %d, want %d", side, got, want/WholeBlend)
		}
	}
}

func TestMirrorImagesHaveTheSameEstimate(t *testing.T) {
	b := boardtest.Mixed(boardtest.AtGoal(board.Grid{Width: 7, Height: 5}), boardtest.Seeded(2))
	estimate := func() int64 {
		p := b.Position()
		e := Fitted().For(p)
		return e.Estimate(e.Sums(p.Homes))
	}
	want := estimate()
	for row := range b.Height {
		slices.Reverse(b.Tiles[row*b.Width:][:b.Width])
		slices.Reverse(b.Goal[row*b.Width:][:b.Width])
	}
	if got := estimate(); got != want {
		t.Errorf("%d, but %d in a mirror", want, got)
	}
}
