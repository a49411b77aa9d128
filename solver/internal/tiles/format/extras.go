package format

import (
	"slices"

	"valet/solver/internal/message"
)

// part is a draft of some of the items, as one row or as the rows they are in.
func (d *draft) part(from, to int) draft {
	part := draft{items: d.items[from:to]}
	for _, end := range d.ends {
		if from < end && end < to {
			part.ends = append(part.ends, end-from)
		}
	}
	part.ends = append(part.ends, to-from)
	return part
}

// amongExtras looks for a board on a line that has more: remarks, an index before it, and
// statistics after it. A number that is set aside gets a note. at is how many numbers come
// before the board. That must equal before, which is the same count for the line above,
// unless before is noIndex.
func (d *draft) amongExtras(before int) (r reading, at int, found bool) {
	const mostStatistics = 5
	if d.compactAmongExtras(&r) {
		return r, 0, true
	}
	// Single characters are no remark, but rather tiles written in another way.
	letters := 0
	for _, it := range d.items {
		if it.number < 0 && len(it.text) == 1 {
			letters++
		}
	}
	if letters > 2 {
		return r, 0, false
	}
	start, end := d.longestRun()
	whole := d.part(start, end)
	statistics := d.numbers() - (end - start)
	if r = whole.board(); r.Err == nil && (end-start > 4 || start == 0 && statistics == 0) {
		// Beside a board that is not square, they may be what is left of its last row.
		if statistics > mostStatistics || r.Puzzle.Width != r.Puzzle.Height && statistics >= r.Puzzle.Width-1 {
			return d.fail(d.items[0], "This line has more numbers than its board; write each board on its own line."), 0, true
		}
		return r, 0, true
	}
	side := 3
	for (side+1)*(side+1) < end-start {
		side++
	}
	extra := end - start - side*side
	// All the numbers up to some number are rather a board that is not square.
	if extra < 1 || extra+statistics > side+2 || before == noIndex && whole.isPermutation() {
		return r, 0, false
	}
	var boards []reading
	for skipped := range 2 {
		part := d.part(start+skipped, start+skipped+side*side)
		if next := part.board(); next.Err == nil && (before == noIndex || before == skipped) && next.Note == "" {
			boards, at = append(boards, next), skipped
		}
	}
	switch {
	case boards == nil:
		return r, 0, false
	case len(boards) > 1 && d.items[start].number > 1: // an index starts at 0 or 1
		return d.fail(d.items[start], "It is not clear whether this is an index or the first tile; leave out the numbers that are not tiles."), 0, true
	}
	r = boards[len(boards)-1]
	r.Assume(message.Text("The board was read as the {} numbers from the {} on; the others were taken for an index or statistics.", side*side, []string{"first", "second"}[at]))
	return r, at, true
}

// isPermutation reports whether the items are all the numbers from 0 up to some number.
func (d *draft) isPermutation() bool {
	return d.different() == len(d.items) && !slices.ContainsFunc(d.items, func(it item) bool { return it.number >= len(d.items) })
}

// compactAmongExtras looks for one word that is a whole 3×3 board.
func (d *draft) compactAmongExtras(r *reading) (found bool) {
	for _, it := range d.items {
		if len(it.text) != 9 {
			continue
		}
		word := draft{items: appendCompact(nil, it), ends: []int{9}}
		switch next := word.board(); {
		case word.different() < 8:
		case found:
			*r = d.fail(it, "This looks like a second board; write each on its own line, or label them Start and Goal.")
		default:
			*r, found = next, true
		}
	}
	return found
}

// longestRun finds the most items in a row that are tiles. Dashes at its ends
// are punctuation if it has another blank.
func (d *draft) longestRun() (start, end int) {
	from := 0
	for i, it := range d.items {
		if it.number < 0 {
			from = i + 1
		} else if i+1-from > end-start {
			start, end = from, i+1
		}
	}
	punctuation := func(at int) bool {
		it := d.items[at]
		return (it.text[0] == '-' || it.text == "*") && slices.ContainsFunc(d.items[start:end], func(other item) bool { return other.number == 0 && other != it })
	}
	if start < end && punctuation(start) {
		start++
	}
	if start < end && punctuation(end-1) {
		end--
	}
	return start, end
}

func (d *draft) numbers() (n int) {
	for _, it := range d.items {
		if it.number >= 0 {
			n++
		}
	}
	return n
}
