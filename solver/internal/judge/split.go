package judge

import (
	"maps"
	"slices"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// Read judges a decoded text as the answers to some puzzles, in order. If it
// has more answers than that, extra says where.
//
// Without headings, programs separate their answers in many ways. Best-first search finds
// the splitter that leaves fewest answers incomplete. No splitter changes the order of the
// lines, or drops one that may have a move.
func Read(answers string, readers []*Reader) (all []Answer, extra *puzzle.Error) {
	lines := linesOf(answers)
	if len(readers) == 1 {
		return []Answer{readers[0].read(lines)}, nil
	}
	if parts := byHeading(lines, readers); parts != nil {
		return readParts(parts, readers)
	}
	// Empty lines at the end, which answer puzzles that are already solved, are often trimmed.
	needed := len(readers)
	for needed > 0 && readers[needed-1].startsSolved {
		needed--
	}
	var splits []*split
	for _, splitter := range splitters {
		splits = append(splits, &split{splitter: splitter, lines: lines})
	}
	for {
		best := slices.MinFunc(splits, func(a, b *split) int { return a.cost() - b.cost() })
		i := len(best.answers)
		if i == len(readers) {
			return best.answers, best.extra
		}
		best.next(readers[i], i < needed, i == len(readers)-1)
	}
}

// Refuse gives the answers of a text that could not be decoded.
func Refuse(err error, count int) []Answer {
	return slices.Repeat([]Answer{{Fault: notText(err)}}, count)
}

func missing() Answer {
	return Answer{Fault: &puzzle.Error{Code: puzzle.CodeMissingAnswer, Message: "This puzzle has no answer: there are fewer answers than puzzles."}}
}

func surplus(l *line, puzzles int) *puzzle.Error {
	return l.fail(puzzle.CodeExtraAnswer, "There are more answers than the {}.", message.Count(puzzles, "puzzle"))
}

// byHeading groups the lines by the numbers of their headings, in whatever order those
// come. A numbered list with one line for each puzzle counts as headings too. It gives nil
// if there are no headings, or an answer stands before the first.
func byHeading(lines []line, readers []*Reader) map[int][]line {
	parts, listed := map[int][]line{}, map[int][]line{}
	current, headed, filled := unnumbered, 0, 0
	for i, l := range lines {
		const longest = 40
		words := lex(nil, l.shown()[:min(len(l.shown()), longest)])
		if n, _ := cutHeading(words); n != unnumbered {
			current, headed = n, headed+1
		}
		parts[current] = append(parts[current], l)
		if n, _ := new(Reader).cutNumbering(words); n != unnumbered {
			listed[n] = lines[i : i+1]
		}
		if !l.blank() {
			filled++
		}
	}
	if len(listed) == len(readers) && filled == len(readers) {
		return listed
	}
	if above := parts[unnumbered]; current == unnumbered || readers[0].firstAnswerLine(above) < len(above) {
		return nil
	}
	delete(parts, unnumbered)
	if len(parts) == 1 && headed == len(readers) { // the program was run once for each puzzle
		return nil
	}
	return parts
}

// readParts gives each puzzle the part with its number. They count from 0 if there
// is a 0, and from the lowest if there is a part for each puzzle.
func readParts(parts map[int][]line, readers []*Reader) (all []Answer, extra *puzzle.Error) {
	numbers := slices.Sorted(maps.Keys(parts))
	if len(numbers) != len(readers) || numbers[0] < 2 {
		first := min(numbers[0], 1)
		numbers = nil
		for i := range readers {
			numbers = append(numbers, first+i)
		}
	}
	for i, r := range readers {
		a := missing()
		if part := parts[numbers[i]]; part != nil {
			a = r.read(part)
		}
		all = append(all, a)
		delete(parts, numbers[i])
	}
	if len(parts) > 0 {
		extra = surplus(&parts[slices.Min(slices.Collect(maps.Keys(parts)))][0], len(readers))
	}
	return all, extra
}

// split is one splitter's progress through a text.
type split struct {
	splitter splitter
	lines    []line // that are left
	answers  []Answer
	extra    *puzzle.Error

	incomplete int
	miscounted int // 1 if there are too few answers, or too many
}

func (s *split) cost() int { return 2*s.incomplete + s.miscounted }

// next reads the answer to the next puzzle.
func (s *split) next(r *Reader, needed, last bool) {
	n := s.splitter(r, s.lines)
	absent := n == 0 && needed
	if n == 0 {
		s.lines = nil
	}
	if last {
		if more := n + r.firstAnswerLine(s.lines[n:]); more < len(s.lines) {
			s.extra, s.miscounted = surplus(&s.lines[more], len(s.answers)+1), 1
		} else if !r.startsSolved {
			n = len(s.lines) // withWords the footer
		}
	}
	a := r.read(s.lines[:n])
	if absent {
		a, s.miscounted = missing(), 1
	}
	if !a.complete() && r.start != nil {
		s.incomplete++
	}
	s.answers, s.lines = append(s.answers, a), s.lines[n:]
}

// firstAnswerLine is the index of the first line that has moves or a claim, or the
// number of lines.
func (r *Reader) firstAnswerLine(lines []line) int {
	for i, e := range r.entries(lines) {
		if e.isAnswer() && e.kind != alreadySolved {
			return i
		}
	}
	return len(lines)
}
