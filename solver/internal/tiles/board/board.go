// Package board is a tray of tiles, its goals and its rules, and the position
// that searches start from. It may use puzzle and message, and knows no format and
// no search.
package board

import (
	"slices"
	"strconv"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// MaxSide is the most rows or columns that a board may have.
const MaxSide = 32

// Tile is a tile's number, or 0 for the blank.
type Tile = uint16

// Board is a position and the goal it must reach, both row by row.
type Board struct {
	Width, Height int
	Tiles, Goal   []Tile
	OwnGoal       bool // it came with the board's text, and is written with it
}

// Direction is where the blank moves. dir^1 is its opposite.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// Letters has the letter of each direction.
const Letters = "udlr"

// TileDirs has the direction in which a tile slides, for each direction of the blank.
var TileDirs = [...]string{Up: "s", Down: "n", Left: "e", Right: "w"}

// Names has the name of each tile.
var Names = func() (names [MaxSide * MaxSide]string) {
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	names[0] = "x"
	return names
}()

// Neighbour is the cell next to a cell, or -1 past the edge.
func (b *Board) Neighbour(cell int, w Direction) int {
	switch {
	case w == Up && cell >= b.Width:
		return cell - b.Width
	case w == Down && cell+b.Width < len(b.Tiles):
		return cell + b.Width
	case w == Left && cell%b.Width > 0:
		return cell - 1
	case w == Right && cell%b.Width < b.Width-1:
		return cell + 1
	}
	return -1
}

// Blank is the cell that has no tile.
func (b *Board) Blank() int { return slices.Index(b.Tiles, 0) }

// CellAt is the row and column of a place in Tiles.
func (b *Board) CellAt(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / b.Width, Col: index % b.Width}
}

// Solved reports whether the board is at its goal.
func (b *Board) Solved() bool { return slices.Equal(b.Tiles, b.Goal) }

// Moves lists the tiles next to the blank.
func (b *Board) Moves() (moves []puzzle.Move) {
	for w := Up; w <= Right; w++ {
		if from := b.Neighbour(b.Blank(), w); from >= 0 {
			moves = append(moves, puzzle.Move{Piece: Names[b.Tiles[from]], Dir: TileDirs[w], Count: 1})
		}
	}
	return moves
}

// Play slides tiles into the blank.
func (b *Board) Play(moves ...puzzle.Move) (*Board, error) {
	after := *b
	after.Tiles = slices.Clone(b.Tiles)
	blank := b.CellAt(b.Blank())
	for _, move := range moves {
		from := blank.Step(move.Dir, -1)
		index := from.Row*b.Width + from.Col
		if from == blank || !from.Inside(b.Width, b.Height) || Names[after.Tiles[index]] != move.Piece || move.Count != 1 {
			return nil, message.Fail("Tile {} cannot slide that way; only a tile next to the blank moves, one cell into it.", message.Quote(move.Piece))
		}
		after.Tiles[blank.Row*b.Width+blank.Col], after.Tiles[index], blank = after.Tiles[index], 0, from
	}
	return &after, nil
}

// Layout gives each tile's place and its home.
func (b *Board) Layout() puzzle.Layout {
	layout := puzzle.Layout{Puzzle: puzzle.Tiles, Width: b.Width, Height: b.Height, Pieces: make([]puzzle.Piece, len(b.Tiles))}
	for i, t := range b.Tiles {
		layout.Pieces[t] = puzzle.Piece{Name: Names[t], Cell: b.CellAt(i), Width: 1, Height: 1}
	}
	for i, t := range b.Goal {
		layout.Pieces[t].Home = new(b.CellAt(i))
	}
	layout.Pieces = layout.Pieces[1:]
	return layout
}

// String writes the board as a grid with its columns lined up, and below it a
// goal that is its own.
func (b *Board) String() string {
	if b.OwnGoal {
		return "Start\n" + b.grid(b.Tiles) + "Goal\n" + b.grid(b.Goal)
	}
	return b.grid(b.Tiles)
}

func (b *Board) grid(tiles []Tile) string {
	var text strings.Builder
	digits := len(Names[len(tiles)-1])
	for i, t := range tiles {
		text.WriteString(strings.Repeat(" ", digits-len(Names[t])) + Names[t])
		if i%b.Width < b.Width-1 {
			text.WriteByte(' ')
		} else {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
