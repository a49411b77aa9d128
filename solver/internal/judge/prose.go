package judge

import (
	"strings"
	"unicode/utf8"
)

// readsAsProse reports whether a line that is not moves is a remark: it has more
// words of prose than words that hold a direction, as the sign in "B+1" or "B,1"
// does too. Names, other numbers and near misses count for neither side.
func (r *Reader) readsAsProse(words []word) bool {
	directed := count(words, r.holdsDirection)
	for i, w := range words[1:] {
		if r.Named && r.isName(words[i]) && w.isNumber() && w.before != " " {
			directed++
		}
	}
	return count(words, r.isProse) > directed
}

// holdsDirection recognises "up", "sideways", "Ae" and "rurdd".
func (r *Reader) holdsDirection(w word) bool {
	return len(w.text) > 1 && !particles.has(w) && (r.isDirection(w.text) || vague.has(w) || r.isRun(w))
}

// isRun reports whether a word is moves and nothing else.
func (r *Reader) isRun(w word) bool {
	c, ok := cursorAt([]word{w}), true
	for ok && !c.done() {
		_, c, ok = r.moveAt(r.usual, c)
	}
	return ok
}

// isProse reports whether a word is one of a language, or a measurement.
func (r *Reader) isProse(w word) bool {
	unit := strings.TrimLeft(w.lower, "0123456789.")
	switch {
	case unit == "": // a fraction, or the minutes of a time
		return !w.isNumber() || w.before == ":" && len(w.text) == 2
	case abbreviations[unit]:
		return true
	case w.text == "A": // the search
		return strings.HasPrefix(w.after, "*")
	case unit != w.lower || joining.has(w) || r.isName(w):
		return false
	}
	long := utf8.RuneCountInString(w.text) > 2 || strings.Contains(w.after, "=") // or a variable
	return long && !r.holdsDirection(w) && !r.nearMiss(w)
}

// nearMiss recognises damaged moves: "rurxdd", "CsAeQe", "ZU1", "Zup" and "dwon".
func (r *Reader) nearMiss(w word) bool {
	for _, spelling := range []string{"down", "left", "right"} {
		if w.lower[0] == spelling[0] && strings.Trim(w.lower, spelling) == "" {
			return true
		}
	}
	moves, covered := r.movesIn(w)
	return moves > 1 && 3*covered >= 2*len(w.text) || r.isDirection(strings.TrimRight(w.text[1:], "0123456789"))
}

// movesIn counts the moves that are written inside a word, and the bytes that
// they cover.
func (r *Reader) movesIn(w word) (moves, covered int) {
	for c := cursorAt([]word{w}); !c.done(); {
		_, next, ok := r.moveAt(r.usual, c)
		if ok {
			moves, covered = moves+1, covered+len(c.rest)-len(next.rest)
		} else {
			next = c.to(c.rest[1:])
		}
		c = next
	}
	return moves, covered
}
