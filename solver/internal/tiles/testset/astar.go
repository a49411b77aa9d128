package testset

import (
	"bytes"
	"slices"
)

// These functions say which boards expose the mistakes that are made in A*.

// manhattan is the sum of the tiles' distances from home.
func manhattan(b board) (sum int) {
	for cell, tile := range b {
		if tile != blank {
			sum += distance(cell, int(tile-'1'))
		}
	}
	return sum
}

// misleads reports whether A* with an estimate that can be too high must find a
// longer answer first, however it breaks ties.
func (t *table) misleads(start board, estimate func(board) int) bool {
	// within reports whether some answer has at most so many moves, and no board
	// on its way whose cost and estimate come to more than the bound.
	var within func(b board, cost, moves, bound int) bool
	within = func(b board, cost, moves, bound int) bool {
		if cost+t.moves[b] > moves || cost+estimate(b) > bound {
			return false
		}
		return t.moves[b] == 0 || slices.ContainsFunc(b.neighbours(), func(next board) bool { return within(next, cost+1, moves, bound) })
	}
	shortest := t.moves[start]
	bound := shortest
	for !within(start, 0, shortest, bound) {
		bound++
	}
	return within(start, 0, shortest+2, bound-1)
}

// needsReopening reports whether A* finds a longer answer if it keeps the first path to
// each board, as breadth-first search may. That depends on how it breaks ties, so this
// tries the usual rules: by age, and by the board itself.
func (t *table) needsReopening(start board) bool {
	byTiles := func(a, b board) int { return bytes.Compare(a[:], b[:]) }
	for _, choose := range []func(tied []board) int{
		func([]board) int { return 0 },
		func(tied []board) int { return len(tied) - 1 },
		func(tied []board) int { return slices.Index(tied, slices.MinFunc(tied, byTiles)) },
		func(tied []board) int { return slices.Index(tied, slices.MaxFunc(tied, byTiles)) },
	} {
		if withoutReopening(start, choose, false) == t.moves[start] || withoutReopening(start, choose, true) == t.moves[start] {
			return false
		}
	}
	return true
}

// withoutReopening is the length of the answer that such an A* finds. It tries the
// moves in reading order, or backwards.
func withoutReopening(start board, choose func(tied []board) int, backwards bool) int {
	moves, queues := map[board]int{start: 0}, map[int][]board{manhattan(start): {start}}
	for cost := manhattan(start); ; cost += 2 { // a move adds 0 or 2
		for len(queues[cost]) > 0 {
			i := choose(queues[cost])
			b := queues[cost][i]
			if queues[cost] = slices.Delete(queues[cost], i, i+1); b == goal() {
				return moves[b]
			}
			neighbours := b.neighbours()
			if backwards {
				slices.Reverse(neighbours)
			}
			for _, next := range neighbours {
				if _, seen := moves[next]; !seen {
					moves[next] = moves[b] + 1
					total := moves[next] + manhattan(next)
					queues[total] = append(queues[total], next)
				}
			}
		}
	}
}
