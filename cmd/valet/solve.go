package main

import (
	"context"
	"io"
	"runtime"

	"valet/solver"
)

var solveOptions = []string{"puzzle", "metric", "target", "goal", "timeout", "quick", "memory", "work"}

func solve(ctx context.Context, args []string, c console) int {
	f := newFlags(solveOptions...)
	asJSON := f.Bool("json", false, "")
	files, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	if len(files) == 0 {
		files = []string{"-"}
		if isTerminal(c.in) && c.terminal {
			c.complain("paste a board, then press Ctrl-D; or see valet --help")
		}
	}
	// Ballast is never touched, so it takes no memory. It only makes the heap look
	// larger, or a batch of easy puzzles would spend half its time being collected.
	defer runtime.KeepAlive(make([]byte, min(4<<20, f.memory()/64)))

	p := newPrinter(c, *asJSON, len(files) > 1)
	if c.terminal {
		f.options.OnProgress = p.showProgress
	}
	for _, name := range files {
		if ctx.Err() != nil {
			p.interrupted()
			break
		}
		p.beginFile(name)
		file, err := c.open(name)
		if err != nil {
			p.print(solver.Refusal(err))
			continue
		}
		for result := range solver.SolveAll(ctx, untilDone{ctx, file}, f.options) {
			// An interrupt cuts the input short, which is no fault of the input.
			if ctx.Err() != nil && result.Status == solver.Invalid && result.Error.Line == 0 {
				p.interrupted()
				break
			}
			if !p.print(result) {
				break
			}
		}
		_ = file.Close() // it was only read
	}
	return p.finish()
}

// untilDone is an input that ends when the user interrupts, even in mid-read.
type untilDone struct {
	ctx context.Context
	in  io.Reader
}

func (u untilDone) Read(buffer []byte) (int, error) {
	type outcome struct {
		n   int
		err error
	}
	if err := u.ctx.Err(); err != nil {
		return 0, context.Cause(u.ctx)
	}
	done := make(chan outcome, 1)
	go func() { // if abandoned it keeps the buffer, which nothing reads after an error
		n, err := u.in.Read(buffer)
		done <- outcome{n, err}
	}()
	select {
	case read := <-done:
		return read.n, read.err
	case <-u.ctx.Done():
		return 0, context.Cause(u.ctx)
	}
}
