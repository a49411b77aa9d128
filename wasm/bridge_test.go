//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"
	"testing"
	"testing/iotest"
)

func TestLongTextArrivesWhole(t *testing.T) {
	// One of the two has a surrogate pair across every border between pieces.
	for _, start := range []string{"", "x"} {
		want := start + strings.Repeat("🚗", 20_000)
		if err := iotest.TestReader(readText(js.ValueOf(want)), []byte(want)); err != nil {
			t.Errorf("after %q: %.100v", start, err)
		}
	}
}

// The page's engine refuses some bad arguments before Go sees them, so these call the module's own solve.
func TestSolveWithoutThePage(t *testing.T) {
	const board = `"2 3 4 1 5 x 7 6 8"`
	js.Global().Set("solve", searching(solve))
	for args, want := range map[string]string{
		board:                           "solved",
		board + `, {timeout: 0}`:        "solved",
		``:                              "invalid",
		`7n`:                            "invalid",
		board + `, "slides"`:            "invalid",
		board + `, {metric: Symbol()}`:  "invalid",
		board + `, {signal: true}`:      "invalid",
		board + `, {onProgress: "yes"}`: "invalid",
	} {
		status := make(chan string, 1)
		done := js.FuncOf(func(_ js.Value, result []js.Value) any {
			status <- text(field(result[0], "status"))
			return nil
		})
		js.Global().Call("eval", "solve("+args+")").Call("then", done, done)
		if got := <-status; got != want {
			t.Errorf("solve(%s) is %q, want %q", args, got, want)
		}
		done.Release()
	}
}
