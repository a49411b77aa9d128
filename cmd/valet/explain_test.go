package main

import (
	"strings"
	"testing"

	"valet/solver"
)

func TestExplainedAnswersPassTheCheck(t *testing.T) {
	for _, board := range []string{example, "8 6 7 2 5 4 3 x 1", "1 2 3 4 5 6 x 7 8", "5 1 7 3 9 2 11 4 13 6 15 8 x 10 14 12"} {
		answer, _, _ := valet(t.Context(), strings.NewReader(board), "--explain", "--by-rows")
		if v := solver.Check(t.Context(), board, answer, solver.Options{}); v.Status != solver.Shortest && v.Status != solver.Longer {
			t.Errorf("%s\nis %s: %s", answer, v.Status, v.Message)
		}
	}
}
