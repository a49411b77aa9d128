package format

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// legend says what the marks of a tray and its goal mean.
type legend struct {
	zeroIsEmpty bool
	// kinds is nil if each block has a name of its own.
	kinds []pattern
}

// pattern is the rows of marks that stand for one kind of block.
type pattern []string

// arrows is how many programs mark blocks by kind.
var arrows = []pattern{{"11", "11"}, {"2"}, {"<>"}, {"^", "v"}}

// legendFor reads marks as names where it can. Digits that cannot be names may be kinds.
func legendFor(g grid) legend {
	key := legend{zeroIsEmpty: !g.has(isEmpty)}
	if g.has(isArrow) {
		key.kinds = arrows
	} else if _, err := key.blocks(g); err != nil {
		key.kinds = key.digitKinds(g)
	}
	return key
}

func (key legend) isEmpty(mark string) bool { return isEmpty(mark) || key.zeroIsEmpty && mark == "0" }

// digitKinds finds which of the four customary shapes each digit stands for. Programs
// differ in that, so it is nil unless exactly one choice cuts the grid into blocks.
func (key legend) digitKinds(g grid) []pattern {
	if g.has(func(mark string) bool { return !key.isEmpty(mark) && (len(mark) > 1 || !text.IsDigit(mark[0])) }) {
		return nil
	}
	var digits []string
	for digit := range strings.SplitSeq("0123456789", "") {
		if !key.isEmpty(digit) && g.has(func(mark string) bool { return mark == digit }) {
			digits = append(digits, digit)
		}
	}
	var found [][]pattern
	var choose func(kinds []pattern, used int)
	choose = func(kinds []pattern, used int) {
		if len(kinds) == len(digits) {
			if _, err := (legend{key.zeroIsEmpty, kinds}).blocks(g); err == nil {
				found = append(found, kinds)
			}
			return
		}
		d := digits[len(kinds)]
		for i, shape := range []pattern{{d}, {d + d}, {d, d}, {d + d, d + d}} {
			if used>>i&1 == 0 {
				choose(append(slices.Clone(kinds), shape), used|1<<i)
			}
		}
	}
	if choose(nil, 0); len(found) != 1 {
		return nil
	}
	return found[0]
}

// blocks cuts a grid into blocks. One that is marked by kind has its first mark for a name.
func (key legend) blocks(g grid) (blocks []puzzle.Piece, err error) {
	covered := make([]bool, g.width()*len(g))
	for at := range covered {
		corner := puzzle.Cell{Row: at / g.width(), Col: at % g.width()}
		mark := g.mark(corner.Row, corner.Col)
		if covered[at] || key.isEmpty(mark) {
			continue
		}
		block := puzzle.Piece{Name: mark, Cell: corner}
		if key.kinds == nil {
			err = g.measure(&block, blocks)
		} else {
			err = g.match(&block, key.kinds, covered)
		}
		if err != nil {
			return nil, err
		}
		for i := range block.Width * block.Height {
			covered[at+i/block.Width*g.width()+i%block.Width] = true
		}
		blocks = append(blocks, block)
	}
	return blocks, nil
}

// measure gives a named block the size of the rectangle at its corner.
func (g grid) measure(block *puzzle.Piece, earlier []puzzle.Piece) error {
	if isArrow(block.Name) || slices.ContainsFunc(earlier, func(other puzzle.Piece) bool { return other.Name == block.Name }) {
		return g.failAt(block.Cell, "Block {} is not one rectangle; each block needs a name of its own.", block.Name)
	}
	for g.mark(block.Row, block.Col+block.Width) == block.Name {
		block.Width++
	}
	for ; ; block.Height++ {
		for x := range block.Width {
			if g.mark(block.Row+block.Height, block.Col+x) != block.Name {
				return nil
			}
		}
	}
}

// match gives a block the size of the kind whose pattern stands at its corner.
func (g grid) match(block *puzzle.Piece, kinds []pattern, covered []bool) error {
	i := slices.IndexFunc(kinds, func(kind pattern) bool { return kind[0][:1] == block.Name })
	if i >= 0 {
		block.Width, block.Height = len(kinds[i][0]), len(kinds[i])
	}
	whole := i >= 0
	for n := range block.Width * block.Height {
		y, x := n/block.Width, n%block.Width
		whole = whole && g.mark(block.Row+y, block.Col+x) == kinds[i][y][x:x+1] && !covered[(block.Row+y)*g.width()+block.Col+x]
	}
	if !whole {
		return g.failAt(block.Cell, "This {} is not part of a whole block. By kind, 1 marks a 2×2 block, 2 a single cell, and <> and ^ over v the pairs.", message.Quote(block.Name))
	}
	return nil
}

func (g grid) failAt(cell puzzle.Cell, sentence string, args ...any) error {
	r := g[cell.Row]
	return r.line.FailAt(r.cells[cell.Col].At, sentence, args...)
}
