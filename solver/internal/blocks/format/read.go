// Package format reads and writes trays of blocks. It may use tray and text, and no search.
//
// A tray looks much like a lot with a mistyped car, so the signature is strict: a stated
// goal, or the 4×5 tray with its square, unless blocks were asked for.
package format

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

type (
	match   = text.Match[*tray.Tray]
	reading = text.Reading[*tray.Tray]
)

// All lists the ways to write a tray.
var All = []text.Format[*tray.Tray]{{Read: read, Distinctive: true}}

// Options has the line "Puzzle: blocks", which says what the flag does.
var Options = text.Options{"puzzle": func(value string) bool { return strings.EqualFold(value, tray.Name) }}

// The customary puzzle takes a square to the bottom middle of this tray.
const customaryWidth, customaryHeight = 4, 5

var customaryHome = puzzle.Cell{Row: 3, Col: 1}

const formatName = "tray"

func read(b *text.Block) match {
	asked := strings.EqualFold(b.Option("puzzle").Value, tray.Name)
	if isGoalLabel(b.Line(0)) {
		return goalWithoutTray(b)
	}
	start, end := gather(b, 0, 0, asked)
	if len(start) < 2 || !asked && start.beginsWithTitle() {
		return match{}
	}
	thick := start.hasThickBlock()
	label := labelAfter(b, end)
	if label == 0 {
		start = start.cropped()
		// Marks that were explained are a lot's, whose walls may make a square.
		customary := thick && start.width() == customaryWidth && len(start) == customaryHeight && b.Option("marks").Value == ""
		if !asked && !customary {
			return match{}
		}
		r := readTray(start, nil)
		if r.Err == nil && !asked && couldBeLot(r.Puzzle) {
			r.Assume("This was read as sliding blocks, not as a lot, because it has a 2×2 block.")
		}
		return r.As(formatName, end)
	}
	goal, end := gather(b, b.Next(label+1), len(start), true)
	switch {
	case !asked && (goal == nil && !thick || goal != nil && goal.couldBeTiles()):
		return match{}
	case goal == nil:
		return reading{Err: b.Line(label).Fail("No grid follows this line; the goal is a grid that shows the blocks that must be placed.")}.As(formatName, label+1)
	}
	return readTray(start, goal).As(formatName, end)
}

// couldBeLot reports whether a tray has no single cell, which no lot has either. Its
// square may then be a doubled row, or two cars with one name.
func couldBeLot(t *tray.Tray) bool {
	return !slices.ContainsFunc(t.Blocks, func(block puzzle.Piece) bool { return block.Width*block.Height == 1 })
}

func isGoalLabel(line *text.Line) bool {
	return strings.EqualFold(strings.Trim(cmp.Or(line.Comment, line.Text), "#/:"+text.Separators), "goal")
}

// labelAfter gives the index of the line "Goal" under a grid, or 0.
func labelAfter(b *text.Block, i int) int {
	for ; !isGoalLabel(b.Line(i)); i++ {
		if line := b.Line(i); line.Number == 0 || !line.Blank() {
			return 0
		}
	}
	return i
}

// goalWithoutTray refuses a goal whose tray was read as something else, so that it is not
// answered as a lot of its own. That happens to a tray that is also a valid lot, since on
// a pipe a lot is answered at the first empty line.
func goalWithoutTray(b *text.Block) match {
	if b.Index == 0 {
		return match{}
	}
	goal, end := gather(b, b.Next(1), 0, false)
	if len(goal) < 2 || goal.couldBeTiles() || !goal.has(isEmpty) {
		return match{}
	}
	err := b.Line(0).Fail("This goal has no tray. If the grid above is sliding blocks, leave no empty line between them, " +
		"and put spaces between the marks of a row that looks like a word.")
	return reading{Err: err}.As(formatName, end)
}

// readTray reads a start and its goal, which is nil for the customary one.
func readTray(start, goal grid) (r reading) {
	if r.Err = start.check(); r.Err != nil {
		return r
	}
	key := legendFor(start)
	blocks, err := key.blocks(start)
	switch {
	case err != nil:
	case goal == nil:
		err = giveCustomaryGoal(start, blocks)
	default:
		err = key.giveGoal(start, goal, blocks)
	}
	if r.Err = err; err != nil {
		return r
	}
	if key.kinds != nil {
		nameInOrder(blocks)
	}
	r.Puzzle, err = tray.New(start.width(), len(start), blocks)
	if r.Err = start[0].line.Locate(err); err == nil && key.kinds != nil {
		rows := strings.Fields(writeGrid(r.Puzzle, r.Puzzle.Blocks, ""))
		r.Assume(message.Text("The marks were read as kinds of block, and the blocks were named {}.", strings.Join(rows, "/")))
	}
	return r
}

// customarySquare gives the index of the one square on a tray of the customary size, or -1.
func customarySquare(width, height int, blocks []puzzle.Piece) int {
	isSquare := func(block puzzle.Piece) bool { return block.Width == 2 && block.Height == 2 }
	i := slices.IndexFunc(blocks, isSquare)
	if width != customaryWidth || height != customaryHeight || slices.ContainsFunc(blocks[i+1:], isSquare) {
		return -1
	}
	return i
}

func giveCustomaryGoal(start grid, blocks []puzzle.Piece) error {
	i := customarySquare(start.width(), len(start), blocks)
	if i < 0 {
		return start[0].line.Fail("Only a tray 4 wide and 5 tall with one 2×2 block has a customary goal. " +
			"Under this one put the line Goal, and then a grid that shows only the blocks that must be placed.")
	}
	blocks[i].Home = new(customaryHome)
	return nil
}

// giveGoal gives a home to each block that a goal shows.
func (key legend) giveGoal(start, goal grid, blocks []puzzle.Piece) error {
	if goal.width() != start.width() || len(goal) != len(start) {
		return goal[0].line.Fail("The goal has {} of {} cells, but the tray has {} of {}.", message.Count(len(goal), "row"), goal.width(), len(start), start.width())
	}
	if err := goal.check(); err != nil {
		return err
	}
	placed, err := key.blocks(goal)
	if err == nil && placed == nil {
		return goal[0].line.Fail("The goal shows no block; it must show where at least one has to go.")
	}
	for _, want := range placed {
		named := func(block puzzle.Piece) bool { return block.Name == want.Name }
		switch i := slices.IndexFunc(blocks, named); {
		case i < 0:
			return goal.failAt(want.Cell, "The goal shows block {}, which the tray does not have.", want.Name)
		case blocks[i].Home != nil || slices.ContainsFunc(blocks[i+1:], named):
			return goal.failAt(want.Cell, "Several blocks are marked {}, so the goal does not say which must go here; give each block a name of its own.", want.Name)
		case blocks[i].Width != want.Width || blocks[i].Height != want.Height:
			return goal.failAt(want.Cell, "Block {} is {}×{} in the goal, but {}×{} in the tray.", want.Name, want.Width, want.Height, blocks[i].Width, blocks[i].Height)
		default:
			blocks[i].Home = new(want.Cell)
		}
	}
	return err
}

// nameInOrder gives letters to blocks that were marked by kind, first to those with a home.
func nameInOrder(blocks []puzzle.Piece) {
	spare := tray.SpareNames
	for _, homed := range []bool{true, false} {
		for i := range blocks {
			if (blocks[i].Home != nil) == homed && spare != "" {
				blocks[i].Name, spare = spare[:1], spare[1:]
			}
		}
	}
}
