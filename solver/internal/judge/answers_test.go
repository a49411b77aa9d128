package judge_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"valet/solver"
)

// The puzzles that the tests have in common.
const (
	framed = "*******\n*AAAC ^\n*   C *\n*BB C *\n*     *\n*******\n"
	table  = "car,orientation,col,row,length\nX,H,1,2,2\nAB,V,3,1,2\nC,H,3,4,2\n"
	eight  = "4 1 3 7 2 6 x 5 8\n"
	floor  = "6 3\n2 1\n1 2 E\n5 2 N\n1 F 9\n"
)

func answerFile(t testing.TB, name string) string {
	text, err := fs.ReadFile(os.DirFS("../../testdata/answers"), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// notation is an answer of notations.txt, with a status or an error's code for each verdict.
type notation struct {
	boards, answer string
	want           []string
}

func notations(t testing.TB) (all []notation) {
	escapes := strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\e`, "\x1b")
	for _, group := range strings.Split(answerFile(t, "notations.txt"), "\n\n==")[1:] {
		head, body, _ := strings.Cut(group, "\n")
		words, answers := strings.Fields(strings.TrimPrefix(head, ">")), []string{body}
		if !strings.HasPrefix(head, ">") {
			answers = strings.Split(body, "\n")
		}
		for _, answer := range answers {
			all = append(all, notation{answerFile(t, words[0]), escapes.Replace(answer), words[1:]})
		}
	}
	return all
}

func expectVerdicts(t *testing.T, n notation, opts solver.Options) {
	t.Helper()
	verdicts := solver.CheckAll(t.Context(), n.boards, []string{n.answer}, opts)[0]
	ok, got := len(verdicts) == len(n.want), ""
	for i, v := range verdicts {
		ok = ok && (n.want[i] == string(v.Status) || v.Error != nil && n.want[i] == string(v.Error.Code))
		got += "\n\t" + string(v.Status) + ": " + v.Message
	}
	if !ok {
		t.Errorf("%q should be %s, but is%s", n.answer, n.want, got)
	}
}

func TestNotations(t *testing.T) {
	for _, n := range notations(t) {
		expectVerdicts(t, n, solver.Options{})
	}
	for _, row := range strings.Split(strings.TrimSpace(answerFile(t, "expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		n := notation{answerFile(t, cells[0]), answerFile(t, cells[1]), strings.Split(cells[3], "; ")}
		expectVerdicts(t, n, solver.Options{Metric: strings.TrimPrefix(cells[2], "--metric ")})
	}
}

func TestOwnAnswersPassInEveryForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	boards := answerFile(t, "tiles-four.txt") + "\n" + answerFile(t, "robots-three.txt") + "\n" + answerFile(t, "lots-three.txt") + "\n" + table
	for range 20 { // with names that make words such as "in", "us" and "1s"
		names := []byte("abiomuwhkNOIsen12")
		rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		boards += "\n\n" + strings.Map(func(c rune) rune {
			if i := strings.IndexRune("BCDEFGHJP", c); i >= 0 {
				return rune(names[i])
			}
			return c
		}, "********\n*B.CC..*\n*B.ED.J*\n*AAED.J^\n*.FGG.J*\n*.F.HH.*\n*PPP...*\n********")
	}
	var singly, batch, asJSON string
	var results []any
	var indented bytes.Buffer
	for result := range solver.SolveAll(t.Context(), strings.NewReader(boards), solver.Options{Explain: true}) {
		singly += result.Text + "\n"
		batch += strings.ReplaceAll(result.Text, "\n", " ") + "\n"
		asJSON += string(result.AppendJSON(nil)) + "\n"
		var members map[string]any // which are then written in another order
		if err := errors.Join(json.Unmarshal(result.AppendJSON(nil), &members), json.Indent(&indented, result.AppendJSON(nil), "", "\t")); err != nil {
			t.Fatal(err)
		}
		results = append(results, members)
	}
	list, err := json.Marshal(results)
	if err != nil {
		t.Fatal(err)
	}
	for _, answer := range []string{singly, batch, asJSON, indented.String(), string(list)} {
		expectVerdicts(t, notation{boards, answer, slices.Repeat([]string{"shortest"}, len(results))}, solver.Options{})
	}
}

func FuzzAnswer(f *testing.F) {
	for _, n := range notations(f) {
		f.Add(n.answer)
	}
	boards := []string{framed, table, eight, floor, answerFile(f, "lot-k.txt")}
	f.Fuzz(func(t *testing.T, answer string) {
		verdicts := solver.CheckAll(t.Context(), strings.Join(boards[:4], "\n\n")+"\n\n1 2 3 3", []string{answer}, solver.Options{})[0]
		for _, board := range boards {
			p, _ := solver.Parse(board, solver.Options{})
			v := p.Check(t.Context(), answer, solver.Options{})
			right := v.Expected == nil && (v.Status == solver.Shortest || v.Status == solver.Longer)
			if end, err := p.Play(v.Moves...); err != nil || right && !end.Solved() {
				t.Fatalf("%+v: %v", v, err)
			}
			verdicts = append(verdicts, v)
		}
		for _, v := range verdicts {
			if !json.Valid(v.AppendJSON(nil)) || strings.ContainsFunc(v.Message+strings.Join(v.Ignored, ""), func(c rune) bool { return c < ' ' }) {
				t.Fatalf("%+v", v)
			}
		}
	})
}
