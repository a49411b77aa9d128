// Levels makes the page's levels with Valet's generator, from fixed seeds, and
// prints them as a module:
//
//	go run ./cmd/levels > web/js/play/data.js
//
// It may use package solver alone.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"valet/solver"
)

// level is a puzzle with the length of its shortest answer.
type level struct {
	solver.Puzzle
	fewest int
	idea   string // what it teaches, if it is a lesson
}

type pack struct {
	id, name, about string
	levels          []level
}

// No limit may run out, or a slow machine would make other levels.
var options = solver.Options{Metric: solver.Slides, Timeout: -1}

func main() {
	if _, err := os.Stdout.WriteString(script(packs())); err != nil {
		log.Fatal(err)
	}
}

func packs() []pack {
	rising := func(width, height, walls, first, last int) solver.Recipe {
		return solver.Recipe{Width: width, Height: height, Walls: walls, Slides: first, LastSlides: last, Seed: uint64(first)}
	}
	square := func(side, walls, first, last int) solver.Recipe { return rising(side, side, walls, first, last) }
	box := func(first, last int) solver.Recipe {
		recipe := square(6, 0, first, last)
		recipe.Box = true
		return recipe
	}
	var c chooser
	return []pack{
		{"first", "First lessons", "One new idea at a time.", c.lessons()},
		{"easy", "Easy", "A few cars to think about.", c.climb(20, 7, 16, lots(box(7, 16), 60))},
		{"medium", "Medium", "Plan ahead, and expect to go back.", c.climb(20, 16, 28, lots(box(16, 28), 39))},
		// Very hard lots are slow to ask for, but often a few slides from a hard one.
		{"hard", "Hard", "Some of the longest ways out of a classic lot.", c.climb(20, 29, 47,
			hardened(lots(box(27, 31), 100)), hardened(lots(solver.Recipe{Width: 6, Height: 6, Slides: 32, LastSlides: 32, Seed: 1}, 64)))},
		{"walls", "Walls", "Some squares never clear.", c.climb(16, 8, 43,
			lots(square(6, 3, 8, 19), 24), hardened(lots(square(6, 2, 16, 26), 22)),
			lots(rising(7, 6, 2, 29, 31), 2), lots(rising(7, 6, 2, 33, 43), 5))},
		{"large", "Large lots", "More room, and more cars to fill it.", c.climb(14, 10, 49,
			lots(square(7, 0, 10, 13), 2), lots(square(8, 2, 16, 19), 2), lots(square(7, 0, 22, 28), 2), lots(square(9, 0, 25, 31), 2),
			lots(square(8, 0, 34, 46), 3), lots(square(9, 2, 37, 49), 3))},
		{"tiles", "Tiles", "Slide the numbers into order.", slices.Concat(
			shuffles(3, 2, 2, 4, 6), shuffles(3, 3, 8, 10, 12, 14, 16, 18, 20), shuffles(4, 3, 22, 24, 26), shuffles(4, 4, 28, 32, 36, 40, 45))},
		{"blocks", "Blocks", "Bring the red block down to the gate.", trays(trayLengths...)},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func measured(p solver.Puzzle) level {
	result := p.Solve(context.Background(), options)
	return level{Puzzle: p, fewest: result.Length()}
}

func lots(recipe solver.Recipe, count int) (made []level) {
	log.Printf("making %d lots of %d×%d, from %d to %d slides", count, recipe.Width, recipe.Height, recipe.Slides, recipe.LastSlides)
	for lot, err := range solver.GenerateSet(context.Background(), recipe, count, options) {
		made = append(made, measured(must(lot, err)))
	}
	return made
}

func hardened(lots []level) (made []level) {
	for _, lot := range lots {
		hardest, _, err := lot.Harder(context.Background(), options)
		made = append(made, measured(must(hardest, err)))
	}
	return made
}

func script(packs []pack) string {
	var out strings.Builder
	out.WriteString(`// Made by Valet's generator: go run ./cmd/levels > web/js/play/data.js
// A level is its rows, joined by slashes, and its fewest moves, which in a lot are slides.
// A lesson also has the idea that it teaches.

/** @type {{id: string, name: string, about: string, levels: [rows: string, fewest: number, idea?: string][]}[]} */
export const LEVEL_PACKS = [
`)
	for _, p := range packs {
		fmt.Fprintf(&out, "  {\n    id: %q,\n    name: %q,\n    about: %q,\n    levels: [\n", p.id, p.name, p.about)
		for _, l := range p.levels {
			rows := strings.ReplaceAll(strings.TrimSuffix(l.String(), "\n"), "\n", "/")
			fields := []string{strconv.Quote(rows), strconv.Itoa(l.fewest)}
			if l.idea != "" {
				fields = append(fields, strconv.Quote(l.idea))
			}
			line := "      [" + strings.Join(fields, ", ") + "],\n"
			if len(line) > 121 { // as the formatter breaks it
				line = "      [\n        " + strings.Join(fields, ",\n        ") + ",\n      ],\n"
			}
			out.WriteString(line)
		}
		out.WriteString("    ],\n  },\n")
	}
	return out.String() + "];\n"
}
