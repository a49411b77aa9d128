// Package stress looks for an input that breaks a program, and makes it small.
package stress

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/marks"
	"valet/cmd/valet/internal/process"
	"valet/cmd/valet/internal/results"
	"valet/solver"
)

// hangTime is how long shrinking may wait in all for runs that hang.
const hangTime = 15 * time.Second

// Trial is a program under test.
type Trial struct {
	console.Console // for progress

	TestSet   solver.TestSet
	PerInput  int // the most cases in one input
	Program   []string
	Options   solver.Options
	TimeLimit time.Duration // for each run; none if 0 or less
	Shortest  bool          // a longer answer is a failure

	Failure *Failure      // the latest
	slowest time.Duration // of the runs that ended by themselves
}

// Failure is an input, what the program did with it, and what is wrong with that.
type Failure struct {
	Input string
	process.Outcome
	Why string
}

// Search runs the test set up to the first failure, and shrinks that.
func (t *Trial) Search(ctx context.Context, count int, seed uint64) (passed int, err error) {
	defer t.Progress("")
	var cases []solver.TestCase
	runs := 0
	for next := range t.TestSet.Cases(count, seed) {
		cases = append(cases, next)
		if len(cases) <= runs%t.PerInput && passed+len(cases) < count {
			continue
		}
		t.Progress(fmt.Sprintf("%d of %d cases passed (Ctrl-C stops)", passed, count))
		failed, err := t.fails(ctx, cases)
		if failed {
			t.shrink(ctx, cases)
		}
		if failed || err != nil {
			return passed, err
		}
		passed, runs, cases = passed+len(cases), runs+1, nil
	}
	return passed, nil
}

func (t *Trial) shrink(ctx context.Context, cases []solver.TestCase) {
	// Waiting out every hang would leave time for few steps, so shrinking uses a shorter time
	// limit. Its result must then be confirmed with the full one.
	first, limit := t.Failure, t.TimeLimit
	if first.Hung {
		t.TimeLimit = min(limit, max(3*t.slowest, limit/40))
	}
	tried, hangs := map[string]bool{}, 0
	cases = t.TestSet.Shrink(cases, func(cases []solver.TestCase) bool {
		input := t.TestSet.Input(cases)
		if tried[input] {
			return false
		}
		tried[input] = true
		t.Progress(fmt.Sprintf("found a failing input; shrunk to %d characters so far (Ctrl-C stops)", len(t.Failure.Input)))
		failed, _ := t.fails(ctx, cases) // a run that did not take place shows nothing
		if failed && t.Failure.Hung {
			hangs++
		}
		return failed
	}, func() bool { return ctx.Err() != nil || time.Duration(hangs)*t.TimeLimit >= hangTime })
	hasty := t.Failure != first && t.Failure.Hung && t.TimeLimit < limit
	t.TimeLimit = limit
	if hasty {
		t.Failure = first
		_, _ = t.fails(ctx, cases) // which replaces it, if it does fail
	}
}

// fails runs the program once, and keeps its failure if it has one.
func (t *Trial) fails(ctx context.Context, cases []solver.TestCase) (bool, error) {
	input := t.TestSet.Input(cases)
	outcome, err := process.Run(ctx, t.Program, input, t.TimeLimit)
	if err != nil {
		return false, err
	}
	why := "The program " + outcome.Fault + "."
	if outcome.Hung {
		why += " If it is only slow, raise --time-limit."
	} else {
		t.slowest = max(t.slowest, outcome.Took)
	}
	if outcome.Fault == "" {
		verdicts := solver.CheckAll(ctx, input, []string{outcome.Output}, t.Options)[0]
		i := slices.IndexFunc(verdicts, func(v solver.Verdict) bool {
			return marks.Mark{Verdict: v}.Wrong() || t.Shortest && v.Status == solver.Longer
		})
		if i < 0 {
			return false, ctx.Err()
		}
		why = verdicts[i].Message
		if len(cases) > 1 && i < len(cases) {
			why = fmt.Sprintf("Case %d: %s", i+1, why)
		}
	}
	t.Failure = &Failure{input, outcome, why}
	return true, nil
}

// Expected is Valet's own answer to the input that failed.
func (t *Trial) Expected() string {
	var expected strings.Builder
	for result := range solver.SolveAll(context.Background(), strings.NewReader(t.Failure.Input), t.Options) {
		expected.WriteString(results.OneLine(&result) + "\n")
	}
	return expected.String()
}
