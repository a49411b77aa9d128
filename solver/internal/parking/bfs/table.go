package bfs

import "slices"

// table is the states that a search has reached, numbered from 1 in that order.
//
// Every move can be undone, so a state's neighbours are in its own layer or the
// next on either side. Each hash chain has its newest states first, and a lookup
// stops where the chain leaves those layers. So the heads need only be enough for
// three layers, and mostly stay in the processor's cache.
type table struct {
	width  int      // words in a key
	keys   []uint64 // by state
	links  []link   // by state
	heads  []uint32 // by hash: the newest state, or 0
	shift  uint     // from a hash to its head
	layers []int    // the first state of each depth

	room, widest int // the most states and the largest layer that memory is reserved for
}

type link struct {
	older      uint32 // the next in its chain
	parent     uint32 // by its place in its layer
	first, end uint16 // the arcs that led here
}

const (
	firstHeadsLog = 14
	firstHeads    = 1 << firstHeadsLog
	firstRoom     = 1 << 14
	multiplier    = 0x9E3779B97F4A7C15
)

func (t *table) empty(width int) {
	t.width, t.layers = width, append(t.layers[:0], 1)
	t.keys, t.links = resized(t.keys[:0], t.room*width)[:width], resized(t.links[:0], t.room)[:1]
	t.heads, t.shift = zeroed(t.heads, firstHeads), 64-firstHeadsLog
}

func (t *table) layerOpen() bool { return t.layers[len(t.layers)-1] < len(t.links) }

func (t *table) keyOf(state int) []uint64 { return t.keys[state*t.width:][:t.width] }

func (t *table) hash(key []uint64) uint32 {
	var hash uint64
	for _, word := range key {
		hash = (hash ^ hash>>32 ^ word) * multiplier
	}
	return uint32(hash >> (t.shift & 63))
}

// find is the number of a state if that is at least oldest, and else 0.
func (t *table) find(key []uint64, hash uint32, oldest int) int {
	for state := int(t.heads[hash]); state >= oldest; state = int(t.links[state].older) {
		if t.keys[state*t.width] == key[0] && slices.Equal(key, t.keyOf(state)) {
			return state
		}
	}
	return 0
}

func (t *table) insert(key []uint64, hash uint32, via link) {
	via.older, t.heads[hash] = t.heads[hash], uint32(len(t.links))
	t.keys, t.links = append(t.keys, key...), append(t.links, via)
}

// makeRoom lets the table take so many more states, unless memory or work runs out.
func (s *bfs) makeRoom(more, oldest int) bool {
	count := len(s.links)
	for count+more > s.room {
		s.room += max(s.room/2, min(s.room, 1<<20))
		if !s.reserve(len(s.heads)) || !s.budget.Spend(count*(12+8*s.width)) {
			return false
		}
		s.keys, s.links = resized(s.keys, s.room*s.width)[:len(s.keys)], resized(s.links, s.room)[:count]
	}
	// The second test keeps whole chains short enough for trace.
	if 2*(count-oldest) <= len(s.heads) && count <= 8*len(s.heads) {
		return true
	}
	if !s.reserve(4 * len(s.heads)) {
		return false
	}
	s.heads, s.shift = zeroed(s.heads, 4*len(s.heads)), s.shift-2
	for state := 1; state < count; state++ {
		head := &s.heads[s.hash(s.keyOf(state))]
		s.links[state].older, *head = *head, uint32(state)
		if !s.budget.Spend(s.lookupWork() / 3) {
			return false
		}
	}
	return true
}

// lookupWork is more for a table that misses the processor's caches.
func (t *table) lookupWork() int {
	const cachedHeads = 1 << 16
	work := 25
	if t.width > 1 {
		work = 50
	}
	if len(t.heads) > cachedHeads {
		work += 60
	}
	return work
}
