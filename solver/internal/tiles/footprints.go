package tiles

import "math/bits"

// patternCells is the size of the largest board that has pattern tables.
const patternCells = 16

// cellSet has a bit for each cell of such a board.
type cellSet = uint16

// footprints lists the ways in which a group of tiles can cover a board. A
// footprint is the covered cells and the pocket of other cells that holds the
// blank, which gets about in its pocket without moving a tile of the group.
//
//	# a # c
//	b # # c    Three footprints cover these cells,
//	b # c c    with the blank in pocket a, b or c.
//	# c c c
type footprints struct {
	orders  *orders
	numbers *[1 << patternCells * patternCells]uint16 // by covered cells and blank
	colours []uint8                                   // 0 or 1; every move changes it
	starts  []int32                                   // of each footprint's links
	links   []link
}

// link is a move of one of the group's tiles.
type link struct {
	to         uint16
	pass, back uint8 // what the move, and undoing it, do to the order
}

func (f *footprints) count() int { return len(f.colours) }

func numberAt(covered cellSet, blank uint8) int {
	return int(covered)*patternCells + int(blank%patternCells)
}

func (f *footprints) number(covered cellSet, blank uint8) int {
	return int(f.numbers[numberAt(covered, blank)])
}

func (f *footprints) linksOf(footprint int) []link {
	return f.links[f.starts[footprint]:f.starts[footprint+1]]
}

// place is how many covered cells are read before a cell.
func place(covered cellSet, cell uint8) int {
	before := covered & (1<<(cell%patternCells) - 1)
	return int(ones[uint8(before)] + ones[before>>8])
}

// ones counts the bits of a byte. In an inner loop it beats math/bits, whose
// fallback for old processors is a call that empties the registers.
var ones = func() (ones [256]uint8) {
	for i := range ones {
		ones[i] = uint8(bits.OnesCount(uint(i)))
	}
	return ones
}()

func size(cells cellSet) int { return bits.OnesCount16(cells) }

func lowest(cells cellSet) uint8 { return uint8(bits.TrailingZeros16(cells)) }

func newFootprints(g grid, tiles int) *footprints {
	var all, dark, notFirst cellSet
	for cell := range g.cells() {
		all |= 1 << cell
		dark |= cellSet((cell/g.width+cell%g.width)&1) << cell
		notFirst |= cellSet(min(cell%g.width, 1)) << cell
	}
	around := func(cells cellSet) cellSet {
		return (cells<<g.width | cells>>g.width | cells<<1&notFirst | cells&notFirst>>1) & all
	}
	f := &footprints{orders: ordersOf[tiles](), numbers: new([1 << patternCells * patternCells]uint16), starts: []int32{0}}
	var found []struct{ covered, pocket cellSet }
	for set := range 1 << g.cells() {
		covered := cellSet(set)
		if size(covered) != tiles {
			continue
		}
		for free := all &^ covered; free != 0; {
			pocket := free & -free
			for around(pocket)&free&^pocket != 0 {
				pocket |= around(pocket) & free
			}
			for rest := pocket; rest != 0; rest &= rest - 1 {
				f.numbers[numberAt(covered, lowest(rest))] = uint16(len(found))
			}
			found = append(found, struct{ covered, pocket cellSet }{covered, pocket})
			f.colours = append(f.colours, uint8(size(covered&dark)&1))
			free &^= pocket
		}
	}
	for _, at := range found {
		for movers := at.covered & around(at.pocket); movers != 0; movers &= movers - 1 {
			from := lowest(movers)
			for open := around(1<<from) & at.pocket; open != 0; open &= open - 1 {
				to := lowest(open)
				after := at.covered ^ 1<<from ^ 1<<to
				i, j := place(at.covered, from), place(after, to)
				f.links = append(f.links, link{uint16(f.number(after, from)), passOf(i, j), passOf(j, i)})
			}
		}
		f.starts = append(f.starts, int32(len(f.links)))
	}
	return f
}
