package bfs

import (
	"math/bits"

	"valet/solver/internal/parking/model"
)

// An arc is one step of one car: from one position to the next, or back. Arcs are
// numbered by car, those back before those on, each in driving order, so a slide
// is a run of arcs. A set of arcs is a vector of bits, and one addition finds the
// slides of all the cars, since a carry runs along free arcs as a car would:
//
//	arcs of a car going on   0 1 2 3 4
//	behind it                1 1 . . .
//	blocked                  . . . . 1
//	passable                 1 1 1 1 0   adding 1 at arc 0 flips arcs 0 to 4
//	it can slide over        . . 1 1 .

// graph is a model's arcs.
type graph struct {
	words    int // in a set of arcs
	keyWords int // in a key, which has each car's position in binary
	cars     []field
	arcs     []arc
	lanes    []lane   // by word
	rows     []row    // by arc, and one more, then by word
	origin   []view   // by word: with every car at its lowest position
	needs    []uint64 // by cell, then by word: the arcs that enter it
	exit     int      // the arc that takes the target out, or -1
	slides   uint64   // all ones if a move may have many arcs
	key      []uint64 // scratch
}

// field is where a key has a car's position, counted from its lowest.
type field struct {
	word, shift uint8
	mask        uint8
	low         int
	back, on    int // its first arc each way
}

type arc struct {
	word, shift, mask uint8 // as in the car's field
	car, to           uint8
	// A slide that ends with this arc begins with arc base + (from ^ flip).
	flip int8
	base uint16
}

// lane marks the first and last arc of each car each way.
type lane struct{ first, last uint64 }

// view is one word of what a state can do.
type view struct {
	behind  uint64 // arcs that start behind their car
	blocked uint64 // arcs that enter a cell under another car
	awake   uint64 // the last arcs of the moves to try
}

// row is one word of what driving over all the arcs before some arc would flip,
// so that two rows give the effect of any slide.
type row struct {
	behind, blocked uint64
	woken           uint64 // arcs that the slide has made way for
	later           uint64 // not a flip: arcs of the cars after the previous arc's
}

func arcsOf(spans []model.Interval) (count int) {
	for _, span := range spans {
		count += 2 * (span.High - span.Low)
	}
	return count
}

// measure lays out the keys.
func (g *graph) measure(spans []model.Interval) {
	g.cars = g.cars[:0]
	word, shift, arcs := 0, 0, 0
	for _, span := range spans {
		last := span.High - span.Low
		width := bits.Len(uint(last))
		if shift+width >= 64 {
			word, shift = word+1, 0
		}
		g.cars = append(g.cars, field{uint8(word), uint8(shift), 1<<width - 1, span.Low, arcs, arcs + last})
		shift, arcs = shift+width, arcs+2*last
	}
	g.words, g.keyWords = max((arcs+63)/64, 2), word+1
	g.key = resized(g.key, g.keyWords)
}

func zeroed[T any](list []T, size int) []T {
	list = resized(list[:0], size)
	clear(list)
	return list
}

func bit(arc int) uint64 { return 1 << (arc & 63) }

// below is one word of the set of arcs before some arc.
func below(arc, word int) uint64 { return 1<<max(arc-64*word, 0) - 1 }

func (g *graph) build(m *model.Model, spans []model.Interval) {
	g.listArcs(m, spans)
	n := g.words
	g.rows, g.origin = resized(g.rows[:0], (len(g.arcs)+1)*n), zeroed(g.origin, n)
	for w := range n {
		sum := row{later: ^uint64(0)}
		g.rows[w] = sum
		for car, f := range g.cars {
			t, last := &m.Tracks[car], spans[car].High-f.low
			first, end := f.back, f.on+last
			others := below(first, w) | ^below(end, w)
			g.origin[w].behind |= below(f.on, w) &^ below(first, w)
			for _, cell := range t.Covered(f.low) {
				g.origin[w].blocked ^= g.needs[int(cell)*n+w] & others
			}
			sum.later = ^below(end, w)
			for a := first; a < end; a++ {
				to, dir := f.low+int(g.arcs[a].to), int(g.arcs[a].flip)|1
				left := g.needs[int(t.Entered(to-dir, -dir))*n+w] & others
				sum.blocked ^= left ^ g.needs[int(t.Entered(to, dir))*n+w]&others
				sum.woken ^= left
				sum.behind ^= only(a, w) | only(first+end-1-a, w)
				if m.Steps && a+1 != f.on && a+1 != end {
					sum.woken ^= only(a+1, w)
				}
				g.rows[(a+1)*n+w] = sum
			}
		}
	}
}

// only is one word of the set with one arc.
func only(arc, word int) uint64 { return 1 << uint(arc-64*word) }

func (g *graph) listArcs(m *model.Model, spans []model.Interval) {
	g.arcs, g.lanes, g.needs = g.arcs[:0], zeroed(g.lanes, g.words), zeroed(g.needs, m.Cells*g.words)
	g.exit, g.slides = -1, ^uint64(0)
	if m.Steps {
		g.slides = 0
	}
	for car, f := range g.cars {
		last := spans[car].High - f.low
		for dir := -1; dir <= 1 && last > 0; dir += 2 {
			first := len(g.arcs)
			a := arc{word: f.word, shift: f.shift, mask: f.mask, car: uint8(car), base: uint16(first)}
			if dir < 0 {
				a.to, a.flip, a.base = uint8(last), -1, uint16(f.on+1)
			}
			for i := first; i < first+last; i++ {
				a.to += uint8(dir)
				g.arcs = append(g.arcs, a)
				g.needs[int(m.Tracks[car].Entered(f.low+int(a.to), dir))*g.words+i/64] |= bit(i)
				if car == 0 && f.low+int(a.to) == m.Goal {
					g.exit = i
				}
			}
			g.lanes[first/64].first |= bit(first)
			g.lanes[(first+last-1)/64].last |= bit(first + last - 1)
		}
	}
}

// from is the position that a key has for the arc's car.
func (a *arc) from(word uint64) uint8 { return uint8(word>>(a.shift&63)) & a.mask }

// first is where a slide from a position begins, if it ends with this arc.
func (a *arc) first(from uint8) uint16 { return a.base + uint16(int8(from)^a.flip) }

// moved is a key's word after that slide.
func (a *arc) moved(word uint64, from uint8) uint64 { return word ^ uint64(from^a.to)<<(a.shift&63) }

// load makes a state's view from its key, with every move awake.
func (g *graph) load(key []uint64, views []view) {
	for w := range views {
		behind, blocked := g.origin[w].behind, g.origin[w].blocked
		for i := range g.cars {
			car := &g.cars[i]
			position := int(uint8(key[car.word]>>(car.shift&63)) & car.mask)
			a, b := &g.rows[car.on*g.words+w], &g.rows[(car.on+position)*g.words+w]
			behind, blocked = behind^a.behind^b.behind, blocked^a.blocked^b.blocked
		}
		views[w] = view{behind, blocked, ^uint64(0)}
	}
}

// moves is one word of the arcs that end a move. carry comes from the word before.
func (l lane) moves(behind, blocked, slides, carry uint64) (arcs, carryOut uint64) {
	passable := (behind | slides&^blocked) &^ l.last
	sum, carryOut := bits.Add64(passable, l.first, carry)
	return (sum ^ passable) &^ (behind | blocked), carryOut
}
