package decoupled

import "math/bits"

// state is a few words of fields. The first word says how it was reached. Then come
// the positions of the centre's cars, and in words of their own the leaves' pricings.
type state = []uint64

// field is some bits of a state.
type field struct {
	word   int
	shift  uint
	mask   uint64
	factor uint64 // of its part in the hash
}

func (f *field) get(s state) int { return int(s[f.word] >> (f.shift & 63) & f.mask) }

func (f *field) set(s state, value int) {
	s[f.word] = s[f.word]&^(f.mask<<(f.shift&63)) | uint64(value)<<(f.shift&63)
}

// link is the first word of a state.
type link uint64

const (
	mostStates, mostCost = 1 << 28, 1 << 20
	superseded           = 1 << 63 // by a state that dominates it
)

// newLink records that a car of the centre came from a position. The cost is that of
// the state's cheapest layouts.
func newLink(parent, cost, car, from int) link {
	return link(parent) | link(cost)<<28 | link(car)<<48 | link(from)<<56
}

func (l link) parent() int { return int(l % mostStates) }
func (l link) cost() int   { return int(l >> 28 % mostCost) }
func (l link) car() int    { return int(uint8(l >> 48)) }
func (l link) from() int   { return int(l >> 56 & 127) }

// table is the states of a search, numbered from 1. They are hashed by their centre
// and their rooms, so those that may dominate each other are found together.
type table struct {
	*account
	leaves      []*leaf
	width       int // words in a state
	centreWords int // the words before the pricings
	usedBits    int // of the last word

	count int
	pages [][]uint64
	slots []uint64 // the high half of a hash and a state's number, or 0
	shift uint     // from a hash to its first slot
}

const (
	pageStates    = 1 << 9
	firstSlotsLog = 10
	lowHalf       = 1<<32 - 1
)

// newField adds a field that can hold values up to most.
func (t *table) newField(most int, factor uint64) field {
	size := bits.Len(uint(most))
	if t.usedBits+size > 64 {
		t.width, t.usedBits = t.width+1, 0
	}
	t.usedBits += size
	return field{t.width - 1, uint(t.usedBits - size), 1<<size - 1, factor}
}

func (t *table) state(number int) state {
	return t.pages[uint(number)/pageStates][int(uint(number)%pageStates)*t.width:][:t.width]
}

// insert adds a state and returns its number, or 0 if another dominates it: has every
// state of the lot that it has, at no more cost.
func (t *table) insert(s state, hash uint64) int {
	i := int(hash >> (t.shift & 63))
	for ; t.slots[i] != 0; i = (i + 1) & (len(t.slots) - 1) {
		if t.slots[i]^hash > lowHalf {
			continue
		}
		other := t.state(int(t.slots[i] & lowHalf))
		switch over, under, alike := t.compare(s, other); {
		case alike && under <= 0:
			return 0
		case alike && over <= 0:
			other[0] |= superseded
		}
	}
	t.count++
	t.slots[i] = hash&^lowHalf | uint64(t.count)
	copy(t.state(t.count), s)
	return t.count
}

// compare gives the most by which a state of the lot costs more in a than in b, and
// in b than in a, if the two have the same centre and the same rooms.
func (t *table) compare(a, b state) (over, under int, alike bool) {
	for w := 1; w < t.centreWords; w++ {
		if a[w] != b[w] {
			return 0, 0, false
		}
	}
	over = link(a[0]).cost() - link(b[0]).cost()
	under = -over
	for _, l := range t.leaves {
		if i, k := l.get(a), l.get(b); i != k {
			p, q := &l.pricings[i], &l.pricings[k]
			if p.room != q.room {
				return 0, 0, false
			}
			more, less := p.excess(q)
			over, under = over+more, under+less
		}
	}
	return over, under, true
}

// makeRoom lets the table take so many more states, unless the memory runs out.
func (t *table) makeRoom(more int) bool {
	const bytesPerQueued = 4
	count := t.count + more
	t.full = t.full || count >= mostStates
	for count >= len(t.pages)*pageStates && t.take(pageStates*(8*t.width+bytesPerQueued)) {
		t.pages = append(t.pages, make([]uint64, pageStates*t.width))
	}
	for 3*count >= 2*len(t.slots) && t.take(8*max(2*len(t.slots), 1<<firstSlotsLog)) {
		old := t.slots
		t.slots = make([]uint64, max(2*len(old), 1<<firstSlotsLog))
		t.shift = uint(bits.LeadingZeros64(uint64(len(t.slots) - 1)))
		for _, slot := range old {
			if slot != 0 {
				i := int(slot >> t.shift)
				for t.slots[i] != 0 {
					i = (i + 1) & (len(t.slots) - 1)
				}
				t.slots[i] = slot
			}
		}
		t.take(-8 * len(old))
		t.Spend(15 * len(old))
	}
	return !t.full && !t.Stopped()
}
