package bfs

import (
	"math/bits"
	"slices"

	"valet/solver/internal/parking/model"
)

// stop is a state on a shortest plan, and the best way on from it.
type stop struct {
	state   int32
	rest    int32 // the tie-break from here on
	next    int32 // the stop that gives it
	sibling int32 // the next stop of its depth, or 0
	// The way on, backwards: a slide over these arcs leads from the next stop to here.
	first, end uint16
}

// level is the first and last stop of one depth.
type level struct{ first, last int32 }

// onPlan marks a link whose parent has been replaced by the number of its stop.
const onPlan = 1 << 31

// trace works back from the ends over the states of all shortest plans, and
// picks the plan that is also shortest in the other metric.
func (s *bfs) trace() (model.Plan, model.Outcome) {
	length := len(s.layers) - 1
	levels := make([]level, length)
	s.views = s.views[:0]
	s.stops = zeroed(s.stops, len(s.ends)) // the first are where the target is out
	for i, end := range s.ends {
		exit, key := &s.arcs[s.exit], slices.Clone(s.keyOf(end))
		key[0] = exit.moved(key[0], exit.from(key[0]))
		s.load(key, s.viewOf(int32(i)))
		if !s.stepBack(key, int32(i), length, levels) {
			return nil, model.GaveUp
		}
	}
	for depth := length - 1; depth > 0; depth-- {
		for i := levels[depth].first; i != 0; i = s.stops[i].sibling {
			here, own := s.stops[i], s.viewOf(i)
			back := s.cars[s.arcs[here.first].car].back
			for w, v := range s.viewOf(here.next) {
				a, b := &s.rows[int(here.first)*s.words+w], &s.rows[int(here.end)*s.words+w]
				// One longer slide from the next stop does better than a second by the same car.
				others := b.later | ^s.rows[back*s.words+w].later
				own[w] = view{v.behind ^ a.behind ^ b.behind, v.blocked ^ a.blocked ^ b.blocked, others}
			}
			if !s.stepBack(s.keyOf(int(here.state)), i, depth, levels) {
				return nil, model.GaveUp
			}
		}
	}
	p := make(model.Plan, 0, length)
	for here := s.stops[levels[0].first]; here.state != 0; here = s.stops[here.next] {
		a := s.arcs[here.end-1]
		from := s.cars[a.car].low + int(a.to)
		p = append(p, model.Slide{Car: a.car, From: uint8(from), To: uint8(from - int(a.flip|1)*int(here.end-here.first))})
	}
	return p, model.WayOut
}

func (s *bfs) viewOf(stop int32) []view {
	if len(s.views) < len(s.stops)*s.words {
		s.views = resized(s.views, 2*len(s.stops)*s.words)
	}
	return s.views[int(stop)*s.words:][:s.words]
}

// stepBack makes a stop of each state from which one slide leads to a stop, as
// part of a shortest plan.
func (s *bfs) stepBack(key []uint64, here int32, depth int, levels []level) bool {
	var moves, carry uint64
	lookups := s.words
	for w, v := range s.viewOf(here) {
		moves, carry = s.lanes[w].moves(v.behind, v.blocked, ^uint64(0), carry)
		for moves &= v.awake; moves != 0; moves &= moves - 1 {
			end := uint16(64*w + bits.TrailingZeros64(moves) + 1)
			a := &s.arcs[end-1]
			word := key[a.word]
			first := a.first(a.from(word))
			cost, tieBreak := s.Price(int(end - first))
			if cost > depth {
				continue
			}
			lookups++
			var state int
			moved := a.moved(word, a.from(word))
			oldest, newest := s.layers[depth-cost], s.layers[depth-cost+1]
			if s.width == 1 {
				for state = int(s.heads[moved*multiplier>>(s.shift&63)]); state >= oldest && s.keys[state] != moved; {
					state = int(s.links[state].older)
				}
			} else {
				copy(s.key, key)
				s.key[a.word] = moved
				state = s.find(s.key, s.hash(s.key), oldest)
			}
			if uint(state-oldest) < uint(newest-oldest) {
				s.offer(stop{int32(state), s.stops[here].rest + int32(tieBreak), here, 0, first, end}, &levels[depth-cost])
			}
		}
	}
	return s.budget.Spend(lookups * s.lookupWork())
}

// offer keeps a way on from a state if it is the first, or the best so far.
func (s *bfs) offer(via stop, l *level) {
	mark := &s.links[via.state].parent
	if *mark >= onPlan {
		if known := &s.stops[*mark-onPlan]; via.rest < known.rest {
			via.sibling = known.sibling
			*known = via
		}
		return
	}
	number := int32(len(s.stops))
	*mark, s.stops = onPlan+uint32(number), append(s.stops, via)
	if l.first == 0 {
		l.first = number
	} else {
		s.stops[l.last].sibling = number
	}
	l.last = number
}
