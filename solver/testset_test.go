package solver_test

import (
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"valet/solver"
)

// keepsToLimits reports whether a case reads as its puzzle, with no wall inside
// and no number that the puzzle's exercise would not have.
func keepsToLimits(name string, testSet solver.TestSet, c solver.TestCase) bool {
	text := testSet.Input([]solver.TestCase{c})
	p, err := solver.Parse(text, solver.Options{})
	if layout := p.Layout(); err != nil || layout.Puzzle != name || len(layout.Walls) > 0 {
		return false
	}
	return name == solver.Parking || !slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		n, err := strconv.Atoi(word)
		return err == nil && (n < 1 || n > 100)
	})
}

func TestTestSetsAreValidAndShrink(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("test sets are not part of the module")
	}
	// A program fails if its answer matches a pattern. The input must shrink to so many characters.
	bugs := map[string]map[string]int{
		solver.Parking: {`[a-z][nswe]`: 36, `NO`: 24},
		solver.Tiles:   {`unsolvable`: 18, `ll`: 18},
		solver.Robots:  {`into robot`: 30, `Robot 3 crashes into the wall`: 36},
	}
	for _, kind := range solver.Kinds() {
		testSet, err := solver.TestSetOf(kind.Name)
		if (err == nil) != kind.HasTestSet {
			t.Errorf("%s: %v", kind.Name, err)
		}
		if err != nil {
			continue
		}
		set := slices.Collect(testSet.Cases(2*solver.TestSetSize, 2))
		for _, c := range set {
			if !keepsToLimits(kind.Name, testSet, c) || !c.Fair() {
				t.Fatalf("not a case of %s:\n%v", kind.Name, c)
			}
		}
		few := func(seed uint64) string { return testSet.Input(slices.Collect(testSet.Cases(4, seed))) }
		if start := testSet.Input(set[:4]); few(2) != start || few(3) == start {
			t.Errorf("%s: a seed does not decide how its sets begin", kind.Name)
		}
		for pattern, most := range bugs[kind.Name] {
			bug := regexp.MustCompile(pattern)
			fails := func(cases []solver.TestCase) bool {
				if !keepsToLimits(kind.Name, testSet, cases[0]) {
					t.Fatalf("shrunk to\n%v", cases[0])
				}
				return bug.MatchString(solver.Solve(ctx, cases[0].String(), solver.Options{}).Text)
			}
			first := slices.IndexFunc(set, func(c solver.TestCase) bool { return fails([]solver.TestCase{c}) })
			shrunk := testSet.Shrink(set[first:first+1], fails, func() bool { return false })
			if input := testSet.Input(shrunk); !fails(shrunk) || len(input) > most {
				t.Errorf("%s ends as\n%s", pattern, input)
			}
		}
	}
}

func TestSplitGivesEachPuzzleItsOwnText(t *testing.T) {
	const lot, floor = "******\n*AA  ^\n******\n", "2 2\n1 1\n1 1 E\n1 F 1\n"
	for text, want := range map[string][]string{
		"# Easy\n" + lot + "\n" + lot:                             {lot, lot},
		"\ufeff" + strings.ReplaceAll(lot+"\n"+lot, "\n", "\r\n"): {lot, lot},
		"1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 7 x\n1 2 3 4 5 6 x 7 8": {"1 2 3 4 5 6 7 x 8\n", "", "1 2 3 4 5 6 x 7 8\n"},
		"2\n" + floor + floor:                                     {"1\n" + floor, "1\n" + floor},
		"1\n" + floor:                                             {"1\n" + floor},
	} {
		var got []string
		for _, input := range solver.Split(text, solver.Options{}) {
			if got = append(got, input.Text); (input.Err != nil) != (input.Text == "") {
				t.Errorf("%q has the error %v", input.Text, input.Err)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is split into %q", text, got)
		}
	}
}
