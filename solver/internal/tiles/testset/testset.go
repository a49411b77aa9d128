// Package testset makes boards of Eight that expose the mistakes in other
// people's programs. It lists all that can be solved, and picks at random among
// those with some property. It may use testcase alone.
package testset

import (
	"iter"
	"slices"

	"valet/solver/internal/testcase"
)

// Generator makes inputs for Eight, as the exercise HDU 1043 has them: a board to a line.
type Generator struct{}

// PerInput is enough to expose a program that keeps state from one board to the next.
func (Generator) PerInput() int { return 5 }

// Input has a line for each board.
func (Generator) Input(cases []testcase.Case) string { return testcase.Join(cases, "") }

// Cases yields a board for each recipe, and then random ones.
func (Generator) Cases(random testcase.Random) iter.Seq[testcase.Case] {
	return func(yield func(testcase.Case) bool) {
		t := newTable()
		for i, recipes := 0, t.recipes(); ; i++ {
			r := recipe{most: len(t.layers) - 1, twin: random.IntN(4) == 0}
			if i < len(recipes) {
				r = recipes[i]
			}
			if !yield(testCase{t.pick(random, r), t}) {
				return
			}
		}
	}
}

// recipe describes one board of a set.
type recipe struct {
	least, most int              // moves, of which each number is equally likely
	twin        bool             // two of its tiles are then swapped, so that it has no answer
	has         func(board) bool // if anything more is asked of it
}

// recipes are the boards of a set, roughly from easy to hard. Each comment says
// what the board has, and which mistake that exposes.
func (t *table) recipes() []recipe {
	blankAt := func(cells ...int) func(board) bool {
		return func(b board) bool { return slices.Contains(cells, b.find(blank)) }
	}
	// The answer would be shorter if the blank could go through these cells, as it
	// can when an index runs off the end of a row or of the array.
	jump := func(path ...int) func(board) bool {
		return func(b board) bool {
			end := b
			for i, cell := range path[1:] {
				end = end.swapped(path[i], cell)
			}
			moves, solvable := t.moves[end]
			return b[path[0]] == blank && solvable && moves+len(path)-1 < t.moves[b]
		}
	}
	overestimates := func(percent int) func(board) bool {
		return func(b board) bool { return t.misleads(b, func(b board) int { return manhattan(b) * percent / 100 }) }
	}
	return []recipe{
		{0, 0, false, nil}, // no move is needed
		{1, 1, false, nil}, // the goal is tested a move too late
		{0, 2, true, nil},  // only 7 and 8 are swapped: part of the goal is enough

		// The blank is in each cell in turn, so a parity that counts it or its row
		// calls one of these unsolvable.
		{4, 8, false, func(b board) bool { return b[4] == blank && descents(b)%2 == 1 }}, // only neighbours are compared
		{7, 13, false, jump(5, 6)},
		{9, 15, false, jump(3, 2)},
		{8, 24, true, blankAt(3, 5)},
		{12, 16, false, jump(2, 3)},
		{12, 18, false, jump(6, 5)},
		{17, 21, false, func(b board) bool { return jump(1, 7, 6, 3, 0, 6)(b) && b[0]%2 == 0 }}, // parity leaves out the first tile
		{17, 21, false, func(b board) bool { return jump(7, 1, 0, 3, 6, 0)(b) && b[8]%2 == 1 }}, // or the last
		{8, 24, true, blankAt(1, 7)},
		{18, 22, false, jump(0, 8, 7, 4, 1, 0, 8)},
		{18, 22, false, func(b board) bool { return b[8] == blank && t.needsReopening(b) }}, // A* marks boards as it queues them

		{11, 25, false, inOrder},            // a board with no inversions is taken to be solved
		{14, 22, false, overestimates(200)}, // A* is weighted
		{18, 26, false, overestimates(150)},
		{26, 30, true, blankAt(0, 2, 4, 6, 8)}, // a search with no test of parity must still end
		{28, 30, false, nil},                   // a limit on depth or states
		{31, 31, false, nil},                   // the most that there are
	}
}

func (t *table) pick(random testcase.Random, r recipe) board {
	for {
		layer := t.layers[random.Between(r.least, r.most)]
		for i, first := 0, random.IntN(len(layer)); i < len(layer); i++ {
			switch b := layer[(first+i)%len(layer)]; {
			case r.has != nil && !r.has(b):
			case r.twin:
				return b.twin()
			default:
				return b
			}
		}
	}
}

// descents counts the tiles that are followed by a smaller one.
func descents(b board) (count int) {
	tiles := slices.DeleteFunc(b[:], func(tile byte) bool { return tile == blank })
	for i := range len(tiles) - 1 {
		if tiles[i] > tiles[i+1] {
			count++
		}
	}
	return count
}

func inOrder(b board) bool { return descents(b) == 0 }
