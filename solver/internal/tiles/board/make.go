package board

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// empty returns a board of blanks with the given goal.
func empty(width, height int, goal Goal) (*Board, error) {
	if min(width, height) < 2 || max(width, height) > MaxSide {
		return nil, message.Fail("A tile board is 2×2 to {}×{}, not {}×{}.", MaxSide, MaxSide, width, height)
	}
	b := &Board{Width: width, Height: height, Tiles: make([]Tile, width*height)}
	return b, goal.Give(b)
}

// Draw makes the board that a layout shows. Its goal is the tiles' homes,
// or the default if any lacks one.
func Draw(layout puzzle.Layout) (*Board, error) {
	b, err := empty(layout.Width, layout.Height, Goal{usual: usualGoals[0]})
	if err != nil {
		return nil, err
	}
	if len(layout.Pieces) != len(b.Tiles)-1 {
		return nil, message.Fail("A {}×{} board has {} tiles, not {}.", b.Width, b.Height, len(b.Tiles)-1, len(layout.Pieces))
	}
	for _, piece := range layout.Pieces {
		number := slices.Index(Names[:], piece.Name)
		if number < 1 || number >= len(b.Tiles) || slices.Contains(b.Tiles, Tile(number)) {
			return nil, message.Fail("The tiles must be 1 to {}, once each, but there is a tile {}.", len(b.Tiles)-1, message.Quote(piece.Name))
		}
		if !piece.Inside(b.Width, b.Height) || b.Tiles[piece.Row*b.Width+piece.Col] != 0 {
			return nil, message.Fail("Tile {} is not on a free cell of the board.", number)
		}
		b.Tiles[piece.Row*b.Width+piece.Col] = Tile(number)
	}
	if slices.ContainsFunc(layout.Pieces, func(piece puzzle.Piece) bool { return piece.Home == nil }) {
		return b, nil
	}
	b.Goal = make([]Tile, len(b.Tiles))
	for _, piece := range layout.Pieces {
		home := piece.Home.Row*b.Width + piece.Home.Col
		if !piece.Home.Inside(b.Width, b.Height) || b.Goal[home] != 0 {
			return nil, message.Fail("The home of tile {} is not a free cell of the goal.", piece.Name)
		}
		b.Goal[home] = b.Tiles[piece.Row*b.Width+piece.Col]
	}
	return b, nil
}

// Shuffle picks evenly among the unsolved boards that can reach the goal.
func Shuffle(recipe puzzle.Recipe, goal Goal) (*Board, error) {
	if recipe.Slides != 0 || recipe.Walls != 0 {
		return nil, message.Fail("Tiles are shuffled at random; slides and walls apply to parking only.")
	}
	b, err := empty(recipe.Width, recipe.Height, goal)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(recipe.Seed, 0))
	for copy(b.Tiles, b.Goal); b.Solved() || !b.Solvable(); {
		random.Shuffle(len(b.Tiles), func(i, j int) { b.Tiles[i], b.Tiles[j] = b.Tiles[j], b.Tiles[i] })
	}
	return b, nil
}
