package picture

import (
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"valet/solver/internal/picture/view"
)

var pictures = flag.Int("pictures", 12, "how many drawn pictures to read")

// strokes is a typeface that the network never saw: for each digit, points on a grid of 5×9 to be joined.
var strokes = [10]string{
	"103041473818070110", "022028", "0110304143070848", "011030414334243445473818", "38300646",
	"40000413334447381807", "30100207183847453404", "004018", "14030110304143341405071838474534", "18384641301001031444",
}

// A drawing is a board to be drawn.
type drawing struct {
	size   image.Point
	labels []string // row by row
	pitch  view.Point
	tall   float64 // the height of a digit
	edges  bool
	dark   bool
	camera view.Homography // about the middle of the picture
}

func shuffled(rng *rand.Rand, cols, rows int) (d drawing, tiles []uint16) {
	d = drawing{size: image.Pt(cols, rows), pitch: view.Point{X: 48, Y: 48}, tall: 20, edges: true, camera: view.Shift(0, 0)}
	for _, tile := range rng.Perm(cols * rows) {
		tiles, d.labels = append(tiles, uint16(tile)), append(d.labels, strconv.Itoa(tile))
	}
	d.labels[slices.Index(tiles, 0)] = ""
	return d, tiles
}

// draw gives the picture, which may have other boards too, and this board's corners in it.
func (d drawing) draw(others ...drawing) (*view.Pyramid, [4]view.Point) {
	img := image.NewGray(image.Rect(0, 0, int(float64(d.size.X+3)*d.pitch.X), int(float64(d.size.Y+3)*d.pitch.Y)))
	corners := d.paint(img)
	for _, other := range others {
		other.paint(img)
	}
	for i := range img.Pix {
		if !d.dark {
			img.Pix[i] = 255 - img.Pix[i]
		}
	}
	return view.NewPyramid(img), corners
}

// paint adds the board in light ink, with a score above it, and gives its corners.
func (d drawing) paint(img *image.Gray) [4]view.Point {
	width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	h := view.Shift(width/2, height/2).After(d.camera).Scaled(d.pitch.X, d.pitch.Y).Moved(-float64(d.size.X)/2, -float64(d.size.Y)/2)
	line := func(x0, y0, x1, y1, radius float64) {
		from, to := h.Apply(x0, y0), h.Apply(x1, y1)
		for t := 0.0; t <= 1; t += 0.5 / from.Distance(to) {
			at := view.Point{X: from.X + t*(to.X-from.X), Y: from.Y + t*(to.Y-from.Y)}
			for i := range 49 {
				x, y := int(at.X)+i%7-3, int(at.Y)+i/7-3
				shade := img.GrayAt(x, y)
				shade.Y = max(shade.Y, uint8(200*min(max(radius+0.5-at.Distance(view.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}), 0), 1)))
				img.SetGray(x, y, shade)
			}
		}
	}
	write := func(label string, x, y float64) {
		unitX, unitY := d.tall/8/d.pitch.X, d.tall/8/d.pitch.Y
		for i, digit := range label {
			left, top := x+unitX*(6.5*float64(i)-3.25*float64(len(label))+1.25), y-4*unitY
			for s := strokes[digit-'0']; len(s) >= 4; s = s[2:] {
				line(left+unitX*float64(s[0]-'0'), top+unitY*float64(s[1]-'0'), left+unitX*float64(s[2]-'0'), top+unitY*float64(s[3]-'0'), d.tall/14)
			}
		}
	}
	write("12", 0.5, -0.5)
	for i, label := range d.labels {
		x, y := float64(i%d.size.X), float64(i/d.size.X)
		write(label, x+0.5, y+0.5)
		if d.edges {
			line(x, y, x+1, y, 0.7)
			line(x, y, x, y+1, 0.7)
			line(x+1, y, x+1, y+1, 0.7)
			line(x, y+1, x+1, y+1, 0.7)
		}
	}
	return h.Corners(d.size.X, d.size.Y)
}

func always(*Reading) bool { return true }

