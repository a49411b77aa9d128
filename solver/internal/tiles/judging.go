package tiles

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/tiles/board"
	"valet/solver/puzzle"
)

var judging = plugin.Judging{
	Move:    completeMove,
	Marks:   "xX",
	Example: func(plugin.Position) string { return "u, d, l or r for the way that the blank goes" },
}

var (
	blankDirs      = []string{board.Up: "n", board.Down: "s", board.Left: "w", board.Right: "e"}
	directionNames = []string{board.Up: "up", board.Down: "down", board.Left: "left", board.Right: "right"}
)

// completeMove takes a direction by itself, or after 0, as the blank's, and one that follows
// a tile's number as that tile's.
func completeMove(from plugin.Position, written puzzle.Move) (puzzle.Move, error) {
	b := from.(position).Board
	if written.Piece == "" || written.Piece == "0" && written.Dir != "" {
		dir := slices.Index(blankDirs, written.Dir)
		cell := b.Neighbour(b.Blank(), board.Direction(dir))
		if cell < 0 {
			return puzzle.Move{}, message.Fail("The blank cannot go {} from the edge; the letters say where the blank goes, not the tile.", directionNames[dir])
		}
		return puzzle.Move{Piece: board.Names[b.Tiles[cell]], Dir: board.TileDirs[dir], Count: 1}, nil
	}
	for _, move := range b.Moves() {
		switch {
		case move.Piece == written.Piece && written.Dir == "":
			return move, nil
		case move.Piece == written.Piece:
			return written, nil
		}
	}
	return puzzle.Move{}, message.Fail("Tile {} is not next to the blank.", message.Quote(written.Piece))
}
