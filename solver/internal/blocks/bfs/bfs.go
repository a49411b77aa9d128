// Package bfs finds shortest answers by breadth-first search. It may use tray,
// search and puzzle.
//
// Three things keep it small. Blocks of one shape are interchangeable, and so are
// a position and its mirror image if the goal is symmetric. And every move can be
// taken back, so a position's neighbours lie in its own layer or the two beside it:
// of older layers, only the moves that led to them are kept.
package bfs

import (
	"math/bits"
	"slices"

	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// Hop takes the block whose corner is at one cell to another, by their indexes.
type Hop struct{ From, To uint8 }

// Shortest finds the fewest hops that solve a tray which is not yet solved. It raises
// the search's bound as it goes. Nil is a proof that there are none, unless the
// search has stopped.
func Shortest(t *tray.Tray, s *search.Search) []Hop {
	switch m := newModel(t); (m.planes*int(m.cells) + 63) / 64 {
	case 1:
		return run[[1]uint64](t, m, s)
	case 2:
		return run[[2]uint64](t, m, s)
	case 3:
		return run[[3]uint64](t, m, s)
	default:
		return run[[6]uint64](t, m, s)
	}
}

// link says how a position was first reached.
type link struct {
	parent uint32 // its index in the layer before
	Hop
}

// candidate is a position that may be new.
type candidate[K key] struct {
	state[K]
	link
}

type searcher[K key] struct {
	model
	search     *search.Search
	wholeMoves bool                      // a hop goes any distance, and not one cell
	parts      [][tray.MaxCells]state[K] // of a state, for a block of each class at each corner
	goal, mask K                         // the bits of a solved position at the homes

	seen                table[K]
	before, layer, next []state[K]
	trail               [][]link // for each layer, and last for the next one
	links               []link   // where the next layer's are gathered
	batch               []candidate[K]
	sorted              [1 << mostPlanes]uint64 // for cornersOf
	fetched             uint64                  // keeps the reads in keepNew from being optimised away
}

const (
	batchSize    = 64  // positions that are expanded before their neighbours are looked up
	workEach     = 150 // for each of those positions
	workToRefill = 20  // for each key that is put back in the table
	nowhere      = tray.MaxCells
)

func run[K key](t *tray.Tray, m *model, s *search.Search) []Hop {
	b := &searcher[K]{model: *m, search: s, wholeMoves: s.Metric == puzzle.Moves}
	b.layer, b.trail = []state[K]{b.begin(t)}, [][]link{{{Hop: Hop{To: nowhere}}}}
	for len(b.layer) > 0 {
		s.Raise(len(b.trail))
		for from := 0; from < len(b.layer); from += batchSize {
			to := min(from+batchSize, len(b.layer))
			b.batch = b.batch[:0]
			for i := from; i < to; i++ {
				b.expand(i)
			}
			if !s.Spend(workEach*(to-from)) || !b.makeRoom() {
				return nil
			}
			if last := b.keepNew(); last != nil {
				return b.trace(*last)
			}
		}
		if !s.Reserve(sizeOf[link](len(b.links))) {
			return nil
		}
		b.trail, b.links = append(b.trail, slices.Clone(b.links)), b.links[:0]
		b.before, b.layer, b.next = b.layer, b.next, b.before[:0]
	}
	return nil
}

// begin works out the parts and the goal, and gives the first state.
func (b *searcher[K]) begin(t *tray.Tray) (start state[K]) {
	b.parts = make([][tray.MaxCells]state[K], len(b.classes))
	for i := range b.classes {
		for corners := b.classes[i].corners; corners != 0; corners &= corners - 1 {
			corner := uint(bits.TrailingZeros64(corners))
			image := corner
			if b.symmetric {
				image = b.mirror(&b.classes[i], corner)
			}
			b.parts[i][corner] = state[K]{keyOf[K](&b.model, uint(i+1), corner), keyOf[K](&b.model, uint(i+1), image)}
		}
	}
	for i, block := range t.Blocks {
		part := b.parts[b.classOf[i]][t.Index(block.Cell)]
		start = state[K]{xor(start.key, part.key), xor(start.image, part.image)}
		if block.Home != nil {
			home := t.Index(*block.Home)
			b.goal = xor(b.goal, b.parts[i][home].key)
			b.mask = xor(b.mask, keyOf[K](&b.model, 1<<b.planes-1, uint(home)))
		}
	}
	return start
}

// expand adds the neighbours of one position of the layer to the batch.
func (b *searcher[K]) expand(index int) {
	from := &b.layer[index]
	corners := b.cornersOf(&from.key)
	free := b.all
	for i := range b.classes {
		free -= corners[i+1] * b.classes[i].shape // blocks do not overlap, so nothing carries
	}
	var justMoved uint64 // the last block to move; it could have made any second move as part of its first
	if b.wholeMoves {
		justMoved = 1 << b.trail[len(b.trail)-1][index].To
	}
	for i := range b.classes {
		c, parts := &b.classes[i], &b.parts[i]
		for movable := corners[i+1] & b.movable(c, free) &^ justMoved; movable != 0; movable &= movable - 1 {
			corner := bits.TrailingZeros64(movable) & 63
			fits := b.fits(c, free|c.shape<<corner)
			rest, restImage := xor(from.key, parts[corner].key), xor(from.image, parts[corner].image)
			// The nearest places come first, so that an answer seldom sends a block further than it must.
			for known := uint64(1) << corner; ; {
				ring := b.spread(known) & fits &^ known
				for places := ring; places != 0; places &= places - 1 {
					to := bits.TrailingZeros64(places) & 63
					b.batch = append(b.batch, candidate[K]{})
					next := &b.batch[len(b.batch)-1]
					next.key, next.image = xor(rest, parts[to].key), xor(restImage, parts[to].image)
					next.parent, next.From, next.To = uint32(index), uint8(corner), uint8(to)
				}
				if known |= ring; ring == 0 || !b.wholeMoves {
					break
				}
			}
		}
	}
}

// cornersOf sorts the cells by the number that a key has for them, a plane at a time.
func (b *searcher[K]) cornersOf(k *K) *[1 << mostPlanes]uint64 {
	sorted := &b.sorted
	sorted[0] = b.all
	for p := range b.planes {
		cells, half := plane(k, uint(p)*b.cells), 1<<(p&7)
		for i := range half {
			both := sorted[i&63]
			sorted[i&63], sorted[(i+half)&63] = both&^cells, both&cells
		}
	}
	return sorted
}

// keepNew adds the batch's new positions to the next layer, and stops at one that is solved.
func (b *searcher[K]) keepNew() (solved *link) {
	// These reads do not wait for each other, and bring the slots into the cache.
	var fetched uint64
	for i := range b.batch {
		fetched += b.seen.slots[b.seen.firstSlot(b.batch[i].canonical())][0]
	}
	b.fetched = fetched
	for i := range b.batch {
		if c := &b.batch[i]; b.seen.add(c.canonical()) {
			if b.solves(&c.key) {
				return &c.link
			}
			b.next, b.links = append(b.next, c.state), append(b.links, c.link)
		}
	}
	return nil
}

func (b *searcher[K]) solves(k *K) bool {
	for i := range len(*k) {
		if (*k)[i]&b.mask[i] != b.goal[i] {
			return false
		}
	}
	return true
}

// trace follows the links back from the last one.
func (b *searcher[K]) trace(last link) []Hop {
	hops := make([]Hop, len(b.trail))
	for depth := len(hops) - 1; depth >= 0; depth-- {
		hops[depth], last = last.Hop, b.trail[depth][last.parent]
	}
	return hops
}
