package solver

import (
	"iter"
	"math/rand/v2"
	"strings"

	"valet/solver/internal/contest"
	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
)

// TestSetSize is how many cases of a [Contest] fail every typical wrong program.
const TestSetSize = contest.SetSize

// TestCase is one puzzle that a [Contest] has made. Its String is its text.
type TestCase = contest.Case

// Contest makes inputs that expose the mistakes in other people's programs, in
// the format and limits that the puzzle's own rules set.
type Contest struct{ contest contest.Contest }

// ContestOf gives the contest of a puzzle, or says that it has none.
func ContestOf(puzzle string) (Contest, error) {
	switch k := kindNamed(puzzle); {
	case k == nil:
		return Contest{}, message.Fail("There is no puzzle called {}.", message.Quote(puzzle))
	case k.Contest == nil:
		return Contest{}, message.Fail("Valet has no test set for {}. It can judge answers to puzzles of your own.", k.Noun)
	default:
		return Contest{k.Contest}, nil
	}
}

// Cases yields the first count cases of a seed.
func (c Contest) Cases(count int, seed uint64) iter.Seq[TestCase] {
	return func(yield func(TestCase) bool) {
		made := 0
		for one := range c.contest.Cases(contest.Dice{Rand: rand.New(rand.NewPCG(seed, 0))}) {
			if made++; made > count || !yield(one) || made == count {
				return
			}
		}
	}
}

// Input writes cases as one input.
func (c Contest) Input(cases []TestCase) string { return c.contest.Input(cases) }

// PerInput is how many cases it is fair to put in one input: 1 if the puzzle's
// rules give a program only one.
func (c Contest) PerInput() int { return c.contest.PerInput() }

// Shrink simplifies cases for as long as they still fail, and until stop says to.
func Shrink(cases []TestCase, fails func([]TestCase) bool, stop func() bool) []TestCase {
	return contest.Shrink(cases, fails, stop)
}

// Input is one puzzle of a text, as a program that reads only one is given it.
type Input struct {
	Puzzle Puzzle
	Text   string // its own lines, in UTF-8 with line feeds; robots are under a count of 1
	Err    error  // if it cannot be read
}

// Split cuts a text into its puzzles, in the order of [ParseAll].
func Split(boards string, opts Options) (inputs []Input) {
	decoded, undecoded := Decode(strings.NewReader(boards))
	lines := strings.Split(strings.ReplaceAll(strings.ReplaceAll(decoded, "\r\n", "\n"), "\r", "\n"), "\n")
	for p, err := range ParseAll(strings.NewReader(boards), opts) {
		input := Input{Puzzle: p, Err: err}
		switch counted, ok := p.position.(plugin.Counted); {
		case ok:
			input.Text = counted.Alone()
		case err != nil:
		case undecoded != nil: // the damage comes after this puzzle
			input.Text = p.String()
		default:
			input.Text = strings.Join(lines[p.first-1:p.last], "\n") + "\n"
		}
		inputs = append(inputs, input)
	}
	return inputs
}
