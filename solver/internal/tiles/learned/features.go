package learned

import (
	"sync"

	"valet/solver/internal/tiles/board"
)

// vector is so many columns and rows.
type vector struct{ x, y int }

// symmetries counts the ways to turn and mirror a square.
const symmetries = 8

func (v vector) turned(symmetry int) vector {
	v.x, v.y = v.x*(1-symmetry&1*2), v.y*(1-symmetry&2)
	if symmetry&4 != 0 {
		v.x, v.y = v.y, v.x
	}
	return v
}

// around is the offsets to a cell's neighbours.
var around = [...]vector{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// symbol is what a cell holds: a tile, known only by its offset from home, up to farthest
// columns and rows; or the blank; or, off the board, a wall.
type symbol uint8

const (
	farthest = 3
	span     = 2*farthest + 1

	atHome  symbol = span * span / 2
	blank   symbol = span * span
	wall           = blank + 1
	symbols        = wall + 1
)

func symbolOf(toHome vector) symbol {
	clip := func(n int) int { return min(max(n, -farthest), farthest) + farthest }
	return symbol(clip(toHome.y)*span + clip(toHome.x))
}

func (s symbol) turned(symmetry int) symbol {
	if s >= blank {
		return s
	}
	return symbolOf(vector{int(s%span) - farthest, int(s/span) - farthest}.turned(symmetry))
}

// Feature is the number of a weight. Feature 0 has none: it stands for all that is as
// it should be.
type Feature = uint16

// numbering gives features that are mirror images of each other the same number.
type numbering struct {
	pairs     [3][3][symbols][symbols]Feature // two neighbours, by the offset from the first to the second
	cells     places                          // by the offset from a cell to the blank's home
	homes     places                          // by the offset from a tile's home to the corner farthest from the blank's
	distances [MaxSide][MaxSide]Feature       // a tile's whole offset from home
	count     int
}

// places has a feature for each symbol in each part of a board.
type places [2 * MaxSide][2 * MaxSide][wall]Feature

func (p *places) at(offset vector, s symbol) *Feature {
	return &p[offset.y+MaxSide][offset.x+MaxSide][s]
}

func (n *numbering) pair(offset vector, a, b symbol) *Feature {
	return &n.pairs[offset.y+1][offset.x+1][a][b]
}

func (n *numbering) distance(offset vector) *Feature {
	return &n.distances[board.Abs(offset.y)][board.Abs(offset.x)]
}

var numbers = sync.OnceValue(func() *numbering {
	n := &numbering{count: 1}
	number := func(image func(symmetry int) *Feature) {
		if *image(0) == 0 {
			for symmetry := range 2 * symmetries {
				*image(symmetry) = Feature(n.count)
			}
			n.count++
		}
	}
	for _, offset := range around {
		for a := range wall {
			for b := range symbols {
				if a == atHome && (b == atHome || b == wall) || a == blank && b == blank {
					continue
				}
				number(func(k int) *Feature {
					if k >= symmetries && b != wall { // the same pair, from its other end
						return n.pair(vector{-offset.x, -offset.y}.turned(k), b.turned(k), a.turned(k))
					}
					return n.pair(offset.turned(k), a.turned(k), b.turned(k))
				})
			}
		}
	}
	for i := range MaxSide * MaxSide {
		offset := vector{i % MaxSide, i / MaxSide}
		for s := range wall {
			if s != atHome {
				number(func(k int) *Feature { return n.cells.at(offset.turned(k), s.turned(k)) })
				number(func(k int) *Feature { return n.homes.at(offset.turned(k), s.turned(k)) })
			}
		}
		if i > 0 {
			number(func(k int) *Feature { return n.distance(offset.turned(k)) })
		}
	}
	return n
})

// FeatureCount is one more than the highest feature.
func FeatureCount() int { return numbers().count }

// DistanceFeature is that of a tile which is so many columns and rows from its home.
func DistanceFeature(columns, rows int) Feature { return *numbers().distance(vector{columns, rows}) }

// Features lists the features of a board, each as often as the board has it.
func (e *Estimator) Features(tiles []board.Tile, list []Feature) []Feature {
	n := numbers()
	for cell, t := range tiles {
		own := e.ownFeatures(t, cell)
		list = append(list, own[:]...)
		for k, next := range e.neighbours[cell] {
			if int(next.row) > cell { // each pair once, and every wall
				list = append(list, *n.pair(around[k], e.symbols[cell][t], e.symbols[next.row][tiles[next.cell]]))
			}
		}
	}
	return list
}

// ownFeatures are those of a tile in a cell, whatever its neighbours.
func (e *Estimator) ownFeatures(t board.Tile, cell int) [3]Feature {
	n, s := numbers(), e.symbols[cell][t]
	if s == blank {
		return [3]Feature{*n.cells.at(e.offset(cell, e.Home), s)}
	}
	return [3]Feature{*n.cells.at(e.offset(cell, e.Home), s), *n.homes.at(e.offset(int(t), e.farCorner), s), *n.distance(e.offset(cell, int(t)))}
}

func (e *Estimator) offset(from, to int) vector {
	return vector{int(e.Cols[to]) - int(e.Cols[from]), int(e.Rows[to]) - int(e.Rows[from])}
}
