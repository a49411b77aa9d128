package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// A notation is the forms that its moves take, in the order tried. A form has a
// letter for each part of a move:
//
//	P  a piece's name         N  a distance
//	D  a direction            S  a distance whose sign gives the direction
//	W  a direction that is a word to itself
//
// The parts may be written together, or parted by punctuation and joining words.
type notation []string

// notations are those of puzzles whose moves must name a piece, and of the others.
var notations = map[bool][]notation{
	true: {
		{"PND", "PDN", "PD", "WN", "W"}, // Ae, AR3, A right 3, A 3 cells east; "right" as a board's caption
		{"PD"},                          // Ae1s, where 1 is a car
		{"PS", "PDN", "PD"},             // A+3, A,-1
		{"WPN", "WP"},                   // right A 3
	},
	false: {
		{"DN", "D"},   // uurd, U2RD, Up
		{"PDN", "PD"}, // 7 down 1
		{"PD", "P"},   // 7 D 4 D
		{"P"},         // 7 4 1
	},
}

// written is a move as it was written, so perhaps without its piece or direction.
type written struct {
	span
	puzzle.Move
	counted bool // it says how far
	apart   bool // and a space stands before that
	unread  bool // it is no move, but stands where one should
}

// cursor is a place among words.
type cursor struct {
	words []word // from the one that it is in
	rest  string // of that word
	end   int    // the offset of the end of what was last read
}

func cursorAt(words []word) cursor {
	if len(words) == 0 {
		return cursor{}
	}
	return cursor{words: words, rest: words[0].text}
}

func (c cursor) done() bool { return len(c.words) == 0 }

func (c cursor) atWord() bool { return len(c.rest) == len(c.words[0].text) }

func (c cursor) offset() int { return c.words[0].end() - len(c.rest) }

// to advances the cursor to where only rest is left of its word, or to the next word.
func (c cursor) to(rest string) cursor {
	end := c.words[0].end() - len(rest)
	c.rest = rest
	if rest == "" {
		c = cursorAt(c.words[1:])
	}
	c.end = end
	return c
}

// notationsOf has a bit for each notation in which all of some words are moves.
func (r *Reader) notationsOf(l *line, words []word) (bits uint8) {
	for i, n := range r.notations {
		if r.match(n, l, words, func(written) {}) == nil {
			bits |= 1 << i
		}
	}
	return bits
}

// match reads moves as far as it can, and gives the words that are left. It stops
// just past the limit.
func (r *Reader) match(n notation, l *line, words []word, found func(written)) (left []word) {
	piece := "" // which "A down right" names only once
	for c, moves := cursorAt(words), 0; !c.done() && moves <= mostMoves; {
		m, next, ok := r.moveAt(n, c)
		switch {
		case ok:
			m.span = span{l, c.offset(), l.Text[c.offset():next.end]}
			piece = cmp.Or(m.Piece, piece)
			m.Piece = piece
			found(m)
			c, moves = next, moves+1
		case c.words[0].isRightArrow() && len(c.words) > 1:
			c = c.to("")
		default:
			return c.words
		}
	}
	return nil
}

// moveAt reads a move in the first form that fits.
func (r *Reader) moveAt(n notation, c cursor) (m written, next cursor, ok bool) {
	for _, form := range n {
		m = written{Move: puzzle.Move{Count: 1}}
		next, ok = r.fill(&m, form, c)
		// In "rurdd 5" the number is not the last move's distance.
		if ok && (c.atWord() || !m.apart) {
			return m, next, true
		}
	}
	return m, c, false
}

// fill reads the parts of a form into a move.
func (r *Reader) fill(m *written, form string, c cursor) (next cursor, ok bool) {
	if form == "" || c.done() {
		return c, form == ""
	}
	var rest string
	switch form[0] {
	case 'P':
		return r.fillFromPiece(m, form[1:], c)
	case 'D':
		m.Dir, rest = r.cutDirection(c.rest)
		ok = m.Dir != ""
	case 'W':
		m.Dir, rest = r.cutDirection(c.rest)
		ok = c.atWord() && r.spellsDirection(c.words[0])
	case 'N':
		m.Count, rest, ok = cutDistance(c, len(form) == 1)
		m.counted, m.apart = true, c.words[0].before == " " && c.atWord()
		ok = ok && (!c.words[0].negative() || !c.atWord() || c.words[0].before == "-")
	default:
		m.Count, rest, ok = cutSigned(c)
		m.counted = true
	}
	if !ok {
		return c, false
	}
	return r.fill(m, form[1:], c.to(rest))
}

// fillFromPiece reads a name and the rest of a form. A name that the puzzle lacks
// is read where it is plainly one, so that the verdict can say so.
func (r *Reader) fillFromPiece(m *written, form string, c cursor) (next cursor, ok bool) {
	if !r.Named {
		name, rest := cutNumber(c.rest)
		if m.Piece = name; name == "" || len(name) > r.longestName {
			return c, false
		}
		return r.fill(m, form, c.to(rest))
	}
	for size := min(r.longestName, len(c.rest)); size > 0 && !ok; size-- {
		if m.Piece = c.rest[:size]; r.pieces[m.Piece] || r.standsAsName(c, m.Piece) {
			next, ok = r.fill(m, form, c.to(c.rest[size:]))
		}
	}
	return next, ok
}

// standsAsName recognises the Z of "Z up".
func (r *Reader) standsAsName(c cursor, name string) bool {
	return len(c.words) > 1 && c.words[0].text == name && r.spellsDirection(c.words[1])
}

func (r *Reader) spellsDirection(w word) bool { return len(w.text) > 1 && r.isDirection(w.text) }

// cutDistance reads "3", "x3" or "three". One that ends a move cannot be part of
// another number or, as in "Ae 1s", begin the next move's word.
func cutDistance(c cursor, ends bool) (n int, rest string, ok bool) {
	w := c.words[0]
	if !c.atWord() {
		digits, rest := cutNumber(c.rest)
		n, ok = text.Number(digits)
		return n, rest, ok && !text.IsDigit(w.text[len(w.text)-len(c.rest)-1])
	}
	if n = slices.Index(numerals, w.lower()); n >= 0 {
		return n, "", true
	}
	digits, rest := cutNumber(strings.TrimPrefix(w.text, "x"))
	n, err := strconv.Atoi(digits)
	return n, rest, err == nil && (rest == "" || !ends)
}

// cutSigned reads a distance with its sign. It refuses "- 1", and the "(1)" and
// "1-" that spreadsheets write for -1.
func cutSigned(c cursor) (n int, rest string, ok bool) {
	n, rest, ok = cutDistance(c, true)
	w := c.words[0]
	switch {
	case !c.atWord():
		return n, rest, ok
	case w.negative():
		return -n, rest, ok
	}
	unsure := strings.ContainsAny(w.before, "-−(") || strings.HasPrefix(w.after, "-")
	return n, rest, ok && !unsure
}
