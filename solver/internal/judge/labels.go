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
	at := count(words[:min(len(words), 1)], ordinals.has)
	if at == len(words) || !words[at].isNumber() {
		return unnumbered, words
	}
	w, rest := words[at], words[at+1:]
	if w.after == "/" && len(rest) > 0 { // "Step 1/5"
		w.after, rest = rest[0].after, rest[1:]
	}
	mark := markOf(w)
	sure := at == 1 && words[0].lower() != "move" || strings.HasSuffix(w.before, "#")
	isTile := mark != ":" && len(rest) == 0 && w.at > 0 // "[4]", "Move 4."
	isCar := mark == ":" && at == 0 && r.digitNames     // "1: down", unless such numbers count up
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

// cutLabel cuts off the words that lead up to what a line says, if they are prose
// and not moves. Labels that follow one another, as a program's prompts do, are one.
func (r *Reader) cutLabel(words []word) (label, rest []word) {
	isWordy := func(w word) bool { return r.isProse(w) || countLabels.has(w) }
	n := r.labelEnd(words)
	label = words[:n]
	directed := count(label, r.holdsDirection)
	if countLabels.has(last(label)) {
		directed *= 2 // "RURDD length=5" has moves, though "Moves left: 5" has none
	}
	if count(label, isWordy) < max(directed, 1) || phraseOf(label) == claim {
		return nil, words
	}
	for {
		next := words[n : n+slices.IndexFunc(words[n:], word.endsLabel)+1]
		if 2*count(next, isWordy) <= len(next) || some(next, r.holdsDirection) {
			return words[:n], words[n:]
		}
		n += len(next)
	}
}

// labelEnd counts the words up to a colon or an equals sign. Without one, a label
// is the first word of "List(" or "Solving...", or "The solution is" before moves.
func (r *Reader) labelEnd(words []word) int {
	if n := slices.IndexFunc(words, word.endsLabel) + 1; n > 0 || len(words) < 2 {
		return n
	}
	if words[0].opensList() {
		return 1
	}
	n := slices.IndexFunc(words[:len(words)-1], answerLabels.has) + 1
	if words[n].lower() == "is" {
		n++
	}
	if rest := words[n:]; some(rest, r.holdsDirection) || len(rest) > 1 && all(rest, word.isNumber) {
		return n
	}
	return 0
}

// cutStatistics cuts before the "cost: 7" or "g=1 h=3" that ends a line.
func (r *Reader) cutStatistics(words []word) (rest, tail []word) {
	n := len(words)
	for ; n > 1 && statistics.has(words[n-2]) && words[n-1].numeric(); n -= 2 {
		if name := words[n-2]; len(name.text) == 1 && !strings.Contains(name.after, "=") && (r.isName(name) || !name.endsLabel()) {
			break // "H 3" and "H: 3" are moves
		}
	}
	if r.isProse(last(words[:n])) && last(words[:n]).after == " " { // "Total cost: 7" is all one statistic
		return words, nil
	}
	return words[:n], words[n:]
}
