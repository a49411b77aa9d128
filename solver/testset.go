package solver

import (
	"iter"
	"math/rand/v2"

	"valet/solver/internal/message"
	"valet/solver/internal/testcase"
)

// TestSetSize is how many cases of a [TestSet] it takes to fail every typical wrong program.
const TestSetSize = testcase.SetSize

// TestCase is one puzzle that a [TestSet] has made. Its String is its text.
type TestCase = testcase.Case

// TestSet makes inputs that expose the mistakes in other people's programs. They are
// in the puzzle's own format, and keep to the limits of its original exercise.
type TestSet struct{ generator testcase.Generator }

// TestSetOf gives the test set of a puzzle, or says that it has none.
func TestSetOf(puzzle string) (TestSet, error) {
	switch k := kindNamed(puzzle); {
	case k == nil:
		return TestSet{}, unknownPuzzle(puzzle)
	case k.TestSet == nil:
		return TestSet{}, message.Fail("Valet has no test set for {}. It can judge answers to puzzles of your own.", k.Noun)
	default:
		return TestSet{k.TestSet}, nil
	}
}

// Cases yields the first count cases of a seed.
func (s TestSet) Cases(count int, seed uint64) iter.Seq[TestCase] {
	return func(yield func(TestCase) bool) {
		made := 0
		for one := range s.generator.Cases(testcase.Random{Rand: rand.New(rand.NewPCG(seed, 0))}) {
			if made++; made > count || !yield(one) || made == count {
				return
			}
		}
	}
}

// Input writes cases as one input.
func (s TestSet) Input(cases []TestCase) string { return s.generator.Input(cases) }

// PerInput is the most cases to put in one input: 1 if the puzzle's exercise gives
// a program only one.
func (s TestSet) PerInput() int { return s.generator.PerInput() }

// Shrink simplifies cases for as long as they still fail, and until stop says to.
func (TestSet) Shrink(cases []TestCase, fails func([]TestCase) bool, stop func() bool) []TestCase {
	return testcase.Shrink(cases, fails, stop)
}
