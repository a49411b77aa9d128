package bfs

import (
	"math/bits"
	"slices"

	"valet/solver/internal/blocks/tray"
	"valet/solver/puzzle"
)

// class is the blocks that are interchangeable: one that the goal names, or all the
// others of one shape. A block is known by its corner, which is its top left cell.
type class struct {
	shape         uint64 // the cells of a block whose corner is cell 0
	corners       uint64 // where a block is inside the tray
	width, height uint
	right, bottom uint // from the corner to the last cell of the top row, and of the left column
}

// model is a tray as sets of cells.
type model struct {
	width, cells      uint
	notLeft, notRight uint64 // the cells outside the first column, and outside the last
	all               uint64
	classes           []class
	classOf           []int // for each block
	planes            int   // the bits in a class's number, counted from 1
	symmetric         bool  // the goal is its own mirror image
}

func newModel(t *tray.Tray) *model {
	m := &model{width: uint(t.Width), cells: uint(t.Width * t.Height), all: uint64(t.All()), symmetric: true}
	area := func(width, height int) uint64 { return uint64(t.Under(puzzle.Piece{Width: width, Height: height})) }
	m.notRight = area(t.Width-1, t.Height)
	m.notLeft = m.notRight << 1
	named := len(t.GoalBlocks())
	for i, block := range t.Blocks {
		c := class{
			shape: area(block.Width, block.Height), corners: area(t.Width-block.Width+1, t.Height-block.Height+1),
			width: uint(block.Width), height: uint(block.Height), right: uint(block.Width - 1), bottom: uint((block.Height - 1) * t.Width),
		}
		if i < named {
			m.symmetric = m.symmetric && 2*block.Home.Col+block.Width == t.Width
		} else if known := slices.Index(m.classes[named:], c); known >= 0 {
			m.classOf = append(m.classOf, named+known)
			continue
		}
		m.classOf, m.classes = append(m.classOf, len(m.classes)), append(m.classes, c)
	}
	m.planes = bits.Len(uint(len(m.classes)))
	return m
}

// mirror gives the corner of a block's mirror image.
func (m *model) mirror(c *class, corner uint) uint {
	col := corner % m.width
	return corner - col + m.width - c.width - col
}

// movable gives the corners of the blocks that may be able to move, since the cells beyond
// both ends of one side are free. Masking a shift with 63 saves the compiler from checking
// its size.
func (m *model) movable(c *class, free uint64) uint64 {
	across, down := free&(free>>(c.right&63)), free&(free>>(c.bottom&63))
	return across<<(m.width&63) | across>>((c.bottom+m.width)&63) | down<<1&m.notLeft | (down&m.notLeft)>>(c.width&63)
}

// fits gives the corners at which a block would cover only free cells.
func (m *model) fits(c *class, free uint64) uint64 {
	for range c.right {
		free &= free >> 1
	}
	for range c.height - 1 {
		free &= free >> (m.width & 63)
	}
	return free & c.corners
}

// spread adds its neighbours to each of some cells.
func (m *model) spread(cells uint64) uint64 {
	return cells | cells&m.notRight<<1 | cells&m.notLeft>>1 | cells<<(m.width&63) | cells>>(m.width&63)
}
