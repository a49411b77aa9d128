package format

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/tiles/board"
)

// Convert writes a board as a "line" or a "grid", which have the default goal,
// or for "" as a grid with any other goal below it.
func Convert(b *board.Board, format string) (string, error) {
	written := *b
	written.OwnGoal = !slices.Equal(b.Goal, board.Counting(len(b.Tiles), 1))
	switch {
	case format != "" && format != "line" && format != "grid":
		return "", message.Fail("Tiles can be written as a line or a grid, not as {}.", message.Quote(format))
	case format != "" && written.OwnGoal:
		return "", message.Fail("A {} has no place for this board's goal, which is not the default; with no format named, the goal is written too.", format)
	case format == "line" && b.Width != b.Height:
		return "", message.Fail("A board on one line is a square, and this one is {}×{}.", b.Width, b.Height)
	case format == "line":
		return strings.Join(strings.Fields(written.String()), " ") + "\n", nil
	}
	return written.String(), nil
}
