package tiles

import (
	"math/bits"
	"sync"

	"valet/solver/internal/tiles/board"
)

// lookupSide is the longest side of a board whose every position is listed. No
// such board takes more than 31 moves, so an answer fits in a word.
const lookupSide = 3

// lookupTable holds a shortest answer for every position of a tiny board. It comes
// from one breadth-first search outwards from the goal.
//
// Tiles are known by their place in the goal, so one table serves all goals
// that have the blank in the same cell.
type lookupTable struct {
	once  sync.Once
	width int
	tiles int      // how many, the blank not counted
	paths []uint64 // by index: two bits a move, the first lowest, below a leading 1
}

// lookupTables is indexed by width, height and the blank's home.
var lookupTables [lookupSide + 1][lookupSide + 1][lookupSide * lookupSide]lookupTable

// tinyBoard is a position of a tiny board.
type tinyBoard struct {
	order uint32 // the tiles row by row without the blank, four bits each
	blank uint32
}

// move returns the position after a legal move. A move along a row keeps the
// order; a move along a column takes one tile past width-1 others.
func (a *lookupTable) move(at tinyBoard, w board.Direction) tinyBoard {
	width := uint32(a.width)
	span, far := uint32(1)<<(4*width)-1, 4*(width-1)
	switch w {
	case board.Up:
		at.blank -= width
		run := at.order >> (4 * at.blank) & span
		at.order ^= (run ^ (run>>4|run<<far)&span) << (4 * at.blank)
	case board.Down:
		run := at.order >> (4 * at.blank) & span
		at.order ^= (run ^ (run<<4|run>>far)&span) << (4 * at.blank)
		at.blank += width
	case board.Left:
		at.blank--
	case board.Right:
		at.blank++
	}
	return at
}

// index numbers the solvable positions without gaps. Parity settles the order
// of the last two tiles, so they are left out.
func (a *lookupTable) index(at tinyBoard) int {
	index, unused := int(at.blank), uint32(0xff)
	for choices, order := a.tiles, at.order; choices > 2; choices, order = choices-1, order>>4 {
		bit := uint32(1) << (order & 15)
		unused ^= bit
		index = index*choices + bits.OnesCount32(unused&(bit-1))
	}
	return index
}

func (a *lookupTable) build(b *board.Board, home int) {
	a.width, a.tiles = b.Width, len(b.Tiles)-1
	goal := tinyBoard{order: 0x76543210 & uint32(uint64(1)<<(4*a.tiles)-1), blank: uint32(home)}
	positions := 1
	for n := 3; n <= len(b.Tiles); n++ {
		positions *= n
	}
	var dirs [lookupSide * lookupSide][]board.Direction
	for cell := range b.Tiles {
		for w := board.Up; w <= board.Right; w++ {
			if b.Neighbour(cell, w) >= 0 {
				dirs[cell] = append(dirs[cell], w)
			}
		}
	}
	a.paths = make([]uint64, positions)
	a.paths[a.index(goal)] = 1
	queue := append(make([]tinyBoard, 0, positions), goal)
	for i := 0; i < len(queue); i++ {
		path := a.paths[a.index(queue[i])]
		for _, w := range dirs[queue[i].blank] {
			if i > 0 && w == board.Direction(path&3) {
				continue
			}
			next := a.move(queue[i], w)
			if known := &a.paths[a.index(next)]; *known == 0 {
				*known = path<<2 | uint64(w^1)
				queue = append(queue, next)
			}
		}
	}
}

// lookUp appends a shortest answer for a solvable tiny board to path.
func lookUp(b *board.Board, path []board.Direction) []board.Direction {
	var places [lookupSide * lookupSide]uint32
	home, place := 0, uint32(0)
	for cell, t := range b.Goal {
		places[t] = place
		if t == 0 {
			home = cell
		} else {
			place++
		}
	}
	a := &lookupTables[b.Width][b.Height][home]
	a.once.Do(func() { a.build(b, home) })

	var at tinyBoard
	for cell := len(b.Tiles) - 1; cell >= 0; cell-- {
		if t := b.Tiles[cell]; t == 0 {
			at.blank = uint32(cell)
		} else {
			at.order = at.order<<4 | places[t]
		}
	}
	for dirs := a.paths[a.index(at)]; dirs > 1; dirs >>= 2 {
		path = append(path, board.Direction(dirs&3))
	}
	return path
}
