package beam

import (
	"strconv"
	"testing"

	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
	"valet/solver/internal/tiles/learned"
)

func TestRowByRowAndNarrowBeamsAlwaysFinish(t *testing.T) {
	rng := boardtest.Seeded(6)
	shapes := []board.Grid{{Width: 2, Height: board.MaxSide}, {Width: board.MaxSide, Height: 2}, {Width: 3, Height: 20}, {Width: 13, Height: 11}, {Width: board.MaxSide, Height: board.MaxSide}}
	for width := 2; width <= 6; width++ {
		for height := 2; height <= 6; height++ {
			for range 20 {
				shapes = append(shapes, board.Grid{Width: width, Height: height})
			}
		}
	}
	for _, g := range shapes {
		b := boardtest.Mixed(boardtest.AtAnyGoal(g, rng), rng)
		boardtest.MustSolve(t, b, b.Result(newRowSolver(b.Position()).finish()))
		for _, estimator := range []*learned.Estimator{nil, Estimator(b.Position())} {
			path, _ := Search(b.Position(), estimator, boardtest.Ample(), 1+rng.IntN(8))
			boardtest.MustSolve(t, b, b.Result(path))
		}
	}
}

func TestLearnedEstimateBeatsTheHeuristic(t *testing.T) {
	for side := 5; side <= 8; side++ {
		var moves [2]int
		for _, b := range boardtest.MixedBoards(side, 8) {
			for i, estimator := range []*learned.Estimator{nil, Estimator(b.Position())} {
				path, _ := Search(b.Position(), estimator, boardtest.Ample(), 64)
				moves[i] += len(path)
			}
		}
		if 100*moves[1] > 95*moves[0] {
			t.Errorf("side %d: %d moves by the heuristic, and %d by the learned estimate", side, moves[0], moves[1])
		}
	}
}

func TestPatternsTakeNoMoreMovesThanByTheHeuristic(t *testing.T) {
	const side, width = 10, 256
	goal := boardtest.AtGoal(board.Grid{Width: side, Height: side})
	for name, source := range map[string]func(x, y int) int{
		"mirrored":   func(x, y int) int { return y*side + side - 1 - x },
		"transposed": func(x, y int) int { return x*side + y },
	} {
		b := boardtest.With(goal, make([]board.Tile, side*side))
		for cell := range b.Tiles {
			b.Tiles[cell] = goal.Tiles[source(cell%side, cell/side)]
		}
		if !b.Solvable() {
			b.Tiles[1], b.Tiles[2] = b.Tiles[2], b.Tiles[1]
		}
		plain, _ := Search(b.Position(), nil, boardtest.Ample(), width)
		path, _ := Search(b.Position(), Estimator(b.Position()), boardtest.Ample(), width)
		if boardtest.MustSolve(t, b, b.Result(path)); len(path) > len(plain) {
			t.Errorf("%s: %d moves, and %d by the heuristic", name, len(path), len(plain))
		}
	}
}

// A beam that has room for every path is a breadth-first search.
func TestBeamWithRoomForAllIsShortest(t *testing.T) {
	rng := boardtest.Seeded(7)
	for _, g := range []board.Grid{{Width: 2, Height: 3}, {Width: 3, Height: 2}, {Width: 4, Height: 4}} {
		boards := boardtest.BreadthFirst(boardtest.AtAnyGoal(g, rng), 1000)
		for range 30 {
			r := boards[rng.IntN(len(boards))]
			path, _ := newBeam(r.Position(), boardtest.Ample(), 4096).run()
			if boardtest.MustSolve(t, r.Board, r.Result(path)); len(path) != r.Distance {
				t.Errorf("%v to %v takes %d moves, not %d", r.Tiles, r.Goal, r.Distance, len(path))
			}
		}
	}
}

func TestEstimateDependsOnlyOnThePosition(t *testing.T) {
	rng := boardtest.Seeded(8)
	b := boardtest.Mixed(boardtest.AtAnyGoal(board.Grid{Width: 7, Height: 5}, rng), rng)
	beamPath, _ := newBeam(b.Position(), boardtest.Ample(), 4).run()
	var totals [2]int64
	for i, path := range [][]board.Direction{newRowSolver(b.Position()).finish(), beamPath} {
		p := b.Position()
		s := newHeuristic(p)
		for _, w := range path {
			totals[i] += s.change(p.Homes, uint16(p.Blank), board.Exit{To: uint16(p.Blank + p.Offset(w)), Direction: w})
			p.Play(w)
		}
	}
	if totals[0] != totals[1] || totals[0] >= 0 {
		t.Errorf("two ways to the goal change the estimate by %v", totals)
	}
}

func BenchmarkRowByRow(b *testing.B) {
	p, moves := boardtest.MixedBoards(board.MaxSide, 1)[0].Position(), 0
	for b.Loop() {
		moves = len(newRowSolver(p).finish())
	}
	b.ReportMetric(float64(moves*RowByRowWork), "work/op")
}

func BenchmarkBeam(b *testing.B) {
	for _, c := range []struct{ side, width int }{{5, 8192}, {10, 512}, {board.MaxSide, 16}} {
		b.Run(strconv.Itoa(c.side), func(b *testing.B) {
			p, budget := boardtest.MixedBoards(c.side, 1)[0].Position(), boardtest.Ample()
			var path []board.Direction
			for b.Loop() {
				path, _ = Search(p, Estimator(p), budget, c.width)
			}
			boardtest.ReportWork(b, budget)
			b.ReportMetric(float64(len(path)), "moves")
		})
	}
}
