package format

import (
	"slices"
	"strings"

	"valet/solver/internal/blocks/tray"
	"valet/solver/puzzle"
)

// Write gives text that reads back as a tray, with no options. If the names are not
// all capitals, it says which puzzle this is and spaces the marks out, so that it is
// taken neither for tiles nor for words.
func Write(t *tray.Tray) string {
	if !inCapitals(t) {
		return "Puzzle: " + tray.Name + "\n" + writeGrid(t, t.Blocks, " ") + WriteGoal(t)
	}
	start := writeGrid(t, t.Blocks, "")
	if len(t.GoalBlocks()) == 1 && customarySquare(t.Width, t.Height, t.Blocks) == 0 && *t.Blocks[0].Home == customaryHome && !couldBeLot(t) {
		return start
	}
	return start + WriteGoal(t)
}

// WriteGoal gives the line Goal, and the grid under it.
func WriteGoal(t *tray.Tray) string {
	placed := slices.Clone(t.GoalBlocks())
	for i := range placed {
		placed[i].Cell = *placed[i].Home
	}
	if inCapitals(t) {
		return "Goal\n" + writeGrid(t, placed, "")
	}
	return "Goal\n" + writeGrid(t, placed, " ")
}

func inCapitals(t *tray.Tray) bool {
	return !slices.ContainsFunc(t.Blocks, func(block puzzle.Piece) bool { return block.Name < "A" || block.Name > "Z" })
}

func writeGrid(t *tray.Tray, blocks []puzzle.Piece, between string) string {
	marks := slices.Repeat([]string{"."}, t.Width*t.Height)
	for _, block := range blocks {
		for i := range block.Width * block.Height {
			marks[t.Index(block.Cell)+i/block.Width*t.Width+i%block.Width] = block.Name
		}
	}
	var rows strings.Builder
	for row := range slices.Chunk(marks, t.Width) {
		rows.WriteString(strings.Join(row, between) + "\n")
	}
	return rows.String()
}
