package text

import (
	"slices"
	"strings"
)

// Heading is the numbers that stand above a puzzle: sizes, counts and the like.
type Heading struct {
	Numbers []int
	Lines   []*Line // of each number
	After   int     // the index of the first filled line below them
	// Optional is set if they also read as a title, as "6x6" and "size: 6" do. A
	// format that cannot use them then leaves the line alone.
	Optional bool
}

// largestHeading is the most that a number above a puzzle can be. A longer one is
// rather a board.
const largestHeading = 999_999

// headingNames may stand beside the numbers. The first is what a lone "=" leaves.
var headingNames = []string{"", "size", "side", "dimension", "dimensions", "width", "height", "rows", "columns", "cols", "cars", "vehicles", "exit"}

// Heading reads as many lines of up to three numbers, from Line(from) on, as
// have at most so many in all.
func (b *Block) Heading(from, most int) Heading {
	for h := (Heading{After: from}); ; h.After = b.Next(h.After + 1) {
		line := b.Line(h.After)
		var room [4]int
		numbers, named := headingLine(line, room[:0])
		if len(numbers) == 0 || len(h.Numbers)+len(numbers) > most {
			return h
		}
		h.Optional = h.Optional || named
		for _, n := range numbers {
			h.Numbers, h.Lines = append(h.Numbers, n), append(h.Lines, line)
		}
	}
}

// headingLine appends the numbers of a line, or gives none if it has other words.
func headingLine(line *Line, numbers []int) (_ []int, named bool) {
	bare := Line{}
	bare.Text, _, _ = strings.Cut(line.Text, "#")
	for _, word := range bare.Words() {
		digits, negative := strings.CutPrefix(strings.Trim(word, "()"), "-")
		n, ok := Number(digits)
		if negative {
			n = -n
		}
		switch {
		case len(numbers) >= 3 || n > largestHeading:
			return nil, false
		case ok:
			numbers = append(numbers, n)
		case sides(word) != nil:
			numbers, named = append(numbers, sides(word)...), true
		case isHeadingName(word):
			named = true
		default:
			return nil, false
		}
	}
	return numbers, named
}

func isHeadingName(word string) bool {
	word = strings.TrimRight(word, ":=")
	return slices.ContainsFunc(headingNames, func(name string) bool { return strings.EqualFold(name, word) })
}

// sides reads a size such as "6x6". Its sides must be equal, since "1x2" is a
// row of tiles.
func sides(word string) []int {
	before, after, _ := strings.Cut(word, "x")
	side, ok := Number(before)
	if !ok || before != after {
		return nil
	}
	return []int{side, side}
}
