package judge

import (
	"slices"
	"strings"
)

// draft is an answer's entries, once its bare numbers have been given a meaning.
type draft struct {
	entries []*entry
	length  span // as it is stated, if it is
}

// drafts lists what the bare numbers may be: part of the moves, the numbers of
// their lines, or the answer's length.
func (r *Reader) drafts(entries []*entry) []draft {
	drafts := []draft{{entries: entries}}
	if plain := r.withoutNumbering(entries); plain != nil {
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
func (r *Reader) withoutNumbering(entries []*entry) []*entry {
	plain, next, found := slices.Clone(entries), 1, 0
	for i, e := range entries {
		if !e.bareNumber || e.isLoneNumber() {
			continue
		}
		n, _ := e.words[0].number()
		if n != next && (found > 0 || n != 0) {
			return nil
		}
		plain[i] = r.withWords(e, e.words[1:])
		next, found = n+1, found+1
	}
	if found < 2 {
		return nil
	}
	return plain
}

// withWords copies an entry with other words. With none, the copy is an aside.
func (r *Reader) withWords(e *entry, words []word) *entry {
	changed := *e
	changed.words, changed.notations, changed.bareNumber = words, r.notationsOf(e.line, words), false
	if len(words) == 0 {
		changed.kind, changed.notations = aside, 0
	}
	return &changed
}

// withoutLength takes out a number that stands before or after all the moves.
// Among moves that are numbers themselves, it must have the first line to itself.
func (r *Reader) withoutLength(entries []*entry) (d draft, ok bool) {
	said := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.isAnswer() })
	first, final := said[0], said[len(said)-1]
	numbers := slices.ContainsFunc(said[:len(said)-1], func(e *entry) bool { return e.notations != 0 && all(e.words, word.isNumber) })
	take := func(e *entry, length, rest []word) (draft, bool) {
		entries = slices.Clone(entries)
		entries[slices.Index(entries, e)] = r.withWords(e, rest)
		return draft{entries, e.span(length)}, true
	}
	words, n := first.words, len(first.words)
	switch {
	case first.isLoneNumber():
		return take(first, words, nil)
	case final.isLoneNumber() && !numbers:
		return take(final, final.words, nil)
	case len(said) > 1 || n < 2:
	case words[0].isNumber() && r.holdsDirection(words[1]) && !r.isDirection(words[1].text): // "5 RURDD"
		return take(first, words[:1], words[1:])
	case !words[n-1].isNumber():
	case lengthLabels.has(words[n-2]): // "Cs Ae3 in 2 moves"
		return take(first, words[n-1:], words[:n-2])
	case r.endsInLength(first):
		return take(first, words[n-1:], words[:n-1])
	}
	return d, false
}

// endsInLength recognises "RURDD 5" and "Cs Ae3 (4 steps)", but not a distance.
func (r *Reader) endsInLength(e *entry) bool {
	moves, _ := r.movesIn(e.words[0])
	bracketed := func(w word) bool { return w.isNumber() && w.after == " " && strings.Contains(w.before, "(") }
	return len(e.words) == 2 && moves > 1 || slices.IndexFunc(e.words, bracketed) == len(e.words)-1
}
