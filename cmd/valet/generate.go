package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/input"
	"valet/solver"
)

var generateHelp = `Usage: valet generate [flags]

Prints new puzzles, with an empty line between them.

  valet generate --size 6x6 --slides 30 --count 5 --seed 1
  valet generate --slides 6-30 --count 40 --box
  valet generate --from lot.txt

Flags, beside --goal, --timeout, --memory and --work:
  --puzzle NAME    ` + puzzleNames(canMake) + ` (default ` + defaultPuzzle().Name + `)
  --size WxH       width and height (default 6x6, and 3x3 for tiles)
  --slides N       how many slides the shortest answer takes (default 15);
                   a range, such as 6-30, makes a rising set
  --walls N        wall cells inside the lot (default 0)
  --box            keep to the plastic game's 12 cars and 4 lorries
  --count N        how many puzzles (default 1)
  --seed N         the same seed makes the same puzzles (default: random)
  --tests          instead, test cases: with --count 20 they fail the typical
                   wrong programs, and any more are random
  --from FILE      instead, the hardest position that the cars of each lot in
                   FILE can reach; - is standard input, and --target applies
`

func canMake(k solver.Kind) bool { return k.Generates || k.HasTestSet }

func generate(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(generateHelp, "puzzle", "target", "goal", "marks", "columns", "timeout", "memory", "work")
	in := f.files(c)
	var recipe solver.Recipe
	f.Func("size", "", func(size string) (err error) {
		recipe.Width, recipe.Height, err = parseSize(size)
		return err
	})
	f.Func("slides", "", func(slides string) (err error) {
		recipe.Slides, recipe.LastSlides, err = parseSlides(slides)
		return err
	})
	f.BoolVar(&recipe.Box, "box", false, "")
	walls, seed := f.number("walls", 0), f.seed(rand.Uint64())
	count, from, tests := f.number("count", 1), f.String("from", "", ""), f.Bool("tests", false, "")
	operands, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	recipe.Walls, recipe.Seed = *walls, *seed
	if len(operands) > 0 || *count < 1 {
		return refuse(c, "generate takes only flags, and a count of at least 1; see valet --help")
	}
	kind := defaultPuzzle()
	for _, k := range solver.Kinds() {
		if k.Name == f.options.Puzzle {
			kind = k
		}
	}
	if *tests || kind.HasTestSet && !kind.Generates {
		return printTests(c, f, kind.Name, *count, recipe.Seed)
	}
	if f.given("from") {
		for _, name := range []string{"size", "slides", "walls", "box", "count", "seed"} {
			if f.given(name) {
				return refuse(c, "--from keeps the lots that it is given, so --%s does not go with it", name)
			}
		}
		return makeHarder(ctx, in, *from, f.options)
	}
	if recipe.LastSlides > max(recipe.Slides, 0) && *count == 1 {
		return refuse(c, "a range of slides makes a set; say how many puzzles with --count, at least 2")
	}
	usual := solver.DefaultRecipe(f.options.Puzzle)
	recipe.Puzzle = usual.Puzzle
	if !f.given("slides") {
		recipe.Slides = usual.Slides
	}
	if !f.given("size") {
		recipe.Width, recipe.Height = usual.Width, usual.Height
	}

	gap := ""
	for made, err := range solver.GenerateSet(ctx, recipe, *count, f.options) {
		if err != nil {
			c.Complain("%v", err)
			return statusOfMaking(err)
		}
		if write(c, gap+made.String(), exitOK) != exitOK {
			return exitInvalid
		}
		gap = "\n"
	}
	return exitOK
}

// printTests prints a test set as one input.
func printTests(c console.Console, f *flags, puzzle string, count int, seed uint64) int {
	testSet, err := solver.TestSetOf(puzzle)
	switch {
	case err != nil:
		return refuse(c, "%v", err)
	case slices.ContainsFunc([]string{"size", "slides", "walls", "box", "goal", "from"}, f.given):
		return refuse(c, "a test set has its own sizes, and takes only --puzzle, --count and --seed")
	case count > mostCases:
		return refuse(c, "a test set has at most %d cases", mostCases)
	case f.given("tests") && !f.given("count"):
		c.Complain("this is only the first case; for a set that catches mistakes, add --count %d", solver.TestSetSize)
	}
	return write(c, testSet.Input(slices.Collect(testSet.Cases(count, seed))), exitOK)
}

func statusOfMaking(err error) int {
	if errors.Is(err, solver.ErrNotFound) {
		return exitUndecided
	}
	return exitInvalid
}

// makeHarder prints the hardest position of each lot in a file, and says on
// standard error how hard that is.
func makeHarder(ctx context.Context, in *input.Files, name string, opts solver.Options) (status int) {
	file, err := in.Puzzles(ctx, name)
	if err != nil {
		return refuse(in.Console, "%s", advice.Explain(err))
	}
	defer file.Close()
	gap := ""
	for p, err := range solver.ParseAll(file, opts) {
		if err != nil {
			in.Complain("%s", advice.Explain(err))
			status = exitInvalid
			continue
		}
		line, _ := p.Lines()
		if note := p.Note(); note != "" {
			in.Complain("line %d: %s", line, note)
		}
		hardest, found, err := p.Harder(ctx, opts)
		text := ""
		if err == nil {
			text, err = hardest.Convert("") // which reads back without --target
		}
		if err != nil {
			in.Complain("line %d: %v", line, err)
			if status != exitInvalid {
				status = statusOfMaking(err)
			}
			continue
		}
		status, gap = write(in.Console, gap+text, status), "\n"
		in.Complain("%s", describeHardness(found))
	}
	return status
}

func describeHardness(found solver.Hardness) string {
	change := fmt.Sprintf("Slides: %d, up from %d.", found.Slides, found.Before)
	if found.Slides == found.Before {
		change = fmt.Sprintf("Slides: %d, as before.", found.Slides)
	}
	if !found.Complete {
		return fmt.Sprintf("%s That is the hardest found; the positions, at least %d, were too many to try them all.", change, found.Positions)
	}
	return fmt.Sprintf("%s No position is harder, of the %d that these cars can reach.", change, found.Positions)
}

func parseSize(size string) (width, height int, err error) {
	across, down, both := strings.Cut(strings.ToLower(strings.ReplaceAll(size, "×", "x")), "x")
	if !both {
		down = across
	}
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil {
		return 0, 0, errors.New("write the width and height, such as 6x6")
	}
	return width, height, nil
}

// parseSlides reads a number, or a range. last is 0 for a number.
func parseSlides(slides string) (first, last int, err error) {
	if only, err := parseNumber(slides); err == nil {
		return only, 0, nil
	}
	low, high, _ := strings.Cut(strings.ReplaceAll(slides, "–", "-"), "-")
	first, firstErr := strconv.Atoi(low)
	last, lastErr := strconv.Atoi(high)
	if firstErr != nil || lastErr != nil || last < max(first, 1) {
		return 0, 0, errors.New("write a number, or a rising range such as 6-30")
	}
	return first, last, nil
}
