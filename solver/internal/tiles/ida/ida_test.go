package ida

import (
	"slices"
	"strconv"
	"testing"

	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/boardtest"
)

// proveWith runs one search to the end.
func proveWith(p *board.Position, search iteration) []board.Direction {
	prover := deepening{Position: p, budget: boardtest.Ample(), search: search, onLength: func(int) {}}
	prover.deepen(endless)
	return prover.path
}

func withTables(p *board.Position, scheme partition) iteration {
	views := views(p, scheme)
	return newBatchedSearch(p, views, cache.take(views, boardtest.Ample()), boardtest.Ample())
}

// quickPartition has tables that take no time to build.
var quickPartition = partition{most: 5, square: partitions[0].square}

func TestSearchesAgreeWithBreadthFirstSearch(t *testing.T) {
	rng := boardtest.Seeded(3)
	for _, g := range []board.Grid{{Width: 2, Height: 4}, {Width: 4, Height: 2}, {Width: 3, Height: 3}, {Width: 5, Height: 2}, {Width: 2, Height: 5}, {Width: 3, Height: 4}, {Width: 4, Height: 3}, {Width: 2, Height: 7}, {Width: 5, Height: 3}, {Width: 8, Height: 2}, {Width: 4, Height: 4}, {Width: 4, Height: 4}, {Width: 4, Height: 4}} {
		boards := boardtest.BreadthFirst(boardtest.AtAnyGoal(g, rng), 30_000)
		for range 40 {
			r := boards[rng.IntN(len(boards))]
			p := r.Position()
			plain, guided := proveWith(p, newManhattanSearch(p, boardtest.Ample())), proveWith(p, withTables(p, quickPartition))
			boardtest.MustSolve(t, r.Board, r.Result(plain))
			if len(plain) != r.Distance || !slices.Equal(plain, guided) {
				t.Fatalf("%v to %v takes %d moves, not %v or %v", r.Tiles, r.Goal, r.Distance, plain, guided)
			}
		}
	}
}

// With all tiles in one group, a table's distance is the true one.
func TestTableOfAllTilesIsExact(t *testing.T) {
	rng := boardtest.Seeded(4)
	for _, g := range []board.Grid{{Width: 2, Height: 3}, {Width: 3, Height: 2}, {Width: 3, Height: 3}} {
		boards := boardtest.BreadthFirst(boardtest.AtAnyGoal(g, rng), 1<<20)
		for range 200 {
			b := boards[rng.IntN(len(boards))]
			if got, want := withTables(b.Position(), partition{most: maxGroup}).bound(), b.Distance; got != want {
				t.Fatalf("%v to %v: the table says %d, not %d", b.Tiles, b.Goal, got, want)
			}
		}
	}
}

func TestEveryPartitionCoversEveryTileOnce(t *testing.T) {
	for _, scheme := range partitions {
		for home := range uint8(MaxPatternCells) {
			patterns, covered, tiles := scheme.patterns(board.Grid{Width: 4, Height: 4}, home), cellSet(1)<<home, 0
			for _, p := range patterns {
				covered, tiles = covered|p.group, tiles+size(p.group)
			}
			if covered != 0xffff || tiles != 15 || len(patterns) > maxGroups {
				t.Errorf("%v with the blank at %d: %v", scheme, home, patterns)
			}
		}
	}
}

func TestFootprintsFitTheirNumbers(t *testing.T) {
	for _, g := range []board.Grid{{Width: 2, Height: 8}, {Width: 3, Height: 5}, {Width: 4, Height: 4}} {
		if count := len(newFootprints(g, maxGroup).all); count > 1<<16 {
			t.Errorf("%v has %d footprints", g, count)
		}
	}
}

