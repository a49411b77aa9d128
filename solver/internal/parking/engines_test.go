package parking

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"valet/solver/internal/parking/bfs"
	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/parking/trap"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// eachKnown runs a test on every known lot whose target has a track to the exit.
func eachKnown(t *testing.T, test func(k known, m *model.Model)) {
	t.Helper()
	for _, k := range knownLots() {
		if m, leadsOut := model.New(k.Lot, k.metric); leadsOut {
			test(k, m)
		} else if k.length != noAnswer {
			t.Fatalf("no track to the exit, but there is an answer:\n%v", k)
		}
	}
}

func TestKnownLotsAreVaried(t *testing.T) {
	none, long := 0, 0
	for _, k := range knownLots() {
		if m, leadsOut := model.New(k.Lot, k.metric); k.length == noAnswer && leadsOut && !m.OutOfReach() {
			none++
		} else if k.length > len(k.Cars) && k.metric == puzzle.Slides {
			long++
		}
	}
	if none < *lotCount/50 || long < *lotCount/50 {
		t.Errorf("of %d lots, %d are trapped in a way that only search shows, and %d need more slides than they have cars", *lotCount, none, long)
	}
}

func TestProversAgreeWithPlainSearch(t *testing.T) {
	provers := map[string]func(*model.Model, *search.Budget, func(int)) (model.Plan, model.Outcome){
		"bfs": func(m *model.Model, budget *search.Budget, raise func(int)) (model.Plan, model.Outcome) {
			return bfs.Search(m, budget, math.MaxInt, raise)
		},
		"refine": func(m *model.Model, budget *search.Budget, raise func(int)) (model.Plan, model.Outcome) {
			p, outcome, _ := decoupled.Refine(m, budget, raise)
			return p, outcome
		},
		"decoupled": func(m *model.Model, budget *search.Budget, raise func(int)) (model.Plan, model.Outcome) {
			return decoupled.Solve(m, budget, math.MaxInt, raise)
		},
		"maxsat": maxsat.Solve,
	}
	for name, prove := range provers {
		t.Run(name, func(t *testing.T) {
			eachKnown(t, func(k known, m *model.Model) {
				// MaxSAT alone may go on for ever where cars can shuffle but not get out.
				mayGiveUp, work := name == "maxsat" && k.length == noAnswer, int64(0)
				if mayGiveUp {
					work = 1_000_000
				}
				p, outcome := prove(m, &newSearch(k.metric, work).Budget, func(bound int) {
					if k.length != noAnswer && bound > k.length {
						t.Fatalf("bound %d, but %d %s are enough:\n%v", bound, k.length, k.metric, k)
					}
				})
				switch {
				case outcome == model.WayOut && m.Cost(p) == k.length:
					replay(t, k.Lot, m.Moves(k.Lot, p))
				case outcome == model.NoWayOut && k.length == noAnswer, outcome == model.GaveUp && mayGiveUp:
				default:
					t.Fatalf("outcome %d in %d %s, want %d:\n%v", outcome, m.Cost(p), k.metric, k.length, k)
				}
			})
		})
	}
}

// Sleep sets skip moves, so they must be shown to miss no state.
func TestBFSReachesEveryState(t *testing.T) {
	eachKnown(t, func(k known, m *model.Model) {
		if k.length != noAnswer {
			return
		}
		_, want, _ := plainLength(k.Lot, k.metric, math.MaxInt, func(string) {})
		endsWithin := func(states int) bool {
			_, outcome := bfs.Search(m, &newSearch(k.metric, 0).Budget, states, func(int) {})
			return outcome == model.NoWayOut
		}
		// It may see at once that the exit is out of reach.
		if !endsWithin(want) || endsWithin(want-1) && !m.OutOfReach() {
			t.Fatalf("the search does not reach just %d states:\n%v", want, k)
		}
	})
}

// The known lots are too small for keys of several words, and for slides whose arcs
// run from one word into the next.
func TestProversAgreeOnLongAndFullLots(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(*lotSeed, 5)), 0
	for i := range *lotCount / 10 {
		l := eastFacingLot(random, 30+random.IntN(99), 3, 0.04)
		if i%2 > 0 {
			l = eastFacingLot(random, 10, 10, 0.9)
		}
		l, metric := turned(l, random.IntN(4)), metrics[random.IntN(2)]
		if length, _, ok := plainLength(l, metric, 3000, func(string) {}); ok {
			agree(t, l, metric, length, 2_000_000)
			compared++
		}
	}
	if compared < *lotCount/100 {
		t.Errorf("only %d lots were compared", compared)
	}
}

func TestNoCarLeavesItsReach(t *testing.T) {
	eachKnown(t, func(k known, m *model.Model) {
		reach := m.Reach(m.Crossings())
		plainLength(k.Lot, k.metric, math.MaxInt, func(offsets string) {
			for car, start := range m.Start {
				if position := int(start + offsets[car]); !reach[car].Has(position) {
					t.Fatalf("car %s gets to %d, outside %v:\n%v", k.Cars[car].Name, position, reach[car], k)
				}
			}
		})
		if m.OutOfReach() && k.length != noAnswer {
			t.Fatalf("out of reach, but there is an answer:\n%v", k)
		}
	})
}

