package board

import (
	"slices"

	"valet/solver/puzzle"
)

// Result is the result for a path of the blank that solves the board.
func (b *Board) Result(path []Direction) puzzle.Result {
	// Room that is enough for Eight spares a batch of it two allocations a board.
	tiles, text := append(make([]Tile, 0, 16), b.Tiles...), make([]byte, 0, 32)
	moves, blank, shape := make([]puzzle.Move, len(path)), b.Blank(), Grid{b.Width, b.Height}
	for i, w := range path {
		from := blank + shape.Offset(w)
		moves[i].Piece, moves[i].Dir, moves[i].Count = Names[tiles[from]], TileDirs[w], 1
		tiles[blank], blank = tiles[from], from
		text = append(text, Letters[w])
	}
	return puzzle.Result{
		Puzzle: puzzle.Tiles, Status: puzzle.Solved, Text: string(text),
		Metric: puzzle.Steps, Steps: len(path), Moves: moves,
	}
}

// Write spells legal moves as an answer, with a letter for each move of the blank.
func Write(moves []puzzle.Move) string {
	text := make([]byte, len(moves))
	for i, move := range moves {
		text[i] = Letters[slices.Index(TileDirs[:], move.Dir)]
	}
	return string(text)
}

const (
	oddSwaps  = "Each move swaps the blank with a tile: sorting this board takes an odd number of swaps, but getting the blank home takes an even number of moves."
	evenSwaps = "Each move swaps the blank with a tile: sorting this board takes an even number of swaps, but getting the blank home takes an odd number of moves."
)

// goalNotes has the note for each of usualGoals, so that a batch builds none.
var goalNotes = func() (notes []string) {
	for _, goal := range usualGoals {
		notes = append(notes, `If this was copied from a real puzzle, two tiles are probably swapped. As it stands, it can reach the goal "`+goal.name+`".`)
	}
	return notes
}()

// Unsolvable is the result for a board that is not solvable.
func (b *Board) Unsolvable() puzzle.Result {
	result := puzzle.Result{Puzzle: puzzle.Tiles, Status: puzzle.Unsolvable, Text: "unsolvable", Reason: oddSwaps}
	if colour(b.Tiles, b.Width) != colour(b.Goal, b.Width) {
		result.Reason = evenSwaps
	}
	own := class(b.Goal, b.Width) ^ 1
	for i, goal := range usualGoals {
		if class(goal.sized(b.Width, b.Height), b.Width) == own {
			result.Note = goalNotes[i]
			break
		}
	}
	return result
}

// Shortest is the result for a path that is proven shortest.
func (b *Board) Shortest(path []Direction) puzzle.Result {
	result := b.Result(path)
	result.Optimal, result.LowerBound = true, len(path)
	return result
}
