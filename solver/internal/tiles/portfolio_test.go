package tiles

import (
	"slices"
	"testing"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/beam"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
	"valet/solver/internal/tiles/ida"
	"valet/solver/puzzle"
)

func TestLargeBoardsImproveWithWorkAndRepeatExactly(t *testing.T) {
	for _, c := range []struct{ side, most int }{{5, 135}, {6, 270}, {7, 470}, {10, 1600}, {20, 20_000}} {
		b := boardtest.Mixed(boardtest.AtGoal(board.Grid{Width: c.side, Height: c.side}), boardtest.Seeded(c.side))
		solve := func(work int64) puzzle.Result { return Solve(b, boardtest.SearchWithin(search.Limits{Work: work})) }
		first, later := solve(1e6), solve(120e6)
		boardtest.MustSolve(t, b, first)
		boardtest.MustSolve(t, b, later)
		if later.Optimal || later.LowerBound == 0 || later.Steps >= first.Steps || later.Steps > c.most {
			t.Errorf("side %d: %d moves and then %d, at least %d", c.side, first.Steps, later.Steps, later.LowerBound)
		}
		if again := solve(120e6); again.Text != later.Text {
			t.Errorf("side %d: the same work gave another answer", c.side)
		}
	}
}

func TestAMirroredBoardIsNotLeftToTheLearnedEstimate(t *testing.T) {
	goal := boardtest.AtGoal(board.Grid{Width: 10, Height: 10})
	tiles := slices.Clone(goal.Tiles)
	for row := range slices.Chunk(tiles, goal.Width) {
		slices.Reverse(row)
	}
	tiles[1], tiles[2] = tiles[2], tiles[1] // which makes it solvable
	b := boardtest.With(goal, tiles)
	result := Solve(b, boardtest.SearchWithin(search.Limits{Work: 600e6}))
	boardtest.MustSolve(t, b, result)
	if result.Steps > 2000 { // the learned estimate alone takes about 2,500
		t.Errorf("%d moves", result.Steps)
	}
}

func TestQuickTakesABeamsAnswer(t *testing.T) {
	b := boardtest.Mixed(boardtest.AtGoal(board.Grid{Width: 6, Height: 6}), boardtest.Seeded(13))
	result := Solve(b, search.New(t.Context(), search.Objective{Quick: true}, search.Limits{}))
	if boardtest.MustSolve(t, b, result); result.Optimal || result.Steps >= len(beam.RowByRow(b.Position())) {
		t.Errorf("%+v", result)
	}
}

// A beam often finds a shortest answer first, and not that of IDA*.
func TestBeamsAnswerIsNotCalledProvenWhereThereAreTables(t *testing.T) {
	b := boardtest.Wandered(boardtest.AtGoal(board.Grid{Width: 4, Height: 4}), boardtest.Seeded(16), 12)
	path, _ := ida.Solve(b.Position(), boardtest.Ample(), func(int) {})
	for _, boundFirst := range []bool{true, false} {
		r := &portfolio{Search: boardtest.SearchWithin(search.Limits{}), board: b, start: b.Position()}
		if boundFirst {
			r.raise(len(path))
		}
		r.offer(path)
		if r.raise(len(path)); r.Stopped() {
			t.Errorf("with the bound first %v, the beam ended the search", boundFirst)
		}
	}
}
