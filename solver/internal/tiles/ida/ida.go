// Package ida finds shortest answers by IDA*, which is depth-first search to one
// length after another, cut off by an admissible heuristic. That is Manhattan
// distance with linear conflicts at first, and additive pattern databases once a
// board proves hard (Felner, Korf and Hanan, "Additive Pattern Database
// Heuristics", JAIR 22, 2004). It may use board and search.
package ida

import (
	"math"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
)

// iteration is a search that tries every path of a length. All of them find
// the same answer: of the shortest, the first in the order of directions.
type iteration interface {
	// bound is a length that no answer is shorter than.
	bound() int
	// within is asked for rising lengths, until one is not too short. It gives
	// up once the budget has spent giveUpAt, and may then be asked again.
	within(length int, giveUpAt int64) ([]board.Direction, outcome)
}

type outcome uint8

const (
	tooShort outcome = iota
	found
	gaveUp
)

const (
	manhattanPatience = 20_000_000 // work after which a board is worth tables
	endless           = math.MaxInt64 / 2
)

// searchBytes covers what a search with tables needs beside them.
const searchBytes = 4 << 20

// deepening finds the shortest answer by ruling out one length after another.
type deepening struct {
	*board.Position
	budget   *search.Budget
	search   iteration
	length   int       // no answer is shorter
	onLength func(int) // told whenever that rises
	path     []board.Direction
	proven   bool
}

// Solve returns the shortest answer, unless the budget runs out first. It calls
// raise with each length that no answer is shorter than.
func Solve(p *board.Position, budget *search.Budget, raise func(length int)) (path []board.Direction, proven bool) {
	d := deepening{Position: p, budget: budget, onLength: raise}
	d.run()
	return d.path, d.proven
}

// run starts with the best search that needs no waiting, and moves on to better
// ones as the board turns out to be hard.
func (p *deepening) run() {
	p.search = newManhattanSearch(p.Position, p.budget)
	if p.Cells() <= MaxPatternCells {
		ready, patience := len(partitions)-1, int64(manhattanPatience)
		for ; ready >= 0; ready-- {
			if cache.holds(views(p.Position, partitions[ready])) && p.adopt(partitions[ready]) {
				patience = partitions[ready].patience
				break
			}
		}
		for _, scheme := range partitions[ready+1:] {
			if p.deepen(patience) {
				return
			}
			if !p.adopt(scheme) {
				break
			}
			patience = scheme.patience
		}
	}
	p.deepen(endless)
}

// adopt goes over to a partition's tables, if they fit and get built.
func (p *deepening) adopt(scheme partition) bool {
	views := views(p.Position, scheme)
	tables := cache.take(views, p.budget)
	if tables == nil {
		return false
	}
	if _, reserved := p.search.(*batchedSearch); !reserved {
		p.budget.Reserve(searchBytes)
	}
	p.search = newBatchedSearch(p.Position, views, tables, p.budget)
	return true
}

// deepen searches for some work, and reports whether there is no more to do.
// Lengths go up in twos, since every move changes the colour of the blank's cell.
func (p *deepening) deepen(work int64) bool {
	giveUpAt := p.budget.Spent() + work
	for p.length = max(p.length, p.search.bound()); ; p.length += 2 {
		p.onLength(p.length)
		if p.budget.Stopped() || p.length > deepestProof {
			return true
		}
		switch path, outcome := p.search.within(p.length, giveUpAt); outcome {
		case found:
			p.path, p.proven = path, true
			return true
		case gaveUp:
			return p.budget.Stopped()
		}
	}
}
