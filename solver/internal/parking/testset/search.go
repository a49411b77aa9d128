package testset

import "slices"

// move is one car's slide.
type move struct {
	car int
	by  int // cells, where plus is right or down
	to  int // likewise, from where the car started
}

// rules say how a program searches. The zero value is right, and counts steps.
type rules struct {
	stopsAtAnswer bool            // at the first answer, as programs do; else it lists every state
	slides        bool            // a move may be longer than one cell
	forbids       func(move) bool // the moves that it never tries
	// carKey is what a car adds to the key of a visited state, if not its
	// number and place.
	carKey func(i int, c car) uint64
	// skips says which states it never expands, by their depth and by how far each
	// car is from its start.
	skips func(depth int, at []int8) bool
}

// searchResult is what a search found.
type searchResult struct {
	length int  // of the shortest answer in moves, or 0 if there is none
	steps  int  // the fewest of any answer of that length
	first  move // of one of those
	before int  // how many states any such search expands before it finds that
	states int  // how many it listed
	gaveUp bool // it gave up at the limit
	// tied says that two states with one key were equally near, so that the
	// order in which a program tries moves may change what it finds.
	tied bool
}

// hash scatters a few small numbers, so that sums of hashes do not collide.
func hash(a, b, c int) uint64 {
	h := uint64(a+1)<<40 + uint64(b+1)<<20 + uint64(c+1)
	for range 3 {
		h *= 0x9e3779b97f4a7c15
		h ^= h >> 31
	}
	return h
}

// track is a car's lane in a grid that includes the frame.
type track struct {
	start, stride, length int
	keys                  []uint64 // of each place, from reach cells before its start
}

// park marks the cells that the car takes at a place.
func (t *track) park(taken []bool, place int) {
	for k, cell := 0, t.start+place*t.stride; k < t.length; k, cell = k+1, cell+t.stride {
		taken[cell] = true
	}
}

// node is a state that has been reached. Its cars' places are kept apart from it.
type node struct {
	key          uint64
	depth, steps int
	first        move
}

// searcher is a breadth-first search under way.
type searcher struct {
	rules
	tracks      []track
	reach, exit int
	nodes       []node
	places      []int8         // of each node's cars, from where they started
	index       map[uint64]int // of the nodes, by key
	layer       int            // the first node as deep as the one being expanded
	found       searchResult
}

// search is breadth-first, like the programs that it stands for. Valet's own
// engines would not tell how much work those have, nor what a mistake costs them.
func (l lot) search(r rules, most int) searchResult {
	s := searcher{rules: r, reach: max(l.width, l.height), exit: (l.exit.Row+1)*(l.width+2) + l.exit.Col + 1}
	s.tracks, s.nodes, s.places = l.tracks(r, s.reach), []node{{}}, make([]int8, len(l.cars))
	for _, t := range s.tracks {
		s.nodes[0].key += t.keys[s.reach]
	}
	s.index = map[uint64]int{s.nodes[0].key: 0}
	frame := l.frame()
	taken, at := make([]bool, len(frame)), make([]int8, len(l.cars))
	for i := 0; i < len(s.nodes); i++ { //nolint:intrange // the nodes grow meanwhile
		depth := s.nodes[i].depth
		if depth > s.nodes[s.layer].depth {
			s.layer = i
		}
		if s.found.gaveUp = len(s.nodes) > most; s.found.gaveUp || r.stopsAtAnswer && depth > 0 && depth == s.found.length {
			break
		}
		if copy(at, s.placesOf(i)); r.skips != nil && r.skips(depth, at) {
			continue
		}
		copy(taken, frame)
		for c := range s.tracks {
			s.tracks[c].park(taken, int(at[c]))
		}
		for c := range s.tracks {
			s.drive(i, at, taken, c, -1)
			s.drive(i, at, taken, c, 1)
		}
	}
	s.found.states = len(s.nodes)
	return s.found
}

func (s *searcher) placesOf(i int) []int8 { return s.places[i*len(s.tracks):][:len(s.tracks)] }

// drive tries the moves of one car in one direction, from node i.
func (s *searcher) drive(i int, at []int8, taken []bool, c, direction int) {
	t, place := &s.tracks[c], int(at[c])
	cell := t.start + (place+max(-1, direction*t.length))*t.stride // the first that it enters
	for steps := 1; !taken[cell] || c == 0 && cell == s.exit; steps, cell = steps+1, cell+direction*t.stride {
		m, from := move{c, steps * direction, place + steps*direction}, s.nodes[i]
		to := node{from.key - t.keys[s.reach+place] + t.keys[s.reach+m.to], from.depth + 1, from.steps + steps, from.first}
		if i == 0 {
			to.first = m
		}
		switch {
		case s.forbids != nil && s.forbids(m):
		case cell == s.exit:
			s.answer(to)
		default:
			at[c] = int8(m.to)
			s.visit(to, at)
			at[c] = int8(place)
		}
		if cell == s.exit || !s.slides {
			return
		}
	}
}

// answer keeps the first answer, or one as long in moves that takes fewer steps.
func (s *searcher) answer(end node) {
	if f := &s.found; f.length == 0 || end.depth == f.length && end.steps < f.steps {
		f.length, f.steps, f.first, f.before = end.depth, end.steps, end.first, s.layer
	}
}

func (s *searcher) visit(to node, at []int8) {
	switch k, seen := s.index[to.key]; {
	case !seen:
		s.index[to.key], s.nodes, s.places = len(s.nodes), append(s.nodes, to), append(s.places, at...)
	case s.nodes[k].depth == to.depth:
		s.nodes[k].steps = min(s.nodes[k].steps, to.steps)
		s.found.tied = s.found.tied || !slices.Equal(at, s.placesOf(k))
	}
}

// frame marks the cells around the lot, the exit included.
func (l lot) frame() []bool {
	frame := slices.Repeat([]bool{true}, (l.width+2)*(l.height+2))
	for row := range l.height {
		clear(frame[(row+1)*(l.width+2)+1:][:l.width])
	}
	return frame
}

func (l lot) tracks(r rules, reach int) []track {
	carKey := r.carKey
	if carKey == nil {
		carKey = func(i int, c car) uint64 { return hash(i, c.row, c.col) }
	}
	tracks := make([]track, len(l.cars))
	for i, c := range l.cars {
		t := track{(c.row+1)*(l.width+2) + c.col + 1, 1, c.length, make([]uint64, 2*reach+1)}
		if c.down {
			t.stride = l.width + 2
		}
		for k := range t.keys {
			t.keys[k] = carKey(i, c.shifted(k-reach))
		}
		tracks[i] = t
	}
	return tracks
}
