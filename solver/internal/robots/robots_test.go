package robots

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

func randomFloor(random *rand.Rand, side, robots, orders, repeat int) *Floor {
	f := &Floor{width: 1 + random.IntN(side), height: 1 + random.IntN(side)}
	for _, spot := range random.Perm(f.width * f.height)[:min(robots, f.width*f.height)] {
		f.robots = append(f.robots, robot{puzzle.Cell{Row: spot / f.width, Col: spot % f.width}, random.IntN(4)})
	}
	for range orders {
		f.orders = append(f.orders, order{random.IntN(len(f.robots)), "LRF"[random.IntN(3)], random.IntN(repeat + 1)})
	}
	return f
}

// stepByStep follows the rules to the letter, and counts the repeats done.
func stepByStep(f *Floor) (outcome string, repeats int) {
	robots := slices.Clone(f.robots)
	for _, o := range f.orders {
		for range o.repeat {
			repeats++
			r := &robots[o.robot]
			if o.action != 'F' {
				r.heading = (r.heading + map[byte]int{'L': 3, 'R': 1}[o.action]) % 4
				continue
			}
			ahead := r.Step(r.dir(), 1)
			if !ahead.Inside(f.width, f.height) {
				return fmt.Sprintf("Robot %d crashes into the wall", o.robot+1), repeats
			}
			if hit := slices.IndexFunc(robots, func(other robot) bool { return other.Cell == ahead }); hit >= 0 {
				return fmt.Sprintf("Robot %d crashes into robot %d", o.robot+1, hit+1), repeats
			}
			r.Cell = ahead
		}
	}
	return "OK", repeats
}

func solve(f plugin.Position) puzzle.Result {
	return f.Solve(search.New(context.Background(), search.Objective{}, search.Limits{}))
}

func TestAgreesWithSteppingThrough(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for range 3000 {
		f := randomFloor(random, 14, 1+random.IntN(12), random.IntN(20), 1+random.IntN(5))
		want, wantRepeats := stepByStep(f)
		for read := range text.Read(text.NewSource(strings.NewReader(f.String())), []text.Kind[plugin.Position]{Kind.Reading()}, nil) {
			if read.Err != nil {
				t.Fatalf("%v in\n%v", read.Err, f)
			}
			got, repeats := solve(read.Puzzle), 0
			for _, move := range got.Moves {
				repeats += move.Count
			}
			if got.Text != want || repeats != wantRepeats || (got.Status == puzzle.OK) != (want == "OK") {
				t.Fatalf("%q after %d repeats, want %q after %d:\n%v", got.Text, repeats, want, wantRepeats, f)
			}
			kinds[strings.TrimRight(want[strings.LastIndex(want, "into")+1:], "0123456789")]++
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the outcomes were %v", kinds)
	}
}

func BenchmarkLargestProgramme(b *testing.B) {
	f := &Floor{width: MaxSide, height: MaxSide}
	for i := range MaxRobots {
		f.robots = append(f.robots, robot{puzzle.Cell{Row: i}, 1})
	}
	for i := range MaxOrders {
		f.orders = append(f.orders, order{i % MaxRobots, 'F', 1000})
	}
	for b.Loop() {
		solve(f)
	}
}
