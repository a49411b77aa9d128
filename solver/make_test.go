package solver_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"valet/solver"
)

func TestDraw(t *testing.T) {
	p, _ := solver.Parse(table, solver.Options{})
	layout := p.Layout()
	layout.Walls = []solver.Cell{{Row: 5, Col: 5}}
	layout.Pieces = append(layout.Pieces, solver.Piece{Cell: solver.Cell{Row: 0, Col: 4}, Width: 2, Height: 1})
	const want = "********\n*AA.CGG*\n*D..C.E*\n*DXXC.E^\n*D....E*\n*.FF...*\n*BB...**\n********\n"
	if drawn, err := solver.Draw(layout); err != nil || drawn.String() != want || drawn.Layout().Target != "X" {
		t.Errorf("got\n%v%v", drawn, err)
	}
	for fault, spoil := range map[string]func(*solver.Layout){
		"overlaps":   func(l *solver.Layout) { l.Pieces[0].Col++ },
		"free cells": func(l *solver.Layout) { l.Pieces[0].Row = -1 },
		"exit":       func(l *solver.Layout) { l.Exit = &solver.Cell{Row: 4, Col: 4} },
		"target":     func(l *solver.Layout) { l.Pieces = l.Pieces[1:] },
		"each side":  func(l *solver.Layout) { l.Width = 1 << 30 },
		"drawn":      func(l *solver.Layout) { l.Puzzle = "robots" },
	} {
		layout := p.Layout()
		spoil(&layout)
		if _, err := solver.Draw(layout); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
	tiles, _ := solver.Parse(eight, solver.Options{})
	if drawn, err := solver.Draw(tiles.Layout()); err != nil || drawn.String() != eight {
		t.Errorf("got\n%v%v", drawn, err)
	}
}

func TestGenerate(t *testing.T) {
	opts := solver.Options{Metric: "slides", Timeout: -1}
	for _, recipe := range []solver.Recipe{
		{Width: 6, Height: 6, Slides: 1}, {Width: 6, Height: 6, Slides: 20}, {Width: 5, Height: 7, Slides: 12, Walls: 2},
		{Width: 8, Height: 8, Slides: 12}, {Width: 14, Height: 11, Slides: 10, Walls: 5},
	} {
		t.Run(fmt.Sprint(recipe), func(t *testing.T) {
			lot, err := solver.Generate(ctx, recipe, opts)
			if again, _ := solver.Generate(ctx, recipe, opts); err != nil || again.String() != lot.String() {
				t.Fatalf("%v, or two lots from one recipe", err)
			}
			layout := lot.Layout()
			if r := solver.Solve(ctx, lot.String(), opts); r.Slides != recipe.Slides || !r.Optimal || len(layout.Walls) != recipe.Walls {
				t.Errorf("%d slides:\n%v", r.Slides, lot)
			}
			for i, car := range layout.Pieces[1:] {
				fewer := layout
				fewer.Pieces = slices.Delete(slices.Clone(layout.Pieces), i+1, i+2)
				if easier, _ := solver.Draw(fewer); easier.Solve(ctx, opts).Slides == recipe.Slides {
					t.Errorf("%s is useless:\n%v", car.Name, lot)
				}
			}
		})
	}
	if _, err := solver.Generate(ctx, solver.Recipe{Width: 3, Height: 3, Slides: 30}, opts); !errors.Is(err, solver.ErrNotFound) {
		t.Errorf("an impossible recipe gave %v", err)
	}
	for seed := range uint64(20) {
		opts := solver.Options{Goal: "snail"}
		tiles, err := solver.Generate(ctx, solver.Recipe{Puzzle: "tiles", Width: 2, Height: 3, Seed: seed}, opts)
		if r := solver.Solve(ctx, tiles.String(), opts); err != nil || r.Steps == 0 {
			t.Errorf("shuffle %d: %+v, %v", seed, r, err)
		}
	}
}

func TestGenerateSet(t *testing.T) {
	opts := solver.Options{Metric: "slides", Timeout: -1}
	var lengths []int
	for lot, err := range solver.GenerateSet(ctx, solver.Recipe{Width: 6, Height: 6, Slides: 6, LastSlides: 20, Box: true}, 6, opts) {
		if err != nil {
			t.Fatal(err)
		}
		lengths = append(lengths, lot.Solve(ctx, opts).Slides)
	}
	if want := []int{6, 9, 12, 14, 17, 20}; !slices.Equal(lengths, want) {
		t.Errorf("got %v, want %v", lengths, want)
	}

	// There are eleven unsolved 2×2 boards that can be solved.
	made := map[string]bool{}
	for tiles, err := range solver.GenerateSet(ctx, solver.Recipe{Puzzle: "tiles", Width: 2, Height: 2}, 12, opts) {
		if made[tiles.String()] || errors.Is(err, solver.ErrNotFound) != (len(made) == 11) {
			t.Errorf("after %d boards: %v%v", len(made), tiles, err)
		}
		made[tiles.String()] = true
	}

	stopped, stop := context.WithCancel(ctx)
	defer stop()
	var errs []error
	for _, err := range solver.GenerateSet(stopped, solver.DefaultRecipe("tiles"), 99, opts) {
		errs = append(errs, err)
		stop()
	}
	if len(errs) != 2 || !errors.Is(errs[1], solver.ErrNotFound) {
		t.Errorf("a set that was stopped gave %v", errs)
	}
}

func TestGenerateKeepsToTheBox(t *testing.T) {
	for _, box := range []bool{false, true} {
		fits := true
		for lot, err := range solver.GenerateSet(ctx, solver.Recipe{Width: 6, Height: 6, Slides: 16, Box: box}, 6, solver.Options{Timeout: -1}) {
			if err != nil {
				t.Fatal(err)
			}
			byLength := map[int]int{}
			for _, car := range lot.Layout().Pieces {
				byLength[car.Width*car.Height]++
			}
			fits = fits && byLength[2] <= 12 && byLength[3] <= 4
		}
		if fits != box {
			t.Errorf("with Box %v, it is %v that all the lots fit the box", box, fits)
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for _, c := range []struct {
		recipe solver.Recipe
		fault  string
	}{
		{solver.Recipe{Width: 6, Height: 6, Slides: 6, LastSlides: 61}, "from 6 to 61"},
		{solver.Recipe{Width: 6, Height: 6, Slides: 6, LastSlides: 5}, "from 6 to 5"},
		{solver.Recipe{Width: 7, Height: 7, Slides: 6, Box: true}, "box"},
		{solver.Recipe{Width: 6, Height: 6, Slides: 6, Walls: 1, Box: true}, "box"},
		{solver.Recipe{Puzzle: "tiles", Width: 3, Height: 3, Box: true}, "parking only"},
	} {
		if _, err := solver.Generate(ctx, c.recipe, solver.Options{}); err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+v: got %v, want %q", c.recipe, err, c.fault)
		}
	}
}

func parseRows(t *testing.T, rows string) solver.Puzzle {
	t.Helper()
	p, err := solver.Parse(strings.ReplaceAll(rows, "/", "\n"), solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TestHarder lists each lot's positions by the rules, and solves every one.
func TestHarder(t *testing.T) {
	opts := solver.Options{Metric: "slides", Timeout: -1}
	for _, rows := range []string{
		"********/*BBBC..*/*..DCEE*/*AADC..^/*F..GGH*/*F.IJJH*/*F.I...*/********",
		"**^****/*BBC..*/*..C.**/*.ADD.*/*.A...*/*******",
		"******/^..AA*/******",
	} {
		start := parseRows(t, rows)
		want := solver.Hardness{Before: start.Solve(ctx, opts).Slides, Complete: true}
		seen := map[string]bool{start.String(): true}
		for queue := []solver.Puzzle{start}; len(queue) > 0; queue = queue[1:] {
			want.Positions, want.Slides = want.Positions+1, max(want.Slides, queue[0].Solve(ctx, opts).Slides)
			for _, move := range queue[0].Moves() {
				move.Count = 1
				if next, _ := queue[0].Play(move); !next.Solved() && !seen[next.String()] {
					seen[next.String()], queue = true, append(queue, next)
				}
			}
		}
		hardest, found, err := start.Harder(ctx, opts)
		if err != nil || found != want || !seen[hardest.String()] || hardest.Solve(ctx, opts).Slides != want.Slides {
			t.Errorf("got %+v, %v, want %+v:\n%v", found, err, want, hardest)
		}
		if again, _, _ := hardest.Harder(ctx, opts); again.String() != hardest.String() {
			t.Errorf("the hardest position moved on to\n%v", again)
		}
	}
}

func TestHarderAmongTooMany(t *testing.T) {
	roomy := parseRows(t, "***********/*BB..C..DD*/*....C.E..*/*FF..C.E.G*/*..H.....G*/*..H...AA.^/*II..JJ...*/*..K..LLL.*/*..K.MM...*/*NN....OO.*/***********")
	opts := solver.Options{Metric: "slides", Timeout: -1, Memory: 16 << 20, Work: 200_000_000}
	hardest, found, err := roomy.Harder(ctx, opts)
	if err != nil || found.Complete || found.Before != 1 || found.Slides < 3 || hardest.Solve(ctx, opts).Slides != found.Slides {
		t.Errorf("got %+v, %v:\n%v", found, err, hardest)
	}
	if _, _, err := parseRows(t, stubborn).Harder(ctx, solver.Options{Work: 1}); !errors.Is(err, solver.ErrNotFound) {
		t.Errorf("with no work to spend: %v", err)
	}
}

func TestHarderRefuses(t *testing.T) {
	out, _ := parseRows(t, "****/*AA^/****").Play(solver.Move{Piece: "A", Dir: "e", Count: 1})
	for fault, p := range map[string]solver.Puzzle{
		"no way out":    parseRows(t, "*******/*AA.BB^/*******"),
		"nor has any":   parseRows(t, "******/*AA*.^/******"),
		"already out":   out,
		"sliding tiles": parseRows(t, eight),
		"no puzzle":     {},
	} {
		if _, _, err := p.Harder(ctx, solver.Options{}); err == nil || errors.Is(err, solver.ErrNotFound) || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
}

func TestAnAttemptGivesItsPuzzleOfTheSet(t *testing.T) {
	recipe, at := solver.Recipe{Width: 6, Height: 6, Slides: 3, LastSlides: 8, Seed: 7}, solver.Attempt{Count: 4}
	for want, setErr := range solver.GenerateSet(ctx, recipe, at.Count, solver.Options{}) {
		if got, err := at.Generate(ctx, recipe, solver.Options{}); errors.Join(err, setErr) != nil || got.String() != want.String() {
			t.Errorf("%+v gave %v\n%vwant\n%v", at, err, got, want)
		}
		at.Number++
		at.Made++
	}
}
