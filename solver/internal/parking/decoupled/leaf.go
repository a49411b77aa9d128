package decoupled

import (
	"slices"

	"valet/solver/internal/parking/model"
)

// leaf is the cars of one track, as an automaton. Its states are pricings, and its
// input is the cells that the centre enters and leaves. It is built as it is needed.
type leaf struct {
	*account
	field             // of a state: the number of its pricing
	cells    []int32  // its track; a set of them is a word
	layouts  []layout // the first is the start
	pricings []pricing
	numbers  map[pricingKey]int
}

// layout is one way to park a leaf's cars.
type layout struct {
	covered uint64
	moves   []move
}

// move leads to another layout, at a cost of one.
type move struct {
	model.Slide
	swept uint64
	to    int
}

// pricing is what each layout of one room costs, above the cheapest. A room is
// layouts that lead to each other while the centre stays where it is.
type pricing struct {
	closed uint64      // the cells under the centre
	room   int         // by its first layout
	prices []uint8     // by layout
	after  [][]outcome // by cell: when the centre enters or leaves it
}

type pricingKey struct {
	closed uint64
	prices string
}

// outcome is a pricing, and what its cheapest layout has cost on the way there.
type outcome struct{ pricing, cost int }

const (
	// mostLayouts keeps every price below unreachable.
	mostLayouts, unreachable = 128, 255
	pricingBits              = 16
)

// newLeaf is nil if the cars' track is too long, or has too many layouts.
func newLeaf(m *model.Model, cars []int, shared *account) *leaf {
	l := &leaf{account: shared, cells: m.Tracks[cars[0]].Cells, numbers: map[pricingKey]int{}}
	b := m.Only(cars).NewBoard()
	swept := func(car, from, to int) uint64 { return 1<<(max(from, to)+b.Tracks[car].Length) - 1<<min(from, to) }
	for states := []string{string(b.At)}; len(l.layouts) < len(states); {
		if len(l.cells) > 64 || len(states) > mostLayouts {
			return nil
		}
		var here layout
		b.Load(model.State(states[len(l.layouts)]))
		for car, position := range b.At {
			from := int(position)
			here.covered |= swept(car, from, from)
			for to, dir := range (model.Interval{Low: b.Limit(car, -1), High: b.Limit(car, 1)}).Outwards(from) {
				if m.Steps && to != from+dir {
					continue
				}
				next := slices.Clone(b.At)
				next[car] = uint8(to)
				number := slices.Index(states, string(next))
				if number < 0 {
					number, states = len(states), append(states, string(next))
				}
				here.moves = append(here.moves, move{model.Slide{Car: uint8(cars[car]), From: position, To: uint8(to)}, swept(car, from, to), number})
			}
		}
		l.layouts = append(l.layouts, here)
		l.Spend(len(here.moves) * (100 + 2*len(states)))
	}
	return l
}

// from prices the layouts by their distance from one of them.
func (l *leaf) from(layout int, closed uint64) []uint8 {
	prices := slices.Repeat([]uint8{unreachable}, len(l.layouts))
	prices[layout] = 0
	l.spread(prices, closed)
	return prices
}

// spread lowers the prices to what moves over the open cells allow.
func (l *leaf) spread(prices []uint8, closed uint64) {
	for fell := true; fell; {
		fell = false
		for i, layout := range l.layouts {
			if prices[i] == unreachable {
				continue
			}
			for _, m := range layout.moves {
				if m.swept&closed == 0 && prices[i]+1 < prices[m.to] {
					prices[m.to], fell = prices[i]+1, true
				}
			}
			l.Spend(5 + 2*len(layout.moves))
		}
	}
}

// number finds or makes the pricing of one room's prices, which it keeps.
func (l *leaf) number(prices []uint8, closed uint64) outcome {
	least := slices.Min(prices)
	for i := range prices {
		if prices[i] != unreachable {
			prices[i] -= least
		}
	}
	key := pricingKey{closed, string(prices)}
	number, known := l.numbers[key]
	if !known {
		number = len(l.pricings)
		room := slices.IndexFunc(prices, func(price uint8) bool { return price != unreachable })
		l.numbers[key], l.pricings = number, append(l.pricings, pricing{closed, room, prices, make([][]outcome, len(l.cells))})
		l.take(200 + 2*len(prices) + 48*len(l.cells))
		l.full = l.full || len(l.pricings) >= 1<<pricingBits/2 // the rest is for the batch in hand
	}
	l.Spend(600)
	return outcome{number, int(least)}
}

// toggle lists what becomes of a pricing when the centre enters or leaves a cell.
// Leaving has one outcome. Entering has one for each way in which the leaf's cars
// can have gone to the two sides of the cell.
func (l *leaf) toggle(number, cell int) []outcome {
	if known := l.pricings[number].after[cell]; known != nil {
		return known
	}
	closed, outcomes := l.pricings[number].closed^1<<cell, []outcome{}
	left := slices.Clone(l.pricings[number].prices)
	for i, layout := range l.layouts {
		if left[i] == unreachable || layout.covered&closed != 0 {
			continue
		}
		prices := l.from(i, closed) // only to find the room
		for k := range prices {
			if prices[k] != unreachable {
				prices[k], left[k] = left[k], unreachable
			}
		}
		l.spread(prices, closed)
		outcomes = append(outcomes, l.number(prices, closed))
	}
	l.pricings[number].after[cell] = outcomes
	return outcomes
}

// excess is the most by which a layout costs more in p than in q, and in q than in p.
func (p *pricing) excess(q *pricing) (over, under int) {
	for i, price := range p.prices {
		difference := int(price) - int(q.prices[i])
		over, under = max(over, difference), max(under, -difference)
	}
	return over, under
}

// unwind follows a layout's price down as far as moves in this room explain it, and
// adds those moves to a plan that is being written backwards. The layout that it
// ends at had its price before the centre's last move.
func (l *leaf) unwind(p *pricing, layout int, backwards model.Plan) (int, model.Plan) {
	for {
		moves := l.layouts[layout].moves
		i := slices.IndexFunc(moves, func(m move) bool { return m.swept&p.closed == 0 && p.prices[m.to] < p.prices[layout] })
		if i < 0 {
			return layout, backwards
		}
		layout, backwards = moves[i].to, append(backwards, model.Slide{Car: moves[i].Car, From: moves[i].To, To: moves[i].From})
	}
}
