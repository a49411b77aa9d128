package solver_test

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"valet/solver"
)

var ctx = context.Background()

// stubborn is a crowded lot that is quickly solved, but slowly proven.
const stubborn = `
******************
*......o.U.Y...SS*
^..d.e.o.U.YLAA..*
*m.d.eRG.U.lLwwww*
*m.d.eRG.99lL.FFz*
*m11DDRii..l....z*
*.5MM8888..l...H.*
*y544.ppbbss.IIHq*
*y...NN00.PPPK.Hq*
*33..OO.uu...K..q*
*vv..g.x..fff....*
*..TTg.x..V.QZrr.*
*.k..g.xjjV2QZtt.*
*.k.CgJJ.XX2.Z77.*
*B..CWn..EEccchhh*
*B...Wn..6666....*
*Baa.Wn..........*
******************
`

func TestJSON(t *testing.T) {
	for text, want := range map[string]string{
		example: `{"puzzle":"parking","status":"solved","text":"Cs\nAe\nAe\nAe","metric":"steps","steps":4,"slides":2,"optimal":true,"lowerBound":4,` +
			`"moves":[{"piece":"C","dir":"s","count":1},{"piece":"A","dir":"e","count":3}]}`,
		"******\n*AABB^\n******": `{"puzzle":"parking","status":"unsolvable","text":"NO","blockers":["B"],"reason":"B is in A's lane and can never leave it."}`,
		"****^\n*AA.*\n*****":    `{"puzzle":"parking","status":"unsolvable","text":"NO","blockers":[],"reason":"The exit is not in A's lane."}`,
		"1 2 3 4 5 6 7 x 8": `{"puzzle":"tiles","status":"solved","text":"r","metric":"steps","steps":1,"optimal":true,"lowerBound":1,` +
			`"moves":[{"piece":"8","dir":"w","count":1}]}`,
		"1 2 3 4 5 6 7 8 x": `{"puzzle":"tiles","status":"solved","text":"","metric":"steps","steps":0,"optimal":true,"lowerBound":0,"moves":[]}`,
		"2 2\n1 2\n1 1 E\n1 L 1\n1 F 5": `{"puzzle":"robots","status":"crash","text":"Robot 1 crashes into the wall",` +
			`"moves":[{"piece":"1","dir":"left","count":1},{"piece":"1","dir":"n","count":2}]}`,
		"******\n*AA.B^\n******": `{"status":"invalid","error":{"message":"Car B covers one cell; a car needs at least two.","line":2,"column":5}}`,
	} {
		result := solver.Solve(ctx, text, solver.Options{})
		got, err := json.Marshal(result)
		if err != nil || string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
		var back solver.Result
		if err := json.Unmarshal(got, &back); err != nil || string(back.AppendJSON(nil)) != want {
			t.Errorf("%s was decoded as %+v (%v)", got, back, err)
		}
	}
}

func TestOptions(t *testing.T) {
	var opts solver.Options
	for _, pair := range [][2]string{{"metric", "slides"}, {"timeout", "0"}, {"memory", "1.5GiB"}, {"quick", "true"}, {"goal", "snail"}, {"work", "5"}} {
		if err := opts.Set(pair[0], pair[1]); err != nil {
			t.Error(err)
		}
	}
	want := solver.Options{Metric: "slides", Timeout: -1, Memory: 3 << 29, Quick: true, Goal: "snail", Work: 5}
	for _, pair := range [][2]string{
		{"metric", "turns"}, {"timeout", "5"}, {"timeout", "-1s"}, {"memory", "1KiB"}, {"memory", "lots"}, {"memory", "0"},
		{"goal", "1 2 3"}, {"goal", "spiral"}, {"puzzle", "chess"}, {"work", "-1"}, {"colour", "red"},
	} {
		if opts.Set(pair[0], pair[1]) == nil {
			t.Errorf("%v was accepted", pair)
		}
	}
	if !reflect.DeepEqual(opts, want) {
		t.Errorf("got %+v, want %+v", opts, want)
	}
	if r := solver.Solve(ctx, example, solver.Options{Metric: "turns"}); r.Status != solver.Invalid {
		t.Errorf("a bad metric gave %+v", r)
	}
	if r := solver.Solve(ctx, eight, solver.Options{Goal: "4 1 3/7 2 6/5 x 8"}); r.Text != "r" {
		t.Errorf("a board as the goal gave %+v", r)
	}
	if r := solver.Solve(ctx, eight, solver.Options{Puzzle: "robots"}); r.Status != solver.Invalid {
		t.Errorf("tiles read as robots gave %+v", r)
	}
}

