package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"time"

	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/process"
	"valet/cmd/valet/internal/results"
	"valet/cmd/valet/internal/testset"
	"valet/solver"
)

const stressHelp = `Usage: valet stress --puzzle NAME [flags] -- PROGRAM...

Runs a program on made-up inputs in the contest's own format, and judges what it
prints. The first input that it fails on is made as small as can be, and printed.
A crash, a hang or endless output is a failure too.

  valet stress --puzzle robots -- ./mine
  valet stress --puzzle tiles --shortest -- python3 eight.py > failing.txt

Flags:
  --puzzle NAME    parking, tiles or robots
  --cases N        how many puzzles to try (default 300)
  --seed N         the same seed makes the same inputs (default: random)
  --shortest       a right answer fails too, if there is a shorter one
  --metric NAME    what is shortest for a lot: steps (default) or slides
  --single         one puzzle to an input, for a program that reads no more
  --timeout TIME   for each run of the program (default 10s; 0 for none)

Exit status:
  0  it passed
  1  it failed on the input that is printed
  2  a flag was invalid, or the program could not be started
  3  it was interrupted before any failure
`

const (
	usualRunTime = 10 * time.Second
	// hangTime is how long shrinking may wait in all for runs that hang.
	hangTime  = 15 * time.Second
	mostCases = 1_000_000
)

// trial is a program under test.
type trial struct {
	console.Console
	contest  testset.Contest
	program  []string
	options  solver.Options
	limit    time.Duration
	shortest bool
	slowest  time.Duration // of the runs that ended by themselves
	failure  *failure      // the latest
}

// failure is an input, what the program did with it, and what is wrong with that.
type failure struct {
	input string
	process.Outcome
	why string
}

func stress(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(stressHelp, "puzzle", "metric", "timeout")
	count, seed := f.number("cases", 300), f.seed(rand.Uint64N(1_000_000))
	shortest, single := f.Bool("shortest", false, ""), f.Bool("single", false, "")
	program, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	contest, known := testset.Contests[f.options.Puzzle]
	switch {
	case !known || len(program) == 0:
		return refuse(c, "stress takes a puzzle and a program, as in: valet stress --puzzle robots -- ./mine")
	case *count < 1 || *count > mostCases:
		return refuse(c, "the number of cases must be 1 to %d", mostCases)
	case *single:
		contest.PerRun = 1
	}
	ctx, stop := signal.NotifyContext(ctx, process.Signals...)
	defer stop()
	t := &trial{
		Console: c, contest: contest, program: program, shortest: *shortest,
		options: solver.Options{Puzzle: f.options.Puzzle, Metric: f.options.Metric}, limit: cmp.Or(f.options.Timeout, usualRunTime),
	}

	passed, err := t.search(ctx, *count, *seed)
	t.Progress("")
	switch {
	case t.failure != nil:
		return t.report(*seed)
	case ctx.Err() != nil:
		c.Complain("interrupted, with %d of %d cases passed and no failure (--seed %d)", passed, *count, *seed)
		return exitUndecided
	case errors.Is(err, exec.ErrNotFound):
		return refuse(c, "there is no program %s; for one in this folder, write ./%[1]s", program[0])
	case err != nil:
		return refuse(c, "the program could not be started: %v", err)
	}
	c.Complain("passed all %d cases (--seed %d)", passed, *seed)
	return exitOK
}

// search runs the test set up to the first failure, and shrinks that.
func (t *trial) search(ctx context.Context, count int, seed uint64) (passed int, err error) {
	var cases []testset.Case
	runs := 0
	for next := range t.contest.Cases(count, seed) {
		cases = append(cases, next)
		if len(cases) <= runs%t.contest.PerRun && passed+len(cases) < count {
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

func (t *trial) shrink(ctx context.Context, cases []testset.Case) {
	// To wait out every hang would leave time for few steps, so shrinking is less
	// patient, and its result must then be confirmed.
	first, limit := t.failure, t.limit
	if first.Hung {
		t.limit = min(limit, max(3*t.slowest, limit/40))
	}
	tried, hangs := map[string]bool{}, 0
	cases = testset.Shrink(cases, func(cases []testset.Case) bool {
		input := t.contest.Input(cases)
		if tried[input] {
			return false
		}
		tried[input] = true
		t.Progress(fmt.Sprintf("found a failing input; shrunk to %d characters so far (Ctrl-C stops)", len(t.failure.input)))
		failed, _ := t.fails(ctx, cases) // a run that did not take place shows nothing
		if failed && t.failure.Hung {
			hangs++
		}
		return failed
	}, func() bool { return ctx.Err() != nil || time.Duration(hangs)*t.limit >= hangTime })
	hasty := t.failure != first && t.failure.Hung && t.limit < limit
	t.limit = limit
	if hasty {
		t.failure = first
		_, _ = t.fails(ctx, cases) // which replaces it, if it does fail
	}
}

// fails runs the program once, and keeps its failure if it has one.
func (t *trial) fails(ctx context.Context, cases []testset.Case) (bool, error) {
	input := t.contest.Input(cases)
	began := time.Now()
	outcome, err := process.Run(ctx, t.program, input, t.limit)
	if err != nil {
		return false, err
	}
	why := "The program " + outcome.Fault + "."
	if outcome.Hung {
		why += " If it is only slow, raise --timeout."
	} else {
		t.slowest = max(t.slowest, time.Since(began))
	}
	if outcome.Fault == "" {
		verdicts := solver.CheckAll(ctx, input, []string{outcome.Output}, t.options)[0]
		i := slices.IndexFunc(verdicts, func(v solver.Verdict) bool {
			return gradeStatus[v.Status] == exitWrong || t.shortest && v.Status == solver.Longer
		})
		if i < 0 {
			return false, ctx.Err()
		}
		why = verdicts[i].Message
		if len(cases) > 1 && i < len(cases) {
			why = fmt.Sprintf("Case %d: %s", i+1, why)
		}
	}
	t.failure = &failure{input, outcome, why}
	return true, nil
}

// report prints the input alone on standard output, so that it can be saved.
func (t *trial) report(seed uint64) int {
	t.Complain("the program fails on this input (--seed %d):", seed)
	status := write(t.Console, t.failure.input, exitWrong)
	t.Complain("%s", t.failure.why)
	var expected strings.Builder
	for result := range solver.SolveAll(context.Background(), strings.NewReader(t.failure.input), t.options) {
		expected.WriteString(results.OneLine(&result) + "\n")
	}
	t.Quote("expected", expected.String())
	t.Quote("got", t.failure.Output)
	if t.failure.Errors != "" {
		t.Quote("its standard error ends", t.failure.Errors)
	}
	return status
}

// printTests prints the test set that stress tries, as one input.
func printTests(c console.Console, puzzle string, count int, seed uint64) int {
	if count > mostCases {
		return refuse(c, "a test set has at most %d cases", mostCases)
	}
	contest := testset.Contests[cmp.Or(puzzle, solver.Parking)]
	return write(c, contest.Input(slices.Collect(contest.Cases(count, seed))), exitOK)
}
