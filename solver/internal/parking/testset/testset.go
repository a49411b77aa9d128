// Package testset makes lots that expose the mistakes in other people's programs.
//
// Random lots expose few: most take a move or two. So each lot of a set has a recipe,
// which is a property that makes certain wrong programs fail, and a model lot that has it.
// The model is changed at random, and a change is kept only if the property still holds.
// So every seed gives other lots, which expose the same mistakes.
//
// The package may use puzzle and testcase.
package testset

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"valet/solver/internal/testcase"
	"valet/solver/puzzle"
)

const (
	// mostStates is what a plain search in Python lists in two or three seconds.
	mostStates = 29_000
	// usualStates is the most that the cars of a lot can reach, unless its recipe says.
	usualStates = 1500
	mostCars    = 56
	longestSide = 40
)

// Generator makes inputs for Valet Parking: one framed lot to an input.
type Generator struct{}

// PerInput is 1.
func (Generator) PerInput() int { return 1 }

// Input has an empty line between lots.
func (Generator) Input(cases []testcase.Case) string { return testcase.Join(cases, "\n") }

// Cases yields a lot for each recipe, and then random ones.
func (Generator) Cases(random testcase.Random) iter.Seq[testcase.Case] {
	return func(yield func(testcase.Case) bool) {
		recipes, side := recipes(), random.IntN(4)
		for i := 0; ; i++ {
			var l lot
			if i < len(recipes) {
				l = recipes[i].make(random)
			} else {
				l = randomLot(random)
			}
			l.spaces = i%3 == 2
			if !yield(l.facing(random, (side+i)%4)) {
				return
			}
		}
	}
}

// facing moves the exit from the right to one of the four sides. Sides with
// neighbouring numbers are at right angles.
func (l lot) facing(random testcase.Random, side int) lot {
	if random.IntN(2) == 0 {
		l = l.transposed().mirrored().transposed()
	}
	if side >= 2 {
		l = l.mirrored()
	}
	if side%2 == 1 {
		l = l.transposed()
	}
	return l
}

// recipe makes one lot of a set, with its exit at the right.
type recipe struct {
	models []string                     // lots that have the property; see parseLot
	has    func(lot, searchResult) bool // the property, given a right search
	steps  int                          // the least that the answer takes; 0 if there must be none
	states int                          // the most that its cars may reach, if not usualStates
	names  string                       // for cars that have to move
	exit   func(lot) puzzle.Cell        // where the exit goes in the end, if out of the lane
}

func (r recipe) limit() int { return cmp.Or(r.states, usualStates) }

// holds reports whether a lot has the recipe's property, and roughly how many states it
// took to find out.
func (r recipe) holds(l lot) (ok bool, work int) {
	found := l.search(rules{}, r.limit())
	ok = !found.gaveUp && found.length >= r.steps && (found.length > 0) == (r.steps > 0)
	return ok && r.has(l, found) && len(l.needed(len(r.names))) == len(r.names), found.states
}

func (r recipe) make(random testcase.Random) lot {
	const mostChanges, leastWork = 1000, 20_000
	l := parseLot(r.models[random.IntN(len(r.models))])
	for tries, left := 0, leastWork+8*r.limit(); tries < mostChanges && left > 0; tries++ {
		if next := l.changed(random); next.valid() && !next.equal(l) {
			ok, work := r.holds(next)
			if left -= work; ok {
				l = next
			}
		}
	}
	l = l.named(random, r.names)
	if r.exit != nil {
		l.exit = r.exit(l)
	}
	return l
}

// randomLot is a small random lot, after a little hill climbing towards a longer answer.
func randomLot(random testcase.Random) lot {
	l := lot{width: random.Between(3, 6), height: random.Pick(1, 3, 4, 5, 6, 6), cars: []car{{name: 'A', length: 2}}}
	l.cars[0].row = random.IntN(l.height)
	l.exit = puzzle.Cell{Row: l.cars[0].row, Col: l.width}
	trapped, best := random.IntN(8) == 0, 0
	for range random.Between(20, 150) {
		next := l.changed(random)
		if !next.valid() {
			continue
		}
		found := next.search(rules{}, usualStates/3)
		score := found.length + len(next.cars)
		if !found.gaveUp && (found.length > 0 || trapped) && score >= best {
			l, best = next, score
		}
	}
	if random.IntN(10) == 0 { // anywhere on its side, even in a corner
		l.exit.Row = random.Between(-1, l.height)
	}
	if random.IntN(2) == 0 {
		return l.named(random, "")
	}
	return l.named(random, string("aoxXnswe01"[random.IntN(10)]))
}

// changed is the lot with one random change, which may leave it invalid.
func (l lot) changed(random testcase.Random) lot {
	l = l.clone()
	i := random.IntN(len(l.cars))
	switch change := random.IntN(12); {
	case change < 3:
		return l.driven(random)
	case change < 5:
		return l.withCar(random)
	case change < 8 && i > 0:
		if l.cars = slices.Delete(l.cars, i, i+1); change > 5 {
			return l.withCar(random)
		}
	case change < 10: // longer or shorter, at either end
		more := random.Pick(-1, 1)
		l.cars[i] = l.cars[i].shifted(random.Pick(0, -more))
		l.cars[i].length += more
	case change == 10:
		return l.resized(random)
	default:
		return l.transposed().resized(random).transposed()
	}
	return l
}

// driven is the lot after some random steps.
func (l lot) driven(random testcase.Random) lot {
	for range random.Between(1, 4) * len(l.cars) {
		i := random.IntN(len(l.cars))
		before := l.cars[i]
		if l.cars[i] = before.shifted(random.Pick(-1, 1)); !l.valid() {
			l.cars[i] = before
		}
	}
	return l
}

// withCar has one car more, if it finds room for one.
func (l lot) withCar(random testcase.Random) lot {
	const tries = 30
	for i := 0; i < tries && len(l.cars) < mostCars; i++ {
		more := l
		more.cars = append(slices.Clip(l.cars), car{0, random.IntN(l.height), random.IntN(l.width), random.Pick(2, 2, 2, 3, 3, 4), random.IntN(2) == 0})
		if more.valid() {
			return more
		}
	}
	return l
}

// resized has a column more or fewer. A new one lengthens the cars that cross it.
func (l lot) resized(random testcase.Random) lot {
	if random.IntN(2) == 0 || l.width == longestSide {
		return l.withoutColumn(random.IntN(l.width))
	}
	col := random.IntN(l.width + 1)
	l.width++
	if l.exit.Col >= col {
		l.exit.Col++
	}
	for i, c := range l.cars {
		switch {
		case c.col >= col:
			l.cars[i].col++
		case c.cell(c.length-1).Col >= col:
			l.cars[i].length++
		}
	}
	return l
}

// named gives some names to cars that have to move, so that a program cannot
// misread those and get away with it, and any names at all to the rest. With no
// such names, the cars take the first letters.
func (l lot) named(random testcase.Random, special string) lot {
	l = l.clone()
	others := l.cars[1:]
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	spare := slices.DeleteFunc([]byte(names[1:]), func(name byte) bool { return strings.IndexByte(special, name) >= 0 })
	if special != "" {
		random.Shuffle(len(spare), func(i, j int) { spare[i], spare[j] = spare[j], spare[i] })
	}
	for i := range others {
		others[i].name = spare[i]
	}
	for k, i := range l.needed(len(special)) {
		l.cars[i].name = special[k]
	}
	return l
}
