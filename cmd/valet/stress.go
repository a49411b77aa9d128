package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os/signal"

	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/process"
	"valet/cmd/valet/internal/stress"
	"valet/solver"
)

var stressHelp = `Usage: valet stress --puzzle NAME [flags] -- PROGRAM...

Runs a program on made-up inputs in the puzzle's own format, and judges what it
prints. The first input that it fails on is made as small as can be, and printed.
A crash, a hang or endless output is a failure too.

  valet stress --puzzle robots -- ./mine
  valet stress --puzzle tiles --shortest -- python3 eight.py > failing.txt

Flags:
  --puzzle NAME    ` + puzzleNames(hasTestSet) + `
  --cases N        how many puzzles to try (default 300); they begin with
                   the test set of valet generate --tests
  --seed N         the same seed makes the same inputs (default: random)
  --shortest       a right answer fails too, if there is a shorter one
  --metric NAME    what shortest counts; valet --help lists the metrics
  --single         one puzzle to an input, for a program that reads no more
  --time-limit TIME
                   for each run (default 10s; 0 for none); or --timeout

Exit status:
  0  it passed
  1  it failed on the input that is printed
  2  a flag was invalid, or the program could not be started
  3  it was interrupted before any failure
`

const mostCases = 1_000_000

func stressProgram(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(stressHelp, "puzzle", "metric")
	count, seed, limit := f.number("cases", 300), f.seed(rand.Uint64N(1_000_000)), f.timeLimit("time-limit", "timeout")
	shortest, single := f.Bool("shortest", false, ""), f.Bool("single", false, "")
	program, status, ok := f.parse(args, c)
	switch {
	case !ok:
		return status
	case f.options.Puzzle == "" || len(program) == 0:
		return refuse(c, "stress takes a puzzle and a program, as in: valet stress --puzzle %s -- ./mine", defaultPuzzle().Name)
	case *count < 1 || *count > mostCases:
		return refuse(c, "the number of cases must be 1 to %d", mostCases)
	}
	testSet, err := solver.TestSetOf(f.options.Puzzle)
	if err = cmp.Or(err, process.Find(program[0])); err != nil {
		return refuse(c, "%v", err)
	}
	t := &stress.Trial{Console: c, TestSet: testSet, PerInput: testSet.PerInput(), Program: program, Options: f.options, TimeLimit: *limit, Shortest: *shortest}
	if *single {
		t.PerInput = 1
	}

	ctx, stop := signal.NotifyContext(ctx, process.Signals...)
	defer stop()
	switch passed, err := t.Search(ctx, *count, *seed); {
	case t.Failure != nil:
		return reportFailure(c, t, *seed)
	case ctx.Err() != nil:
		c.Complain("interrupted, with %d of %d cases passed and no failure (--seed %d)", passed, *count, *seed)
		return exitUndecided
	case err != nil:
		return refuse(c, "the program could not be started: %v", err)
	default:
		c.Complain("passed all %d cases (--seed %d)", passed, *seed)
		return exitOK
	}
}

// reportFailure prints the input alone on standard output, so that it can be saved.
func reportFailure(c console.Console, t *stress.Trial, seed uint64) int {
	c.Complain("the program fails on this input (--seed %d):", seed)
	status := write(c, t.Failure.Input, exitWrong)
	c.Complain("%s", t.Failure.Why)
	c.Quote("expected", t.Expected())
	c.Quote("got", t.Failure.Output)
	if t.Failure.Errors != "" {
		c.Quote("its standard error ends", t.Failure.Errors)
	}
	return status
}
