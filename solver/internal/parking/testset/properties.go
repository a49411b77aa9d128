package testset

import (
	"slices"
	"sort"
)

// The properties here do not depend on the order in which a program tries moves, so they
// still hold after a lot is turned and its cars are renamed. They are only tested on a lot
// whose states are known to be few.

// fails reports whether a search by some rules finds no answer.
func (l lot) fails(r rules) bool {
	r.stopsAtAnswer = true
	return l.search(r, mostStates).length == 0
}

// needs reports whether every answer has a move of some kind.
func (l lot) needs(kind func(move) bool) bool { return l.fails(rules{forbids: kind}) }

func (l lot) needsCar(i int) bool { return l.needs(func(m move) bool { return m.car == i }) }

// needsOne reports whether some car of a kind has to move, other than the target.
func (l lot) needsOne(kind func(car) bool) bool {
	for i, c := range l.cars {
		if i > 0 && kind(c) && l.needsCar(i) {
			return true
		}
	}
	return false
}

// needed lists up to so many cars that have to move, other than the target.
func (l lot) needed(most int) (cars []int) {
	for i := 1; i < len(l.cars) && len(cars) < most; i++ {
		if l.needsCar(i) {
			cars = append(cars, i)
		}
	}
	return cars
}

// needsTouchingPair reports whether two cars that stand end to end both have to move.
func (l lot) needsTouchingPair() bool {
	for i, c := range l.cars {
		k := slices.IndexFunc(l.cars, func(next car) bool { return next.down == c.down && next.cell(0) == c.cell(c.length) })
		if i > 0 && k > 0 && l.needsCar(i) && l.needsCar(k) {
			return true
		}
	}
	return false
}

// sharesLane reports whether a car lies along the target's row.
func (l lot) sharesLane(c car) bool { return !c.down && c.row == l.cars[0].row }

// ahead gives the number of a car between the target and the exit in its lane, or -1.
func (l lot) ahead() int {
	return slices.IndexFunc(l.cars, func(c car) bool { return l.sharesLane(c) && c.col > l.cars[0].col })
}

// anotherCouldLeave reports whether a car ahead of the target could take the
// exit, and so let the target follow, if the rules allowed it.
func (l lot) anotherCouldLeave() bool {
	i := l.ahead()
	if i < 0 {
		return false
	}
	swapped, gone := l.clone(), l.clone()
	swapped.cars[0], swapped.cars[i] = l.cars[i], l.cars[0]
	gone.cars = slices.Delete(gone.cars, i, i+1)
	return !swapped.fails(rules{}) && !gone.fails(rules{})
}

// beginsTwice reports whether nothing else can move until one car has made two steps.
func (l lot) beginsTwice(i int) bool {
	second := func(m move) bool { return m.car == i && m.to*m.to > 1 }
	alone := l.search(rules{forbids: func(m move) bool { return m.car != i || second(m) }}, mostStates)
	return i > 0 && l.search(rules{forbids: second}, mostStates).states == alone.states
}

// misleadsAStar reports whether A* must find a longer answer first, however it
// breaks ties. Its estimate is so many half steps for each cell to the exit, and
// for each car in the way. A* finds an answer whose costliest state is cheapest,
// so this seeks the least bound on the cost that leaves any answer.
func (l lot) misleadsAStar(shortest, perCell, perBlocker int) bool {
	within := func(bound int) (length int) {
		return l.search(rules{stopsAtAnswer: true, skips: func(depth int, at []int8) bool {
			cells, blockers := l.wayOut(at)
			return 2*depth+perCell*cells+perBlocker*blockers > bound
		}}, mostStates).length
	}
	least := sort.Search(2*shortest+(perCell+perBlocker)*l.width, func(bound int) bool { return within(bound) > 0 })
	return within(least) > shortest
}

// wayOut counts the target's steps to the exit, and the cars that cross its way.
func (l lot) wayOut(at []int8) (cells, blockers int) {
	target := l.cars[0]
	next := target.col + int(at[0]) + target.length
	for i, c := range l.cars {
		if top := c.row + int(at[i]); c.down && c.col >= next && top <= target.row && target.row < top+c.length {
			blockers++
		}
	}
	return l.width + 1 - next, blockers
}

// confuses reports whether a search with some faulty key finds no answer, by
// steps or by slides, and whichever state of two it may keep.
func (l lot) confuses(carKey func(int, car) uint64) bool {
	for _, slides := range []bool{false, true} {
		if found := l.search(rules{stopsAtAnswer: true, slides: slides, carKey: carKey}, mostStates); found.length > 0 || found.tied {
			return false
		}
	}
	return true
}

// cellsOnly remembers which cells are taken, but not by which car.
func cellsOnly(_ int, c car) (key uint64) {
	for k := range c.length {
		key += hash(-1, c.cell(k).Row, c.cell(k).Col)
	}
	return key
}

// cellsAndTarget also remembers where the target is.
func cellsAndTarget(i int, c car) uint64 {
	if i == 0 {
		return hash(0, c.row, c.col)
	}
	return cellsOnly(i, c)
}
