package judge

import (
	"iter"
	"slices"
	"strings"
)

// kind is what a line is, unless it is moves in the answer's notation.
type kind uint8

const (
	blank         kind = iota
	aside              // a comment, a label or a statistic, which may stand anywhere
	remark             // other prose, which may stand before and after the moves
	alreadySolved      // "no move is needed"
	claim              // "no solution", or what is said to happen
	board              // a position
	doubtful           // it may be moves, so it is never passed over
)

const unnumbered = -1

// entry is a line of an answer, or a board.
type entry struct {
	line    *line
	words   []word // those that may be moves, or that make a claim
	margins []span // the label and the statistics beside them
	drawing        // of a board
	then    *entry // the board that shares a line with this caption

	kind       kind
	notations  uint8 // a bit for each in which the words are moves
	bareNumber bool  // the words open with a number that may be no move, as in "2 Cs" and "Move 2 Cs"
}

// isAnswer reports whether the entry is part of an answer, and not a remark beside it.
func (e *entry) isAnswer() bool { return e.kind > remark || e.notations != 0 }

// fits reports whether the entry is moves in a notation.
func (e *entry) fits(notation int) bool { return e.notations>>notation&1 != 0 }

// isLoneNumber reports whether the entry may be the answer's length.
func (e *entry) isLoneNumber() bool { return e.bareNumber && len(e.words) == 1 }

func (e *entry) span(words []word) span {
	return span{e.line, words[0].at, e.line.Text[words[0].at:last(words).end()]}
}

func (e *entry) whole() span {
	s := e.line.shown()
	return span{e.line, len(s) - len(strings.TrimLeft(s, " \t")), strings.TrimSpace(s)}
}

func wholeLines(entries []*entry) (spans []span) {
	for _, e := range entries {
		spans = append(spans, e.whole())
	}
	return spans
}

func ofKind(entries []*entry, k kind) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return e.kind != k })
}

// entries yields what the lines hold, each with the index of its first line.
func (r *Reader) entries(lines []line) iter.Seq2[int, *entry] {
	return func(yield func(int, *entry) bool) {
		for i := 0; i < len(lines); i += lines[i].entry.height() {
			l, room := &lines[i], min(len(lines)-i, max(r.tallest, 1))
			if l.entryKey != (cacheKey{r, room}) {
				l.entry, l.entryKey = r.entryAt(lines[i:i+room]), cacheKey{r, room}
			}
			for e := l.entry; e != nil; e = e.then {
				if !yield(i, e) {
					return
				}
			}
		}
	}
}

// entryAt reads the board or the line that some lines begin with.
func (r *Reader) entryAt(lines []line) *entry {
	l := &lines[0]
	r.lexed = lex(r.lexed[:0], l.Text)
	if len(r.lexed) > mostWords {
		l.fault = tooLong(l)
	}
	switch {
	case l.fault != nil:
		return &entry{kind: doubtful, line: l}
	case l.blank():
		return &entry{kind: blank, line: l}
	}
	if e := r.boardAt(lines, r.lexed); e != nil {
		return e
	}
	return r.entryOf(l, r.lexed)
}

// height is the number of lines that the entry takes.
func (e *entry) height() int { return max(len(e.rows), 1) }

// sentence is a line's words after its heading or number, sorted into parts.
type sentence struct {
	number            int    // in a numbered list
	isStep            bool   // it opens with "Step" or "Move"
	words             []word // the label and what is said
	label, said, tail []word
}

// entryOf reads a line that is no board.
func (r *Reader) entryOf(l *line, words []word) *entry {
	var s sentence
	_, words = cutHeading(words)
	s.isStep = some(words[:min(len(words), 1)], ordinals.has)
	s.number, words = r.cutNumbering(words)
	s.words, s.tail = r.cutStatistics(words)
	s.label, s.said = r.cutLabel(s.words)
	if s.number == unnumbered {
		s.number, s.said = r.cutNumbering(s.said)
	}
	if named := last(s.label); named.numbersLabel() {
		s.number, _ = named.number()
	}
	e := &entry{line: l}
	if e.kind, words = r.statementOf(l, s); e.kind == blank {
		words = r.classify(e, s)
	}
	if e.isAnswer() {
		e.words = slices.Clone(words)
		for _, margin := range [][]word{s.label, s.tail} {
			if len(margin) > 0 {
				e.margins = append(e.margins, e.span(margin))
			}
		}
	}
	return e
}

// classify returns those of a line's words that may be moves. It also sets the entry's
// kind, which is what the line is if they turn out not to be.
func (r *Reader) classify(e *entry, s sentence) (words []word) {
	named := last(s.label) // the word that says what follows
	// "Solution:" and "Gerakan 3:" announce moves. Other labels may name a statistic.
	announced := answerLabels.has(named) && len(s.label) < 3 || named.numbersLabel()
	labelled := len(s.label) > 0 && !announced
	said := s.said
	e.kind, words = aside, r.withoutJoining(said)
	if len(words) == 0 || isStatistic(said, labelled) || statistics.has(named) || r.isRuler(s.words) {
		return nil
	}
	e.notations = r.notationsOf(e.line, words)
	if labelled && e.notations == 0 {
		said = s.words // so the label counts as prose
	}
	switch {
	case labelled && all(words, word.numeric):
	case !r.readsAsProse(said), r.opensAsMove(words):
		opens := !joining.has(s.said[0]) || s.isStep && len(s.said) > 2
		e.kind, e.bareNumber = doubtful, opens && words[0].isNumber() && s.number == unnumbered
	case s.number > 0 || some(words, r.isName) || !labelled && !some(said, word.numeric):
		e.kind = remark
	}
	return words
}

// isStatistic recognises "12 moves", "Moves 12", and one number after a label.
func isStatistic(words []word, labelled bool) bool {
	if len(words) == 2 {
		return words[0].isNumber() && units.has(words[1]) || countLabels.has(words[0]) && words[1].isNumber()
	}
	return len(words) == 1 && words[0].numeric() && labelled
}

func (r *Reader) isName(w word) bool { return r.pieces[w.text] }

// withoutJoining drops the joining words, and the arrows of "Up → Left". The result is a
// buffer that the next call overwrites.
func (r *Reader) withoutJoining(words []word) []word {
	r.kept = r.kept[:0]
	lettered := some(words, word.isRightArrow) && some(words, func(w word) bool {
		return !strings.ContainsAny(w.text, "^v<>↑↓←→⬆⬇⬅➡") && (r.holdsDirection(w) || r.isDirection(w.text) && !r.isName(w))
	})
	if len(words) > 1 {
		words = words[count(words[:1], noMoves.has):]
	}
	for i, w := range words {
		parts := lettered && w.isRightArrow() && i < len(words)-1
		joins := (joining | modifiers).has(w) && !r.isName(w) && !r.holdsDirection(w)
		if !parts && !joins {
			r.kept = append(r.kept, w)
		}
	}
	return r.kept
}
