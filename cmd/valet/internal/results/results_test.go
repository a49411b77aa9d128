package results

import (
	"strings"
	"testing"

	"valet/cmd/valet/internal/console"
	"valet/solver"
)

func TestProgressIsClearedBeforeTheAnswer(t *testing.T) {
	var screen strings.Builder
	p := NewPrinter(console.Console{Out: &screen, Err: &screen, Terminal: true}, false, false)
	best := solver.Result{Status: solver.Solved, Text: "Ae", Metric: "steps", Steps: 7, LowerBound: 5, Reason: "Stopped."}
	p.ShowProgress(solver.Progress{Elapsed: 2 * progressAfter, Metric: "steps", LowerBound: 5, Best: &best})
	p.Print(best)
	_ = p.Finish()
	const want = "\r\x1b[K0.4 s: best 7 steps, at least 5 needed (Ctrl-C stops)\r\x1b[KAe\nvalet: 7 steps, not proven shortest; at least 5 are needed. Stopped.\n"
	if screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}
