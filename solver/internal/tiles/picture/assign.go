package picture

import "math"

// An assignment gives each cell a different tile, so that their gains add up to most.
type assignment struct {
	gains  [][]float64 // by cell and tile
	cellOf []int       // by tile
	prices []float64   // of the tiles, at which no cell would rather have another
	gain   float64
}

// assign is the Hungarian method, by shortest augmenting paths.
func assign(gains [][]float64) *assignment {
	n := len(gains)
	a := &assignment{gains: gains, cellOf: make([]int, n), prices: make([]float64, n)}
	for tile := range n {
		a.cellOf[tile] = -1
	}
	for cell := range n {
		a.seat(cell, -1)
	}
	for tile, cell := range a.cellOf {
		a.gain += gains[cell][tile]
	}
	return a
}

// seat gives a cell any tile but a banned one. Other cells change theirs along the chain that loses least.
func (a *assignment) seat(cell, banned int) {
	n := len(a.gains)
	loss, before, settled := make([]float64, n), make([]int, n), make([]bool, n)
	for tile := range n {
		loss[tile] = math.MaxFloat64
	}
	last := -1 // Dijkstra's search has reached this tile, and goes on from its cell
	for from, base := cell, 0.0; ; {
		next := -1
		for tile := range n {
			if settled[tile] {
				continue
			}
			if l := base + a.prices[tile] - a.gains[from][tile]; l < loss[tile] && (last >= 0 || tile != banned) {
				loss[tile], before[tile] = l, last
			}
			if next < 0 || loss[tile] < loss[next] {
				next = tile
			}
		}
		last, from, settled[next] = next, a.cellOf[next], true
		if from < 0 {
			break
		}
		base = loss[last] + a.gains[from][last] - a.prices[last]
	}
	for tile := range n {
		if settled[tile] {
			a.prices[tile] += loss[last] - loss[tile]
		}
	}
	for ; before[last] >= 0; last = before[last] {
		a.cellOf[last] = a.cellOf[before[last]]
	}
	a.cellOf[last] = cell
}

// without is the best assignment in which a tile is in some other cell.
func (a *assignment) without(tile int) *assignment {
	b := &assignment{gains: a.gains, cellOf: append([]int(nil), a.cellOf...), prices: append([]float64(nil), a.prices...)}
	b.cellOf[tile] = -1
	b.seat(a.cellOf[tile], tile)
	for tile, cell := range b.cellOf {
		b.gain += b.gains[cell][tile]
	}
	return b
}
