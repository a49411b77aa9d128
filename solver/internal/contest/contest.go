// Package contest is what a puzzle must provide for programs to be tested on it,
// and the shrinking of an input that shows a bug. It uses no other package.
package contest

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// SetSize is how many cases it takes to fail every typical wrong program.
const SetSize = 20

// Contest makes one puzzle's inputs, in the format and limits of its contest.
// As an interface, it stays out of a program that never calls its methods, so
// long as its package has no variable that takes code to initialise.
type Contest interface {
	// Cases yields cases without end. The first SetSize are each made to expose
	// some mistakes, whatever the random numbers. The rest are left to chance.
	Cases(Dice) iter.Seq[Case]
	// Input writes cases as one input.
	Input(cases []Case) string
	// PerInput is the most cases that stress puts in one input.
	PerInput() int
}

// Case is one puzzle of an input.
type Case interface {
	String() string
	// Simpler lists cases that are each a little simpler, the boldest first.
	// They need not be fair.
	Simpler() []Case
	// Fair reports whether the case keeps to the contest's rules, and a plain
	// right program has time to answer it.
	Fair() bool
}

// Join writes cases one after another, with something between them.
func Join(cases []Case, between string) string {
	var text []byte
	for i, one := range cases {
		if i > 0 {
			text = append(text, between...)
		}
		text = append(text, one.String()...)
	}
	return string(text)
}

// Shrink simplifies an input for as long as it still fails, and until stop says to.
func Shrink(cases []Case, fails func([]Case) bool, stop func() bool) []Case {
	unfair := func(c Case) bool { return !c.Fair() }
	// What has just been tried in vain most likely would be again, so each round
	// goes on from where the last one succeeded.
	for from := 0; ; {
		candidates, shrunk := simpler(cases), false
		for k := 0; k < len(candidates) && !shrunk && !stop(); k++ {
			if i := (from + k) % len(candidates); !slices.ContainsFunc(candidates[i], unfair) && fails(candidates[i]) {
				cases, from, shrunk = candidates[i], i, true
			}
		}
		if !shrunk {
			return cases
		}
	}
}

func simpler(cases []Case) [][]Case {
	all := slices.Collect(Shorter(cases))
	for i := range cases {
		for _, one := range cases[i].Simpler() {
			all = append(all, slices.Replace(slices.Clone(cases), i, i+1, one))
		}
	}
	return all
}

// Shorter yields a list without each half, then each quarter, and so on down to
// each item. None is empty.
func Shorter[T any](list []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for size := len(list) / 2; size > 0; size /= 2 {
			for end := len(list); end > 0; end -= size {
				if !yield(slices.Delete(slices.Clone(list), max(0, end-size), end)) {
					return
				}
			}
		}
	}
}

// Dice are random numbers, with the ways in which test sets use them.
type Dice struct{ *rand.Rand }

// Between picks a number from least to most.
func (d Dice) Between(least, most int) int { return least + d.IntN(most-least+1) }

// Pick picks one of some numbers.
func (d Dice) Pick(choices ...int) int { return choices[d.IntN(len(choices))] }
