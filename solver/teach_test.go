package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"valet/solver"
)

const (
	lesson       = "********\n*....B.*\n*....B.*\n*..AAB.^\n*......*\n*..C.DD*\n*..C...*\n********"
	mixedEight   = "8 6 7 2 5 4 3 x 1"
	oneRobotMove = "2 2\n1 1\n1 1 E\n1 F 1"
)

func TestTeachingJSON(t *testing.T) {
	for text, want := range map[string]string{
		example: `"why":[{"text":"Gets out of A's way to the exit.","parts":["Gets out of ","A","'s way to the exit."],` +
			`"for":1,"cells":[{"row":0,"col":3}],"ghost":{"name":"A","row":0,"col":3,"width":3,"height":1},` +
			`"hint":{"text":"Find a car that can get out of A's way.","parts":["Find a car that can get out of ","A","'s way."]},"stage":0},` +
			`{"text":"Drives out.","parts":["Drives out."],"hint":{"text":"The way out is clear.","parts":["The way out is clear."]},"stage":0}],` +
			`"stages":[{"text":"Clear the way and drive A out","parts":["Clear the way and drive ","A"," out"],"from":0,"to":2}]}`,
		"1 2 x 3": `"optimal":false,"lowerBound":1,"moves":[{"piece":"3","dir":"w","count":1}],"stages":[{"text":"Last tiles: 1 to 3","parts":["Last tiles: 1 to 3"],` +
			`"from":0,"to":1,"cells":[{"row":0,"col":0},{"row":0,"col":1},{"row":1,"col":0}]}],"reason":"This answer finishes a line at a time`,
		oneRobotMove: `"note":"Valet has no reasons to give for the moves of a robot programme."`,
	} {
		result := solver.Solve(ctx, text, solver.Options{Explain: true, ByRows: true})
		got := result.AppendJSON(nil)
		if !strings.Contains(string(got), want) {
			t.Errorf("got %s, want %s", got, want)
		}
		var back solver.Result
		if err := json.Unmarshal(got, &back); err != nil || !reflect.DeepEqual(back.Why, result.Why) || !reflect.DeepEqual(back.Stages, result.Stages) {
			t.Errorf("%s was decoded as %+v (%v)", got, back, err)
		}
	}
}

func TestSolvedLotHasNoSlidesAndNothingToExplain(t *testing.T) {
	p, _ := solver.Parse(example, solver.Options{})
	out, _ := p.Play(p.Solve(ctx, solver.Options{}).Moves...)
	const want = `"slides":0,"optimal":true,"lowerBound":0,"moves":[],"why":[],"stages":[]}`
	if got := string(out.Solve(ctx, solver.Options{Explain: true}).AppendJSON(nil)); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestCheckComparesWithTheShortestEvenByRows(t *testing.T) {
	opts := solver.Options{ByRows: true}
	p, _ := solver.Parse(mixedEight, opts)
	if v := p.Check(ctx, p.Solve(ctx, opts).Text, opts); v.Best != 31 {
		t.Errorf("%+v", v)
	}
}

// plainSlip solves the position after each move of a game.
func plainSlip(p solver.Puzzle, game []solver.Move, opts solver.Options) (index, lost int) {
	before := p.Solve(ctx, opts)
	for i, move := range game {
		p, _ = p.Play(move)
		after, cost := p.Solve(ctx, opts), 1
		if after.Metric == solver.Steps {
			cost = move.Count
		}
		if lost = cost + after.Length() - before.Length(); lost > 0 {
			return i, lost
		}
		before = after
	}
	return 0, 0
}

func TestFirstSlipAgreesWithSolvingEveryPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	for trial := range 40 {
		opts := solver.Options{Metric: []string{solver.Steps, solver.Slides}[trial/2%2]}
		start, _ := solver.Parse([]string{lesson, mixedEight}[trial%2], opts)
		var game []solver.Move
		for at := start; !at.Solved(); at, _ = at.Play(game[len(game)-1]) {
			move := at.Solve(ctx, opts).Moves[0]
			if legal := at.Moves(); random.IntN(8) == 0 {
				move = legal[random.IntN(len(legal))]
			}
			game = append(game, move)
		}
		index, lost := plainSlip(start, game, opts)
		slip, err := start.FirstSlip(ctx, game, opts)
		if err != nil || (slip == nil) != (lost == 0) || slip != nil && (slip.Index != index || slip.Lost != lost) {
			t.Fatalf("%v in %s: got %+v (%v), want move %d to lose %d", game, opts.Metric, slip, err, index, lost)
		}
		if slip != nil {
			if _, lost := plainSlip(start, append(game[:index], slip.Better), opts); lost > 0 {
				t.Errorf("%v is no better after %v", slip.Better, game[:index])
			}
		}
	}
}

func TestFirstSlipCountsASlideInPartsOnce(t *testing.T) {
	p, _ := solver.Parse(example, solver.Options{})
	step := solver.Move{Piece: "A", Dir: "e", Count: 1}
	game := []solver.Move{{Piece: "C", Dir: "s", Count: 1}, step, step, step}
	if slip, err := p.FirstSlip(ctx, game, solver.Options{Metric: solver.Slides}); slip != nil || err != nil {
		t.Errorf("%+v, %v", slip, err)
	}
}

func TestAGameThatGoesOnOnceSolvedHasNoBetterMove(t *testing.T) {
	p, _ := solver.Parse("1 2 3 4 5 6 7 x 8", solver.Options{})
	game := []solver.Move{{Piece: "8", Dir: "w", Count: 1}, {Piece: "8", Dir: "e", Count: 1}}
	if slip, err := p.FirstSlip(ctx, game, solver.Options{}); err == nil || !strings.Contains(err.Error(), "the game went on") {
		t.Errorf("%+v, %v", slip, err)
	}
}

func TestFirstSlipSaysWhyItCannotTell(t *testing.T) {
	for text, want := range map[string]string{
		stubborn: "The work limit ran out.", "2 1 3 x": "has no answer", oneRobotMove: "no moves to choose",
	} {
		p, _ := solver.Parse(text, solver.Options{})
		_, err := p.FirstSlip(ctx, nil, solver.Options{Work: 1e6})
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, solver.ErrNotFound) != (text == stubborn) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestProgressHasReasons(t *testing.T) {
	var best *solver.Result
	stoppable, stop := context.WithCancel(ctx)
	defer stop()
	result := solver.Solve(stoppable, stubborn, solver.Options{Explain: true, Timeout: -1, OnProgress: func(p solver.Progress) {
		if best = p.Best; best != nil {
			stop()
		}
	}})
	if best == nil || len(best.Why) != len(best.Moves) || len(result.Why) != len(result.Moves) || result.Status != solver.Solved {
		t.Errorf("reported %+v, and then gave %+v", best, result)
	}
}
