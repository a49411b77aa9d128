package main

import (
	"context"
	"runtime"
	"slices"

	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/results"
	"valet/solver"
)

var solveOptions = []string{"puzzle", "metric", "target", "goal", "marks", "columns", "timeout", "quick", "memory", "work"}

var resultStatus = map[solver.Status]int{solver.Invalid: exitInvalid, solver.Undecided: exitUndecided}

func solve(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(help, slices.Concat(solveOptions, []string{"explain", "by-rows"})...)
	in := f.files(c)
	asJSON := f.Bool("json", false, "")
	files, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	files = in.Names(files)
	// Ballast is never touched, so it takes no memory. It only makes the heap look
	// larger, or a batch of easy puzzles would spend half its time being collected.
	defer runtime.KeepAlive(make([]byte, min(4<<20, f.memory()/64)))

	p := results.NewPrinter(c, *asJSON, len(files) > 1)
	p.Explain = f.options.Explain
	if c.Terminal {
		f.options.OnProgress = p.ShowProgress
	}
	cutShort := false
	for _, name := range files {
		if ctx.Err() != nil {
			cutShort = true
			break
		}
		p.BeginFile(name)
		file, err := in.Puzzles(ctx, name)
		if err != nil {
			p.Print(solver.Refusal(err))
			status = exitInvalid
			continue
		}
		for result := range solver.SolveAll(ctx, file, f.options) {
			// An interrupt cuts the input short, which is no fault of the input.
			if ctx.Err() != nil && result.Status == solver.Invalid && result.Error.Line == 0 {
				cutShort = true
				break
			}
			status = worseStatus(status, resultStatus[result.Status])
			if !p.Print(result) {
				break
			}
		}
		_ = file.Close() // it was only read
	}
	if err := p.Finish(); err != nil {
		return refuse(c, "%v", err)
	}
	if cutShort {
		c.Complain("interrupted before the end of the input")
		return worseStatus(status, exitUndecided)
	}
	return status
}
