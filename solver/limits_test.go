package solver_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"valet/solver"
)

func TestAbsurdInputGetsOneErrorInLittleMemory(t *testing.T) {
	rows := func(row string, n int) string { return strings.Repeat(row+"\n", n) }
	edge := strings.Repeat("*", 1002)
	for name, text := range map[string]string{
		"long line":     strings.Repeat("A", 9<<20),
		"wide frame":    rows(edge, 1) + rows("*"+strings.Repeat(".", 1000)+"*", 1000) + edge,
		"tall frame":    "****\n*AA^\n" + rows("*..*", 5000) + "****",
		"wide grid":     rows(strings.Repeat(".", 1001), 1001),
		"square grid":   rows(strings.Repeat(".", 900), 900),
		"tall grid":     rows("......", 5000),
		"long lot":      strings.Repeat(".", 1000*1000),
		"K grid":        "1000 1000\n1\n" + rows(strings.Repeat(".", 1000), 1000),
		"table":         table + "Z,H,1000000000,1,2",
		"many cars":     table + rows("Z,H,9,9,2", 20_000),
		"brackets":      strings.Repeat("[", 1<<20),
		"tile line":     strings.Repeat("1 ", 1<<19),
		"tile grid":     countingGrid(100),
		"vast tiles":    countingGrid(1100),
		"robots":        "5 5\n1000000000 1\n1 1 E\n1 F 1",
		"orders":        "5 5\n1 200000\n1 1 E\n" + rows("1 L 1", 200_000),
		"huge number":   "5 5\n1 1\n1 1 E\n1 F " + strings.Repeat("9", 1000),
		"empty lines":   rows("", 1<<20),
		"lines of junk": rows("?!%", 10_000),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		count := 0
		for _, err := range solver.ParseAll(strings.NewReader(text), solver.Options{}) {
			if count++; err == nil || len(err.Error()) > 300 {
				t.Errorf("%s: %v", name, err)
			}
		}
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; count != 1 || used > 100 {
			t.Errorf("%s: %d results, %d MiB allocated", name, count, used)
		}
	}
}

func countingGrid(side int) string {
	var text strings.Builder
	for i := range side * side {
		fmt.Fprint(&text, i, map[bool]string{false: " ", true: "\n"}[i%side == side-1])
	}
	return text.String()
}

func TestLargestBoardsAreRead(t *testing.T) {
	edge := strings.Repeat("*", 130) + "\n"
	empty := strings.Repeat(".", 126)
	for text, side := range map[string]int{
		edge + "*AA" + empty + "^\n" + strings.Repeat("*.."+empty+"*\n", 127) + edge:                        128,
		strings.Repeat(".."+empty+"\n\n", 63) + "AA" + empty + "\n" + strings.Repeat("\n.."+empty+"\n", 64): 128,
		countingGrid(32): 32,
	} {
		if p, err := solver.Parse(text, solver.Options{}); err != nil || p.Layout().Width != side || p.Layout().Height != side {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}
