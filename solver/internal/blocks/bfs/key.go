package bfs

import "math/bits"

// key is a position as a few planes, each with a bit for every cell. A corner has
// its class's number written across the planes, so blocks of one class need no
// sorting, and a move is two exclusive ors. No key is zero.
type key interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [6]uint64
}

// mostPlanes is enough for every block to have a class of its own.
const mostPlanes = 6

func xor[K key](a, b K) K {
	for i := range len(a) {
		a[i] ^= b[i]
	}
	return a
}

// keyOf is the key that has only one corner.
func keyOf[K key](m *model, number, corner uint) (k K) {
	for ; number != 0; number &= number - 1 {
		bit := uint(bits.TrailingZeros(number))*m.cells + corner
		k[bit/64] |= 1 << (bit % 64)
	}
	return k
}

// plane gives the bits of a key from one on. Those past the tray's cells are left in.
func plane[K key](k *K, from uint) uint64 {
	if len(*k) == 1 {
		return (*k)[0] >> (from & 63)
	}
	word := from / 64
	cells := (*k)[word] >> (from % 64)
	if word+1 < uint(len(*k)) {
		cells |= (*k)[word+1] << 1 << (63 - from%64)
	}
	return cells
}

// state is a position and its mirror image. If the goal is not symmetric, the
// two are the same.
type state[K key] struct{ key, image K }

// canonical gives the lesser of the two keys, which stands for both.
func (s *state[K]) canonical() K {
	canonical, i := s.key, 0
	for i < len(canonical)-1 && canonical[i] == s.image[i] {
		i++
	}
	if s.image[i] < canonical[i] {
		canonical = s.image
	}
	return canonical
}

// table is a set of keys, with linear probing. Its size is a power of two.
type table[K key] struct {
	slots []K
	shift uint
	used  int
}

// firstSlot is where the search for a key begins.
func (t *table[K]) firstSlot(k K) uint64 {
	var hash uint64
	for i := range len(k) {
		hash = (bits.RotateLeft64(hash, 32) ^ k[i] ^ k[i]>>29) * 0x9E3779B97F4A7C15
	}
	return hash >> (t.shift & 63)
}

// add reports whether a key is new.
func (t *table[K]) add(k K) bool {
	var empty K
	for at := t.firstSlot(k); ; at = (at + 1) & uint64(len(t.slots)-1) {
		switch t.slots[at] {
		case k:
			return false
		case empty:
			t.slots[at] = k
			t.used++
			return true
		}
	}
}
