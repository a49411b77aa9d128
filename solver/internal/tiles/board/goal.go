package board

import (
	"slices"
	"strings"
	"sync"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// usualGoal is a goal with a name, which fits a board of any size.
type usualGoal struct {
	name  string
	build func(width, height int) []Tile
	built [MaxSide + 1][MaxSide + 1]struct {
		sync.Once
		tiles []Tile
	}
}

// usualGoals starts with the default.
var usualGoals = []*usualGoal{
	{name: "blank-last", build: func(width, height int) []Tile { return Counting(width*height, 1) }},
	{name: "blank-first", build: func(width, height int) []Tile { return Counting(width*height, 0) }},
	{name: "snail", build: snail},
}

// sized returns the goal for one size. Boards share it and never write to it.
func (g *usualGoal) sized(width, height int) []Tile {
	built := &g.built[width][height]
	built.Do(func() { built.tiles = g.build(width, height) })
	return built.tiles
}

// Counting lists the tiles in order, from first round to first-1.
func Counting(cells, first int) []Tile {
	goal := make([]Tile, cells)
	for i := range goal {
		goal[i] = Tile((i + first) % cells)
	}
	return goal
}

// snail winds clockwise from the top left and ends on the blank.
func snail(width, height int) []Tile {
	goal := make([]Tile, width*height)
	at, turns := puzzle.Cell{}, 0
	ahead := func() puzzle.Cell { return at.Step("eswn"[turns%4:][:1], 1) }
	for t := 1; t < len(goal); t++ {
		goal[at.Row*width+at.Col] = Tile(t)
		if next := ahead(); !next.Inside(width, height) || goal[next.Row*width+next.Col] != 0 {
			turns++
		}
		at = ahead()
	}
	return goal
}

// GoalNamed finds a usual goal by its name, in either case.
func GoalNamed(name string) (goal Goal, ok bool) {
	for _, usual := range usualGoals {
		if strings.EqualFold(name, usual.name) {
			return Goal{usual: usual}, true
		}
	}
	return Goal{}, false
}

// IsUsualGoal reports whether a board's tiles stand as in one of the usual goals.
func IsUsualGoal(b *Board) bool {
	return slices.ContainsFunc(usualGoals, func(g *usualGoal) bool { return slices.Equal(b.Tiles, g.sized(b.Width, b.Height)) })
}

// GoalOf is the goal of looking like one board.
func GoalOf(b *Board) Goal { return Goal{board: b} }

// Goal is the order that tiles must reach: a usual one, or one board.
type Goal struct {
	usual *usualGoal
	board *Board
}

// Give sets the goal of a board.
func (g Goal) Give(b *Board) error {
	switch {
	case g.usual != nil:
		b.Goal = g.usual.sized(b.Width, b.Height)
	case g.board.Width != b.Width || g.board.Height != b.Height:
		return message.Coded(puzzle.CodeGoal, message.Fail("This board is {}×{} but the goal is {}×{}; choose a goal of its size.", b.Width, b.Height, g.board.Width, g.board.Height))
	default:
		b.Goal = g.board.Tiles
	}
	return nil
}
