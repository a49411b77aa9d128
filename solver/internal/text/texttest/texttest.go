// Package texttest has the checks that every puzzle's formats must pass.
package texttest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver/internal/text"
)

// Read gives all that some formats find in a text.
func Read[P any](kind text.Kind[P], input string, flags map[string]string) []text.Found[P] {
	return slices.Collect(text.Read(text.NewSource(strings.NewReader(input)), []text.Kind[P]{kind}, flags))
}

// Damage cuts one line of a text short, or mistypes a character in its second half.
func Damage(random *rand.Rand, input string) string {
	lines := strings.Split(strings.TrimSuffix(input, "\n"), "\n")
	line := &lines[random.IntN(len(lines))]
	at := len(*line)/2 + random.IntN((len(*line)+1)/2)
	*line = []string{(*line)[:at], (*line)[:at] + "?" + (*line)[at+1:]}[random.IntN(2)]
	return strings.Join(lines, "\n") + "\n"
}

// CheckDamage damages the second of three puzzles, many times over. The others must
// be read as before, and it must be refused once, or noted, or come to no harm.
func CheckDamage[P any](t *testing.T, kind func() text.Kind[P], show func(P) string, between string, write func(*rand.Rand) string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		first, second, third := write(random), write(random), write(random)
		input := first + between + Damage(random, second) + between + third
		clean, got := Read(kind(), first+between+second+between+third, nil), Read(kind(), input, nil)
		if len(clean) != 3 || len(got) != 3 {
			t.Fatalf("%d results, and %d before the damage, for\n%s", len(got), len(clean), input)
		}
		for i, found := range got {
			if clean[i].Err != nil {
				t.Fatalf("%v, before the damage to\n%s", clean[i].Err, input)
			}
			same := found.Err == nil && show(found.Puzzle) == show(clean[i].Puzzle)
			if warned := found.Err != nil || found.Note != clean[i].Note; !same && (i != 1 || !warned) {
				t.Fatalf("puzzle %d changed (%v) in\n%s", i+1, found.Err, input)
			}
		}
	}
}
