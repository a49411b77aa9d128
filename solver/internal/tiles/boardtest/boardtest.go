// Package boardtest has the boards and the plain search that the tile engines
// are tested with. Only tests use it.
package boardtest

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
	"valet/solver/puzzle"
)

// Seeded gives the same numbers on every run.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 15)) }

// SearchWithin begins a search.
func SearchWithin(limits search.Limits) *search.Search {
	return search.New(context.Background(), search.Objective{}, limits)
}

// Ample is a budget with no limit.
func Ample() *search.Budget { return &SearchWithin(search.Limits{}).Budget }

// AtGoal is a solved board with the usual goal.
func AtGoal(g board.Grid) *board.Board {
	return &board.Board{Width: g.Width, Height: g.Height, Tiles: board.Counting(g.Cells(), 1), Goal: board.Counting(g.Cells(), 1)}
}

// AtAnyGoal is a solved board whose goal is drawn at random.
func AtAnyGoal(g board.Grid, rng *rand.Rand) *board.Board {
	b := AtGoal(g)
	rng.Shuffle(g.Cells(), func(i, j int) { b.Goal[i], b.Goal[j] = b.Goal[j], b.Goal[i] })
	return With(b, slices.Clone(b.Goal))
}

// With is another position with the same goal.
func With(b *board.Board, tiles []board.Tile) *board.Board {
	return &board.Board{Width: b.Width, Height: b.Height, Tiles: tiles, Goal: b.Goal}
}

// Mixed is drawn evenly from the solvable boards.
func Mixed(b *board.Board, rng *rand.Rand) *board.Board {
	for b = With(b, slices.Clone(b.Tiles)); ; {
		rng.Shuffle(len(b.Tiles), func(i, j int) { b.Tiles[i], b.Tiles[j] = b.Tiles[j], b.Tiles[i] })
		if b.Solvable() {
			return b
		}
	}
}

// Wandered is the board after random moves that never turn back.
func Wandered(b *board.Board, rng *rand.Rand, moves int) *board.Board {
	b = With(b, slices.Clone(b.Tiles))
	for blank, before := b.Blank(), -1; moves > 0; {
		if to := b.Neighbour(blank, board.Direction(rng.IntN(4))); to >= 0 && to != before {
			b.Tiles[blank], b.Tiles[to] = b.Tiles[to], 0
			blank, before, moves = to, blank, moves-1
		}
	}
	return b
}

// Packed is a board of up to 16 cells in one word.
func Packed(tiles []board.Tile) (word uint64) {
	for cell, t := range tiles {
		word |= uint64(t) << (4 * cell)
	}
	return word
}

// Reached is a board with its distance from the goal.
type Reached struct {
	*board.Board
	Distance int
}

// BreadthFirst lists the boards nearest to a solved one, up to a number. It is
// the plain search that the engines are held to.
func BreadthFirst(goal *board.Board, most int) []Reached {
	queue, seen := []Reached{{goal, 0}}, map[uint64]bool{Packed(goal.Tiles): true}
	for i := 0; i < len(queue) && len(queue) < most; i++ {
		from := queue[i]
		for w, blank := board.Up, from.Blank(); w <= board.Right; w++ {
			if to := from.Neighbour(blank, w); to >= 0 {
				tiles := slices.Clone(from.Tiles)
				tiles[blank], tiles[to] = tiles[to], 0
				if !seen[Packed(tiles)] {
					seen[Packed(tiles)] = true
					queue = append(queue, Reached{With(goal, tiles), from.Distance + 1})
				}
			}
		}
	}
	return queue
}

// MustSolve replays a result through the rules.
func MustSolve(t testing.TB, b *board.Board, result puzzle.Result) {
	t.Helper()
	end, err := b.Play(result.Moves...)
	if result.Status != puzzle.Solved || err != nil || !end.Solved() || len(result.Text) != result.Steps || result.LowerBound > result.Steps {
		t.Fatalf("%s, %q (at least %d) does not solve\n%vfor the goal %v: %v", result.Status, result.Text, result.LowerBound, b, b.Goal, err)
	}
}

// MixedBoards are random solvable squares.
func MixedBoards(side, count int) (boards []*board.Board) {
	rng := Seeded(side)
	for range count {
		boards = append(boards, Mixed(AtGoal(board.Grid{Width: side, Height: side}), rng))
	}
	return boards
}

// ReportWork gives the counted work, to be compared with ns/op.
func ReportWork(b *testing.B, budget *search.Budget) {
	b.ReportMetric(float64(budget.Spent())/float64(b.N), "work/op")
}
