package testset

import (
	"slices"
	"strings"

	"valet/solver/internal/testcase"
)

const (
	side  = 3
	cells = side * side
	blank = 'x'
)

// board is a position of Eight, row by row.
type board [cells]byte

func goal() board { return board([]byte("12345678x")) }

func (b board) String() string { return strings.Join(strings.Split(string(b[:]), ""), " ") + "\n" }

func (b board) find(tile byte) int { return slices.Index(b[:], tile) }

func (b board) swapped(i, j int) board {
	b[i], b[j] = b[j], b[i]
	return b
}

// distance is the Manhattan distance between two cells.
func distance(i, j int) int {
	rows, cols := i/side-j/side, i%side-j%side
	return max(rows, -rows) + max(cols, -cols)
}

func (b board) neighbours() []board {
	next, from := make([]board, 0, 4), b.find(blank)
	for cell := range b {
		if distance(cell, from) == 1 {
			next = append(next, b.swapped(cell, from))
		}
	}
	return next
}

// twin has two tiles swapped, so just one of the two can be solved.
func (b board) twin() board { return b.swapped(b.find('7'), b.find('8')) }

// table is every board that can be solved.
type table struct {
	moves  map[board]int // of its shortest answer
	layers [][]board     // by that number
}

func newTable() *table {
	t := &table{moves: map[board]int{goal(): 0}}
	for layer := []board{goal()}; len(layer) > 0; {
		t.layers = append(t.layers, layer)
		var next []board
		for _, b := range layer {
			for _, n := range b.neighbours() {
				if _, seen := t.moves[n]; !seen {
					t.moves[n], next = len(t.layers), append(next, n)
				}
			}
		}
		layer = next
	}
	return t
}

// testCase is a board, with the table that says how it is solved.
type testCase struct {
	board
	*table
}

// Fair is true: Eight has so few boards that any can be searched.
func (testCase) Fair() bool { return true }

// Simpler has the boards along a shortest answer: this one's, or else its twin's.
func (c testCase) Simpler() (all []testcase.Case) {
	b, restore := c.board, func(b board) board { return b }
	if _, solvable := c.moves[b]; !solvable {
		b, restore = b.twin(), board.twin
	}
	for c.moves[b] > 0 {
		b = slices.MinFunc(b.neighbours(), func(x, y board) int { return c.moves[x] - c.moves[y] })
		all = append(all, testCase{restore(b), c.table})
	}
	slices.Reverse(all)
	return all
}
