package bfs

import "math/bits"

// Most moves are skipped without a lookup, by sleep sets. Order moves by their
// arcs, and plans like words in a dictionary. A queue that tries moves in that
// order reaches each state first by its alphabetically first shortest plan, and
// every start of such a plan is also one. In that plan no move could be swapped
// back past a move of a later car, which would give an earlier plan, nor back to a
// slide of its own car, which would give a shorter one. So after a move of car c
// only two kinds are awake: those that c has made way for, and those of cars after
// c that were awake before it.

// batchArcs is the most arcs that the states of a batch have together.
const batchArcs = 1 << 13

// expandLayer adds the states of the next depth, unless it runs out of something.
// It works on batches of states, in loops so plain that the processor can overlap
// their turns.
func (s *bfs) expandLayer(mostStates int) bool {
	depth := len(s.layers) - 1
	first, end, oldest := s.layers[depth], len(s.links), s.layers[max(depth-1, 0)]
	s.layers = append(s.layers, end)
	if end-first > s.widest {
		s.widest = (end - first) * 5 / 4
		if !s.reserve(len(s.heads)) {
			return false
		}
	}
	s.parents, s.views = s.views, resized(s.parents[:0], (end-first)*s.words)
	batch := max(batchArcs/64/s.words, 1)
	for next := first; next < end; next += batch {
		count, before := min(batch, end-next), s.lookups
		if s.states() > mostStates || !s.makeRoom(count*len(s.arcs)/2, oldest) {
			return false
		}
		views := s.views[(next-first)*s.words:][:count*s.words]
		if s.words == 2 && s.width == 1 && end-first < 1<<24 {
			s.expandSmall(views, next, first, oldest)
		} else {
			s.expand(views, next, first, oldest)
		}
		if !s.budget.Spend(15*len(views) + s.lookupWork()*(s.lookups-before)) {
			return false
		}
	}
	return true
}

// expand makes the views of some states from those of their parents, and adds
// their children. The states count from first, in a layer that begins at layer.
func (s *bfs) expand(views []view, first, layer, oldest int) {
	n, lanes, children := s.words, s.lanes, s.children[:0]
	for i, via := range s.links[first:][:len(views)/n] {
		parent, own := s.parents[int(via.parent)*n:][:len(lanes)], views[i*n:][:len(lanes)]
		before, after := s.rows[int(via.first)*n:][:len(lanes)], s.rows[int(via.end)*n:][:len(lanes)]
		var moves, old, carry, oldCarry uint64
		for w, lane := range lanes {
			p, a, b := &parent[w], &before[w], &after[w]
			behind, blocked := p.behind^a.behind^b.behind, p.blocked^a.blocked^b.blocked
			moves, carry = lane.moves(behind, blocked, s.slides, carry)
			old, oldCarry = lane.moves(behind, blocked|(a.woken^b.woken), s.slides, oldCarry)
			moves &= ^old | p.awake&b.later
			own[w] = view{behind, blocked, moves}
			for ; moves != 0; moves &= moves - 1 {
				children = append(children, link{parent: uint32(first + i - layer), end: uint16(64*w + bits.TrailingZeros64(moves) + 1)})
			}
		}
	}
	s.children, s.lookups = children, s.lookups+len(children)

	key := s.key[:s.width]
	for _, child := range children {
		for w, word := range s.keyOf(layer + int(child.parent)) {
			key[w] = word
		}
		a := &s.arcs[child.end-1]
		from := a.from(key[a.word])
		key[a.word], child.first = a.moved(key[a.word], from), a.first(from)
		switch hash := s.hash(key); {
		case int(child.end) == s.exit+1:
			s.ends = append(s.ends, layer+int(child.parent))
		case s.find(key, hash, oldest) == 0:
			s.insert(key, hash, child)
		}
	}
}

// expandSmall is expand for the words of a classic lot, in half of the time.
func (s *bfs) expandSmall(views []view, first, layer, oldest int) {
	rows, lanes, slides := (*[512]row)(s.rows[:512]), (*[2]lane)(s.lanes), s.slides
	list, count := &s.small, uint16(0)
	parents, place := s.parents, uint32(first-layer)<<8
	for i, via := range s.links[first:][:len(views)/2] {
		p, own := (*[2]view)(parents[2*via.parent:]), (*[2]view)(views[2*i:])
		a, b := (*[2]row)(rows[2*(via.first&255):]), (*[2]row)(rows[2*(via.end&255):])

		behind, blocked := p[0].behind^a[0].behind^b[0].behind, p[0].blocked^a[0].blocked^b[0].blocked
		low, carry := lanes[0].moves(behind, blocked, slides, 0)
		old, oldCarry := lanes[0].moves(behind, blocked|(a[0].woken^b[0].woken), slides, 0)
		low &= ^old | p[0].awake&b[0].later
		own[0] = view{behind, blocked, low}

		behind, blocked = p[1].behind^a[1].behind^b[1].behind, p[1].blocked^a[1].blocked^b[1].blocked
		high, _ := lanes[1].moves(behind, blocked, slides, carry)
		old, _ = lanes[1].moves(behind, blocked|(a[1].woken^b[1].woken), slides, oldCarry)
		high &= ^old | p[1].awake&b[1].later
		own[1] = view{behind, blocked, high}

		for ; low != 0; low &= low - 1 {
			list[count%batchArcs], count = place+uint32(bits.TrailingZeros64(low)), count+1
		}
		for ; high != 0; high &= high - 1 {
			list[count%batchArcs], count = place+64+uint32(bits.TrailingZeros64(high)), count+1
		}
		place += 1 << 8
	}
	s.lookups += int(count)
	s.addSmall(list[:count], layer, oldest)
}

func (s *bfs) addSmall(children []uint32, layer, oldest int) {
	count, heads, shift, arcs := len(s.links), s.heads, s.shift&63, (*[256]arc)(s.arcs[:256])
	keys := s.keys[:count+len(children)]
	links, parents, exit := s.links[:len(keys)], keys[layer:], uint32(s.exit)
next:
	for _, child := range children {
		a, key := &arcs[uint8(child)], parents[child>>8]
		from := a.from(key)
		key = a.moved(key, from)
		head := &heads[key*multiplier>>shift]
		for state := int(*head); state >= oldest; state = int(links[state].older) {
			if keys[state] == key {
				continue next
			}
		}
		if child&255 == exit {
			s.ends = append(s.ends, layer+int(child>>8))
			continue
		}
		keys[count], links[count] = key, link{*head, child >> 8, a.first(from), uint16(uint8(child)) + 1}
		*head = uint32(count)
		count++
	}
	s.keys, s.links = keys[:count], links[:count]
}