// These boards are deep enough to fill batches and to outgrow the first memory
// of boards met.
func TestLongAnswersDoNotDependOnTheSearch(t *testing.T) {
	rng := boardtest.Seeded(5)
	for _, goal := range []*board.Board{boardtest.AtGoal(board.Grid{Width: 4, Height: 4}), boardtest.AtAnyGoal(board.Grid{Width: 4, Height: 4}, rng), boardtest.AtAnyGoal(board.Grid{Width: 4, Height: 3}, rng), boardtest.AtGoal(board.Grid{Width: 2, Height: 6})} {
		for range 4 {
			b := boardtest.Wandered(goal, rng, 56)
			p := b.Position()
			want := proveWith(p, newManhattanSearch(p, boardtest.Ample()))
			boardtest.MustSolve(t, b, b.Result(want))
			for _, scheme := range []partition{quickPartition, partitions[0]} {
				if got := proveWith(p, withTables(p, scheme)); !slices.Equal(got, want) {
					t.Fatalf("%v to %v with groups of %d: %v, not %v", b.Tiles, b.Goal, scheme.most, got, want)
				}
			}
		}
	}
}

func TestSearchesCanBeAskedAgainAfterGivingUp(t *testing.T) {
	p := boardtest.Wandered(boardtest.AtGoal(board.Grid{Width: 4, Height: 4}), boardtest.Seeded(14), 44).Position()
	want := proveWith(p, newManhattanSearch(p, boardtest.Ample()))
	budget, views := boardtest.Ample(), views(p, quickPartition)
	for _, search := range []iteration{newManhattanSearch(p, budget), newBatchedSearch(p, views, cache.take(views, boardtest.Ample()), budget)} {
		prover, tries := deepening{Position: p, budget: budget, search: search, onLength: func(int) {}}, 0
		for !prover.deepen(100 << tries) {
			tries++
		}
		if tries == 0 || !slices.Equal(prover.path, want) {
			t.Errorf("after giving up %d times: %v, not %v", tries, prover.path, want)
		}
	}
}

// With little patience, one board climbs through every partition.
func TestSearchMovesUpThePartitions(t *testing.T) {
	EmptyCache(t)
	usual := partitions
	defer func() { partitions = usual }()
	for i := range partitions {
		partitions[i] = partition{most: 4 + i, patience: 1}
	}
	b := boardtest.Mixed(boardtest.AtGoal(board.Grid{Width: 2, Height: 6}), boardtest.Seeded(15))
	p := b.Position()
	prover := deepening{Position: p, budget: boardtest.Ample(), onLength: func(int) {}}
	prover.run()
	if !cache.holds(views(p, partitions[len(partitions)-1])) {
		t.Error("the last partition was not reached")
	}
	if want := proveWith(p, withTables(p, partitions[0])); !slices.Equal(prover.path, want) {
		t.Errorf("%v, not %v", prover.path, want)
	}
}

func BenchmarkTables(b *testing.B) {
	for _, scheme := range partitions {
		b.Run(strconv.Itoa(scheme.most), func(b *testing.B) {
			views, budget := views(boardtest.AtGoal(board.Grid{Width: 4, Height: 4}).Position(), scheme), boardtest.Ample()
			for b.Loop() {
				new(databaseCache).take(views, budget)
			}
			boardtest.ReportWork(b, budget)
		})
	}
}

func BenchmarkBatchedSearch(b *testing.B) {
	boards, budget := boardtest.MixedBoards(4, 20), boardtest.Ample()
	views := views(boards[0].Position(), partitions[0])
	tables := cache.take(views, boardtest.Ample())
	for b.Loop() {
		for _, board := range boards {
			p := board.Position()
			proveWith(p, newBatchedSearch(p, views, tables, budget))
		}
	}
	boardtest.ReportWork(b, budget)
}

func BenchmarkManhattanSearch(b *testing.B) {
	p, budget := boardtest.Wandered(boardtest.AtGoal(board.Grid{Width: 5, Height: 5}), boardtest.Seeded(1), 60).Position(), boardtest.Ample()
	for b.Loop() {
		proveWith(p, newManhattanSearch(p, budget))
	}
	boardtest.ReportWork(b, budget)
}
