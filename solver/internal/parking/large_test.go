package parking

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"valet/solver/internal/parking/bfs"
	"valet/solver/internal/parking/decoupled"
	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/maxsat"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/parking/walk"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// knot is a 6×6 lot that takes 32 slides.
const knot = `
********
*..BCDD*
*..BC..*
*AAB...^
*EFFGGH*
*EIIJKH*
*...JKH*
********
`

// fullEight is a random lot that takes 138 steps, and has millions of states.
const fullEight = `
*******^**
*LqZZSS88*
*Lqgg.sss*
*LuPd.aww*
*.uPdea99*
*..IIe555*
*111.eX.f*
*0.myyXAf*
*0.m.DDA.*
**********
`

// inOpenLot puts a small lot's cars and walls in the top right of a large one,
// walls it in, and parks idle cars in the rest.
func inOpenLot(small *lot.Lot, side int) *lot.Lot {
	l := &lot.Lot{Width: side, Height: side, Walls: make([]bool, side*side), Exit: puzzle.Cell{Row: small.Exit.Row, Col: side}}
	left := side - small.Width
	for i := range small.Height + 1 {
		l.Walls[l.Index(puzzle.Cell{Row: i, Col: left - 1})] = true
		l.Walls[l.Index(puzzle.Cell{Row: small.Height, Col: left + min(i, small.Width-1)})] = true
	}
	for _, wall := range small.Layout().Walls {
		l.Walls[l.Index(wall.Step("e", left))] = true
	}
	for _, car := range small.Cars {
		car.Col += left
		l.Cars = append(l.Cars, car)
	}
	for random := rand.New(rand.NewPCG(1, 1)); len(l.Cars) < len(lot.SpareNames); {
		park(l, random, small.Height+1)
	}
	return l
}

// MaxSAT's bound for this lot stalls below half of the answer.
func TestDeepCrowdedLotIsProven(t *testing.T) {
	l := mustRead(t, fullEight)
	r := portfolio.Solve(l, newSearch(puzzle.Steps, 1_000_000_000))
	if replay(t, l, r.Moves); !r.Optimal || r.Steps != 138 {
		t.Errorf("%d steps with a bound of %d, want 138", r.Steps, r.LowerBound)
	}
}

func TestKnotAmongIdleCars(t *testing.T) {
	small := mustRead(t, knot)
	for _, metric := range metrics {
		want := portfolio.Solve(small, newSearch(metric, 0))
		lot := inOpenLot(small, 40)
		got := portfolio.Solve(lot, newSearch(metric, 3_000_000_000))
		if replay(t, lot, got.Moves); !got.Optimal || got.Length() != want.Length() {
			t.Errorf("%d %s with a bound of %d, want %d", got.Length(), metric, got.LowerBound, want.Length())
		}
	}
}

// No car of this trap is stuck, so only a search of its states can prove it.
func TestTrapAmongIdleCars(t *testing.T) {
	tested := 0
	for _, k := range knownLots() {
		m, leadsOut := model.New(k.Lot, k.metric)
		if !leadsOut || k.length != noAnswer || m.OutOfReach() || k.Exit.Col != k.Width || k.Width != k.Height {
			continue
		}
		r := portfolio.Solve(inOpenLot(k.Lot, 20), newSearch(k.metric, 3_000_000_000))
		if length, _, _ := plainSearch(keeping(k.Lot, r.Blockers), k.metric, math.MaxInt); r.Status != puzzle.Unsolvable || length != noAnswer {
			t.Fatalf("got %+v for\n%v", r, k)
		}
		for _, name := range r.Blockers {
			if k.Find(name) < 0 {
				t.Fatalf("idle car %s is among the blockers of\n%v", name, k)
			}
		}
		if tested++; tested == 5 {
			return
		}
	}
	if tested == 0 {
		t.Error("no known lot is such a trap")
	}
}

func crowdedLots(count, side int, fill float64) (lots []*lot.Lot) {
	for random := rand.New(rand.NewPCG(7, uint64(side))); len(lots) < count; {
		lot := randomLot(random, side, side, fill)
		if m, leadsOut := model.New(lot, puzzle.Steps); leadsOut && !m.OutOfReach() {
			lots = append(lots, lot)
		}
	}
	return lots
}

