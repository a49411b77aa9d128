package parking

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/generate"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

var (
	lotCount = flag.Int("lots", map[bool]int{false: 2000, true: 300}[runtime.GOARCH == "wasm"], "how many random lots each engine is tested on")
	lotSeed  = flag.Uint64("seed", 1, "picks those lots")
	metrics  = []string{puzzle.Steps, puzzle.Slides}
)

const noAnswer = -1

// plainSearch is breadth-first search over nothing but the rules. It gives the
// shortest length and, among those answers, the least in the other metric.
func plainSearch(start *lot.Lot, metric string, mostStates int) (length, tieBreak int, ok bool) {
	key := func(l *lot.Lot) string {
		var k []byte
		for _, car := range l.Cars {
			k = append(k, byte(car.Row+car.Col))
		}
		return string(k)
	}
	best := map[string][2]int{key(start): {}}
	layers := map[int][]*lot.Lot{0: {start}}
	for depth := 0; len(layers) > 0; depth++ {
		tieBreak = -1
		for _, l := range layers[depth] {
			here := best[key(l)]
			if here[0] == depth && l.Solved() && (tieBreak < 0 || here[1] < tieBreak) {
				tieBreak = here[1]
			}
			for _, move := range l.Moves() {
				for ; here[0] == depth && move.Count > 0; move.Count-- {
					next, _ := l.Play(move)
					price := [2]int{depth + move.Count, here[1] + 1}
					if metric == puzzle.Slides {
						price = [2]int{depth + 1, here[1] + move.Count}
					}
					k := key(next)
					old, seen := best[k]
					if !seen || price[0] < old[0] {
						layers[price[0]] = append(layers[price[0]], next)
					}
					if !seen || slices.Compare(price[:], old[:]) < 0 {
						best[k] = price
					}
				}
			}
			if len(best) > mostStates {
				return 0, 0, false
			}
		}
		if delete(layers, depth); tieBreak >= 0 {
			return depth, tieBreak, true
		}
	}
	return noAnswer, 0, true
}

// randomLot has walls, long cars, shared lanes, and its exit on any side.
func randomLot(random *rand.Rand, width, height int, fill float64) *lot.Lot {
	return turned(eastFacingLot(random, width, height, fill), random.IntN(4))
}

func eastFacingLot(random *rand.Rand, width, height int, fill float64) *lot.Lot {
	l := &lot.Lot{Width: width, Height: height, Walls: make([]bool, width*height)}
	l.Exit = puzzle.Cell{Row: random.IntN(height), Col: width}
	l.Cars = []puzzle.Piece{{Name: "A", Cell: puzzle.Cell{Row: l.Exit.Row, Col: random.IntN(width / 2)}, Width: 2, Height: 1}}
	for tries, filled := 0, 2; tries < 6*width*height && float64(filled) < fill*float64(width*height) && len(l.Cars) < len(lot.SpareNames); tries++ {
		car := puzzle.Piece{Name: lot.SpareNames[len(l.Cars):][:1], Cell: puzzle.Cell{Row: random.IntN(height), Col: random.IntN(width)}, Width: 1, Height: 1}
		size := []int{2, 2, 2, 2, 3, 3, 4}[random.IntN(7)]
		switch kind := random.IntN(41); {
		case kind == 0 && l.MayWall(car.Cell):
			l.Walls[l.Index(car.Cell)] = true
		case kind%2 == 1:
			car.Height = size
		case car.Row != l.Exit.Row || car.Col < l.Cars[0].Col || kind == 2:
			car.Width = size
		}
		fits := lot.Length(car) > 1
		for k := range lot.Length(car) {
			fits = fits && l.Free(lot.CellOf(car, k))
		}
		if fits {
			l.Cars, filled = append(l.Cars, car), filled+size
		}
	}
	return l
}

// turned mirrors a lot if bit 0 of how is set, and transposes it if bit 1 is.
func turned(l *lot.Lot, how int) *lot.Lot {
	layout := l.Layout()
	move := func(cell *puzzle.Cell, width int) {
		if how&1 != 0 {
			cell.Col = l.Width - width - cell.Col
		}
		if how&2 != 0 {
			cell.Row, cell.Col = cell.Col, cell.Row
		}
	}
	move(layout.Exit, 1)
	for i := range layout.Walls {
		move(&layout.Walls[i], 1)
	}
	for i := range layout.Pieces {
		car := &layout.Pieces[i]
		if move(&car.Cell, car.Width); how&2 != 0 {
			car.Width, car.Height = car.Height, car.Width
		}
	}
	if how&2 != 0 {
		layout.Width, layout.Height = layout.Height, layout.Width
	}
	l, _ = lot.New(layout)
	return l
}

