//go:build unix

package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

const twoBoards = "1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 8 7 x\n"

func checkProgram(ctx context.Context, args string, habit ...string) (out, err string, status int) {
	return valet(ctx, nil, slices.Concat(strings.Fields("check --time-limit 1m "+args+" --"), asProgram(habit...))...)
}

func TestCheckRunsAClass(t *testing.T) {
	inFolder(t, map[string]string{
		"cases": twoBoards, "class/-a; right": "stops", "class/b": "trips", "class/c": "wanders", "other/b": "dies", "other/e": "floods",
	})
	out, errs, status := checkProgram(t.Context(), "--json --failed back cases class other", "as", "{}")
	var got []string
	for line := range strings.Lines(out) {
		var v struct {
			File, Status string
			Run          struct {
				Signal, Stderr string
				ExitStatus     int
			}
		}
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		got = append(got, v.File+" "+v.Status+" "+v.Run.Signal)
		if trips := v.File == "class/b" && v.Status == "crashed"; trips != (v.Run.ExitStatus == 2) || trips != (v.Run.Stderr != "") {
			t.Errorf("the run in %s", line)
		}
	}
	want := []string{
		"class/-a; right shortest ", "class/-a; right shortest ", "class/b shortest ", "class/b crashed ", "class/c longer ", "class/c shortest ",
		"other/b crashed killed", "other/b crashed killed", "other/e crashed ", "other/e crashed ",
	}
	if !slices.Equal(got, want) || status != exitWrong || errs != "" {
		t.Errorf("status %d, errors %q, verdicts %q", status, errs, got)
	}
	for file, want := range map[string]string{
		"class/b/case-2.txt": "1 2 3 4 5 6 8 7 x\n", "class/b/report.txt": "case-2.txt: The program ended with exit status 2",
		"other/b/case-1.txt": "7 x 8", "class/b/case-1.txt": "",
		"class/c/case-1.txt": "7 x 8", "class/c/report.txt": "2 of 2 right, 1 proven shortest", "class/-a; right/report.txt": "",
	} {
		if text, err := os.ReadFile("back/" + file); !strings.Contains(string(text), want) || (err == nil) != (want != "") {
			t.Errorf("%s has %q", file, text)
		}
	}
}

func TestCheckRunsAProgram(t *testing.T) {
	const floor = "2 2\n1 1\n1 1 E\n1 F 1\n"
	inFolder(t, map[string]string{"cases": twoBoards, "floors": "2\n" + floor + floor, "damaged": broken + "\n" + example, "notes": "no program"})
	for _, c := range []struct {
		args, habit, out, err string
		status                int
	}{
		{"floors", "stops", "2 of 2 right", "", exitOK},
		{"damaged", "stops", "1 of 1 right", "damaged: line 2", exitInvalid},
		{"--time-limit 30ms cases", "hangs", "0 of 2 right, 0 proven shortest; 2 timed out", "", exitWrong},
		{"cases", "crashes é", "Its standard error ends: \ufffd[2Jé\n", "", exitWrong},
		{"--csv --totals cases", "stops", ",2,2,2,0,0,0,0,,", "", exitOK},
		{"cases notes", "stops", "", "needs {}", exitInvalid},
		{"cases", "as {}", "", "there is none", exitInvalid},
		{"cases absent", "as {}", "", "absent", exitInvalid},
		{"--time-limit 5 cases", "stops", "", "with its unit", exitInvalid},
	} {
		out, err, status := checkProgram(t.Context(), c.args, strings.Fields(c.habit)...)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || c.err == "" && err != "" {
			t.Errorf("%s: status %d, output %q, errors %q", c.args, status, out, err)
		}
	}
	if out, _, _ := valet(t.Context(), nil, "check", "cases", "notes", "--", "{}"); strings.Count(out, "could not be started") != 2 {
		t.Errorf("a file that is no program: %q", out)
	}
	if _, err, _ := valet(t.Context(), nil, "check", "cases", "notes", "--", "sh", "-c", "cat {}"); !strings.Contains(err, "no spaces") {
		t.Errorf("a name in a script: %q", err)
	}
}

func TestAProgramIsNotReadAsAnswers(t *testing.T) {
	inFolder(t, map[string]string{"cases": twoBoards, "mine": "#!/bin/sh\necho r\n", "plain": "r\n", "sh": "no answer"})
	if err := os.Chmod("mine", 0o700); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"cases -- ./mine":                  "./mine: 1 of 2 right",
		"cases -- sh mine":                 "sh mine: 1 of 2 right",
		"cases -- mine":                    "write ./mine",
		"cases plain -- ./mine":            "needs {}",
		"cases mine -- ./plain {}":         "cannot be started",
		"--time-limit 1m cases -- ./plain": "cannot be started",
	} {
		if out, err, _ := valet(t.Context(), nil, strings.Fields("check "+args)...); !strings.Contains(out+err, want) {
			t.Errorf("%s: output %q, errors %q", args, out, err)
		}
	}
}