// A lot's mirror image is another problem to every engine, with the same answer.
func TestMirrorImagesAgree(t *testing.T) {
	const work = 30_000_000
	proven := 0
	for i, lot := range slices.Concat(crowdedLots(*lotCount/200, 10, 0.65), crowdedLots(*lotCount/200, 16, 0.55)) {
		a, b := portfolio.Solve(lot, newSearch(metrics[i%2], work)), portfolio.Solve(turned(lot, 3), newSearch(metrics[i%2], work))
		if a.Status == puzzle.Undecided || b.Status == puzzle.Undecided {
			continue
		}
		if a.Status != b.Status || a.LowerBound > b.Length() || b.LowerBound > a.Length() {
			t.Fatalf("%+v\nbut its mirror image has %+v\n%v", a, b, format.Write(lot))
		}
		if a.Optimal {
			replay(t, lot, a.Moves)
			proven++
		}
	}
	if proven < *lotCount/400 {
		t.Errorf("only %d lots were proven", proven)
	}
}

func TestMemoryCapKeepsTheBestAnswer(t *testing.T) {
	for _, lot := range crowdedLots(20, 12, 0.7) {
		s := search.New(context.Background(), search.Objective{Metric: puzzle.Steps}, search.Limits{Memory: search.NewMemory(2 << 20)})
		if r := portfolio.Solve(lot, s); r.Status == puzzle.Solved && !r.Optimal {
			replay(t, lot, r.Moves)
			return
		}
	}
	t.Error("no search ended at the cap with an answer")
}

// B can pass each of 24 cars on either side, so its one slide has millions of branches.
func TestALongSlideKeepsToTheBudget(t *testing.T) {
	const work, mostBytes = 5_000_000, 16 << 20
	m, _ := model.New(mustRead(t, `
****************************
*..CDEFGHIJKLMNOPQRSTUVWXY.*
*..CDEFGHIJKLMNOPQRSTUVWXYZ*
*AA.......................Z^
*..........................*
*BB........................*
*..........................*
*..........................*
****************************`), puzzle.Slides)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	decoupled.Solve(m, &newSearch(puzzle.Slides, work).Budget, math.MaxInt, func(int) {})
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > mostBytes {
		t.Errorf("it took %d bytes", bytes)
	}
}

func BenchmarkEngines(b *testing.B) {
	small, _ := model.New(mustRead(b, knot), puzzle.Slides)
	idle, _ := model.New(inOpenLot(mustRead(b, knot), 40), puzzle.Slides)
	full, _ := model.New(mustRead(b, fullEight), puzzle.Slides)
	var crowded []*model.Model
	for _, lot := range crowdedLots(10, 12, 0.65) {
		m, _ := model.New(lot, puzzle.Slides)
		crowded = append(crowded, m)
	}
	eachCrowded := func(run func(*model.Model, *search.Budget)) func(*search.Budget) {
		return func(budget *search.Budget) {
			for _, m := range crowded {
				run(m, budget)
			}
		}
	}
	ignore := func(int) {}
	for _, engine := range []struct {
		name string
		run  func(*search.Budget)
	}{
		{"bfs", func(budget *search.Budget) { bfs.Search(small, budget, math.MaxInt, ignore) }},
		{"decoupled", func(budget *search.Budget) { decoupled.Solve(full, budget, math.MaxInt, ignore) }},
		{"refine", func(budget *search.Budget) { decoupled.Refine(idle, budget, ignore) }},
		{"maxsat", eachCrowded(func(m *model.Model, budget *search.Budget) { maxsat.Solve(m, budget, ignore) })},
		{"walk", eachCrowded(func(m *model.Model, budget *search.Budget) {
			walk.Shorten(m, walk.Walk(m, budget, rand.NewPCG(1, 1), 1<<22), budget)
		})},
	} {
		b.Run(engine.name, func(b *testing.B) {
			s := newSearch(puzzle.Slides, 0)
			for b.Loop() {
				engine.run(&s.Budget)
			}
			b.ReportMetric(float64(s.Spent())/float64(b.N), "work/op")
		})
	}
}