func doubted(r *Reading) (tiles []int) {
	for tile, doubtful := range r.Doubtful {
		if doubtful && tile > 0 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

func TestReadsDrawnBoards(t *testing.T) {
	right := 0
	for i := range *pictures {
		rng := rand.New(rand.NewPCG(uint64(i), 1))
		cols := 3 + i%6
		d, tiles := shuffled(rng, cols, []int{cols, 3 + rng.IntN(4)}[i/6%2])
		d.tall, d.edges, d.dark, d.pitch.Y = 10+14*rng.Float64(), rng.IntN(3) > 0, rng.IntN(2) == 0, 36+16*rng.Float64()
		if rng.IntN(2) == 0 {
			d.camera = view.Turn(rng.Float64()-0.5, 0.9).After(view.Homography{1, 0, 0, 0, 1, 0, 0, rng.Float64() / 1500, 1})
		}
		p, corners := d.draw()
		switch r := Find(p, always); {
		case r == nil || !r.Credible:
			t.Logf("picture %d is refused", i)
		case r.Size == d.size && slices.Equal(r.Tiles, tiles):
			right++
			for j, want := range corners {
				if r.Corners[j].Distance(want) > d.pitch.X/4 {
					t.Errorf("picture %d: corner %d is at %v, want %v", i, j, r.Corners[j], want)
				}
			}
		case doubted(r) == nil && !r.SizeGuessed:
			t.Errorf("picture %d: read %v with no doubt, want %v", i, r.Tiles, tiles)
		}
	}
	t.Logf("%d of %d read exactly", right, *pictures)
	if right < *pictures*9/10 {
		t.Error("that is too few")
	}
}

func TestAWornTileIsInferredAndDoubted(t *testing.T) {
	d, tiles := shuffled(rand.New(rand.NewPCG(1, 2)), 4, 4)
	d.labels[slices.Index(tiles, 7)] = ""
	p, _ := d.draw()
	// Either bare cell could be the blank, and the rules say which.
	for range 2 {
		r := Find(p, func(r *Reading) bool { return slices.Equal(r.Tiles, tiles) })
		if !slices.Equal(r.Tiles, tiles) || !r.Doubtful[7] || len(doubted(r)) > 2 {
			t.Errorf("read %v and doubted %v, want %v and 7", r.Tiles, doubted(r), tiles)
		}
		blank, worn := slices.Index(tiles, 0), slices.Index(tiles, 7)
		tiles[blank], tiles[worn] = 7, 0
	}
}

func TestTheRulesChangeNothingThatIsClear(t *testing.T) {
	d, tiles := shuffled(rand.New(rand.NewPCG(1, 3)), 3, 3)
	d.labels[slices.Index(tiles, 0)] = "0"
	p, _ := d.draw()
	if r := Find(p, func(r *Reading) bool { return !slices.Equal(r.Tiles, tiles) }); !slices.Equal(r.Tiles, tiles) {
		t.Errorf("read %v, want %v", r.Tiles, tiles)
	}
}

func TestRefusesOtherTablesOfNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 4))
	for name, label := range map[string]func(int) string{
		"a Latin square": func(i int) string { return strconv.Itoa(1 + (i+i/6*2+i/18)%6) },
		"powers of two":  func(int) string { return strconv.Itoa(2 << rng.IntN(6)) },
		"any numbers":    func(int) string { return strconv.Itoa(rng.IntN(100)) },
		"bare cells":     func(int) string { return "" },
	} {
		d, _ := shuffled(rng, 6, 6)
		for i := range d.labels {
			d.labels[i] = label(i)
		}
		p, _ := d.draw()
		if r := Find(p, always); r != nil && r.Credible {
			t.Errorf("%s was read as %v", name, r.Tiles)
		}
	}
}

func TestRefusesCalendarsAndKeypads(t *testing.T) {
	for name, c := range map[string]struct{ cols, rows, skip, last int }{
		"a calendar": {7, 5, 3, 31}, "February": {7, 4, 0, 28}, "a keypad": {3, 4, 0, 9},
		"February after the 31st": {7, 4, 1, 27}, "a keypad with no 0": {3, 3, 0, 9}, "a board past the limit": {11, 4, 0, 43},
	} {
		d, _ := shuffled(rand.New(rand.NewPCG(1, 4)), c.cols, c.rows)
		clear(d.labels)
		for i := range c.last {
			d.labels[c.skip+i] = strconv.Itoa(i + 1)
		}
		switch name {
		case "a keypad":
			d.labels[10] = "0"
		case "February after the 31st":
			d.labels[0] = "31"
		}
		p, _ := d.draw()
		if r := Find(p, always); r != nil && r.Credible {
			t.Errorf("%s was read as %v", name, r.Tiles)
		}
	}
}

func TestANumberedBlankIsAGuess(t *testing.T) {
	for label, want := range map[string]bool{"": false, "0": false, "16": true} {
		d, tiles := shuffled(rand.New(rand.NewPCG(1, 8)), 4, 4)
		d.labels[slices.Index(tiles, 0)] = label
		p, _ := d.draw()
		if r := Find(p, always); r == nil || !slices.Equal(r.Tiles, tiles) || r.BlankGuessed != want || r.StartGuessed {
			t.Errorf("with %q on the blank, read %+v", label, r)
		}
	}
}

func TestANumberedBlankAmongTilesInOrderIsNoKeypad(t *testing.T) {
	d, _ := shuffled(rand.New(rand.NewPCG(1, 8)), 3, 3)
	d.labels = strings.Fields("1 2 3 9 4 5 6 7 8")
	p, _ := d.draw()
	if r := Find(p, always); r == nil || !r.BlankGuessed || !slices.Equal(r.Tiles, []uint16{1, 2, 3, 0, 4, 5, 6, 7, 8}) {
		t.Errorf("read %+v", r)
	}
}

