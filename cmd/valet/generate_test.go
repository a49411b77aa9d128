package main

import (
	"strings"
	"testing"
)

func TestGenerateFlags(t *testing.T) {
	lot := strings.ReplaceAll("********/*BBBC..*/*..DCEE*/*AADC..^/*F..GGH*/*F.IJJH*/*F.I...*/********/", "/", "\n")
	for _, c := range []struct {
		args, input, err string
		puzzles, status  int
	}{
		{"--from -", lot, "19, up from 12. No position is harder, of the 358", 1, exitOK},
		{"--from -", trapped + "\n" + lot + "\n" + example, "line 1: This lot has no way out", 2, exitInvalid},
		{"--from -", broken, "line 2, column 5", 0, exitInvalid},
		{"--from missing", "", "missing", 0, exitInvalid},
		{"--from - --count 2", lot, "--count does not go with it", 0, exitInvalid},
		{"--slides 3-9 --count 4 --box --seed 1", "", "", 4, exitOK},
		{"--slides 3-9", "", "--count", 0, exitInvalid},
		{"--slides 9-3 --count 4", "", "rising range", 0, exitInvalid},
		{"--slides 3-99 --count 4", "", "at most 60", 0, exitInvalid},
		{"--tests --count 3 --seed 1", "", "", 3, exitOK},
		{"--tests", "", "add --count 20", 1, exitOK},
		{"--puzzle robots --size 5x5", "", "takes only", 0, exitInvalid},
		{"--slides -3", "", "1 to 60 slides", 0, exitInvalid},
	} {
		out, err, status := valet(t.Context(), strings.NewReader(c.input), strings.Fields("generate "+c.args)...)
		if strings.Count(out, "^") != c.puzzles || !strings.Contains(err, c.err) || status != c.status {
			t.Errorf("%s: got status %d and\n%s%s", c.args, status, out, err)
		}
	}
}

func TestHarderLotKeepsItsTarget(t *testing.T) {
	const lot = "*******\n*..A..*\n*XXA..^\n*.....*\n*.....*\n*******\n"
	harder, _, _ := valet(t.Context(), strings.NewReader(lot), "generate", "--from", "-", "--target", "X")
	if out, err, _ := valet(t.Context(), strings.NewReader(harder), "--json", "--metric", "slides"); !strings.Contains(out, `"slides":2`) {
		t.Errorf("%s gave %s%s", harder, out, err)
	}
}

func TestNumbersInFlagsAreDecimal(t *testing.T) {
	for _, args := range []string{
		"generate --seed 1 --slides N", "generate --seed N --slides 3", "generate --seed 1 --slides 3 --count N",
		"generate --seed 1 --size 8x8 --slides 2 --walls N", "generate --seed 1 --puzzle tiles --size N", "convert --to cnf --within N",
	} {
		run := func(number string) (string, int) {
			out, _, status := valet(t.Context(), strings.NewReader(example), strings.Fields(strings.ReplaceAll(args, "N", number))...)
			return out, status
		}
		want, _ := run("10")
		if got, status := run("010"); got != want || status != exitOK {
			t.Errorf("%s: 010 is not ten, or the status is %d", args, status)
		}
		if _, status := run("1O"); status != exitInvalid {
			t.Errorf("%s: 1O has status %d", args, status)
		}
	}
}
