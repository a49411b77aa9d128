package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"valet/cmd/valet/internal/console"
)

const (
	example = "*******\n*AAAC ^\n*   C *\n*BB C *\n*     *\n*******\n"
	trapped = "******\n*AABB^\n******\n"
	broken  = "******\n*AA.B^\n******\n"
)

func valet(ctx context.Context, input io.Reader, args ...string) (out, err string, status int) {
	var stdout, stderr strings.Builder
	status = run(ctx, args, console.Console{In: input, Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), status
}

func TestCommand(t *testing.T) {
	lot := filepath.Join(t.TempDir(), "lot.txt")
	if err := os.WriteFile(lot, []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, input, out, err string
		status                int
	}{
		{"", example, "Cs\nAe\nAe\nAe\n", "", exitOK},
		{"", trapped, "NO\n", "B is in A's lane", exitOK},
		{"", broken, "", "valet: line 2, column 5: Car B", exitInvalid},
		{"", example + "\n" + broken + "\n" + trapped, "Cs Ae Ae Ae\ninvalid\nNO\n", "line 9", exitInvalid},
		{"", "1 2 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 x 8\n", "\nr\n", "", exitOK},
		{"", "812043765", "unsolvable\n", "snail", exitOK},
		{"--json --goal blank-first", "1 0 2 3", `"text":"l"`, "", exitOK},
		{"LOT - --metric=slides", trapped, "Cs Ae Ae Ae\nNO\n", "", exitOK},
		{"LOT missing\x1b[2J", "", "Cs Ae Ae Ae\ninvalid\n", "missing\ufffd[2J", exitInvalid},
		{"--metric turns", "", "", "The metric must be steps", exitInvalid},
		{"--colour", "", "", "see valet --help", exitInvalid},
		{"--explain", example, "# Clear the way and drive A out\n  1. C down 1   # Gets out of A's way to the exit.\n  2. A right 3  # Drives out.\n", "", exitOK},
		{"--explain", example + "\n" + trapped, "# Clear the way and drive A out\n  1. C down 1   # Gets out of A's way to the exit.\n  2. A right 3  # Drives out.\n\nNO\n\n", "", exitOK},
		{"--explain", "1 2 3 4 5 6 7 x 8", "r\n", "by rows", exitOK},
		{"--by-rows", "1 2 3 4 5 6 x 7 8", "rr\n", "a line at a time", exitOK},
		{"--by-rows --explain", "1 2 3 4 5 6 x 7 8", "# Top row: 1 to 3\n  # Already in place.\n# Left column: 4 and 7\n  7 left\n# Last tiles: 5, 6 and 8\n  8 left\n", "not proven shortest", exitOK},
		{"--help", "", "Examples:", "", exitOK},
		{"--version", "", "valet " + release, "", exitOK},

		{"", strings.ReplaceAll(example, "A", "Z"), "", "must leave. Name the target with --target.", exitInvalid},
		{"convert", "413726058", "4 1 3\n7 2 6\nx 5 8\n", "", exitOK},

		{"check LOT -", "Cs Ae Ae Ae", "proven shortest", "", exitOK},
		{"check LOT -", "Be Cs Ae3", "1 more than", "", exitLonger},
		{"check LOT -", "Cs\nAw", "line 2, column 1: Move 2 is illegal", "", exitWrong},
		{"check --json LOT -", "NO", `{"status":"wrong"`, "", exitWrong},
		{"check - LOT", broken, "", "Car B", exitInvalid},
		{"check LOT", "", "", "two files", exitInvalid},

		{"generate --size 4x3 --slides 1 --seed 1", "", "^\n*....*\n******\n", "", exitOK},
		{"generate --size 3x3 --slides 1 --count 9", "", "*AA.^", "different puzzles", exitUndecided},
		{"generate --slides 59 --work 1000000", "", "", "No 6×6 lot that takes 59 slides", exitUndecided},
		{"generate --slides 200", "", "", "1 to 60 slides", exitInvalid},
		{"generate --size 99", "", "", "not 99×99", exitInvalid},
		{"generate --puzzle tiles --size 2x2", "", "x", "", exitOK},
	} {
		args := strings.Fields(c.args)
		for i, arg := range args {
			args[i] = strings.ReplaceAll(arg, "LOT", lot)
		}
		out, err, status := valet(t.Context(), strings.NewReader(c.input), args...)
		// Standard output is given whole if it is plain answers, and else in part.
		whole := c.out == "" || strings.HasSuffix(c.out, "\n") && !strings.HasPrefix(c.args, "generate")
		if status != c.status || !strings.Contains(out, c.out) || whole && out != c.out || !strings.Contains(err, c.err) || c.err == "" && err != "" {
			t.Errorf("valet %s: status %d, output %q, errors %q", c.args, status, out, err)
		}
	}
}

func TestUndecided(t *testing.T) {
	lot, _, _ := valet(t.Context(), nil, "generate", "--size", "12x12", "--slides", "10", "--seed", "1", "--timeout", "0")
	if out, err, status := valet(t.Context(), strings.NewReader(lot), "--work", "1"); out != "" || status != exitUndecided || !strings.Contains(err, "work limit ran out. Raise --work") {
		t.Errorf("alone: status %d, output %q, errors %q", status, out, err)
	}
	if out, _, status := valet(t.Context(), strings.NewReader(lot+"\n"+trapped), "--work", "1"); out != "undecided\nNO\n" || status != exitUndecided {
		t.Errorf("in a batch: status %d, output %q", status, out)
	}
}

func TestInterruptEndsAWaitForInput(t *testing.T) {
	in, out := io.Pipe()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(out, "1 2 3 4 5 6 7 x 8\n\n")
		_, _ = io.WriteString(out, "\n") // returns once the first write has been dealt with
		interrupt()
	}()
	if got, err, status := valet(ctx, in); got != "r\n" || status != exitUndecided || !strings.Contains(err, "interrupted") {
		t.Errorf("status %d, output %q, errors %q", status, got, err)
	}
}
