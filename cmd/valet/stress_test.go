//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"valet/cmd/valet/internal/results"
	"valet/solver"
)

var self, _ = os.Executable()

// asProgram are the arguments that make this test binary a program under test.
func asProgram(habit ...string) []string {
	return append([]string{self, "-test.run=^TestAsProgram$", "--", "program"}, habit...)
}

// TestAsProgram is no test, but the program that the others run.
func TestAsProgram(t *testing.T) {
	if len(os.Args) < 5 || os.Args[3] != "program" {
		t.Skip("run by the tests of check and stress")
	}
	habit := os.Args[4:]
	if habit[0] == "as" { // the habit is in a student's file
		text, _ := os.ReadFile(habit[1])
		habit = strings.Fields(string(text))
	}
	switch habit[0] {
	case "hangs":
		time.Sleep(time.Minute)
	case "floods":
		for {
			fmt.Print(strings.Repeat("u", 1<<16))
		}
	case "crashes":
		fmt.Fprintln(os.Stderr, "\x1b[2J"+habit[1])
		os.Exit(7)
	case "dies":
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
	case "forks": // one child in its group, and on Linux one outside, both holding its output open
		var pids string
		for _, leaves := range []bool{false, runtime.GOOS == "linux"} {
			args := asProgram("hangs")
			child := exec.Command(args[0], args[1:]...)
			child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: leaves}
			if child.Start() == nil {
				pids += fmt.Sprintln(child.Process.Pid)
			}
		}
		_ = os.WriteFile(habit[1], []byte(pids), 0o600)
	}
	input, _ := io.ReadAll(os.Stdin)
	for result := range solver.SolveAll(context.Background(), strings.NewReader(string(input)), solver.Options{}) {
		answer := results.OneLine(&result)
		if habit[0] == "wanders" && strings.HasSuffix(answer, "r") {
			answer += "lr"
		}
		if habit[0] == "trips" && answer == "unsolvable" {
			panic("é, the queue is empty")
		}
		fmt.Println(answer)
		if habit[0] == "stops" {
			break
		}
	}
	os.Exit(0)
}

func TestStress(t *testing.T) {
	for _, c := range []struct {
		flags    string
		program  []string
		out, err string
		status   int
	}{
		{"--puzzle robots", asProgram("solves"), "", "passed all 4 cases (--seed 1)", exitOK},
		{"--puzzle parking --shortest", asProgram("solves"), "", "passed", exitOK},
		{"--puzzle tiles --cases 8", asProgram("wanders"), "", "passed", exitOK},
		{"--puzzle tiles --shortest --cases 8", asProgram("wanders"), "1 2 3 4 5 6 7 x 8\n", "expected:\n    r\nvalet: got:\n    rlr\n", exitWrong},
		{"--puzzle robots", asProgram("stops"), "2\n", "Case 2: This puzzle has no answer", exitWrong},
		{"--puzzle robots --single", asProgram("stops"), "", "passed", exitOK},
		{"--puzzle tiles", asProgram("crashes", "$(echo a) *"), "1 2 3 4 5 6 7 8 x\n", "\ufffd[2J$(echo a) *", exitWrong},
		{"--puzzle tiles --timeout 50ms", asProgram("hangs"), "1 2 3 4 5 6 7 8 x\n", "did not end within 50ms", exitWrong},
		{"--puzzle tiles", asProgram("floods"), "1 2 3 4 5 6 7 8 x\n", "printed more than", exitWrong},
		{"--puzzle tiles", []string{"no-such-program"}, "", "write ./no-such-program", exitInvalid},
		{"", asProgram("solves"), "", "takes a puzzle and a program", exitInvalid},
	} {
		args := append(strings.Fields("stress --cases 4 --seed 1 --timeout 1m "+c.flags+" --"), c.program...)
		out, err, status := valet(t.Context(), nil, args...)
		if status != c.status || !strings.HasPrefix(out, c.out) || c.out == "" && out != "" || !strings.Contains(err, c.err) {
			t.Errorf("%q: status %d, output %q, errors %q", args, status, out, err)
		}
	}
}

func TestStressLeavesNoProcessBehind(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pids")
	_, errs, status := valet(t.Context(), nil, append(strings.Fields("stress --puzzle tiles --cases 1 --timeout 1m --"), asProgram("forks", file)...)...)
	pids, _ := os.ReadFile(file)
	if status != exitOK || len(strings.Fields(string(pids))) != 2 {
		t.Fatalf("status %d, errors %q, children %q", status, errs, pids)
	}
	for word := range strings.FieldsSeq(string(pids)) {
		pid, _ := strconv.Atoi(word)
		for tries := 0; syscall.Kill(pid, 0) == nil; tries++ { // another process may have yet to reap it
			if tries == 500 {
				t.Fatalf("process %d lives on", pid)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}
