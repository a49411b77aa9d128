package judge

import (
	"cmp"
	"slices"
	"strconv"

	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// reading is a draft in one notation.
type reading struct {
	draft
	notation    int
	unexplained []bool // by entry: it is neither moves, nor a remark in its place
	faults      int    // how many those are
}

// judgeMoves judges an answer by the reading that explains most of its lines.
// Of those that explain as many, it takes the one that gets furthest.
func (r *Reader) judgeMoves(entries []*entry) Answer {
	var readings []reading
	entries = r.withoutGoal(entries)
	for _, d := range r.drafts(entries) {
		for n := range r.notations {
			readings = append(readings, d.inNotation(n))
		}
	}
	fewest := slices.MinFunc(readings, func(a, b reading) int { return a.faults - b.faults }).faults
	// Boards alone are the same in every notation.
	unwritten := !slices.ContainsFunc(entries, func(e *entry) bool { return len(e.words) > 0 })
	var failed []Answer
	for _, rd := range slices.DeleteFunc(readings, func(rd reading) bool { return rd.faults > fewest }) {
		a := r.playReading(rd)
		if a.Solves || unwritten {
			return a
		}
		failed = append(failed, a)
	}
	return slices.MaxFunc(failed, func(a, b Answer) int { return len(a.Moves) - len(b.Moves) })
}

// inNotation reads a draft in one notation, and marks the entries which that leaves
// unexplained. In an answer with boards, remarks may stand anywhere.
func (d draft) inNotation(notation int) reading {
	rd := reading{draft: d, notation: notation, unexplained: make([]bool, len(d.entries))}
	first, final := len(d.entries), 0 // of the entries that are moves
	for i, e := range d.entries {
		if e.fits(notation) {
			first, final = min(first, i), i
		}
	}
	drawn := slices.ContainsFunc(d.entries, func(e *entry) bool { return e.kind == board })
	for i, e := range d.entries {
		misplaced := e.kind == remark && !drawn && first < i && i < final
		if !e.fits(notation) && (e.kind == doubtful || misplaced) {
			rd.unexplained[i] = true
			rd.faults++
		}
	}
	return rd
}

// movesOf lists a reading's moves, and the text that it ignores. An unexplained entry
// becomes an unread move, so that play stops there.
func (r *Reader) movesOf(rd reading) (moves []written, ignored []span) {
	moves = make([]written, 0, len(rd.entries))
	add := func(m written) { moves = append(moves, m) }
	for i := 0; i < len(rd.entries) && len(moves) <= mostMoves; i++ {
		switch e := rd.entries[i]; {
		case rd.unexplained[i]:
			add(written{span: r.faultIn(e, r.notations[rd.notation], add), unread: true})
		case e.fits(rd.notation):
			r.match(r.notations[rd.notation], e.line, e.words, add)
			ignored = append(ignored, e.margins...)
		case e.kind <= remark:
			ignored = append(ignored, e.whole())
		}
	}
	return moves, ignored
}

// faultIn reads the moves that open a doubtful line, and gives the word that stops
// them. If that is a name, the next goes with it.
func (r *Reader) faultIn(e *entry, n notation, found func(written)) span {
	left := r.match(n, e.line, e.words, func(written) {})
	if e.kind != doubtful || left == nil {
		return e.whole()
	}
	r.match(n, e.line, e.words[:len(e.words)-len(left)], found)
	return e.span(left[:min(len(left), 1+count(left[:1], r.isName))])
}

// playReading plays the moves and the boards, and checks a stated length.
func (r *Reader) playReading(rd reading) Answer {
	moves, ignored := r.movesOf(rd)
	if len(moves) > mostMoves {
		return Answer{End: r.start, Fault: tooLong(moves[mostMoves].line)}
	}
	boards := ofKind(rd.entries, board)
	// Some programs write the size above each board.
	isMove := func(m written) bool { return m.text != strconv.Itoa(r.layout.Width) }
	if len(moves) == len(boards) && !slices.ContainsFunc(moves, isMove) {
		moves = nil
	}
	a := r.playBoth(moves, boards)
	a.Ignored = listIgnored(ignored)
	stated, ok := text.Number(rd.length.text)
	n, steps := cmp.Or(len(moves), len(a.Moves)), puzzle.Length(a.Moves, puzzle.Steps)
	lengths := []int{n, steps + r.least, puzzle.Length(a.Moves, puzzle.Slides)}
	for _, metric := range r.metrics {
		lengths = append(lengths, puzzle.Length(a.Moves, metric))
	}
	if ok && a.Solves && !slices.Contains(lengths, stated) {
		a.Solves, a.Fault = false, rd.length.unreadable("{} is neither a legal move nor the number of moves, {}.", n)
	}
	return a
}

// withoutGoal drops a goal that is shown before the moves, with the start or alone.
func (r *Reader) withoutGoal(entries []*entry) []*entry {
	for i, e := range entries {
		switch {
		case !e.isAnswer() || e.kind == board && r.shows(r.start, e):
		case r.isGoal(e) && slices.ContainsFunc(entries[i+1:], (*entry).isAnswer):
			return slices.Delete(entries, i, i+1)
		default:
			return entries
		}
	}
	return entries
}
