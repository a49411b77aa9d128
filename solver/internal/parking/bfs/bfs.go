// Package bfs is breadth-first search over the states of a lot, with bit vectors
// for its moves and sleep sets to skip most of them. It may use lot, model and
// search.
package bfs

import (
	"sync"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// bfs is one breadth-first search.
type bfs struct {
	*model.Model
	graph
	table
	budget   *search.Budget
	reserved int

	parents, views []view // of the last layer expanded, and of the one in hand
	ends           []int  // the states in hand from which the target drives out
	stops          []stop
	lookups        int

	// Space for the children of a batch of states.
	children []link
	small    [batchArcs]uint32 // the parent's place in its layer times 256, plus the last arc
}

// spare holds searches whose memory the next lot can use.
var spare = sync.Pool{New: func() any {
	// expandSmall indexes these by a byte, which needs no check.
	return &bfs{graph: graph{rows: make([]row, 2*256), arcs: make([]arc, 256)}}
}}

// Search finds a shortest plan, which is also the shortest of those in the other
// metric. It calls raise with each bound that it proves, and gives up past so
// many states, or when its room is full.
func Search(m *model.Model, budget *search.Budget, mostStates int, raise func(bound int)) (model.Plan, model.Outcome) {
	s := open(m, budget)
	defer s.close()
	spans := s.wholeTracks()
	if arcsOf(spans) > 2*64 {
		spans = s.Reach(s.Crossings())
	}
	if !spans[0].Has(s.Goal) {
		return nil, model.NoWayOut
	}
	if !s.begin(spans) {
		return nil, model.GaveUp
	}
	s.seed(s.Start)
	for s.layerOpen() {
		raise(len(s.layers))
		if !s.expandLayer(mostStates) {
			return nil, model.GaveUp
		}
		if len(s.ends) > 0 {
			return s.trace()
		}
	}
	return nil, model.NoWayOut
}

// open begins a search, which close must end.
func open(m *model.Model, budget *search.Budget) *bfs {
	s, _ := spare.Get().(*bfs)
	s.Model, s.budget, s.reserved = m, budget, 0
	s.links, s.layers, s.ends, s.views = s.links[:0], s.layers[:0], s.ends[:0], s.views[:0]
	return s
}

// close gives back the search's memory.
func (s *bfs) close() {
	const largestKept = 8 << 20
	s.budget.Release(s.reserved)
	s.Model, s.budget = nil, nil
	if s.reserved <= largestKept {
		spare.Put(s)
	}
}

// states is how many states the search has reached.
func (s *bfs) states() int { return len(s.links) - 1 }

// begin makes the graph and an empty table, unless the graph is too large.
func (s *bfs) begin(spans []model.Interval) bool {
	const mostWords = 64 // a lot with more moves has far too many states
	s.measure(spans)
	s.room, s.widest = firstRoom, 0
	if s.words > mostWords || !s.reserve(firstHeads) {
		return false
	}
	s.build(s.Model, spans)
	s.empty(s.keyWords)
	return s.budget.Spend(2000 + 2*s.Cells*s.words + 8*len(s.rows))
}

// reserve asks for the memory that the search needs with so many heads. It is
// false if that is more than its room.
func (s *bfs) reserve(heads int) bool {
	const perRow, perLink, perView, perHead = 32, 12, 24, 4
	bytes := int64(s.room)*int64(perLink+8*s.keyWords) + int64(s.widest)*int64(2*perView*s.words) +
		int64(heads)*perHead + int64((perRow*64*s.words+8*s.Cells)*s.words)
	if bytes > min(s.budget.Room(), 1<<34) {
		return false
	}
	more := int(bytes) - s.reserved
	s.reserved = int(bytes)
	return s.budget.Reserve(more)
}

func (s *bfs) wholeTracks() []model.Interval {
	spans := make([]model.Interval, len(s.Tracks))
	for car := range spans {
		spans[car].High = s.Tracks[car].Last()
	}
	return spans
}

// seed puts in a state of depth 0.
func (s *bfs) seed(state model.State) {
	key := s.key[:s.keyWords]
	clear(key)
	for i, position := range state {
		car := &s.cars[i]
		key[car.word] |= uint64(int(position)-car.low) << car.shift
	}
	// It is its own parent, by a slide over no arcs.
	s.insert(key, s.hash(key), link{parent: uint32(len(s.views) / s.words)})
	s.views = resized(s.views, len(s.views)+s.words)
	s.load(key, s.views[len(s.views)-s.words:])
}

// resized keeps what fits of a slice, and leaves the rest of it undefined.
func resized[T any](list []T, size int) []T {
	if size > cap(list) {
		list = append(make([]T, 0, max(size, cap(list)+cap(list)/4)), list...)
	}
	return list[:size]
}
