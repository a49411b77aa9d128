package judge

import (
	"iter"
	"slices"
	"strings"
)

// kind is what a line is, unless it is moves in the answer's notation.
type kind uint8

const (
	blank    kind = iota
	aside         // a comment, a label or a figure, which may stand anywhere
	remark        // other prose, which may stand before and after the moves
	nothing       // "no move is needed"
	claim         // "no solution", or what is said to happen
	board         // a position
	doubtful      // it may be moves, so it is never passed over
)

const unnumbered = -1

// entry is a line of an answer, or a board.
type entry struct {
	kind      kind
	line      *line
	words     []word // those that may be moves, or that make a claim
	notations uint8  // a bit for each in which they are moves

	number      int    // in a numbered list
	label, tail []word // what was set aside before and after the words
	bare        bool   // a number that opens them may number the line, as in "2 Cs" and "Move 2 Cs"
	drawing            // of a board
}

// says reports whether the entry is part of an answer, and not beside it.
func (e *entry) says() bool { return e.kind > remark || e.notations != 0 }

// fits reports whether the entry is moves in a notation.
func (e *entry) fits(notation int) bool { return e.notations>>notation&1 != 0 }

// isLoneNumber reports whether the entry may be the answer's length.
func (e *entry) isLoneNumber() bool {
	return len(e.words) == 1 && e.words[0].isNumber() && e.bare && e.number == unnumbered && e.kind == doubtful
}

func (e *entry) span(words []word) span {
	return span{e.line, words[0].at, e.line.Text[words[0].at:last(words).end()]}
}

func (e *entry) whole() span {
	s := e.line.shown()
	return span{e.line, len(s) - len(strings.TrimLeft(s, " \t")), strings.TrimSpace(s)}
}

// margins is what is ignored of an entry that is part of the answer.
func (e *entry) margins() (spans []span) {
	for _, words := range [][]word{e.label, e.tail} {
		if len(words) > 0 {
			spans = append(spans, e.span(words))
		}
	}
	return spans
}

func wholes(entries []*entry) (spans []span) {
	for _, e := range entries {
		spans = append(spans, e.whole())
	}
	return spans
}

func only(entries []*entry, k kind) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return e.kind != k })
}

// entries yields what the lines hold, each with the index of its first line.
func (r *Reader) entries(lines []line) iter.Seq2[int, *entry] {
	return func(yield func(int, *entry) bool) {
		for i := 0; i < len(lines); {
			found := r.boardAt(lines[i:])
			if found == nil {
				found = []*entry{r.entryOf(&lines[i], lex(lines[i].Text))}
			}
			for _, e := range found {
				if !yield(i, e) {
					return
				}
			}
			i += found[len(found)-1].height()
		}
	}
}

// height is the number of lines that the entry takes.
func (e *entry) height() int { return max(len(e.rows), 1) }

// entryOf sorts the words of a line into a heading or a number, a label, what
// the line says, and statistics.
func (r *Reader) entryOf(l *line, words []word) *entry {
	e := &entry{kind: aside, line: l, number: unnumbered}
	if len(words) > mostWords {
		l.fault = tooLong(l)
	}
	switch {
	case l.fault != nil:
		e.kind = doubtful
		return e
	case l.blank():
		e.kind = blank
		return e
	}
	_, words = cutHeading(words)
	e.number, words = r.cutNumbering(words)
	words, e.tail = r.cutStatistics(words)
	e.label, e.words = r.cutLabel(words)
	if e.number == unnumbered {
		e.number, e.words = r.cutNumbering(e.words)
	}
	if k, ok := r.claimOf(e, words); ok {
		e.kind = k
	} else {
		r.sortWords(e, words)
	}
	return e
}

// sortWords finds which of a line's words may be moves, and what the line is if
// they are not.
func (r *Reader) sortWords(e *entry, words []word) {
	named := last(e.label) // the word that says what follows
	if n, ok := named.number(); ok {
		e.number = n
	}
	// "Solution:" and "Gerakan 3:" announce moves. Other labels may have a figure.
	announced := titles.has(named) && len(e.label) < 3 || named.isNumber()
	labelled := len(e.label) > 0 && !announced
	said := e.words
	e.words = r.withoutJoining(said)
	if len(e.words) == 0 || isFigure(said, labelled) || statistics.has(named) || r.isRuler(words) {
		e.words = nil
		return
	}
	e.bare = !joining.has(said[0]) || said[0].lower == "move" && len(said) > 2
	e.notations = r.notationsOf(e.line, e.words)
	if labelled && !tallies.has(named) {
		said = words // so the label counts as prose
	}
	switch {
	case labelled && all(e.words, word.numeric):
		e.kind = aside
	case !r.readsAsProse(said):
		e.kind = doubtful
	case e.number > 0 || some(e.words, r.isName) || !labelled && !some(said, word.numeric):
		e.kind = remark
	}
}

// isFigure recognises "12 moves", and one number after a label.
func isFigure(words []word, labelled bool) bool {
	return len(words) == 1 && words[0].numeric() && labelled || len(words) == 2 && words[0].isNumber() && units.has(words[1])
}

func (r *Reader) isName(w word) bool { return r.pieces[w.text] }

// withoutJoining drops the joining words, and the arrows of "Up → Left".
func (r *Reader) withoutJoining(words []word) []word {
	kept := make([]word, 0, len(words))
	lettered := some(words, word.pointsOn) && some(words, func(w word) bool {
		return !strings.ContainsAny(w.text, "^v<>↑↓←→⬆⬇⬅➡") && (r.holdsDirection(w) || r.isDirection(w.text) && !r.isName(w))
	})
	for i, w := range words {
		parts := lettered && w.pointsOn() && i < len(words)-1
		joins := (joining.has(w) || scenery.has(w)) && !r.isName(w) && !r.holdsDirection(w)
		if !parts && !joins {
			kept = append(kept, w)
		}
	}
	return kept
}
