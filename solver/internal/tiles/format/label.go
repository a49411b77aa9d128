package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"valet/solver/internal/text"
)

// role is what a label says of the board after it.
type role int

const (
	unlabelled role = iota
	start
	goal
	end // "Final" or "Target": a goal after a start, and otherwise only a title
	snail
)

// A label is a word of its role, between any of the fillers.
var (
	labels  = [...]string{start: "starting start initial init source current scrambled", goal: "goal", end: "target final ending end"}
	fillers = "enter the your input state board position configuration config puzzle grid matrix node is"
)

// labelOf reads a line or a comment such as "Start", "goal_state = …" or the
// 42 schools' "# This puzzle is solvable". It also reports whether the label has
// the line to itself.
func labelOf(line *text.Line) (r role, alone bool) {
	const longest, mostDigits = 60, 2
	whole := cmp.Or(line.Comment, line.Text)
	name := whole[:min(len(whole), longest)]
	if !text.Wordy(name) {
		return unlabelled, false
	}
	if label := line.Label(); label > 0 {
		name, alone = whole[:label], strings.Trim(whole[label:], text.Separators) == ""
	} else if first := strings.IndexAny(whole, "0123456789"); strings.LastIndexAny(whole, "0123456789")-first >= mostDigits {
		name = name[:min(first, longest)]
	} else {
		alone = true
	}
	letters := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	if strings.Contains(letters, "thispuzzleissolvable") || strings.Contains(letters, "thispuzzleisunsolvable") {
		return snail, true
	}
	rest := withoutWords(letters, fillers)
	if rest == "" && alone && strings.HasSuffix(name, ":") && !text.HasDigit(line.Text) {
		return start, true // such as "Input:"
	}
	for r := start; r <= end && (alone || line.Comment == ""); r++ {
		if after := withoutWords(rest, labels[r]); after != rest && withoutWords(after, fillers) == "" {
			return r, alone
		}
	}
	return unlabelled, false
}

// withoutWords takes any of some words off the front of some letters.
func withoutWords(letters, words string) string {
	for word := range strings.SplitSeq(words, " ") {
		if rest, ok := strings.CutPrefix(letters, word); ok {
			return withoutWords(rest, words)
		}
	}
	return letters
}

// labelAt finds the label of a block's board, on its first line or on a line above,
// and says how many of the block's remarks go with it.
func labelAt(b *text.Block) (r role, remarks int) {
	if r, _ := labelOf(b.Line(0)); r != unlabelled {
		return r, 0
	}
	for i, line := range slices.Backward(b.Remarks) {
		if r, alone := labelOf(line); r != unlabelled && alone {
			return r, len(b.Remarks) - i
		}
		if line.Comment == "" && !line.Rule() {
			break
		}
	}
	return unlabelled, 0
}

// expectedAt reads a board where one must stand. Unlike boardAt, it takes any numbers
// there for a board, and so reports them as a damaged one.
func expectedAt(b *text.Block, from int) entry {
	e := boardAt(b, from)
	if line := b.Line(from); e.lines == 0 && text.HasDigit(line.Text) {
		for e.lines = from; !b.Line(e.lines).Blank() && !b.Line(e.lines).Remark() && !isWholeBoard(b.Line(e.lines)); {
			e.lines++
		}
		if e.lines == from {
			return entry{}
		}
		e.Format, e.Err = gridFormat, line.Fail("A start or a goal should stand here, but this is no board; a row may be damaged.")
	}
	return e
}

func isWholeBoard(line *text.Line) bool {
	d := rowOf(line)
	return d.board().Err == nil
}

// partner finds the board with one of some labels that goes with the one above.
// Only a board that has a label of its own waits for it beyond a gap.
func partner(b *text.Block, from int, pastGaps bool, roles ...role) entry {
	found := unlabelled
	for i := from; ; i++ {
		line := b.Line(i)
		r, alone := labelOf(line)
		found = cmp.Or(r, found)
		switch {
		case line.Number == 0, line.Gap() && !pastGaps && found == unlabelled:
			return entry{}
		case line.Blank(), r != unlabelled && alone, line.Rule() && !strings.Contains(b.Line(i+1).Text, "|"):
		case slices.Contains(roles, found):
			return expectedAt(b, i)
		default:
			return entry{}
		}
	}
}
