package walk

import (
	"cmp"
	"math"
	"slices"

	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// Shorten takes the cars in turn, and gives each its cheapest route among the
// slides of all the others, until that gains nothing. Cars that nobody needed
// stop moving, and a car's steps come together where they can. The plan is
// legal after every turn.
func Shorten(m *model.Model, p model.Plan, budget *search.Budget) model.Plan {
	r := router{Model: m, index: make([]int16, m.Cells)}
	// Moving as late as possible, and then as early, frees different cars.
	for round, idle, weight := 0, 0, Weight(m, p); idle < 2; round++ {
		for car := len(m.Tracks) - 1; car >= 0; car-- {
			if !slices.ContainsFunc(p, func(s model.Slide) bool { return int(s.Car) == car }) {
				continue
			}
			r.work = 300 + m.Cells/8 + 15*len(p)
			p = r.reroute(p, car, round%2 == 0)
			if !budget.Spend(r.work) {
				return p
			}
		}
		p = withoutLoops(m, p)
		before := weight
		weight, idle = Weight(m, p), idle+1
		if weight < before {
			idle = 0
		}
	}
	return p
}

// heavy makes a plan's cost count before its tie-break.
const heavy = 1 << 28

func slideWeight(m *model.Model, distance int) int64 {
	cost, tieBreak := m.Price(distance)
	return int64(cost)*heavy + int64(tieBreak)
}

// Weight orders plans by their cost, and then by their tie-break.
func Weight(m *model.Model, p model.Plan) (total int64) {
	for _, s := range p {
		total += slideWeight(m, s.Distance())
	}
	return total
}

// router finds one car's cheapest route through time.
type router struct {
	*model.Model
	index   []int16 // by cell: its index on the car's track, plus one
	blocked []bool  // by index on the track
	best    []route // by position: the cheapest way to be there now
	legs    []leg
	spare   model.Plan
	work    int
}

type route struct {
	weight int64
	last   int32 // in legs, or -1
}

type leg struct {
	model.Slide
	time, previous int32 // it comes just before slide number time of the plan
}

const unreachable = math.MaxInt64 / 2

func (r *router) reroute(p model.Plan, car int, late bool) model.Plan {
	t := &r.Tracks[car]
	r.blocked, r.legs = make([]bool, len(t.Cells)), r.legs[:0]
	r.best = slices.Repeat([]route{{unreachable, -1}}, t.Last()+1)
	r.best[r.Start[car]].weight = 0
	clear(r.index)
	for i, cell := range t.Cells {
		r.index[cell] = int16(i + 1)
	}
	for other := range r.Tracks {
		if other != car {
			r.block(other, r.Start[other], true)
		}
	}
	for time, s := range p {
		if int(s.Car) == car {
			continue
		}
		low, high := len(t.Cells), -1
		r.work += s.Distance()
		for _, cell := range r.Swept(s) {
			if i := int(r.index[cell]) - 1; i >= 0 {
				low, high = min(low, i), i
			}
		}
		if high < 0 {
			continue
		}
		r.spread(car, time, late)
		for position := max(low-t.Length+1, 0); position <= min(high, t.Last()); position++ {
			r.best[position].weight = unreachable
		}
		r.block(int(s.Car), s.From, false)
		r.block(int(s.Car), s.To, true)
	}
	r.spread(car, len(p), late)
	end := slices.MinFunc(r.best, func(a, b route) int { return cmp.Compare(a.weight, b.weight) })
	if car == 0 {
		end = r.best[r.Goal]
	}
	return r.merge(p, car, end.last)
}

func (r *router) block(car int, position uint8, blocked bool) {
	for _, cell := range r.Tracks[car].Covered(int(position)) {
		if i := r.index[cell]; i > 0 {
			r.blocked[i-1] = blocked
		}
	}
}

// spread lets the car make one slide, at the given time, from every position.
func (r *router) spread(car, time int, late bool) {
	r.work += 8 * len(r.best)
	setOff := slideWeight(r.Model, 0)
	perCell, length := slideWeight(r.Model, 1)-setOff, r.Tracks[car].Length
	for dir := -1; dir <= 1; dir += 2 {
		position, front := 0, length-1
		if dir < 0 {
			position, front = len(r.best)-1, 0
		}
		moving, from := route{unreachable, -1}, 0
		for ; uint(position) < uint(len(r.best)); position += dir {
			here := &r.best[position]
			moving.weight += perCell
			if r.blocked[position+front] {
				moving.weight = unreachable
			}
			if moving.weight < here.weight || late && moving.weight == here.weight && moving.weight < unreachable {
				r.legs = append(r.legs, leg{model.Slide{Car: uint8(car), From: uint8(from), To: uint8(position)}, int32(time), moving.last})
				*here = route{moving.weight, int32(len(r.legs) - 1)}
			} else if here.weight+setOff < moving.weight {
				moving, from = route{here.weight + setOff, here.last}, position
			}
		}
	}
}

// merge puts the route that ends with a leg in place of the car's slides.
func (r *router) merge(p model.Plan, car int, last int32) model.Plan {
	merged := r.spare[:0]
	for time := len(p); time >= 0; time-- {
		if time < len(p) && int(p[time].Car) != car {
			merged = append(merged, p[time])
		}
		for ; last >= 0 && int(r.legs[last].time) == time; last = r.legs[last].previous {
			merged = append(merged, r.legs[last].Slide)
		}
	}
	slices.Reverse(merged)
	r.spare = p
	return merged[:slices.IndexFunc(merged, r.Exits)+1]
}

// withoutLoops cuts out what lies between two visits to one state.
func withoutLoops(m *model.Model, p model.Plan) model.Plan {
	const longestWorthIt = 5000 // until a walk is tidied, idle cars hide its loops
	if len(p) > longestWorthIt {
		return p
	}
	at := slices.Clone(m.Start)
	lastVisit, states := map[string]int{}, make([]string, len(p)+1)
	for time := range states {
		states[time] = string(at)
		lastVisit[states[time]] = time
		if time < len(p) {
			at[p[time].Car] = p[time].To
		}
	}
	kept := p[:0]
	for time := lastVisit[states[0]]; time < len(states)-1; time = lastVisit[states[time+1]] {
		kept = append(kept, p[time])
	}
	return kept
}