func TestShortenedWalksAreLegalAndShort(t *testing.T) {
	walked, shortened, shortest := 0, 0, 0
	eachKnown(t, func(k known, m *model.Model) {
		budget := &newSearch(k.metric, 0).Budget
		p := walk.Walk(m, budget, rand.NewPCG(1, 2), 1<<12)
		if p == nil {
			return
		}
		replay(t, k.Lot, m.Moves(k.Lot, p))
		before := m.Cost(p)
		p = walk.Shorten(m, p, budget)
		replay(t, k.Lot, m.Moves(k.Lot, p))
		if m.Cost(p) > before || m.Cost(p) < k.length {
			t.Fatalf("shortened from %d to %d %s, and the shortest is %d:\n%v", before, m.Cost(p), k.metric, k.length, k)
		}
		walked, shortened, shortest = walked+before, shortened+m.Cost(p), shortest+k.length
	})
	if walked < 2*shortest || 10*shortened > 12*shortest {
		t.Errorf("walks of %d in all were shortened to %d; the least is %d", walked, shortened, shortest)
	}
}

func TestSolveIsShortestAndTidy(t *testing.T) {
	for _, k := range knownLots() {
		r := portfolio.Solve(k.Lot, newSearch(k.metric, 0))
		if k.length == noAnswer {
			continue
		}
		replay(t, k.Lot, r.Moves)
		if !r.Optimal || r.Length() != k.length || r.LowerBound != k.length || r.Steps+r.Slides != k.length+k.tieBreak {
			t.Fatalf("got %+v, want %d %s and a tie-break of %d:\n%v", r, k.length, k.metric, k.tieBreak, k)
		}
	}
}

func TestBlockersAreAMinimalTrap(t *testing.T) {
	for _, k := range knownLots() {
		if k.length != noAnswer {
			continue
		}
		r := portfolio.Solve(k.Lot, newSearch(k.metric, 0))
		if r.Status != puzzle.Unsolvable || r.Text != "NO" || r.Reason == "" {
			t.Fatalf("got %+v for\n%v", r, k)
		}
		if length, _, ok := plainSearch(keeping(k.Lot, r.Blockers), puzzle.Slides, 20_000); ok && length != noAnswer {
			t.Fatalf("%v do not block:\n%v", r.Blockers, k)
		}
		for i, spared := range r.Blockers {
			rest := keeping(k.Lot, slices.Delete(slices.Clone(r.Blockers), i, i+1))
			if length, _, ok := plainSearch(rest, puzzle.Slides, 2000); ok && length == noAnswer {
				t.Fatalf("%v block without %s:\n%v", r.Blockers, spared, k)
			}
		}
	}
}

func TestTrapFinderEndsInATrapOrAnEscape(t *testing.T) {
	eachKnown(t, func(k known, m *model.Model) {
		tr := trap.New(m, &newSearch(k.metric, 0).Budget, rand.NewPCG(1, 2))
		if tr.Find(); k.length != noAnswer {
			replay(t, k.Lot, m.Moves(k.Lot, tr.Escape))
			return
		}
		if tr.Proven == nil {
			t.Fatalf("no trap was found in\n%v", k)
		}
		if length, _, ok := plainSearch(keeping(k.Lot, names(k.Lot, tr.Proven)), puzzle.Slides, 300); ok && length != noAnswer {
			t.Fatalf("%v is no trap:\n%v", tr.Proven, k)
		}
	})
}

// Plain search cannot reach these lots, but the provers that can share nothing
// except the model.
func TestProversAgreeOnLargerLots(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(*lotSeed, 1)), 0
	for range *lotCount / 10 {
		lot, metric := randomLot(random, 7+random.IntN(3), 7+random.IntN(2), 0.7), metrics[random.IntN(2)]
		m, leadsOut := model.New(lot, metric)
		if !leadsOut {
			continue
		}
		want, outcome := bfs.Search(m, &newSearch(metric, 0).Budget, 60_000, func(int) {})
		if outcome == model.GaveUp {
			continue
		}
		got, ending := decoupled.Solve(m, &newSearch(metric, 0).Budget, math.MaxInt, func(int) {})
		if ending != outcome || m.Cost(got) != m.Cost(want) {
			t.Fatalf("outcome %d in %d %s, want %d in %d:\n%v", ending, m.Cost(got), metric, outcome, m.Cost(want), format.Write(lot))
		}
		if outcome == model.NoWayOut {
			continue
		}
		replay(t, lot, m.Moves(lot, got))
		if got, outcome := maxsat.Solve(m, &newSearch(metric, 100_000_000).Budget, func(int) {}); outcome != model.GaveUp {
			if compared++; m.Cost(got) != m.Cost(want) {
				t.Fatalf("%d %s, want %d:\n%v", m.Cost(got), metric, m.Cost(want), format.Write(lot))
			}
		}
	}
	if compared < *lotCount/100 {
		t.Errorf("only %d lots were compared", compared)
	}
}
