package judge

import "slices"

// A splitter is one rule for where an answer ends. It says how many of the lines are the
// answer to a puzzle, or gives 0 if they hold no answer.
type splitter func(r *Reader, lines []line) int

var splitters = []splitter{byLine, byAnswerLine(true), byAnswerLine(false), until(blank), until(aside, remark, claim), bySolving}

// byLine gives each puzzle one line.
func byLine(_ *Reader, lines []line) int { return min(len(lines), 1) }

// byAnswerLine gives each puzzle the next line that holds an answer, and the remarks
// before it. If emptyCounts, an empty line is an answer. If not, it is one only for a
// puzzle that starts solved, and a lone number is the length of the answer below it.
func byAnswerLine(emptyCounts bool) splitter {
	return func(r *Reader, lines []line) int {
		for i, e := range r.entries(lines) {
			if e.isAnswer() && (emptyCounts || !e.isLoneNumber()) || e.kind == blank && (emptyCounts || r.startsSolved) {
				return i + e.height()
			}
		}
		return r.allIfAnswer(lines)
	}
}

// allIfAnswer takes all the lines, if they hold an answer.
func (r *Reader) allIfAnswer(lines []line) int {
	if r.firstAnswerLine(lines) == len(lines) {
		return 0
	}
	return len(lines)
}

// until ends an answer at a line of some kinds. If claims are among them, a claim
// is an answer in itself.
func until(kinds ...kind) splitter {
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
			begun = begun || e.isAnswer()
		}
		return r.allIfAnswer(lines)
	}
}

// bySolving ends an answer where the puzzle is solved, for answers with nothing between
// them. It reads twice as many lines each time, until they run into the next answer.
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
