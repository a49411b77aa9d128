package tiles

import (
	"math"

	"valet/solver/internal/puzzle"
)

// exhaustive is a search that tries every path of a length. All of them find
// the same answer: of the shortest, the first in the order of ways.
type exhaustive interface {
	// bound is a length that no answer is shorter than.
	bound() int
	// within is asked for rising lengths, until one is not too short. It gives
	// up once the budget has spent giveUpAt, and may then be asked again.
	within(length int, giveUpAt int64) ([]way, outcome)
}

type outcome uint8

const (
	tooShort outcome = iota
	found
	gaveUp
)

// The work after which a search makes way for one with better tables. Each is
// a fraction of what those take to build.
const (
	conflictPatience = 20_000_000
	tablePatience    = 1_500_000_000
	endless          = math.MaxInt64 / 2
)

// searchBytes covers what a search with tables needs beside them.
const searchBytes = 4 << 20

// prover finds the shortest answer by ruling out one length after another.
type prover struct {
	*position
	budget   *puzzle.Budget
	length   int       // no answer is shorter
	onLength func(int) // told whenever that rises
	path     []way
	proven   bool
}

// run starts with the best search that needs no waiting, and moves on to better
// ones as the board turns out to be hard.
func (p *prover) run() {
	var search exhaustive = newConflictSearch(p.position, p.budget)
	if p.cells() <= patternCells {
		ready := len(splits) - 1
		for ready >= 0 && !shelf.holds(p.views(splits[ready])) {
			ready--
		}
		if ready < 0 && p.deepen(search, conflictPatience) {
			return
		}
		if search = p.upgrade(search, splits[:max(ready, 0)+1]); p.deepen(search, tablePatience) {
			return
		}
		if ready < len(splits)-1 {
			search = p.upgrade(search, splits[max(ready, 0)+1:])
		}
	}
	p.deepen(search, endless)
}

// upgrade returns a search with the last of the splits that fits, or else the old one.
func (p *prover) upgrade(old exhaustive, cuts []split) exhaustive {
	for i := len(cuts) - 1; i >= 0 && !p.budget.Stopped(); i-- {
		views := p.views(cuts[i])
		if tables := shelf.take(views, p.budget); tables != nil {
			if _, reserved := old.(*bundleSearch); !reserved {
				p.budget.Reserve(searchBytes)
			}
			return newBundleSearch(p.position, views, tables, p.budget)
		}
	}
	return old
}

// deepen searches for some work, and reports whether there is no more to do.
// Lengths go up in twos, since every move changes the colour of the blank's cell.
func (p *prover) deepen(search exhaustive, work int64) bool {
	giveUpAt := p.budget.Spent() + work
	for p.length = max(p.length, search.bound()); ; p.length += 2 {
		if p.onLength(p.length); p.budget.Stopped() || p.length > deepestProof {
			return true
		}
		switch path, outcome := search.within(p.length, giveUpAt); outcome {
		case found:
			p.path, p.proven = path, true
			return true
		case gaveUp:
			return p.budget.Stopped()
		}
	}
}
