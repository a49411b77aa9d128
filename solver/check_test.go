package solver_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"valet/solver"
	"valet/solver/puzzle"
)

func answerFile(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/answers/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		board, answer string
		want          solver.Grade
		says          string
	}{
		{example, "Cs\r\nAe\r\nAe\r\nAe\r\n", solver.Shortest, "in 4 steps"},
		{example, "C down, A right 3", solver.Shortest, "proven shortest"},
		{example, "C+1 A+3", solver.Shortest, ""},
		{example, "car,move\nC,1\nB,1\nB,-1\nA,3", solver.Longer, "2 more than the shortest, 4"},
		{table, "ABe ABw", solver.Unfinished, "not solved"},
		{example, "Cs Ae2", solver.Unfinished, "A stops 1 cell short"},
		{example, "", solver.Unfinished, ""},
		{example, "Be Ae", solver.Illegal, "Move 2 is illegal. Car A cannot go 1 cell east: car C is in the way."},
		{example, "Cs Ae3 Be", solver.Illegal, "already out"},
		{example, "Ce", solver.Illegal, "only north and south"},
		{example, "Zs", solver.Illegal, `"Zs" is not a move`},
		{example, "NO\n", solver.Wrong, "4 steps"},
		{"******\n*AABB^\n******", "NO", solver.Shortest, "B is in A's lane"},
		{eight, "uurddr", solver.Shortest, ""},
		{eight, "['Up', 'Up', 'Right', 'Down', 'Down', 'Right']", solver.Shortest, ""},
		{eight, "7 4 1 2 5 8 8 8", solver.Longer, ""},
		{eight, "d", solver.Illegal, "where the blank goes"},
		{"2 1 3 4 5 6 7 8 x", "unsolvable", solver.Shortest, ""},
		{floor, "robot 1 crashes into robot 2\n", solver.Shortest, ""},
		{floor, "OK", solver.Wrong, "Robot 1 crashes into robot 2"},
		{"1 2", "r", solver.Unreadable, "line 1"},
	} {
		v := solver.Check(ctx, c.board, c.answer, solver.Options{})
		if v.Status != c.want || !strings.Contains(v.Message, c.says) || !json.Valid(v.AppendJSON(nil)) {
			t.Errorf("%q: %s (%s), want %s (%s)", c.answer, v.Status, v.Message, c.want, c.says)
		}
	}
	v := solver.Check(ctx, example, "Cs\n Ae Bw", solver.Options{})
	if len(v.Moves) != 2 || v.Error.Line != 2 || v.Error.Column != 5 || *v.Move != (solver.Move{Piece: "B", Dir: "w", Count: 1}) {
		t.Errorf("the illegal move is given as %+v", v)
	}
}

func TestFinish(t *testing.T) {
	const framed, grid = "*******\n*AAA..^\n*******", "....../....../AAA.../....../....../......"
	for _, c := range []struct {
		board, finish string
		first         int // the least distance that is right
		last          int
	}{
		{framed, "", 3, 3}, {framed, "edge", 2, 2}, {framed, "exit", 3, 3},
		{grid, "", 3, 6}, {grid, "edge", 3, 3}, {grid, "exit", 4, 4},
	} {
		for n := 1; n < 8; n++ {
			want := solver.Shortest
			if n < c.first {
				want = solver.Unfinished
			} else if n > c.last {
				want = solver.Illegal
			}
			for _, answer := range []string{strings.Repeat("Ae ", n), "A+" + string(rune('0'+n))} {
				v := solver.Check(ctx, strings.ReplaceAll(c.board, "/", "\n"), answer, solver.Options{Finish: c.finish})
				if v.Status != want {
					t.Errorf("%q on %q with finish %q: %s", answer, c.board, c.finish, v.Message)
				}
			}
		}
	}
}

func TestAnswersThatAreNotJudgedByTheirMoves(t *testing.T) {
	for _, c := range []struct {
		board, answer string
		want          solver.Grade
		code          puzzle.Code
	}{
		{example, " \n", solver.Unfinished, puzzle.CodeEmptyAnswer},
		{floor, "", solver.Wrong, puzzle.CodeEmptyAnswer},
		{floor, "OK\nOK", solver.Wrong, puzzle.CodeExtraAnswer},
		{example, "Cs Zs", solver.Illegal, puzzle.CodeUnreadableAnswer},
		{example, "\x89PNG\x00\x00", solver.Illegal, puzzle.CodeUnreadableAnswer},
		{eight, strings.Repeat("ud", 100_001), solver.Illegal, puzzle.CodeLongAnswer},
	} {
		v := solver.Check(ctx, c.board, c.answer, solver.Options{})
		if v.Status != c.want || v.Error == nil || v.Error.Code != c.code || strings.Contains(v.Message, "illegal") {
			t.Errorf("%.20q: %s, %+v", c.answer, v.Status, v.Error)
		}
	}
}

func TestVerdictSaysWhatWasIgnoredAndExpected(t *testing.T) {
	v := solver.Check(ctx, example, "# mine\n2\nSolution: move car C down\n2. Ae3\nTime: 3 ms", solver.Options{})
	if want := []string{`line 2: "2"`, `line 3: "Solution"`, `line 5: "Time: 3 ms"`}; !slices.Equal(v.Ignored, want) || v.Expected != nil {
		t.Errorf("ignored %q", v.Ignored)
	}
	if v := solver.Check(ctx, example, "NO", solver.Options{}); v.Expected.Text != "Cs\nAe\nAe\nAe" || len(v.Moves) > 0 {
		t.Errorf("a wrong NO gives %+v", v)
	}
}

func TestShortestInTheOtherCount(t *testing.T) {
	for answer, want := range map[string]string{
		"Cs Ae3":       "Right, in 2 moves (4 steps), which is proven shortest.",
		"Cs Ae2 Be Ae": "Right, in 4 moves (5 steps), which is 2 more than the shortest, 2.",
	} {
		if got := solver.Check(ctx, example, answer, solver.Options{Metric: solver.Slides}).Message; got != want {
			t.Errorf("%s: %s", answer, got)
		}
	}
	v := solver.Check(ctx, answerFile(t, "lot.txt"), "OD1 CR2 OD1 DU1 EU1 XR4", solver.Options{Metric: solver.Slides})
	if v.Status != solver.Longer || !strings.HasSuffix(v.Message, "Counted in steps, it is shortest.") {
		t.Error(v.Message)
	}
}

func BenchmarkCheckLongAnswer(b *testing.B) {
	answer := strings.Repeat("Be\nMove car B left 1\n", 5000) + "Cs Ae3"
	for b.Loop() {
		solver.Check(ctx, example, answer, solver.Options{})
	}
}