func FuzzOptions(f *testing.F) {
	f.Add("memory", "1.5 GiB")
	f.Add("goal", "[[1,2],[3,0]]")
	f.Add("timeout", "1m3s")
	f.Fuzz(func(t *testing.T, name, value string) {
		opts := solver.Options{Work: 1}
		if opts.Set(name, value) != nil || name == "puzzle" || name == "target" {
			return
		}
		if _, err := solver.Parse(example, opts); err != nil {
			t.Fatalf("%s=%q was accepted, and then: %v", name, value, err)
		}
	})
}

func TestLimitsGiveTheBestSoFarAndNeverAClaim(t *testing.T) {
	stopped, stop := context.WithCancel(ctx)
	stop()
	if r := solver.Solve(stopped, stubborn, solver.Options{}); r.Status != solver.Undecided || r.Text != "" || !strings.Contains(r.Reason, "stopped") {
		t.Errorf("cancelled: %+v", r)
	}
	if r := solver.Solve(ctx, stubborn, solver.Options{Timeout: time.Nanosecond}); r.Status != solver.Undecided || !strings.Contains(r.Reason, "time limit") {
		t.Errorf("out of time: %+v", r)
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	stopAtAnswer := func(p solver.Progress) {
		if p.Best != nil && p.LowerBound > 0 {
			stop()
		}
	}
	for reason, r := range map[string]solver.Result{
		"work limit": solver.Solve(ctx, stubborn, solver.Options{Timeout: -1, Work: 100_000_000}),
		"quick":      solver.Solve(ctx, stubborn, solver.Options{Timeout: -1, Quick: true}),
		"stopped":    solver.Solve(running, stubborn, solver.Options{Timeout: -1, OnProgress: stopAtAnswer}),
	} {
		if r.Status != solver.Solved || r.Optimal || r.LowerBound < 1 || r.LowerBound >= r.Steps || !strings.Contains(r.Reason, reason) {
			t.Errorf("%s: %s, %d steps, bound %d, %q", reason, r.Status, r.Steps, r.LowerBound, r.Reason)
		}
	}
}

func TestBatchesAreTheSameOnAnyNumberOfCores(t *testing.T) {
	var puzzles []string
	for seed := range uint64(6) {
		lot, err := solver.Generate(ctx, solver.Recipe{Width: 10, Height: 10, Slides: 7, Seed: seed}, solver.Options{Timeout: -1})
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, lot.String(), "1 2 3\n", floor)
		puzzles = append(puzzles, slices.Repeat([]string{eight, oneLine}, 50)...)
	}
	var want []string
	for _, text := range puzzles {
		r := solver.Solve(ctx, text, solver.Options{Timeout: -1})
		want = append(want, string(r.Status)+r.Text)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		var got []string
		for r := range solver.SolveAll(ctx, strings.NewReader(strings.Join(puzzles, "\n")), solver.Options{Timeout: -1}) {
			got = append(got, string(r.Status)+r.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("on %d cores the %d results differ from the %d given one by one", cores, len(got), len(want))
		}
	}
}

func TestQuickKeepsWhatItHasAtALimit(t *testing.T) {
	for work := int64(10_000_000); work < 100_000_000; work *= 2 {
		opts := solver.Options{Timeout: -1, Work: work}
		slow := solver.Solve(ctx, stubborn, opts)
		if opts.Quick = true; slow.Status != solver.Solve(ctx, stubborn, opts).Status {
			t.Errorf("with %d work, only the search that is not quick is %s", work, slow.Status)
		}
	}
}

func TestNeighboursDoNotCrowdAPuzzleOut(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(6))
	opts := solver.Options{Timeout: -1, Work: 60_000_000, Memory: 16 << 20}
	alone := solver.Solve(ctx, stubborn, opts)
	for r := range solver.SolveAll(ctx, strings.NewReader(strings.Repeat(stubborn, 6)), opts) {
		if !reflect.DeepEqual(r, alone) {
			t.Errorf("%s with a bound of %d (%s), but alone %s with %d", r.Status, r.LowerBound, r.Reason, alone.Status, alone.LowerBound)
		}
	}
}

// Each puzzle is written only once the one before it has been answered, so this
// deadlocks if the batch waits for more input than it needs.
func TestBatchesStream(t *testing.T) {
	in, out := io.Pipe()
	answered := make(chan bool)
	go func() {
		for _, text := range []string{oneLine, example + "\n", eight + "\n", grid + "\n", oneLine} {
			if _, err := io.WriteString(out, text); err != nil || !<-answered {
				return
			}
		}
	}()
	count := 0
	for r := range solver.SolveAll(ctx, in, solver.Options{}) {
		if count++; r.Status != solver.Solved {
			t.Errorf("result %d: %+v", count, r)
		}
		if answered <- count < 5; count == 5 {
			break // with the input still open
		}
	}
	if err := out.Close(); err != nil {
		t.Error(err)
	}
}
