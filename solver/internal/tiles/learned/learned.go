// Package learned estimates how many moves a board needs, by weights that train/ has
// fitted. It may use board.
package learned

import (
	_ "embed"
	"math"
	"sync"

	"valet/solver/internal/tiles/board"
)

// Each move takes a tile nearer to its home or farther, so a board needs its Manhattan
// distance, and two more moves for each that goes the wrong way. How many must do so
// depends mostly on how the offsets of neighbours from home fit together: the blank passes
// freely along a chain of tiles that each want the next one's cell, and not through
// two that want each other's. So the estimate adds a weight for each pair of
// neighbours, by their offsets from home, and some for each tile alone (features.go).
//
// A conflict matters little while the board is well mixed, since it may resolve on the
// way, and much at the end. So a feature has several weights, and their sums are
// blended by how far the board is from its goal.
//
// No feature depends on the board's size or its goal, and a move changes only those
// around two cells.

// MaxSide is the longest side of a board that has an estimate.
const MaxSide = 10

// OneMove is the estimate of one move.
const OneMove = 32

// Terms is how many weights a feature has.
const Terms = 3

// Weights are by feature, in parts of OneMove.
type Weights [][Terms]int

//go:embed weights.bin
var stored []byte

// Fitted is the model that Valet uses.
var Fitted = sync.OnceValue(func() *Model { return NewModel(decode(stored)) })

// storedUnit is an eighth of a move. Finer weights give no shorter answers.
const storedUnit = OneMove / 8

// Encode writes each weight as a signed byte.
func (w Weights) Encode() (data []byte) {
	for _, terms := range w {
		for _, weight := range terms {
			units := math.RoundToEven(float64(weight) / storedUnit)
			data = append(data, byte(int8(min(max(units, math.MinInt8), math.MaxInt8))))
		}
	}
	return data
}

func decode(data []byte) Weights {
	w := make(Weights, len(data)/Terms)
	for i, units := range data {
		w[i/Terms][i%Terms] = int(int8(units)) * storedUnit
	}
	return w
}

// Sums packs a board's Manhattan distance, and above it the sum of each term's
// weights, so that one addition changes them all.
type Sums int64

const distanceBits, termBits = 11, 17

// Distance is the Manhattan distance.
func (s Sums) Distance() int { return int(s & (1<<distanceBits - 1)) }

// Model is weights, ready to be looked up.
type Model struct {
	weights []Sums // by feature
	// What a symbol adds in place of the blank, by the offset to a neighbour and its symbol.
	beside [symbols][len(around)][64]Sums
}

// NewModel packs some weights.
func NewModel(w Weights) *Model {
	m, n := &Model{weights: make([]Sums, len(w))}, numbers()
	for feature, terms := range w {
		for i, weight := range terms {
			m.weights[feature] += Sums(weight) << (distanceBits + i*termBits)
		}
	}
	for a := range blank {
		for k, offset := range around {
			for b := range symbols {
				m.beside[a][k][b] = m.weights[*n.pair(offset, a, b)] - m.weights[*n.pair(offset, blank, b)]
			}
		}
	}
	return m
}

func (m *Model) sum(own [3]Feature) Sums {
	return m.weights[own[0]] + m.weights[own[1]] + m.weights[own[2]]
}

// Estimator is a model for boards of one shape and goal.
type Estimator struct {
	*Model
	*board.Position
	farCorner  int                                // from the blank's home
	symbols    [offBoard + 1][offBoard + 1]symbol // by cell and tile
	alone      [][offBoard + 1]Sums               // by cell and tile: what it adds in place of the blank
	neighbours [][len(around)]neighbour           // by cell
	blends     [][Terms]int32                     // by Manhattan distance
}

// neighbour is a cell and its row of symbols. Off the board any cell will do, since
// that row is all walls.
type neighbour struct{ cell, row uint8 }

// offBoard is more than any cell or tile. As a mask it spares the checks of an index.
const offBoard = 127

