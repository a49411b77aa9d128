package tray

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

var directions = [...]string{"n", "s", "w", "e"}

// Solved reports whether every block that the goal names is at home.
func (t *Tray) Solved() bool {
	return !slices.ContainsFunc(t.GoalBlocks(), func(block puzzle.Piece) bool { return block.Cell != *block.Home })
}

// others gives the cells of all the blocks but one.
func (t *Tray) others(except int) (cells Cells) {
	for i, block := range t.Blocks {
		if i != except {
			cells |= t.Under(block)
		}
	}
	return cells
}

// room is how many cells a block can go in one direction, among some that are taken.
func (t *Tray) room(block puzzle.Piece, dir string, taken Cells) int {
	for cells := 0; ; cells++ {
		if block.Cell = block.Step(dir, 1); !t.holds(block) || t.Under(block)&taken != 0 {
			return cells
		}
	}
}

// Moves lists the longest straight move of each block in each direction.
func (t *Tray) Moves() (moves []puzzle.Move) {
	for i, block := range t.Blocks {
		taken := t.others(i)
		for _, dir := range directions {
			if count := t.room(block, dir, taken); count > 0 {
				moves = append(moves, puzzle.Move{Piece: block.Name, Dir: dir, Count: count})
			}
		}
	}
	return moves
}

// Play returns the position after some moves, or why one is illegal.
func (t *Tray) Play(moves ...puzzle.Move) (*Tray, error) {
	next := &Tray{t.Width, t.Height, slices.Clone(t.Blocks)}
	for _, move := range moves {
		i := next.Find(move.Piece)
		switch {
		case i < 0:
			return nil, message.Fail("There is no block {}.", message.Quote(move.Piece))
		case !slices.Contains(directions[:], move.Dir):
			return nil, message.Fail("A move of block {} needs a direction: n, s, w or e.", move.Piece)
		case move.Count < 1:
			return nil, message.Fail("A move must go at least one cell.")
		}
		block := &next.Blocks[i]
		if room := next.room(*block, move.Dir, next.others(i)); room < move.Count {
			block.Cell = block.Step(move.Dir, room+1)
			return nil, next.collision(i)
		}
		block.Cell = block.Step(move.Dir, move.Count)
	}
	return next, nil
}

// collision says what a block has run into.
func (t *Tray) collision(i int) error {
	block := t.Blocks[i]
	for j, other := range t.Blocks {
		if j != i && t.holds(block) && t.Under(block)&t.Under(other) != 0 {
			return message.Fail("Block {} runs into block {}.", block.Name, other.Name)
		}
	}
	return message.Fail("Block {} runs into the edge of the tray.", block.Name)
}

// Routes lists a way to each place that a block can reach while the others stand still.
func (t *Tray) Routes() (routes []puzzle.Route) {
	for i := range t.Blocks {
		routes = append(routes, t.RoutesOf(i)...)
	}
	return routes
}

// RoutesOf is Routes for one block, the nearest places first. Each route has the
// fewest steps, and goes straight on where it has the choice.
func (t *Tray) RoutesOf(i int) []puzzle.Route {
	block, taken := t.Blocks[i], t.others(i)
	routes := []puzzle.Route{{Piece: block.Name, To: block.Cell}}
	for done := 0; done < len(routes); done++ {
		from := routes[done]
		for _, dir := range directions {
			if block.Cell = from.To.Step(dir, 1); !t.holds(block) || t.Under(block)&taken != 0 {
				continue
			}
			moves := Join(slices.Clone(from.Moves), puzzle.Move{Piece: block.Name, Dir: dir, Count: 1})
			known := slices.IndexFunc(routes, func(r puzzle.Route) bool { return r.To == block.Cell })
			if known < 0 {
				routes = append(routes, puzzle.Route{Piece: block.Name, To: block.Cell, Moves: moves})
			} else if known > done && len(moves) < len(routes[known].Moves) {
				routes[known].Moves = moves
			}
		}
	}
	return routes[1:]
}

// Join appends a move, or lengthens the last one if it goes straight on.
func Join(moves []puzzle.Move, next puzzle.Move) []puzzle.Move {
	if n := len(moves); n > 0 && next.Continues(moves[n-1], puzzle.Slides) {
		moves[n-1].Count += next.Count
		return moves
	}
	return append(moves, next)
}

// Write spells moves as an answer, with a line for each step.
func Write(moves []puzzle.Move) string {
	var text strings.Builder
	for _, move := range moves {
		text.WriteString(strings.Repeat(move.Piece+move.Dir+"\n", move.Count))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// Swept gives every cell that a block covers in the course of some legal moves.
func (t *Tray) Swept(block puzzle.Piece, moves ...puzzle.Move) Cells {
	cells := t.Under(block)
	for _, move := range moves {
		for range move.Count {
			block.Cell = block.Step(move.Dir, 1)
			cells |= t.Under(block)
		}
	}
	return cells
}
