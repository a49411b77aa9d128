package judge

import (
	"slices"
	"strings"
)

// cutHeading reads the "Case #3:" that opens a line.
func cutHeading(words []word) (number int, rest []word) {
	n := 0
	for n < len(words) && headings.has(words[n]) {
		n++
	}
	// In "Board: 1 5 2" the number is not the heading's.
	if n == 0 || n == len(words) || !words[n].isNumber() || words[n-1].endsLabel() && len(words) > n+1 {
		return unnumbered, words
	}
	number, _ = words[n].number()
	return number, words[n+1:]
}

// cutNumbering reads the "3.", "3)", "3:", "[3]", "#3", "Step 3" or "Move 3:" that
// opens a line, and drops the numbers that go on from it, as in "1) Cs 2) Ae".
func (r *Reader) cutNumbering(words []word) (number int, rest []word) {
	at := 0
	if len(words) > 1 && ordinals.has(words[0]) {
		at = 1
	}
	if len(words) == 0 || !words[at].isNumber() {
		return unnumbered, words
	}
	w, rest := words[at], words[at+1:]
	mark := markOf(w)
	sure := words[0].lower() == "step" || strings.HasSuffix(w.before, "#")
	isTile := mark != ":" && len(rest) == 0 && w.at > 0       // "[4]", "Move 4."
	isCar := mark == ":" && at == 0 && r.Named && r.isName(w) // "1: down", unless such numbers count up
	if !sure && (mark == "" || isTile || isCar) {
		return unnumbered, words
	}
	number, _ = w.number()
	next := number
	return number, slices.DeleteFunc(slices.Clone(rest), func(w word) bool {
		n, _ := w.number()
		if n != next+1 || markOf(w) != mark || mark == "" || w.at == last(words).at {
			return false
		}
		next++
		return true
	})
}

// markOf gives the punctuation that makes a number that of an item in a list.
func markOf(w word) string {
	mark := strings.TrimSpace(w.after)
	if strings.IndexAny(mark, ".):]") != 0 || strings.Contains(mark, ",") {
		return ""
	}
	return mark[:1]
}

// cutLabel cuts after a colon or an equals sign, or after "The solution is", if
// what stands before it is words and not moves. Labels that follow one another,
// as a program's prompts do, are one.
func (r *Reader) cutLabel(words []word) (label, rest []word) {
	n := slices.IndexFunc(words, word.endsLabel) + 1
	if title := slices.IndexFunc(words, titles.has) + 1; n == 0 && title > 0 && some(words[title:], r.holdsDirection) {
		if n = title; words[n].lower() == "is" {
			n++
		}
	}
	label = words[:n]
	prose := count(label, r.isProse) + count(label, tallies.has)
	if prose == 0 || prose < count(label, r.holdsDirection) || phraseOf(label) == claim {
		return nil, words
	}
	for {
		next := words[n : n+slices.IndexFunc(words[n:], word.endsLabel)+1]
		if 2*count(next, r.isProse) <= len(next) || some(next, r.holdsDirection) {
			return words[:n], words[n:]
		}
		n += len(next)
	}
}

// cutStatistics cuts before the "cost: 7" or "g=1 h=3" that ends a line.
func (r *Reader) cutStatistics(words []word) (rest, tail []word) {
	n := len(words)
	for ; n > 1 && statistics.has(words[n-2]) && words[n-1].numeric(); n -= 2 {
		if name := words[n-2]; len(name.text) == 1 && !strings.Contains(name.after, "=") && (r.isName(name) || !name.endsLabel()) {
			break // "H 3" and "H: 3" are moves
		}
	}
	if r.isProse(last(words[:n])) { // "Total cost: 7" is a figure
		return words, nil
	}
	return words[:n], words[n:]
}