// WholeBlend is a term's part in the estimate if it counts in full.
const WholeBlend = 1 << 8

// For readies the model for a board with no side over MaxSide.
func (m *Model) For(p *board.Position) *Estimator {
	cells := p.Cells()
	e := &Estimator{Model: m, Position: p, alone: make([][offBoard + 1]Sums, cells), neighbours: make([][len(around)]neighbour, cells)}
	for cell := range cells {
		if p.Gap(cell, p.Home) > p.Gap(e.farCorner, p.Home) {
			e.farCorner = cell
		}
	}
	for cell := range cells {
		for t := range cells {
			e.symbols[cell][t] = symbolOf(e.offset(cell, t))
		}
		e.symbols[cell][p.Home], e.symbols[offBoard][cell] = blank, wall
		vacant := m.sum(e.ownFeatures(board.Tile(p.Home), cell))
		for t := range cells {
			e.alone[cell][t] = Sums(p.Gap(cell, t)) + m.sum(e.ownFeatures(board.Tile(t), cell)) - vacant
		}
		for k, offset := range around {
			e.neighbours[cell][k].row = offBoard
			if x, y := int(p.Cols[cell])+offset.x, int(p.Rows[cell])+offset.y; x >= 0 && x < p.Width && y >= 0 && y < p.Height {
				e.neighbours[cell][k] = neighbour{uint8(y*p.Width + x), uint8(y*p.Width + x)}
			}
		}
	}
	// The first term counts in full. The others' parts rise from -1 at the goal to 1 on a
	// well mixed 7×7 board, one by the Manhattan distance and one by its mean for a cell.
	// Square roots are the same on every processor.
	const mixedDistance, mixedPerTwoCells = 220, 9
	phase := func(part, whole int) int32 {
		return int32(math.Sqrt(float64(4*WholeBlend*WholeBlend*int64(part)/int64(whole)))) - WholeBlend
	}
	for distance := range cells * (p.Width + p.Height) {
		e.blends = append(e.blends, [Terms]int32{WholeBlend, min(phase(distance, mixedDistance), WholeBlend), phase(2*distance, mixedPerTwoCells*cells)})
	}
	return e
}

// Sums adds up a whole board.
func (e *Estimator) Sums(tiles []board.Tile) (s Sums) {
	for _, feature := range e.Features(tiles, nil) {
		s += e.weights[feature]
	}
	for cell, t := range tiles {
		s += Sums(e.Gap(cell, int(t)) * board.One(int(t) != e.Home))
	}
	return s
}

// Change is what it adds to a board's sums that a tile moves into the blank.
func (e *Estimator) Change(tiles []board.Tile, from, to uint16) Sums {
	t := tiles[from]
	tiles[from] = tiles[to] // lifted, it leaves two blanks
	change := e.putting(tiles, t, to) - e.putting(tiles, t, from)
	tiles[from] = t
	return change
}

// putting is what a tile adds in a blank cell.
func (e *Estimator) putting(tiles []board.Tile, t board.Tile, cell uint16) Sums {
	beside, next := &e.beside[e.symbols[cell&offBoard][t&offBoard]], &e.neighbours[cell]
	with := func(k int) Sums { return beside[k][e.symbols[next[k].row&offBoard][tiles[next[k].cell]&offBoard]&63] }
	return e.alone[cell][t&offBoard] + with(0) + with(1) + with(2) + with(3) + with(4) + with(5) + with(6) + with(7)
}

// Blend is each term's part in the estimate of a board.
func (e *Estimator) Blend(s Sums) *[Terms]int32 { return &e.blends[s.Distance()] }

// Estimate is the moves that a board needs, in parts of OneMove.
func (e *Estimator) Estimate(s Sums) int64 {
	total, rest := int64(s.Distance())*OneMove*WholeBlend, int64(s>>distanceBits)
	for _, part := range e.Blend(s) {
		term := rest << (64 - termBits) >> (64 - termBits)
		total, rest = total+term*int64(part), (rest-term)>>termBits
	}
	return total / WholeBlend
}
