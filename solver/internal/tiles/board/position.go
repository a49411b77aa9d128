package board

import "slices"

// Grid is the shape of a board.
type Grid struct{ Width, Height int }

// Cells is how many there are.
func (g Grid) Cells() int { return g.Width * g.Height }

// Offset is what a move adds to the blank's cell.
func (g Grid) Offset(w Direction) int {
	return [...]int{Up: -g.Width, Down: g.Width, Left: -1, Right: 1}[w]
}

// DirectionBetween is the direction from a cell to its neighbour.
func (g Grid) DirectionBetween(from, to int) (w Direction) {
	for g.Offset(w) != to-from {
		w++
	}
	return w
}

// Abs is the distance of n from 0.
func Abs(n int) int { return max(n, -n) }

// Position is a board as the searches see it. Each tile is known by its home,
// the cell where the goal has it, so that every goal is 0, 1, 2 and so on.
type Position struct {
	Grid
	Homes       []Tile // by cell
	Blank, Home int    // where the blank is, and where it belongs
	Exits       [][]Exit
	Rows, Cols  []uint8 // by cell, to spare the searches a division
	Axes        [2]Axis
}

// Axis is the rows, or the columns, so that code need not care which.
type Axis struct {
	Lines, Length   int
	Across, Along   int     // what the next line, and the next place in a line, add to a cell
	LineOf, PlaceOf []uint8 // by cell
}

// Axis is the one whose lines a move crosses.
func (w Direction) Axis() int { return int(w >> 1 & 1) }

// Exit is a legal move of the blank. A cell's exits are in the order of directions.
type Exit struct {
	To        uint16
	Direction Direction
}

// Position readies the board for a search.
func (b *Board) Position() *Position {
	cells := len(b.Tiles)
	p := &Position{
		Grid: Grid{b.Width, b.Height}, Homes: make([]Tile, cells), Blank: b.Blank(), Home: slices.Index(b.Goal, 0),
		Exits: make([][]Exit, cells), Rows: make([]uint8, cells), Cols: make([]uint8, cells),
	}
	p.Axes = [...]Axis{{b.Height, b.Width, b.Width, 1, p.Rows, p.Cols}, {b.Width, b.Height, 1, b.Width, p.Cols, p.Rows}}
	homeOf := make([]Tile, cells)
	for cell, t := range b.Goal {
		homeOf[t] = Tile(cell)
	}
	exits := make([]Exit, 0, 4*cells)
	for cell, t := range b.Tiles {
		p.Homes[cell], p.Rows[cell], p.Cols[cell] = homeOf[t], uint8(cell/b.Width), uint8(cell%b.Width)
		for w := Up; w <= Right; w++ {
			if to := b.Neighbour(cell, w); to >= 0 {
				exits = append(exits, Exit{uint16(to), w})
			}
		}
		p.Exits[cell], exits = exits, exits[len(exits):]
	}
	return p
}

// Clone is a copy that may be played on.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Homes = slices.Clone(p.Homes)
	return &clone
}

// Gap is the number of moves between two cells of an empty board.
func (p *Position) Gap(a, b int) int {
	return Abs(int(p.Rows[a])-int(p.Rows[b])) + Abs(int(p.Cols[a])-int(p.Cols[b]))
}

// Play makes a legal move.
func (p *Position) Play(w Direction) {
	to := p.Blank + p.Offset(w)
	p.Homes[p.Blank], p.Homes[to], p.Blank = p.Homes[to], Tile(p.Home), to
}

// One is 1 for true and 0 for false, which the compiler finds without a branch.
func One(is bool) int {
	if is {
		return 1
	}
	return 0
}

// Scatter spreads a number's bits over the high bits of their product.
const Scatter = 0x9e3779b97f4a7c15
