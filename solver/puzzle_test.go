package solver_test

import (
	"errors"
	"strings"
	"testing"

	"valet/solver"
	"valet/solver/puzzle"
)

func TestZeroPuzzleIsInvalid(t *testing.T) {
	var p solver.Puzzle
	_, err := p.Play()
	result, verdict := p.Solve(ctx, solver.Options{}), p.Check(ctx, "Ae", solver.Options{})
	if err == nil || result.Status != solver.Invalid || verdict.Status != solver.Unreadable || p.Solved() || p.Moves() != nil || p.Layout().Pieces != nil {
		t.Errorf("got %v, %+v and %+v", err, result, verdict)
	}
}

func TestDrawKeepsTheGoalOfTiles(t *testing.T) {
	snail, _ := solver.Parse("1 2 3/8 4 x/7 6 5", solver.Options{Goal: "snail"})
	layout := snail.Layout()
	if drawn, err := solver.Draw(layout); err != nil || drawn.Solve(ctx, solver.Options{}).Text != "l" {
		t.Errorf("got\n%v%v", drawn, err)
	}
	layout.Pieces[0].Home = layout.Pieces[1].Home
	if _, err := solver.Draw(layout); err == nil {
		t.Error("two tiles were given one home")
	}
	layout.Pieces[0].Home = nil
	if drawn, _ := solver.Draw(layout); drawn.Solve(ctx, solver.Options{}).Status != solver.Unsolvable {
		t.Error("without all their homes, the tiles did not get the default goal")
	}
}

func TestErrorsCarryCodesAndNameNoFlag(t *testing.T) {
	for _, c := range []struct {
		text string
		opts solver.Options
		want puzzle.Code
	}{
		{strings.ReplaceAll(example, "A", "Z"), solver.Options{}, puzzle.CodeTarget},
		{example, solver.Options{Target: "Z"}, puzzle.CodeTarget},
		{"BB..\nCC..\n....\n....", solver.Options{}, puzzle.CodeTarget},
		{eight, solver.Options{Goal: "1 2 3 0"}, puzzle.CodeGoal},
		{eight, solver.Options{Goal: "spiral"}, puzzle.CodeGoal},
		{eight, solver.Options{Metric: "miles"}, puzzle.CodeOption},
		{eight + "\n" + eight, solver.Options{}, puzzle.CodeSeveral},
		{"hello there", solver.Options{}, puzzle.CodeNoPuzzle},
		{"\x89PNG\r\n\x1a\n\x00\x00", solver.Options{}, puzzle.CodeNotText},
	} {
		_, err := solver.Parse(c.text, c.opts)
		if got, ok := errors.AsType[*solver.Error](err); !ok || got.Code != c.want || strings.Contains(got.Message, "--") {
			t.Errorf("%q gave %#v, want the code %s", c.text, err, c.want)
		}
	}
	if r := solver.Solve(ctx, stubborn, solver.Options{Work: 1}); r.Limit != puzzle.LimitWork {
		t.Errorf("out of work: %+v", r)
	}
}

func TestDecodeGivesTheTextOfEachEncoding(t *testing.T) {
	const want = "Café\u00a0*\r\n"
	for _, file := range []string{want, "\ufeff" + want, "Caf\xe9\xa0*\r\n", inUTF16(want, 1), inUTF16("\ufeff"+want, 0)} {
		if got, err := solver.Decode(strings.NewReader(file)); got != want || err != nil {
			t.Errorf("%q gave %q, %v", file, got, err)
		}
	}
	if _, err := solver.Decode(strings.NewReader("\x89PNG\x00\x00")); err == nil {
		t.Error("a picture was taken for text")
	}
}

func TestWriteSpellsMovesAsAResultDoes(t *testing.T) {
	for _, board := range []string{table, "2 3 4 1 5 x 7 6 8"} {
		p, _ := solver.Parse(board, solver.Options{})
		result := p.Solve(ctx, solver.Options{})
		if got, err := p.Write(result.Moves...); err != nil || got == "" || got != result.Text {
			t.Errorf("got %q, %v; want %q", got, err, result.Text)
		}
		if _, err := p.Write(solver.Move{Piece: "1", Dir: "up", Count: 1}); err == nil {
			t.Error("an illegal move was written")
		}
	}
}
