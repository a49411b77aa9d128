package judge

import (
	"strings"
)

// readsAsProse reports whether a line that is not moves is a remark: it has more
// words of prose than words that hold a direction. Names, numbers and near misses
// count for neither side. No prose outweighs a whole move, such as "B left".
func (r *Reader) readsAsProse(words []word) bool {
	for i, w := range words[1:] {
		if r.isNamed(words[i]) && r.spellsDirection(w) {
			return false
		}
	}
	return count(words, r.isProse) > count(words, r.holdsDirection)
}

// opensAsMove recognises a move with a remark after it, "Left (not possible)", and
// a move with any word for its direction, "B None 2". A sentence of that shape about
// the target is none: "Car A escaped".
func (r *Reader) opensAsMove(words []word) bool {
	first, rest := words[0], words[1:]
	if !r.isNamed(first) || first.text == r.layout.Target {
		return r.spellsDirection(first)
	}
	return len(rest)-count(rest, word.numeric)-count(rest, r.isName) == 1
}

// isNamed reports whether a word is a name that a move needs. "A*" is the search.
func (r *Reader) isNamed(w word) bool { return r.Named && r.isName(w) && !r.isProse(w) }

// holdsDirection recognises "up", "sideways", "Ae" and "rurdd".
func (r *Reader) holdsDirection(w word) bool {
	return len(w.text) > 1 && !shortWords.has(w) && (unplayable.has(w) || r.isRun(w))
}

// longestWord is as much of a word as is needed to tell prose from moves.
const longestWord = 64

// isRun reports whether a word is moves and nothing else.
func (r *Reader) isRun(w word) bool {
	c, ok := cursorAt([]word{w}), true
	for n := 0; ok && !c.done() && n < longestWord; n++ {
		_, c, ok = r.moveAt(r.usual, c)
	}
	return ok
}

// isProse reports whether a word is one of a language, or a measurement.
func (r *Reader) isProse(w word) bool {
	w.text = w.text[:min(len(w.text), longestWord)]
	unit := strings.TrimLeft(w.text, "0123456789.")
	switch {
	case unit == "":
		return !w.isNumber() // a fraction
	case unit != w.text:
		return plainWords&vocabulariesOf[strings.ToLower(unit)] != 0
	case plainWords.has(w):
		return true
	case w.text == "A": // the search
		return strings.HasPrefix(w.after, "*")
	case joining.has(w) || r.isName(w):
		return false
	}
	long := len(w.text) > 2 && strings.ContainsFunc(w.text, inWord) || strings.Contains(w.after, "=") // or a variable
	return long && !r.holdsDirection(w) && !r.nearMiss(w)
}

// nearMiss recognises damaged moves: "rurxdd", "CsAeQe", "ZU1", "Zup" and "dwon".
func (r *Reader) nearMiss(w word) bool {
	for _, spelling := range []string{"down", "left", "right"} {
		if w.text[0]|0x20 == spelling[0] && strings.Trim(w.lower(), spelling) == "" {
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
