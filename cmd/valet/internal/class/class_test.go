//go:build unix

package class

import (
	"context"
	"slices"
	"testing"

	"valet/solver"
)

func TestAFileIsOneArgumentAndNoFlag(t *testing.T) {
	exam := Exam{Command: []string{"{}", "--file={}", "print({} )"}}
	for file, path := range map[string]string{"a b": "./a b", "-x/y": "./-x/y", "x/{}": "x/{}", "/x": "/x"} {
		if got := exam.commandFor(file); !slices.Equal(got, []string{path, "--file=" + path, "print({} )"}) {
			t.Errorf("%s: %q", file, got)
		}
	}
}

func TestAnInterruptMarksNobodyInPart(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	exam := Exam{Cases: solver.Split("1 2 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 8 x", solver.Options{}), Command: []string{"true"}}
	exam.OnProgress = func(done, _ int) {
		if done == 1 {
			interrupt()
		}
	}
	if sheet := exam.Mark(ctx, nil); len(sheet) != 0 {
		t.Errorf("got %v", sheet)
	}
}