// known is a lot with what plain search says of it.
type known struct {
	*lot.Lot
	metric           string
	length, tieBreak int
}

// knownLots are random lots and hard ones. A lot that is merely random seldom
// needs a car to move twice, and if it has no way out that is plain to see. So
// the hard ones also come with a car moved, which may trap them in a subtle way.
var knownLots = sync.OnceValue(func() (lots []known) {
	random := rand.New(rand.NewPCG(*lotSeed, 0))
	add := func(lot *lot.Lot) bool {
		lot, metric := turned(lot, random.IntN(4)), metrics[random.IntN(2)]
		length, tieBreak, ok := plainSearch(lot, metric, 300)
		if ok {
			lots = append(lots, known{lot, metric, length, tieBreak})
		}
		return ok
	}
	for len(lots) < *lotCount/2 {
		add(eastFacingLot(random, 3+random.IntN(5), 1+random.IntN(7), 0.6+0.3*random.Float64()))
	}
	for len(lots) < *lotCount {
		recipe := puzzle.Recipe{Width: 5 + random.IntN(2), Height: 5 + random.IntN(2), Walls: random.IntN(3), Slides: 7 + random.IntN(10)}
		recipe.Seed = random.Uint64()
		hard, err := generate.Generate(recipe, newSearch(puzzle.Slides, 15_000_000))
		if err != nil || !add(hard) {
			continue
		}
		for range 150 {
			lot := hard.Without(1 + random.IntN(len(hard.Cars)-1))
			if random.IntN(2) == 0 {
				lot = hard.Clone()
			}
			if park(lot, random, 0) {
				if m, _ := model.New(lot, puzzle.Steps); !m.OutOfReach() {
					add(lot)
				}
			}
		}
	}
	return lots
})

// park tries to add a car, from some row down, and out of the target's lane.
func park(l *lot.Lot, random *rand.Rand, top int) bool {
	name := strings.IndexFunc(lot.SpareNames, func(name rune) bool { return l.Find(string(name)) < 0 })
	car := puzzle.Piece{Name: lot.SpareNames[name:][:1], Width: 1, Height: 2 + random.IntN(4)/3}
	car.Row, car.Col = top+random.IntN(l.Height-top), random.IntN(l.Width)
	if random.IntN(2) == 0 && car.Row != l.Exit.Row {
		car.Width, car.Height = car.Height, car.Width
	}
	for k := range lot.Length(car) {
		if !l.Free(lot.CellOf(car, k)) {
			return false
		}
	}
	l.Cars = append(l.Cars, car)
	return true
}

func newSearch(metric string, work int64) *search.Search {
	return search.New(context.Background(), search.Objective{Metric: metric}, search.Limits{Work: work})
}

func mustRead(t testing.TB, s string) *lot.Lot {
	t.Helper()
	src := text.NewSource(strings.NewReader(strings.TrimLeft(s, "\n")))
	for found := range text.Read(src, []text.Kind[*lot.Lot]{{Formats: format.All}}, nil) {
		if found.Err != nil {
			t.Fatal(found.Err)
		}
		return found.Puzzle
	}
	t.Fatalf("no lot in %q", s)
	return nil
}

func replay(t testing.TB, lot *lot.Lot, moves []puzzle.Move) {
	t.Helper()
	if end, err := lot.Play(moves...); err != nil || !end.Solved() {
		t.Fatalf("%v does not get the target out (%v) of\n%v", moves, err, format.Write(lot))
	}
}

// keeping is the lot with only the target and the named cars.
func keeping(lot *lot.Lot, names []string) *lot.Lot {
	fewer := lot.Clone()
	fewer.Cars = slices.DeleteFunc(fewer.Cars, func(car puzzle.Piece) bool { return car != lot.Cars[0] && !slices.Contains(names, car.Name) })
	return fewer
}

func names(l *lot.Lot, cars []int) (all []string) {
	for _, car := range cars {
		all = append(all, l.Cars[car].Name)
	}
	return all
}

func (k known) String() string { return format.Write(k.Lot) }
