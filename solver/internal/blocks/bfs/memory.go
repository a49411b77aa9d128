package bfs

import (
	"math/bits"
	"unsafe"

	"valet/solver/internal/search"
)

// smallestTable still fits the processor's cache, and seldom has to be refilled.
const smallestTable = 1 << 13

// makeRoom makes sure that the whole batch can be kept, if the memory allows.
func (b *searcher[K]) makeRoom() bool {
	more := len(b.batch)
	if !grow(b.search, &b.next, more) || !grow(b.search, &b.links, more) {
		return false
	}
	size := len(b.seen.slots)
	if b.seen.used+more < size/2 {
		return true
	}
	// The table forgets the older layers, and grows if that would not leave it mostly empty.
	needed := len(b.before) + len(b.layer) + len(b.next) + more
	if wanted := max(smallestTable, 1<<bits.Len(uint(3*needed))); wanted > size {
		if !b.search.Reserve(sizeOf[K](wanted - size)) {
			return false
		}
		b.seen.slots = nil // so that the old table can be collected first
		b.seen.slots, b.seen.shift = make([]K, wanted), uint(bits.LeadingZeros64(uint64(wanted))+1)
	} else {
		clear(b.seen.slots)
	}
	b.seen.used = 0
	for _, layer := range [][]state[K]{b.before, b.layer, b.next} {
		for i := range layer {
			if b.seen.add(layer[i].canonical()); !b.search.Spend(workToRefill) {
				return false
			}
		}
	}
	return true
}

// grow gives a list room for so many more items, if the memory allows.
func grow[T any](s *search.Search, list *[]T, more int) bool {
	needed := len(*list) + more
	if needed <= cap(*list) {
		return true
	}
	size := needed + needed/2
	if !s.Reserve(sizeOf[T](size - cap(*list))) {
		return false
	}
	*list = append(make([]T, 0, size), *list...)
	return true
}

func sizeOf[T any](items int) int {
	var item T
	return items * int(unsafe.Sizeof(item))
}
