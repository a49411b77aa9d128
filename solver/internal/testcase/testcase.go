// Package testcase is what a puzzle must provide for programs to be tested on it,
// and the shrinking of an input that shows a bug. It uses no other package.
package testcase

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// SetSize is how many cases it takes to fail every typical wrong program.
const SetSize = 20

// Generator makes one puzzle's inputs, in the format and limits of its original exercise.
// It is an interface so that the linker can drop it from the WebAssembly module, which
// never calls it. For that, its package must have no variable that takes code to
// initialise.
type Generator interface {
	// Cases yields cases without end. The first SetSize are each made to expose
	// some mistakes, whatever the random numbers. The rest are left to chance.
	Cases(Random) iter.Seq[Case]
	// Input writes cases as one input.
	Input(cases []Case) string
	// PerInput is the most cases that stress puts in one input.
	PerInput() int
}

// Case is one puzzle of an input.
type Case interface {
	String() string
	// Simpler lists cases that are each a little simpler, the biggest change first. They need
	// not pass Fair.
	Simpler() []Case
	// Fair reports whether the case keeps to the exercise's rules, and is small enough for a
	// plain, correct program to answer in time.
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
	// A candidate that has just failed to shrink the input will most likely fail again, so
	// each round goes on from where the last one succeeded.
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

// Random is a source of random numbers, with two helpers for test sets.
type Random struct{ *rand.Rand }

// Between picks a number from least to most.
func (r Random) Between(least, most int) int { return least + r.IntN(most-least+1) }

// Pick picks one of some numbers.
func (r Random) Pick(choices ...int) int { return choices[r.IntN(len(choices))] }
