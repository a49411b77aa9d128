// Package tray is the rules of sliding blocks. It may use puzzle and message.
package tray

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// Name is the puzzle's name in options and results.
const Name = "blocks"

// MaxCells is the size of the largest tray, so that a set of cells is one word.
const MaxCells = 64

// SpareNames are given to blocks that have none. There can be no more blocks than these.
const SpareNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890"

// Tray is one position. It never changes once made.
type Tray struct {
	Width, Height int
	// Blocks has those that the goal names first. Only they have a Home.
	Blocks []puzzle.Piece
}

// Cells is a set of a tray's cells, with a bit for each, row by row.
type Cells uint64

// CheckSize says why no tray has this size.
func CheckSize(width, height int) error {
	if min(width, height) < 2 || max(width, height) > MaxCells || width*height > MaxCells {
		return message.Fail("A tray is at least 2×2 and has at most {} cells, but this one is {}×{}.", MaxCells, width, height)
	}
	return nil
}

// New makes a tray of blocks that have different names, or says what is wrong with them.
func New(width, height int, blocks []puzzle.Piece) (*Tray, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	t := &Tray{width, height, slices.Clone(blocks)}
	slices.SortFunc(t.Blocks, func(a, b puzzle.Piece) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.Name, b.Name)) })
	var taken, goalCells Cells
	for _, block := range t.Blocks {
		if !t.holds(block) || taken&t.Under(block) != 0 {
			return nil, message.Fail("Block {} lies on another, or is not inside the tray.", block.Name)
		}
		taken |= t.Under(block)
		if block.Home == nil {
			continue
		}
		if block.Cell = *block.Home; !t.holds(block) || goalCells&t.Under(block) != 0 {
			return nil, message.Fail("The goal of block {} lies on another's, or is not inside the tray.", block.Name)
		}
		goalCells |= t.Under(block)
	}
	switch {
	case len(blocks) > len(SpareNames):
		return nil, message.Fail("This tray has more than the limit of {} blocks.", len(SpareNames))
	case goalCells == 0:
		return nil, message.Fail("No block has a goal; at least one must.")
	case taken == t.All():
		return nil, message.Fail("This tray has no empty cell; mark each with a dot.")
	}
	return t, nil
}

func rank(block puzzle.Piece) int {
	if block.Home != nil {
		return 0
	}
	return 1
}

// Draw makes the tray that a layout shows. A block gets a spare name if its own is
// taken, or could not be written.
func Draw(layout puzzle.Layout) (*Tray, error) {
	if len(layout.Walls) > 0 {
		return nil, message.Fail("A tray of blocks has no walls inside it.")
	}
	blocks, taken := make([]puzzle.Piece, len(layout.Pieces)), map[string]bool{}
	for i, drawn := range layout.Pieces {
		blocks[i] = puzzle.Piece{Cell: drawn.Cell, Width: drawn.Width, Height: drawn.Height}
		if drawn.Home != nil {
			blocks[i].Home = new(*drawn.Home)
		}
		if IsName(drawn.Name) && !taken[drawn.Name] {
			blocks[i].Name, taken[drawn.Name] = drawn.Name, true
		}
	}
	spare := SpareNames
	for i := range blocks {
		for ; blocks[i].Name == "" && spare != ""; spare = spare[1:] {
			if !taken[spare[:1]] {
				blocks[i].Name = spare[:1]
			}
		}
	}
	return New(layout.Width, layout.Height, blocks)
}

// IsName reports whether a block can be called so: by a letter, or by one or two digits.
func IsName(name string) bool {
	return len(name) == 1 && strings.Contains(SpareNames, name) || len(name) == 2 && strings.Trim(name, "0123456789") == ""
}

// Layout says what to draw. If the goal names only one block, that is the target.
func (t *Tray) Layout() puzzle.Layout {
	layout := puzzle.Layout{Puzzle: Name, Width: t.Width, Height: t.Height, Pieces: slices.Clone(t.Blocks)}
	for i, block := range t.GoalBlocks() {
		layout.Pieces[i].Home = new(*block.Home)
	}
	if named := t.GoalBlocks(); len(named) == 1 {
		layout.Target = named[0].Name
	}
	return layout
}

// GoalBlocks gives the blocks that the goal names.
func (t *Tray) GoalBlocks() []puzzle.Piece {
	n := 0
	for n < len(t.Blocks) && t.Blocks[n].Home != nil {
		n++
	}
	return t.Blocks[:n]
}

// Find gives the index of the block with a name, or -1.
func (t *Tray) Find(name string) int {
	return slices.IndexFunc(t.Blocks, func(block puzzle.Piece) bool { return block.Name == name })
}

// Index is the number of a cell's bit.
func (t *Tray) Index(cell puzzle.Cell) int { return cell.Row*t.Width + cell.Col }

// CellAt is the inverse of Index.
func (t *Tray) CellAt(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / t.Width, Col: index % t.Width}
}

// All is every cell of the tray.
func (t *Tray) All() Cells { return 1<<(t.Width*t.Height) - 1 }

// Under gives the cells of a block that is inside the tray.
func (t *Tray) Under(block puzzle.Piece) (cells Cells) {
	for row := range block.Height {
		cells |= (1<<block.Width - 1) << (t.Index(block.Cell) + row*t.Width)
	}
	return cells
}

// holds reports whether a block is inside the tray.
func (t *Tray) holds(block puzzle.Piece) bool {
	return block.Inside(t.Width, t.Height) &&
		0 < block.Width && block.Width <= t.Width-block.Col && 0 < block.Height && block.Height <= t.Height-block.Row
}
