package picture

import (
	"image"
	"math"

	"valet/solver/internal/parking/picture/nets"
)

// A piece is an empty cell, a wall or a car.
type piece struct {
	image.Rectangle
	label int // of its first cell
}

func (p piece) isCar() bool { return p.label > nets.Wall }

// A tiling covers a lot with pieces. Its cost is the negative logarithm of its probability.
type tiling struct {
	pieces []piece
	cost   float64
}

// shapes are the pieces at the origin, each with what it costs beyond its cells: long cars are rare.
var shapes = func() []shape {
	all := []shape{{piece{image.Rect(0, 0, 1, 1), nets.Empty}, 0}, {piece{image.Rect(0, 0, 1, 1), nets.Wall}, 1}}
	for i, cost := range [...]float64{0, 0, 4, 6} {
		all = append(all, shape{piece{image.Rect(0, 0, i+2, 1), nets.Left}, cost}, shape{piece{image.Rect(0, 0, 1, i+2), nets.Top}, cost})
	}
	return all
}()

type shape struct {
	piece
	cost float64
}

// price is the cost of a piece's cells.
func (l *lot) price(p piece) (cost float64) {
	width, height := p.Dx(), p.Dy()
	for i := range width * height {
		label := p.label
		if p.isCar() {
			label = nets.Part(i, width, height)
		}
		cost -= float64(l.at(p.Min.Add(image.Pt(i%width, i/width)))[label])
	}
	return cost
}

// A partial tiling covers all the cells before some cell, in reading order, and a few after it.
type partial struct {
	covered uint64 // a bit for that cell and each that follows
	cost    float64
	last    piece
	before  *partial
}

// tile finds the cheapest tiling without a banned car, if one costs less than limit.
// It is dynamic programming on a broken profile, which keeps only the cheapest few profiles at each cell.
func (l *lot) tile(banned image.Rectangle, limit float64) tiling {
	beam := []*partial{{}}
	for i := range l.cols * l.rows {
		var next []*partial
		for _, p := range beam {
			if p.covered&1 != 0 {
				next = admit(next, partial{p.covered >> 1, p.cost, p.last, p.before})
			}
		}
		for _, s := range shapes {
			s.Rectangle = s.Add(image.Pt(i%l.cols, i/l.cols))
			if !s.In(l.cells()) || s.Rectangle == banned {
				continue
			}
			cost, cells := s.cost+l.price(s.piece), uint64(1)<<s.Dx()-1
			for range s.Dy() - 1 {
				cells |= cells << l.cols
			}
			for _, p := range beam {
				if p.covered&cells == 0 && p.cost+cost < limit {
					next = admit(next, partial{(p.covered | cells) >> 1, p.cost + cost, s.piece, p})
				}
			}
		}
		beam = next
	}
	if len(beam) == 0 {
		return tiling{cost: math.Inf(1)}
	}
	t := tiling{cost: beam[0].cost}
	for p := beam[0]; p.before != nil; p = p.before {
		t.pieces = append(t.pieces, p.last)
	}
	return t
}

// admit adds a partial tiling to a beam, which has the cheapest first and one for each profile.
func admit(beam []*partial, p partial) []*partial {
	const width = 48
	if len(beam) == width && p.cost >= beam[width-1].cost {
		return beam
	}
	i := 0
	for i < len(beam) && beam[i].covered != p.covered {
		i++
	}
	switch {
	case i == width:
		i--
	case i == len(beam):
		beam = append(beam, nil)
	case p.cost >= beam[i].cost:
		return beam
	}
	for ; i > 0 && beam[i-1].cost > p.cost; i-- {
		beam[i] = beam[i-1]
	}
	beam[i] = new(p)
	return beam
}

// cars lists the cars in reading order.
func (t *tiling) cars() (cars []image.Rectangle) {
	for i := len(t.pieces) - 1; i >= 0; i-- {
		if t.pieces[i].isCar() {
			cars = append(cars, t.pieces[i].Rectangle)
		}
	}
	return cars
}

// empties counts the empty cells.
func (t *tiling) empties() (count int) {
	for _, p := range t.pieces {
		if p.label == nets.Empty {
			count++
		}
	}
	return count
}
