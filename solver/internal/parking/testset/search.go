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
	stops  bool            // at the first answer, as programs do; else it lists every state
	slides bool            // a move may be longer than one cell
	bars   func(move) bool // the moves that it never tries
	// remembers is what a car adds to the key of a visited state, if not its
	// number and place.
	remembers func(i int, c car) uint64
}

// finding is what a search found.
type finding struct {
	length int  // of the shortest answer in moves, or 0 if there is none
	steps  int  // the fewest of any answer of that length
	first  move // of one of those
	before int  // how many states are nearer than the last but one of the answer
	states int  // how many it listed
	cut    bool // it gave up at the limit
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

// search is breadth-first, like the programs that it stands for. Valet's own
// engines would not tell how much work those have, nor what a mistake costs them.
func (l lot) search(r rules, most int) (found finding) {
	n, span, reach := len(l.cars), l.width+2, max(l.width, l.height)
	frame, tracks, start := l.frame(), l.tracks(r, reach), node{}
	for _, t := range tracks {
		start.key += t.keys[reach]
	}
	exit := (l.exit.Row+1)*span + l.exit.Col + 1
	nodes, places, index := []node{start}, make([]int8, n), map[uint64]int{start.key: 0}
	taken, next := make([]bool, len(frame)), make([]int8, n)
	for i, layer := 0, 0; i < len(nodes); i++ {
		from, at := nodes[i], places[i*n:][:n]
		if from.depth > nodes[layer].depth {
			layer = i
		}
		if found.cut = len(nodes) > most; found.cut || r.stops && found.length > 0 && from.depth == found.length {
			break
		}
		copy(taken, frame)
		copy(next, at)
		for c := range tracks {
			tracks[c].park(taken, int(at[c]))
		}
		for c := range tracks {
			t := &tracks[c]
			for _, way := range [...]int{-1, 1} {
				cell := t.start + (int(at[c])+max(-1, way*t.length))*t.stride // the first that it enters
				for m := (move{c, way, int(at[c]) + way}); !taken[cell] || c == 0 && cell == exit; m.by, m.to = m.by+way, m.to+way {
					out := cell == exit
					cell += way * t.stride
					to := node{from.key - t.keys[reach+int(at[c])] + t.keys[reach+m.to], from.depth + 1, from.steps + m.by*way, from.first}
					if i == 0 {
						to.first = m
					}
					next[c] = int8(m.to)
					switch k, seen := index[to.key]; {
					case r.bars != nil && r.bars(m):
					case out:
						if found.length == 0 || to.depth == found.length && to.steps < found.steps {
							found.length, found.steps, found.first, found.before = to.depth, to.steps, to.first, layer
						}
					case !seen:
						index[to.key], nodes, places = len(nodes), append(nodes, to), append(places, next...)
					case nodes[k].depth == to.depth:
						nodes[k].steps = min(nodes[k].steps, to.steps)
						found.tied = found.tied || !slices.Equal(next, places[k*n:][:n])
					}
					if out || !r.slides {
						break
					}
				}
			}
			next[c] = at[c]
		}
	}
	found.states = len(nodes)
	return found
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
	remembers := r.remembers
	if remembers == nil {
		remembers = func(i int, c car) uint64 { return hash(i, c.row, c.col) }
	}
	tracks := make([]track, len(l.cars))
	for i, c := range l.cars {
		t := track{(c.row+1)*(l.width+2) + c.col + 1, 1, c.length, make([]uint64, 2*reach+1)}
		if c.down {
			t.stride = l.width + 2
		}
		for k := range t.keys {
			t.keys[k] = remembers(i, c.shifted(k-reach))
		}
		tracks[i] = t
	}
	return tracks
}
