package judge

import (
	"cmp"
	"slices"
	"strconv"
)

// draft is an answer's entries, once its bare numbers have been given a meaning.
type draft struct {
	entries []*entry
	length  span // as it is stated, if it is
}

// reading is a draft in one notation.
type reading struct {
	length      span
	moves       []written
	boards      []*entry
	ignored     []span
	unexplained int // lines that are neither moves nor remarks in their place
}

// followMoves judges an answer by the reading that explains most of its lines.
// Of those that explain as many, it takes the one that gets furthest.
func (r *Reader) followMoves(entries []*entry) (best Answer) {
	var readings []reading
	for _, d := range r.drafts(r.withoutGoal(entries)) {
		for _, n := range r.notations {
			readings = append(readings, r.readIn(n, d))
		}
	}
	fewest := slices.MinFunc(readings, func(a, b reading) int { return a.unexplained - b.unexplained }).unexplained
	for _, rd := range slices.DeleteFunc(readings, func(rd reading) bool { return rd.unexplained > fewest }) {
		a := r.playReading(&rd)
		a.Ignored = list(rd.ignored)
		if a.Solves {
			return a
		}
		if best.End == nil || len(a.Moves) > len(best.Moves) {
			best = a
		}
	}
	return best
}

// withoutGoal drops a goal that is shown before the moves, with the start or alone.
func (r *Reader) withoutGoal(entries []*entry) []*entry {
	for i, e := range entries {
		switch {
		case !e.says() || e.kind == board && r.shows(r.start, e):
		case r.isGoal(e) && slices.ContainsFunc(entries[i+1:], (*entry).says):
			return slices.Delete(entries, i, i+1)
		default:
			return entries
		}
	}
	return entries
}

// drafts lists what the bare numbers may be: part of the moves, the numbers of
// their lines, or the answer's length.
func (r *Reader) drafts(entries []*entry) []draft {
	drafts := []draft{{entries: entries}}
	if plain := withoutNumbering(entries); plain != nil {
		drafts = append(drafts, draft{entries: plain})
	}
	for _, d := range drafts {
		if stated, ok := r.withoutLength(d.entries); ok {
			drafts = append(drafts, stated)
		}
	}
	return drafts
}

// withoutNumbering drops the bare numbers that open the lines, if they count up
// from 0 or 1. It gives nil if they do not.
func withoutNumbering(entries []*entry) []*entry {
	plain, next, found := slices.Clone(entries), 1, 0
	for i, e := range entries {
		if e.kind != doubtful || !e.bare || len(e.words) < 2 || !e.words[0].isNumber() {
			continue
		}
		n, _ := e.words[0].number()
		if n != next && (found > 0 || n != 0) {
			return nil
		}
		plain[i] = e.with(e.words[1:])
		next, found = n+1, found+1
	}
	if found < 2 {
		return nil
	}
	return plain
}

func (e *entry) with(words []word) *entry {
	changed := *e
	changed.words = words
	return &changed
}

// withoutLength takes out a number that stands before or after all the moves.
// Among moves that are numbers themselves, it must have the first line to itself.
func (r *Reader) withoutLength(entries []*entry) (d draft, ok bool) {
	said := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.says() })
	first, final := said[0], said[len(said)-1]
	numbers := slices.ContainsFunc(said[:len(said)-1], func(e *entry) bool { return e.moves && all(e.words, word.isNumber) })
	take := func(e *entry, i int) (draft, bool) {
		entries = slices.Clone(entries)
		entries[slices.Index(entries, e)] = e.with(slices.Delete(slices.Clone(e.words), i, i+1))
		return draft{entries, e.span(e.words[i : i+1])}, true
	}
	switch words := first.words; {
	case first.isLoneNumber():
		return take(first, 0)
	case final.isLoneNumber() && !numbers:
		return take(final, 0)
	case len(said) > 1 || len(words) < 2:
	case words[0].isNumber() && r.holdsDirection(words[1]) && !r.isDirection(words[1].text): // "5 RURDD"
		return take(first, 0)
	case r.endsInLength(first):
		return take(first, len(words)-1)
	}
	return d, false
}

// endsInLength recognises "RURDD 5" and "Cs Ae3 (4 steps)", but not a distance.
func (r *Reader) endsInLength(e *entry) bool {
	w := last(e.words)
	moves, _ := r.movesIn(e.words[0])
	bracketed := func(w word) bool { return w.isNumber() && w.after == " " && slices.Contains([]byte(w.before), '(') }
	return w.isNumber() && len(e.words) == 2 && moves > 1 && !r.isDirection(e.words[0].text) || bracketed(w) && count(e.words, bracketed) == 1
}

// readIn reads a draft in a notation.
func (r *Reader) readIn(n notation, d draft) reading {
	rd := reading{length: d.length, boards: only(d.entries, board)}
	first, final := len(d.entries), 0 // of the entries that are moves
	moves, left := make([][]written, len(d.entries)), make([][]word, len(d.entries))
	for i, e := range d.entries {
		if e.kind == doubtful || e.moves {
			moves[i], left[i] = r.match(n, e.line, e.words)
		}
		if moves[i] != nil && left[i] == nil {
			first, final = min(first, i), i
		}
	}
	for i, e := range d.entries {
		switch {
		case e.line == d.length.line && len(e.words) == 0:
			rd.ignored = append(rd.ignored, d.length)
		case e.kind == board || e.kind == nothing:
		case moves[i] != nil && left[i] == nil:
			rd.moves, rd.ignored = append(rd.moves, moves[i]...), append(rd.ignored, e.margins()...)
		case e.kind == doubtful:
			rd.unexplained++
			rd.moves = append(append(rd.moves, moves[i]...), written{span: e.span(left[i][:1]), unread: true})
		case e.kind == remark && len(rd.boards) == 0 && first < i && i < final:
			rd.unexplained++
			rd.moves = append(rd.moves, written{span: e.whole(), unread: true})
		default:
			rd.ignored = append(rd.ignored, e.whole())
		}
	}
	return rd
}

// playReading plays the moves and the boards, and checks a stated length.
func (r *Reader) playReading(rd *reading) Answer {
	if len(rd.moves) > mostMoves {
		return Answer{Fault: tooLong(rd.moves[mostMoves].line)}
	}
	// Some programs write the size above each board.
	isMove := func(m written) bool { return m.text != strconv.Itoa(r.layout.Width) }
	if len(rd.moves) == len(rd.boards) && !slices.ContainsFunc(rd.moves, isMove) {
		rd.moves = nil
	}
	a := r.playBoth(rd.moves, rd.boards)
	if rd.length.line == nil || !a.Solves {
		return a
	}
	n, _ := word{text: rd.length.text}.number()
	if !slices.Contains([]int{cmp.Or(len(rd.moves), a.Slides), a.Steps, a.Steps + r.least, a.Slides}, n) {
		a.Solves, a.Fault = false, rd.length.unreadable("{} is neither a legal move nor the number of moves, {}.", cmp.Or(len(rd.moves), a.Slides))
	}
	return a
}
