package format_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"valet/solver/internal/text"
	"valet/solver/internal/text/texttest"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/format"
)

func kind() text.Kind[*board.Board] {
	return text.Kind[*board.Board]{Formats: format.All(), Options: format.Options, Counted: true}
}

func show(b *board.Board) string { return fmt.Sprint(b.Width, b.Tiles, b.Goal) }

func TestDamageStaysInItsBoard(t *testing.T) {
	shuffled := func(label string, rows, width int) func(*rand.Rand) string {
		return func(random *rand.Rand) string {
			s := label
			for i, tile := range random.Perm(rows * width) {
				s += fmt.Sprint(tile, map[bool]string{false: " ", true: "\n"}[(i+1)%width == 0])
			}
			return s
		}
	}
	for name, write := range map[string]func(*rand.Rand) string{"eight": shuffled("", 1, 9), "fifteen": shuffled("", 1, 16), "labelled": shuffled("Board: ", 1, 9)} {
		t.Run(name, func(t *testing.T) { texttest.CheckDamage(t, kind, show, "", write) })
	}
	for name, write := range map[string]func(*rand.Rand) string{"3×3": shuffled("", 3, 3), "4×4": shuffled("", 4, 4), "5×5": shuffled("", 5, 5)} {
		t.Run(name, func(t *testing.T) { texttest.CheckDamage(t, kind, show, "\n", write) })
	}
}

func TestBoardsAndGoals(t *testing.T) {
	const (
		near, snail = "1 2 3\n4 5 6\n7 0 8\n", "1 2 3 8 0 4 7 6 5\n"
		toDefault   = "3 [1 2 3 4 5 6 7 0 8] [1 2 3 4 5 6 7 8 0]"
		toSnail     = "3 [1 2 3 4 5 6 7 0 8] [1 2 3 8 0 4 7 6 5]"
	)
	for _, c := range []struct{ input, goal, want string }{
		{"Goal: snail\n" + near, "", toSnail},
		{"Goal: snail\n" + near, "blank-last", toDefault + ` The option "goal" on line 1 was not used here.`},
		{"Goal: next\n" + near + "\nThen\n" + snail, "", toSnail},
		{near + snail + "\n" + near + snail, "next", toSnail + "; " + toSnail},
		{"1 2 3\n4 5 6\n7 ? 8\n" + snail + "\n" + near + snail, "next", "line 3; " + toSnail},
		{near + snail + "\n" + near, "next", toSnail + "; line 6"},
		{"Goal: spiral\n" + near, "", "line 1"},
		{"The goal is a spiral\n" + near, "", toDefault + " Line 1 speaks of the goal"},
		{near + "\n" + snail, "", toDefault + "; 3 [1 2 3 8 0 4 7 6 5] [1 2 3 4 5 6 7 8 0] If this board is the goal of the one above, say so with --goal next"},
		{"Start\n" + near + "Gaol\n" + near, "", toDefault + " The next board was read as another puzzle; if it is the goal of this one, put the line Goal above it.; " + toDefault},
		{"Start\n" + near + "Goal\n1\n8 0 4\n7 6 5\n", "", "line 6"},

		{"1 2 3 (top)\n4 5 6\n7 0 8 (one move)\nMoves: 25", "", toDefault},
		{"# A long remark, in which the first of the digits comes as late as this: 2024\n" + near, "", toDefault},
		{"1 2 3\n4 5 6\n7   8", "", toDefault},
		{"1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15", "", "line 4"},
		{"1 2 3\n4 5 6\n# 7 8", "", "line 3"},
	} {
		var got []string
		for _, found := range texttest.Read(kind(), c.input, map[string]string{"goal": c.goal}) {
			if found.Err != nil {
				place, _, _ := strings.Cut(strings.Replace(found.Err.Error(), ",", ":", 1), ":")
				got = append(got, place)
			} else {
				got = append(got, strings.TrimSpace(show(found.Puzzle)+" "+found.Note))
			}
		}
		if all := strings.Join(got, "; "); all != c.want && !strings.HasPrefix(all, c.want+",") {
			t.Errorf("%q with the goal %q gave\n%s, want\n%s", c.input, c.goal, all, c.want)
		}
	}
}

func FuzzGoal(f *testing.F) {
	f.Add("1 2/3 0", "1 2 0 3")
	f.Add("next", "1 2\n0 3\n\n1 2\n3 0")
	f.Fuzz(func(t *testing.T, goal, input string) {
		for _, found := range texttest.Read(kind(), input, map[string]string{"goal": goal}) {
			if b := found.Puzzle; found.Err == nil && len(b.Goal) != len(b.Tiles) {
				t.Fatalf("%v has the goal %v", b.Tiles, b.Goal)
			}
		}
	})
}
