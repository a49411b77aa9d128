package portfolio

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"valet/solver/internal/parking/bfs"
	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

func crowded(random *rand.Rand, side, tries int) *lot.Lot {
	l := &lot.Lot{Width: side, Height: side, Walls: make([]bool, side*side), Exit: puzzle.Cell{Row: side / 2, Col: side}}
	l.Cars = []puzzle.Piece{{Cell: puzzle.Cell{Row: side / 2}, Width: 2, Height: 1}}
	for range tries {
		car := puzzle.Piece{Cell: puzzle.Cell{Row: random.IntN(side), Col: random.IntN(side)}, Width: 1, Height: 2 + random.IntN(2)}
		if random.IntN(2) == 0 && car.Row != l.Exit.Row {
			car.Width, car.Height = car.Height, car.Width
		}
		if l.Free(car.Cell) && l.Free(lot.CellOf(car, 1)) && l.Free(lot.CellOf(car, lot.Length(car)-1)) {
			l.Cars = append(l.Cars, car)
		}
	}
	return l
}

func newSearch(t *testing.T, work int64) *search.Search {
	t.Helper()
	return search.New(t.Context(), search.Objective{}, search.Limits{Work: work})
}

// byCases runs MaxSAT alone, with a long plan as the best so far. It calls split between rounds.
func byCases(m *model.Model, s *search.Search, split func(*stage) []search.Task) *stage {
	st := &stage{Model: m, casesRoom: 8 * leastRoom, best: walk.Walk(m, &s.Budget, rand.NewPCG(1, 1), 1<<30)}
	s.InRounds([]search.Task{st.open(new(maxsat.Case), 0, st.casesRoom)}, func() []search.Task {
		st.gather()
		return split(st)
	})
	return st
}

var metrics = []string{puzzle.Steps, puzzle.Slides}

// Only hard lots are split in earnest, so here MaxSAT splits at once.
func TestCasesAgreeWithBFS(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	random := rand.New(rand.NewPCG(1, 1))
	for split := 0; split < 4; {
		m, _ := model.New(crowded(random, 7, 73), metrics[split%2])
		want, _ := bfs.Search(m, &newSearch(t, 0).Budget, 100_000, func(int) {})
		if len(want) < 10 || len(want) > 14 { // deeper lots are slow for MaxSAT
			continue
		}
		var plans []model.Plan
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			st := byCases(m, newSearch(t, 0), func(st *stage) []search.Task {
				if len(st.cases) > 5 {
					return nil
				}
				return st.split(0, 1)
			})
			if st.bound != m.Cost(want) || m.Cost(st.best) != st.bound {
				t.Fatalf("%d cases give %d with a bound of %d, want %d: %+v", len(st.cases), m.Cost(st.best), st.bound, m.Cost(want), m)
			}
			if len(st.cases) > 2 {
				plans = append(plans, st.best)
			}
		}
		if len(plans) == 1 || plans != nil && !slices.Equal(plans[0], plans[1]) {
			t.Fatalf("the plan depends on the cores: %v", plans)
		}
		split += len(plans) / 2
	}
}

var (
	soak = flag.Duration("soak", 0, "how long to compare MaxSAT's cases, split as in earnest, with breadth-first search")
	seed = flag.Uint64("seed", 1, "picks the soak's lots")
)

func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("run with -soak 10m")
	}
	const mostStates, work = 1_000_000, 1_000_000_000
	random, split, proven := rand.New(rand.NewPCG(*seed, 2)), 0, 0
	for began := time.Now(); time.Since(began) < *soak; {
		m, _ := model.New(crowded(random, 8, 400), metrics[split%2])
		// A quicker search picks lots that are deep enough to split, and not too deep to finish.
		if p, _ := decoupled.Solve(m, &newSearch(t, 0).Budget, mostStates/200, func(int) {}); len(p) < 22 || m.Cost(p) > 5*wideGap(m) {
			continue
		}
		want, outcome := bfs.Search(m, &newSearch(t, 0).Budget, mostStates, func(int) {})
		if outcome == model.GaveUp {
			continue
		}
		st := byCases(m, newSearch(t, work), func(st *stage) []search.Task { return st.split(probeWork, wideGap(m)) })
		if st.bound > m.Cost(want) || st.best != nil && m.Cost(st.best) < m.Cost(want) {
			t.Fatalf("%d cases give %d with a bound of %d, want %d: %+v", len(st.cases), m.Cost(st.best), st.bound, m.Cost(want), m)
		}
		if len(st.cases) > 1 {
			if split++; st.settled() {
				proven++
			}
		}
	}
	t.Logf("%d lots were split and agree, %d of them to the end", split, proven)
}
