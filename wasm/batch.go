//go:build js && wasm

package main

import (
	"cmp"
	"iter"
	"syscall/js"
	"time"

	"valet/solver"
)

// reportEvery is the longest time between two reports in a batch of puzzles that are each
// too quick to report progress.
const reportEvery = 30 * time.Millisecond

// batch is the text that this worker solves parts of, and how far it has been read.
var batch cursor

type cursor struct {
	text     js.Value
	next     func() (solver.Puzzle, error, bool)
	stop     func()
	index    int // of the puzzle that next gives
	reported time.Time
}

func (r *cursor) restart(text js.Value, opts solver.Options) {
	if r.stop != nil {
		r.stop()
	}
	r.text, r.index, r.reported = text, 0, time.Now()
	r.next, r.stop = iter.Pull2(solver.ParseAll(readText(text), opts))
}

// solvePart solves count puzzles of a batch, or fewer if it ends or is stopped. Only a worker's first part brings the
// text. The results are given as JSON, which passes between threads much faster than objects do.
func solvePart(c *call) (any, error) {
	from, count := number(field(c.subject, "from")), number(field(c.subject, "count"))
	if given := field(c.subject, "text"); !isAbsent(given) {
		batch.restart(given, c.opts)
	} else if from < batch.index {
		batch.restart(batch.text, c.opts)
	}
	c.opts.OnProgress = func(progress solver.Progress) {
		progress.Index, batch.reported = batch.index, time.Now()
		c.report(progress)
	}

	results := []byte("[")
	for began := time.Now(); batch.index < from+count && c.ctx.Err() == nil; batch.index++ {
		p, err, more := batch.next()
		if !more {
			break
		}
		if batch.index < from {
			continue
		}
		var result solver.Result
		if err != nil {
			result = solver.Refusal(err)
		} else {
			result = p.Solve(c.ctx, c.opts)
		}
		if batch.index > from {
			results = append(results, ',')
		}
		results = result.AppendJSON(results)
		elapsed := time.Since(began)
		if began = began.Add(elapsed); began.Sub(batch.reported) >= reportEvery {
			c.opts.OnProgress(solver.Progress{Elapsed: elapsed, Metric: cmp.Or(result.Metric, solver.Steps), LowerBound: result.LowerBound})
		}
	}
	return string(append(results, ']')), nil
}
