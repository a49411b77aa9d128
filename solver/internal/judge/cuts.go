package judge

import "slices"

// A cut says how many of the lines are the answer to a puzzle, or gives 0 if they
// hold no answer.
type cut func(r *Reader, lines []line) int

var cuts = []cut{byLine, byAnswerLine(true), byAnswerLine(false), until(blank), until(aside, remark, claim), bySolving}

// byLine gives each puzzle one line.
func byLine(_ *Reader, lines []line) int { return min(len(lines), 1) }

// byAnswerLine does the same among remarks. An empty line is an answer if
// emptyCounts, or if it is the right one; and if not, a length goes with the next line.
func byAnswerLine(emptyCounts bool) cut {
	return func(r *Reader, lines []line) int {
		for i, e := range r.entries(lines) {
			if e.says() && (emptyCounts || !e.isLoneNumber()) || e.kind == blank && (emptyCounts || r.startsSolved) {
				return i + e.height()
			}
		}
		return r.unlessRemarks(lines)
	}
}

// unlessRemarks takes all the lines, if they hold an answer.
func (r *Reader) unlessRemarks(lines []line) int {
	if r.firstSaid(lines) == len(lines) {
		return 0
	}
	return len(lines)
}

// until ends an answer at a line of some kinds. If claims are among them, a claim
// is an answer in itself.
func until(kinds ...kind) cut {
	return func(r *Reader, lines []line) int {
		begun := false
		for i, e := range r.entries(lines) {
			switch {
			case e.notations != 0 || !slices.Contains(kinds, e.kind):
			case begun:
				return i
			case e.kind == claim:
				return i + 1
			}
			begun = begun || e.says()
		}
		return r.unlessRemarks(lines)
	}
}

// bySolving cuts where the puzzle is solved, for answers that nothing parts. It
// reads twice as many lines each time, until they run into the next answer.
func bySolving(r *Reader, lines []line) int {
	if r.Move == nil || r.startsSolved {
		return byAnswerLine(false)(r, lines)
	}
	for size := 32; ; size *= 2 {
		n := until(claim)(r, lines[:min(size, len(lines))])
		a := r.read(lines[:n])
		end, _ := slices.BinarySearchFunc(lines, a.lastLine+1, func(l line, number int) int { return l.Number - number })
		switch more := size < len(lines) && n%size == 0; {
		case more && end+r.tallest > n: // the answer may go on
		case a.lastLine > 0 && (a.solved || r.finished(a.End)):
			return end
		default: // a claim, or a wrong answer
			return until(blank, claim)(r, lines)
		}
	}
}
