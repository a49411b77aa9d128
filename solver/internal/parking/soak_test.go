package parking

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"valet/solver/internal/parking/bfs"
	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/puzzle"
)

var soak = flag.Duration("soak", 0, "how long to compare the engines with plain search on deep and wide lots")

// plainLength is breadth-first search that skips nothing and shares no code with
// the engines. It is quicker than plainSearch, since it breaks no ties and copies no
// lots. It shows visit how far each car is from its start, in each state.
func plainLength(l *lot.Lot, metric string, mostStates int, visit func(offsets string)) (length, states int, ok bool) {
	start := string(make([]byte, len(l.Cars)))
	seen, taken := map[string]bool{start: true}, make([]bool, len(l.Walls))
	for layer := []string{start}; len(layer) > 0; length++ {
		var next []string
		for _, state := range layer {
			visit(state)
			cell := func(car, k int) puzzle.Cell { return lot.CellOf(l.Cars[car], int(int8(state[car]))+k) }
			clear(taken)
			for car := range l.Cars {
				for k := range lot.Length(l.Cars[car]) {
					taken[l.Index(cell(car, k))] = true
				}
			}
			child := []byte(state)
			for car := range l.Cars {
				for dir, end := range [2]int{0, lot.Length(l.Cars[car]) - 1} {
					for dir, far := 2*dir-1, 1; far == 1 || metric == puzzle.Slides; far++ {
						entered := cell(car, end+dir*far)
						if car == 0 && entered == l.Exit {
							return length + 1, len(seen), true
						}
						if !l.Open(entered) || taken[l.Index(entered)] {
							break
						}
						child[car] = state[car] + byte(dir*far)
						if !seen[string(child)] {
							next = append(next, string(child))
							seen[next[len(next)-1]] = true
						}
					}
				}
				child[car] = state[car]
			}
			if len(seen) > mostStates {
				return 0, len(seen), false
			}
		}
		layer = next
	}
	return noAnswer, len(seen), true
}

// agree holds each prover alone, and all together, to a lot's length. They may give
// up after so much work, but not be wrong.
func agree(t *testing.T, l *lot.Lot, metric string, length int, work int64) {
	t.Helper()
	m, leadsOut := model.New(l, metric)
	if !leadsOut {
		return
	}
	raise := func(bound int) {
		if length != noAnswer && bound > length {
			t.Fatalf("bound %d, but %d %s are enough:\n%v", bound, length, metric, format.Write(l))
		}
	}
	check := func(p model.Plan, outcome model.Outcome) {
		if outcome == model.WayOut {
			replay(t, l, m.Moves(l, p))
		}
		if outcome == model.WayOut && m.Cost(p) != length || outcome == model.NoWayOut && length != noAnswer {
			t.Fatalf("outcome %d in %d %s, want %d:\n%v", outcome, m.Cost(p), metric, length, format.Write(l))
		}
	}
	check(bfs.Search(m, &newSearch(metric, work).Budget, math.MaxInt, raise))
	check(decoupled.Solve(m, &newSearch(metric, work).Budget, math.MaxInt, raise))
	check(maxsat.Solve(m, &newSearch(metric, work).Budget, raise))
	r := portfolio.Solve(l, newSearch(metric, work))
	raise(r.LowerBound)
	if r.Status == puzzle.Solved {
		replay(t, l, r.Moves)
	}
	if r.Optimal && r.Length() != length || r.Status == puzzle.Unsolvable && length != noAnswer {
		t.Fatalf("got %+v, want %d %s:\n%v", r, length, metric, format.Write(l))
	}
}

// TestSoak is for lots that are too slow for every run of the tests.
func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("run with -soak 10m")
	}
	const mostStates, work = 4_000_000, 500_000_000
	random, compared, deep, wide := rand.New(rand.NewPCG(*lotSeed, 3)), 0, 0, 0
	for began, turn := time.Now(), 0; time.Since(began) < *soak; turn++ {
		var l *lot.Lot
		switch n := turn % (8 * len(families)); {
		case n < len(families):
			l = families[n].make(random, 15+random.IntN(15))
		case n == len(families):
			l = newKnots(random, 1, 30)[0]
		default: // most of these are soon done
			l = fullLot(random, 8, 8, random.IntN(3), 0.76+0.1*random.Float64())
		}
		l, metric := turned(l, random.IntN(4)), metrics[random.IntN(2)]
		// The quicker search only picks the lots that plain search can finish.
		m, _ := model.New(l, metric)
		if _, outcome := bfs.Search(m, &newSearch(metric, 0).Budget, mostStates, func(int) {}); outcome == model.GaveUp || m.OutOfReach() {
			continue
		}
		length, states, ok := plainLength(l, metric, 2*mostStates, func(string) {})
		if !ok {
			t.Fatalf("only plain search finds over %d states in\n%v", states, format.Write(l))
		}
		agree(t, l, metric, length, work)
		compared++
		if length >= 30 && metric == puzzle.Slides || length >= 70 {
			deep++
		}
		if states > 1_000_000 {
			wide++
		}
	}
	t.Logf("%d lots agree: %d of 30 slides or 70 steps and more, and %d of over a million states", compared, deep, wide)
}
