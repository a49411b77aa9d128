package solver_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"valet/solver"
	"valet/solver/puzzle"
)

// TestEveryPuzzleConforms holds each row of the table to what shared code and the
// shells rely on. A puzzle keeps a small sample, not yet solved, in its own folder.
func TestEveryPuzzleConforms(t *testing.T) {
	for _, kind := range solver.Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			sample, err := os.ReadFile("internal/" + kind.Name + "/testdata/sample.txt")
			if err != nil {
				t.Fatal(err)
			}
			p := conformsInReading(t, kind, string(sample))
			conformsInExtras(t, kind, p)
			result := p.Solve(ctx, solver.Options{})
			if verdict := p.Check(ctx, result.Text, solver.Options{}); result.Puzzle != kind.Name || verdict.Status != solver.Shortest {
				t.Errorf("its own result %+v is judged %+v", result, verdict)
			}
			if p.Check(ctx, "NO", solver.Options{}).Status != solver.Wrong {
				t.Error("NO is not judged wrong")
			}
			for _, metric := range kind.Metrics() {
				conformsInSolving(t, p, metric)
			}
		})
	}
}

func conformsInReading(t *testing.T, kind solver.Kind, sample string) solver.Puzzle {
	p, err := solver.Parse(sample, solver.Options{})
	if err != nil || p.Layout().Puzzle != kind.Name || p.Format() == "" {
		t.Fatalf("the sample is read as %+v in the format %q: %v", p.Layout(), p.Format(), err)
	}
	for _, asked := range solver.Kinds() {
		_, err := solver.Parse(sample, solver.Options{Puzzle: asked.Name})
		if (err == nil) != (asked == kind) {
			t.Errorf("asked for %s: %v", asked.Name, err)
		}
		other, _ := os.ReadFile("internal/" + asked.Name + "/testdata/sample.txt")
		var names []string
		for result := range solver.SolveAll(ctx, strings.NewReader(sample+"\n"+string(other)), solver.Options{}) {
			names = append(names, result.Puzzle)
		}
		if !slices.Equal(names, []string{kind.Name, asked.Name}) {
			t.Errorf("above %s, the two are read as %q", asked.Name, names)
		}
	}
	readsBack(t, p)
	return p
}

func readsBack(t *testing.T, p solver.Puzzle) {
	t.Helper()
	if again, err := solver.Parse(p.String(), p.ReadBack()); err != nil || !reflect.DeepEqual(again.Layout(), p.Layout()) {
		t.Errorf("%q does not read back: %v", p, err)
	}
}

// conformsInExtras checks that what a puzzle lacks is refused in its own name.
func conformsInExtras(t *testing.T, kind solver.Kind, p solver.Puzzle) {
	refused := func(err error) bool { return err != nil && strings.Contains(err.Error(), kind.Noun) }
	if _, err := solver.Generate(ctx, solver.DefaultRecipe(kind.Name), solver.Options{Work: 1}); refused(err) == kind.Generates {
		t.Errorf("generating: %v", err)
	}
	if _, err := solver.TestSetOf(kind.Name); refused(err) == kind.HasTestSet {
		t.Errorf("its test set: %v", err)
	}
	if _, err := solver.ReadPictureWith(nil, solver.PictureHints{Puzzle: kind.Name}); strings.Contains(err.Error(), "cannot read "+kind.Noun) == kind.ReadsPictures {
		t.Errorf("reading a picture: %v", err)
	}
	if _, _, err := p.Harder(ctx, solver.Options{}); err != nil && !refused(err) {
		t.Errorf("making it harder: %v", err)
	}
	if r := p.Solve(ctx, solver.Options{Explain: true}); len(r.Why) != len(r.Moves) && r.Note == "" {
		t.Errorf("there are %d reasons for %d moves, and the note %q", len(r.Why), len(r.Moves), r.Note)
	}
}

func conformsInSolving(t *testing.T, p solver.Puzzle, metric string) {
	opts := solver.Options{Metric: metric}
	r := p.Solve(ctx, opts)
	if !r.Optimal || r.Metric != metric || r.Length() == 0 || r.LowerBound != puzzle.Length(r.Moves, metric) || r.Steps != puzzle.Length(r.Moves, solver.Steps) {
		t.Fatalf("in %s: %+v", metric, r)
	}
	if text, err := p.Write(r.Moves...); err != nil || text != r.Text {
		t.Errorf("the moves are written %q, not %q: %v", text, r.Text, err)
	}
	if v := p.Check(ctx, r.Text, opts); v.Status != solver.Shortest || v.Length() != r.Length() {
		t.Errorf("in %s its own answer is judged %+v", metric, v)
	}
	if slip, err := p.FirstSlip(ctx, r.Moves, opts); slip != nil || err != nil {
		t.Errorf("its own answer has the slip %+v: %v", slip, err)
	}
	for _, move := range r.Moves {
		readsBack(t, p)
		if drawn, err := solver.Draw(p.Layout()); err != nil || !reflect.DeepEqual(drawn.Layout(), p.Layout()) {
			t.Errorf("%q is drawn as %q: %v", p, drawn, err)
		}
		listed := slices.ContainsFunc(p.Moves(), func(m solver.Move) bool { return m.Piece == move.Piece && m.Dir == move.Dir && m.Count >= move.Count })
		next, err := p.Play(move)
		if !listed || err != nil || p.Solved() {
			t.Fatalf("%v in %q: listed %v, %v", move, p, listed, err)
		}
		p = next
	}
	if _, err := p.Play(solver.Move{Piece: "?", Dir: "n", Count: 1}); err == nil || !p.Solved() {
		t.Errorf("at the end %q is not solved, or a piece that it lacks can move", p)
	}
}
