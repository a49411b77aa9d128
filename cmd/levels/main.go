// Levels makes the page's levels with Valet's generator, from fixed seeds:
//
//	go run ./cmd/levels web/js/play/data.js
//
// It keeps each pack that the file already has. Players' results are stored under a
// level's text, and a faster search may lead the generator to other lots.
//
// It may use package solver alone.
package main

import (
	"context"
	"log"
	"os"
	"slices"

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
	if len(os.Args) != 2 {
		log.Fatal("usage: levels FILE")
	}
	path := os.Args[1]
	kept := readScript(string(must(os.ReadFile(path))))
	if err := os.WriteFile(path, []byte(script(packs(kept))), 0o600); err != nil {
		log.Fatal(err)
	}
}

// packs makes those that are not among the kept ones.
func packs(kept []pack) (all []pack) {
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
	add := func(id, name, about string, generate func() []level) {
		p := pack{id: id, name: name, about: about}
		if i := slices.IndexFunc(kept, func(k pack) bool { return k.id == id }); i >= 0 {
			p.levels, c.chosen = kept[i].levels, append(c.chosen, kept[i].levels...)
		} else {
			p.levels = generate()
		}
		all = append(all, p)
	}
	add("first", "First lessons", "One new idea at a time.", c.lessons)
	add("easy", "Easy", "A few cars to think about.", func() []level { return c.climb(20, 7, 16, lots(box(7, 16), 60)) })
	add("medium", "Medium", "Plan ahead, and expect to go back.", func() []level { return c.climb(20, 16, 28, lots(box(16, 28), 39)) })
	add("hard", "Hard", "Some of the longest ways out of a classic lot.", func() []level {
		// Very hard lots are slow to ask for, but often a few slides from a hard one.
		return c.climb(20, 29, 47,
			hardened(lots(box(27, 31), 100)), hardened(lots(solver.Recipe{Width: 6, Height: 6, Slides: 32, LastSlides: 32, Seed: 1}, 64)))
	})
	add("walls", "Walls", "Some squares never clear.", func() []level {
		return c.climb(16, 8, 43,
			lots(square(6, 3, 8, 19), 24), hardened(lots(square(6, 2, 16, 26), 22)),
			lots(rising(7, 6, 2, 29, 31), 2), lots(rising(7, 6, 2, 33, 43), 5))
	})
	add("large", "Large lots", "More room, and more cars to fill it.", func() []level {
		return c.climb(14, 10, 49,
			lots(square(7, 0, 10, 13), 2), lots(square(8, 2, 16, 19), 2), lots(square(7, 0, 22, 28), 2), lots(square(9, 0, 25, 31), 2),
			lots(square(8, 0, 34, 46), 3), lots(square(9, 2, 37, 49), 3))
	})
	add("tiles", "Tiles", "Slide the numbers into order.", func() []level {
		return slices.Concat(
			shuffles(3, 2, 2, 4, 6), shuffles(3, 3, 8, 10, 12, 14, 16, 18, 20), shuffles(4, 3, 22, 24, 26), shuffles(4, 4, 28, 32, 36, 40, 45))
	})
	add("blocks", "Blocks", "Bring the red block down to the gate.", func() []level { return trays(trayLengths...) })
	return all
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
