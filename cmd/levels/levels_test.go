package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"valet/solver"
)

const dataFile = "../../web/js/play/data.js"

// essence is the same for two lots that differ only in names, by a mirror or by
// moves, and for a tile board or a tray and its mirror image.
func essence(t *testing.T, layout solver.Layout) string {
	if layout.Puzzle == solver.Parking {
		if layout.Exit.Col != layout.Width {
			t.Errorf("fleet needs the exit on the right, not at %v", *layout.Exit)
		}
		return fleet(layout)
	}
	var upright, mirrored []string
	for _, p := range layout.Pieces {
		if layout.Puzzle == solver.Tiles {
			upright = append(upright, fmt.Sprint(p.Row, p.Col, p.Home.Row, p.Home.Col))
			mirrored = append(mirrored, fmt.Sprint(p.Col, p.Row, p.Home.Col, p.Home.Row))
		} else {
			upright = append(upright, fmt.Sprint(p.Row, p.Col, p.Width, p.Height))
			mirrored = append(mirrored, fmt.Sprint(p.Row, layout.Width-p.Col-p.Width, p.Width, p.Height))
		}
	}
	slices.Sort(upright)
	slices.Sort(mirrored)
	return min(fmt.Sprint(upright), fmt.Sprint(mirrored))
}

func TestLevels(t *testing.T) {
	data := strings.ReplaceAll(string(must(os.ReadFile(dataFile))), "\r\n", "\n")
	packs := packs(readScript(data))
	if script(packs) != data {
		t.Error("the file is not as this command writes it")
	}
	seen := map[string]string{}
	for _, p := range packs {
		for i, l := range p.levels {
			name := fmt.Sprint(p.id, " ", i+1)
			if result := l.Solve(t.Context(), options); !result.Optimal || result.Length() != l.fewest {
				t.Errorf("%s takes %d moves, not %d", name, result.Length(), l.fewest)
			}
			if rise := l.fewest - p.levels[max(i-1, 0)].fewest; rise < 0 || rise > 5 {
				t.Errorf("%s is %d moves longer than the level before", name, rise)
			}
			key := essence(t, l.Layout())
			if other, alike := seen[key]; alike {
				t.Errorf("%s is like %s", name, other)
			}
			seen[key] = name
		}
	}
	if len(seen) != 140 {
		t.Errorf("%d levels", len(seen))
	}
	for i, l := range packs[0].levels {
		if !lessons[i].fits(l) || l.idea != lessons[i].teaches {
			t.Errorf("lesson %d does not show or name its idea", i+1)
		}
	}
}

func TestEssence(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"******/*.BB.*/*AA.C^/*...C*/******", "******/*DD.E*/*.AAE^/*....*/******", true},
		{"******/*.BB.*/*AA.C^/*...C*/******", "******/*...C*/*AA.C^/*.BB.*/******", true},
		{"******/*.BB.*/*AA.C^/*...C*/******", "******/*BBB.*/*AA.C^/*...C*/******", false},
		{"1 2 3/4 5 6/7 x 8", "1 2 3/4 5 x/7 8 6", true},
		{"1 2 3/4 5 6/7 x 8", "1 2 3/4 5 6/x 7 8", false},
		{"AAB./AAB./C.../..../....", ".BAA/.BAA/...C/..../....", true},
		{"AAB./AAB./C.../..../....", ".BAA/.BAA/C.../..../....", false},
	} {
		of := func(rows string) string {
			return essence(t, must(solver.Parse(strings.ReplaceAll(rows, "/", "\n"), options)).Layout())
		}
		if (of(c.a) == of(c.b)) != c.alike {
			t.Errorf("%s and %s: alike should be %v", c.a, c.b, c.alike)
		}
	}
}
