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
)

var pictures = flag.Int("pictures", 8, "how many drawn pictures to read")

// saved is a scene's picture after JPEG's losses.
func saved(t testing.TB, s paint.Scene) image.Image {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, s.Image, nil); err != nil {
		t.Fatal(err)
	}
	img, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// exact reports whether a reading has a scene's size, cars, walls and target.
func exact(r Reading, s paint.Scene) bool {
	return r.Cols == s.Cols && r.Rows == s.Rows && len(r.Cars) == len(s.Cars) && r.Cars[0].Cells == s.Cars[0] &&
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
		r := Find(saved(t, s))
		if !exact(r, s) {
			continue
		}
		right++
		for j, want := range s.Grid.Corners(s.Cols, s.Rows) {
			if got := r.Corners[j]; math.Hypot(float64(got.X)-want.X, float64(got.Y)-want.Y) > s.Grid.Pitch(0, 0)*0.7 {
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
		if Find(saved(t, paint.NoLot(rand.New(rand.NewPCG(uint64(i), 8)), 20))).Cars != nil {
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

func TestDoubtsOnlyTheCarThatMightBeLonger(t *testing.T) {
	evidence := cnn.NewTensor(3, 2, nets.Exit+1)
	for i := range evidence.Values {
		evidence.Values[i] = -10
	}
	for i, labels := range [][]int{{nets.Left}, {nets.Right}, {nets.Empty}, {nets.Left}, {nets.Right, nets.Across}, {nets.Empty, nets.Right}} {
		for rank, label := range labels {
			evidence.At(i%3, i/3)[label] = -float32(rank)
		}
	}
	g := grid{cols: 3, rows: 2}
	l := newLot(g, evidence, g.cells())
	cars := l.cars()
	if !slices.Equal(cars, []image.Rectangle{image.Rect(0, 0, 2, 1), image.Rect(0, 1, 2, 2)}) || l.doubts(cars[0]) || !l.doubts(cars[1]) {
		t.Errorf("the cars are %v, or the wrong one is in doubt", cars)
	}
}

func BenchmarkFind(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 7))
	img := paint.Lot(rng, 60).Askew(rng).Image
	for b.Loop() {
		Find(img)
	}
}