func TestReadsTheStartBesideItsGoal(t *testing.T) {
	const start, goal, spiral = "283164705", "123456780", "123804765"
	for _, pair := range [][2]string{{start, goal}, {goal, start}, {start, spiral}, {"123456789", "283164795"}, {"283164795", "123456789"}} {
		d, _ := shuffled(rand.New(rand.NewPCG(1, 9)), 9, 3)
		clear(d.labels)
		for i := range 18 {
			d.labels[i%9/3*9+i/9*6+i%3] = pair[i/9][i%9:][:1]
		}
		if pair[1] == spiral { // neither is in order, so the first must be found whichever way is up
			d.camera = view.Turn(math.Pi, 1)
		}
		p, _ := d.draw()
		if r := Find(p, always); r == nil || !r.StartGuessed || !slices.Equal(r.Tiles, []uint16{2, 8, 3, 1, 6, 4, 7, 0, 5}) {
			t.Errorf("%v: read %+v", pair, r)
		}
	}
}

func TestSeesASmallBoardBeforeALargeOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 10))
	large, _ := shuffled(rng, 3, 3)
	small, tiles := shuffled(rng, 3, 3)
	large.pitch, large.tall, large.camera = view.Point{X: 110, Y: 110}, 44, view.Shift(130, 0)
	small.pitch, small.tall, small.camera = view.Point{X: 55, Y: 55}, 22, view.Shift(-220, 0)
	p, _ := large.draw(small)
	if r := Find(p, always); r == nil || !r.StartGuessed || !slices.Equal(r.Tiles, tiles) {
		t.Errorf("read %+v, want %v", r, tiles)
	}
}

func TestASecondBoardIsToldApartWhateverItsScaleAndShape(t *testing.T) {
	for name, c := range map[string]struct {
		size  image.Point
		other view.Homography // in the cells of the first
		apart bool
	}{
		"a small one below":     {image.Pt(3, 3), view.Shift(0.7, 2.9).Scaled(0.3, 0.3), true},
		"two tall ones abreast": {image.Pt(2, 8), view.Shift(3, 0), true},
		"the same, upside down": {image.Pt(3, 3), view.Shift(2, 2).Scaled(-1, -1), false},
	} {
		placed := func(h view.Homography) *board {
			return &board{assignment: &assignment{cellOf: make([]int, c.size.X*c.size.Y)}, grid: &grid{Homography: h}, area: image.Rectangle{Max: c.size}}
		}
		r := &reader{best: placed(view.Shift(0, 0)), boards: []*board{placed(c.other)}}
		if apart := r.twin() != nil; apart != c.apart {
			t.Errorf("%s: apart is %v", name, apart)
		}
	}
}

func TestReadsABoardAnyWayUp(t *testing.T) {
	for quarters := 1.0; quarters < 4; quarters++ {
		d, tiles := shuffled(rand.New(rand.NewPCG(uint64(quarters), 5)), 4, 3)
		d.camera = view.Turn(quarters*math.Pi/2, 1)
		p, corners := d.draw()
		for _, r := range []*Reading{Find(p, always), Within(p, corners, image.Point{}, always)} {
			if r == nil || !r.Credible || r.Size != d.size || !slices.Equal(r.Tiles, tiles) {
				t.Errorf("turned %v times, read %+v, want %v", quarters, r, tiles)
			}
		}
	}
}

// bestGain tries every assignment of the cells from one on, but for one that gives a tile to a cell.
func bestGain(gains [][]float64, cell, taken, notCell, notTile int) float64 {
	if cell == len(gains) {
		return 0
	}
	best := math.Inf(-1)
	for tile, gain := range gains[cell] {
		if taken>>tile&1 == 0 && (cell != notCell || tile != notTile) {
			best = max(best, gain+bestGain(gains, cell+1, taken|1<<tile, notCell, notTile))
		}
	}
	return best
}

func TestAssignmentsAreTheBest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 6))
	for range 100 {
		gains := make([][]float64, 2+rng.IntN(5))
		for i := range len(gains) * len(gains) {
			gains[i%len(gains)] = append(gains[i%len(gains)], float64(rng.IntN(9)-4))
		}
		a := assign(gains)
		if want := bestGain(gains, 0, 0, -1, -1); a.gain != want {
			t.Fatalf("%v: the gain is %v, want %v", gains, a.gain, want)
		}
		for tile, cell := range a.cellOf {
			if got, want := a.without(tile).gain, bestGain(gains, 0, 0, cell, tile); got != want {
				t.Fatalf("%v: with tile %d elsewhere the gain is %v, want %v", gains, tile, got, want)
			}
		}
	}
}

func BenchmarkFind(b *testing.B) {
	d, _ := shuffled(rand.New(rand.NewPCG(1, 7)), 4, 4)
	d.pitch, d.tall = view.Point{X: 140, Y: 140}, 36
	p, _ := d.draw()
	for b.Loop() {
		Find(p, always)
	}
}
