package tiles

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
	"valet/solver/puzzle"
)

func byRows(b *board.Board) puzzle.Result { return ByRows(b, boardtest.SearchWithin(search.Limits{})) }

// mustKeepLines checks that the stages share out the moves and the tiles, and that
// each leaves its tiles at home for good.
func mustKeepLines(t *testing.T, b *board.Board, result puzzle.Result) {
	t.Helper()
	boardtest.MustSolve(t, b, result)
	finished, played := map[string]bool{}, 0
	for _, stage := range result.Stages {
		moves := result.Moves[played:stage.To]
		if stage.From != played || slices.ContainsFunc(moves, func(move puzzle.Move) bool { return finished[move.Piece] }) {
			t.Fatalf("%q is out of turn, or disturbs a line of\n%v", stage.Text, b)
		}
		b, _ = b.Play(moves...)
		for _, cell := range stage.Cells {
			i := cell.Row*b.Width + cell.Col
			if b.Tiles[i] != b.Goal[i] {
				t.Fatalf("%q leaves\n%v", stage.Text, b)
			}
			finished[board.Names[b.Tiles[i]]] = true
		}
		played = stage.To
	}
	if played != result.Steps || len(finished) != len(b.Tiles)-1 || result.Optimal {
		t.Fatalf("the stages have %d of %d moves and %d tiles, and optimal is %v", played, result.Steps, len(finished), result.Optimal)
	}
}

func TestByRowsKeepsItsLinesOnAnyShapeAndGoal(t *testing.T) {
	rng := boardtest.Seeded(20)
	shapes := []board.Grid{{Width: 2, Height: board.MaxSide}, {Width: board.MaxSide, Height: 3}, {Width: 11, Height: 9}}
	for width := 2; width <= 5; width++ {
		for height := 2; height <= 5; height++ {
			shapes = append(shapes, board.Grid{Width: width, Height: height}, board.Grid{Width: width, Height: height})
		}
	}
	for _, g := range shapes {
		goal := boardtest.AtAnyGoal(g, rng)
		for _, b := range []*board.Board{boardtest.Mixed(goal, rng), boardtest.Wandered(goal, rng, 5)} {
			if !b.Solved() {
				mustKeepLines(t, b, byRows(b))
			}
		}
	}
}

func TestByRowsIsShort(t *testing.T) {
	for _, c := range []struct{ side, boards, mean int }{{4, 10, 73}, {5, 4, 160}, {7, 2, 460}} {
		moves := 0
		for _, b := range boardtest.MixedBoards(c.side, c.boards) {
			moves += byRows(b).Steps
		}
		if moves > c.mean*c.boards {
			t.Errorf("side %d takes %d moves on average", c.side, moves/c.boards)
		}
	}
}

func TestByRowsFinishesUnderAnyLimitAndNamesIt(t *testing.T) {
	b := boardtest.MixedBoards(board.MaxSide, 1)[0]
	for want, limits := range map[puzzle.Limit]search.Limits{
		puzzle.LimitWork: {Work: 1}, puzzle.LimitTime: {Time: 1}, puzzle.LimitMemory: {Memory: search.NewMemory(1)},
	} {
		result := ByRows(b, boardtest.SearchWithin(limits))
		if mustKeepLines(t, b, result); result.Limit != want || !strings.Contains(result.Reason, "ran out") {
			t.Errorf("with a limit of %s: %q, %q", want, result.Limit, result.Reason)
		}
	}
}

func TestStagesAreNamedAndKeepWhatIsAlreadyDone(t *testing.T) {
	goal := boardtest.AtGoal(board.Grid{Width: 4, Height: 4})
	for want, tiles := range map[string][]board.Tile{
		"Top row: 1 to 4/Left column: 5, 9 and 13/Column 2: 6, 10 and 14/Row 2: 7 and 8/Last tiles: 11, 12 and 15": boardtest.MixedBoards(4, 1)[0].Tiles,
		"Top row: 1 to 4/Row 2: 5 to 8/Left column: 9 and 13/Column 2: 10 and 14/Last tiles: 11, 12 and 15":        {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15, 0, 13, 14, 9},
	} {
		b := boardtest.With(goal, tiles)
		result := byRows(b)
		mustKeepLines(t, b, result)
		var names []string
		for _, stage := range result.Stages {
			names = append(names, stage.Text)
		}
		if got := strings.Join(names, "/"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkByRows(b *testing.B) {
	for _, c := range []struct{ side, boards int }{{4, 100}, {5, 100}, {7, 30}, {10, 10}, {board.MaxSide, 1}} {
		b.Run(strconv.Itoa(c.side), func(b *testing.B) {
			boards, moves := boardtest.MixedBoards(c.side, c.boards), 0
			for b.Loop() {
				moves = 0
				for _, start := range boards {
					moves += byRows(start).Steps
				}
			}
			b.ReportMetric(float64(moves)/float64(c.boards), "moves/board")
			b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N*c.boards), "ms/board")
		})
	}
}
