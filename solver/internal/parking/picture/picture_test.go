package picture

import (
	"bytes"
	"flag"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"valet/solver/internal/parking/picture/nets"
	"valet/solver/internal/parking/picture/paint"
	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
)

var pictures = flag.Int("pictures", 8, "how many drawn pictures to read")

// saved is a scene's picture after JPEG's losses.
func saved(t testing.TB, s paint.Scene) *view.Pyramid {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, s.Image, nil); err != nil {
		t.Fatal(err)
	}
	img, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return view.NewPyramid(img)
}

// anyRules finds every lot worth solving, since drawn ones are parked at random.
func anyRules(*Reading) int { return 10 }

// exact reports whether a reading has a scene's size, cars, walls and target.
func exact(r *Reading, s paint.Scene) bool {
	return r != nil && r.Cols == s.Cols && r.Rows == s.Rows && len(r.Cars) == len(s.Cars) && r.Cars[0].Cells == s.Cars[0] &&
		!slices.ContainsFunc(r.Cars, func(car Car) bool { return !slices.Contains(s.Cars, car.Cells) }) &&
		len(r.Walls) == len(s.Walls) && !slices.ContainsFunc(r.Walls, func(wall image.Point) bool { return !slices.Contains(s.Walls, wall) })
}

// Some drawn pictures cannot be read even by eye, so the test asks for a share of them.
func TestReadsDrawnLots(t *testing.T) {
	right := 0
	for i := range *pictures {
		rng := rand.New(rand.NewPCG(uint64(i), 7))
		s := paint.Lot(rng, 26)
		if i%2 == 1 {
			s = s.Askew(rng)
		}
		r := Find(saved(t, s), anyRules)
		if !exact(r, s) {
			continue
		}
		right++
		for j, want := range s.Grid.Corners(s.Cols, s.Rows) {
			if got := r.Corners[j]; got.Distance(want) > s.Grid.Pitch(0, 0)*0.7 {
				t.Errorf("picture %d: corner %d is at %v, want %v", i, j, got, want)
			}
		}
	}
	t.Logf("%d of %d read exactly", right, *pictures)
	if right < *pictures*3/4 {
		t.Error("that is too few")
	}
}

func TestRefusesOtherPictures(t *testing.T) {
	taken, count := 0, *pictures/2
	for i := range count {
		draw := [...]func(*rand.Rand, float64) paint.Scene{paint.NoLot, paint.Tray}[i%2]
		if Find(saved(t, draw(rand.New(rand.NewPCG(uint64(i), 8)), 20)), anyRules) != nil {
			taken++
		}
	}
	t.Logf("%d of %d taken for lots", taken, count)
	if taken > count/20 {
		t.Error("that is too many")
	}
}

// cheapest tries every tiling.
func cheapest(l *lot, placed []image.Rectangle, i int) float64 {
	if i == l.cols*l.rows {
		return 0
	}
	cell, best := image.Pt(i%l.cols, i/l.cols), math.Inf(1)
	if slices.ContainsFunc(placed, cell.In) {
		return cheapest(l, placed, i+1)
	}
	for _, s := range shapes {
		s.Rectangle = s.Add(cell)
		if s.In(l.cells()) && !slices.ContainsFunc(placed, s.Overlaps) {
			best = min(best, s.cost+l.price(s.piece)+cheapest(l, append(placed, s.Rectangle), i+1))
		}
	}
	return best
}

func TestTilingIsTheCheapest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 9))
	for range 10 {
		evidence := cnn.NewTensor(3, 3, nets.Exit+1)
		for i := range evidence.Values {
			evidence.Values[i] = -6 * rng.Float32()
		}
		g := grid{cols: 3, rows: 3}
		l := newLot(g, evidence, g.cells())
		if want := cheapest(l, nil, 0); math.Abs(l.cost-want) > 1e-6 {
			t.Fatalf("the tiling costs %v, want %v", l.cost, want)
		}
	}
}

// ambiguous is a lot whose upper car is clearly the target, and whose lower one might be a cell longer. It has no exit.
func ambiguous() (*reader, *lot) {
	evidence := cnn.NewTensor(5, 4, nets.Exit+1)
	for i := range evidence.Values {
		evidence.Values[i] = -20
	}
	for i, labels := range [][]int{{nets.Left}, {nets.Right}, {nets.Empty}, {nets.Left}, {nets.Right, nets.Across}, {nets.Empty, nets.Right}} {
		cell := evidence.At(1+i%3, 1+i/3)
		cell[nets.InLot], cell[nets.Target] = 9, float32(10-i/3*20)
		for rank, label := range labels {
			cell[label] = -float32(rank)
		}
	}
	g := grid{view.Stretch(8, 8), 5, 4}
	return newReader(view.NewPyramid(image.NewGray(image.Rect(0, 0, 40, 32)))), newLot(g, evidence, g.cells().Inset(1))
}

func TestTheRulesSettleWhatThePictureLeavesOpen(t *testing.T) {
	slidesIf := func(slides int, is func(*Reading) bool) Rules {
		return func(r *Reading) int {
			if is(r) {
				return slides
			}
			return 10
		}
	}
	for name, c := range map[string]struct {
		rules         Rules
		length, exitX int
		exitGuessed   bool
	}{
		"any will do":             {anyRules, 2, 3, true},
		"none can be solved":      {func(*Reading) int { return 0 }, 2, 3, true},
		"a short car traps it":    {slidesIf(0, func(r *Reading) bool { return r.Cars[1].Cells.Dx() == 2 }), 3, 3, true},
		"the left exit is simple": {slidesIf(2, func(r *Reading) bool { return r.Exit.X < 0 }), 2, 3, false},
		"the right one is":        {slidesIf(2, func(r *Reading) bool { return r.Exit.X > 0 }), 2, -1, true},
	} {
		r, l := ambiguous()
		got, _ := r.choose(l, c.rules)
		target, other := got.Cars[0], got.Cars[1]
		if target.Cells.Min.Y != 0 || target.Doubtful || got.TargetGuessed || !other.Doubtful ||
			other.Cells.Dx() != c.length || got.Exit.X != c.exitX || got.ExitGuessed != c.exitGuessed {
			t.Errorf("%s: read %+v", name, got)
		}
	}
}

func TestTheRulesTakeNoCarAway(t *testing.T) {
	r, l := ambiguous()
	for x := range 2 {
		l.at(image.Pt(x, 1))[nets.Empty] = -4
	}
	l.at(image.Pt(2, 1))[nets.Right] = -20 // so the lower car is as it looks, or absent
	got, _ := r.choose(l, func(r *Reading) int { return 10 * (2 - len(r.Cars)) })
	if len(got.Cars) != 2 {
		t.Errorf("read %+v, want two cars", got)
	}
}

func BenchmarkFind(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 7))
	img := paint.Lot(rng, 60).Askew(rng).Image
	for b.Loop() {
		Find(view.NewPyramid(img), anyRules)
	}
}
