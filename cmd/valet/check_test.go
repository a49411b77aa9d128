package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// inFolder makes the test work in a new folder that has some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheckAClass(t *testing.T) {
	inFolder(t, map[string]string{
		"lots": example + "\n" + trapped, "damaged": broken + "\n" + trapped,
		"class/ann": "Solution: Cs Ae3\nNO\n", "class/bob": "Be Cs Ae3\nNO\n", "class/.hidden": "?",
		"mixed/cy": "Cs Ae3\nNO\n", "mixed/dan/answers": "NO\n",
		"few": "Cs Ae3\n", "many": "Cs Ae3\nNO\nNO\n", "skips": "invalid\nNO\n",
	})
	for _, c := range []struct {
		args, out, err string
		status         int
	}{
		{"lots class/ann", `puzzle 1: Right, in 4 steps (2 moves), which is proven shortest. Ignored line 1: "Solution".`, "", exitOK},
		{"lots class", "bob: 2 of 2 right, 1 proven shortest\n", "", exitLonger},
		{"lots class few", "few: 1 of 2 right, 1 proven shortest; too few answers, 1 missing\n", "", exitWrong},
		{"lots many", "line 3: There are more answers than the 2 puzzles.\n", "", exitWrong},
		{"lots absent few", "too few", "absent", exitInvalid},
		{"damaged skips", "puzzle 2: Right", "damaged: line 2, column 5", exitInvalid},
		{"--json lots few", `"code":"missing-answer"},"file":"few","case":2}` + "\n", "", exitWrong},
		{"--finish edge lots few", "must end at the edge", "", exitWrong},
		{"--finish out lots few", "", "exit or edge", exitInvalid},
		{"--totals lots class", "class/ann: 2 of 2 right, 2 proven shortest\nclass/bob: 2 of 2 right, 1 proven shortest\n", "", exitLonger},
		{"--totals --csv lots few many", "missing,extra,failed\nfew,1,1,2,0,0,1,0,[2]\nmany,2,2,2,0,0,0,1,\n", "", exitWrong},
		{"--totals --json lots few", `{"file":"few","right":1,"shortest":1,"cases":2,`, "", exitWrong},
		{"--failed class lots few", "", "not empty", exitInvalid},
		{"--time-limit 1s lots few", "", "is for a program", exitInvalid},
		{"-- lots class/ann", "2 of 2 right", "", exitOK},
		{"lots -- class", "bob: 2 of 2 right", "class cannot be run, so it is read as answers", exitLonger},
		{"lots mixed", "2 of 2 right", "the folders in mixed are not marked (dan)", exitOK},
		{"--json --csv lots few", "", "not both", exitInvalid},
	} {
		out, err, status := valet(t.Context(), nil, strings.Fields("check "+c.args)...)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || c.err == "" && err != "" {
			t.Errorf("%s: status %d, output %q, errors %q", c.args, status, out, err)
		}
	}
}

func TestNamesStayTextInATable(t *testing.T) {
	names := []string{"=1+1", "@a", "007", "a;=b,c"}
	inFolder(t, map[string]string{"lot": example, names[0]: "Cs Ae3", names[1]: "=cmd()", names[2]: "NO", names[3]: "Be Cs Ae3"})
	out, _, status := valet(t.Context(), nil, append([]string{"check", "--csv", "lot"}, names...)...)
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil || status != exitWrong || len(rows) != 5 {
		t.Fatalf("status %d, %v in %q", status, err, out)
	}
	for i, want := range [][]string{
		{"file", "puzzle", "status", "right", "steps", "slides", "best", "code"},
		{"'=1+1", "1", "shortest", "1", "4", "2", "4", ""},
		{"'@a", "1", "illegal", "0", "", "", "", "unreadable-answer"},
		{"'007", "1", "wrong", "0", "", "", "4", ""},
		{"a;'=b,c", "1", "longer", "1", "5", "3", "4", ""},
	} {
		if !slices.Equal(rows[i][:len(want)], want) {
			t.Errorf("row %d is %q", i, rows[i])
		}
	}
}
