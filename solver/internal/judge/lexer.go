package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"valet/solver/internal/text"
)

// word is a run of letters and digits, or one arrow.
type word struct {
	text          string
	at            int
	before, after string // the spaces and punctuation on each side
	in            vocabulary
}

// lex cuts a line into words, up to any comment, and appends them to a buffer that
// is empty. It stops just past the limit.
func lex(words []word, s string) []word {
	for _, comment := range []string{" # ", " // "} {
		s, _, _ = strings.Cut(s, comment)
	}
	for _, p := range punctuation {
		s = strings.ReplaceAll(s, p.text, p.blanked)
	}
	s, end := withoutClock(s), 0
	for at := 0; at < len(s) && len(words) <= mostWords; {
		size := wordAt(s[at:])
		if size == 0 {
			_, size = utf8.DecodeRuneInString(s[at:])
		} else {
			w := s[at : at+size]
			words = append(words, word{text: w, at: at, before: s[end:at], in: vocabulariesOf[strings.ToLower(w)]})
			end = at + size
		}
		at += size
	}
	after := s[end:]
	for i := range slices.Backward(words) {
		words[i].after, after = after, words[i].before
	}
	return words
}

// punctuation is what would otherwise be words: "->" and "=>", which only part
// things, and the argument of "h(n)". Blanking it keeps every offset.
var punctuation = []struct{ text, blanked string }{
	{"-->", "   "}, {"->", "  "}, {"==>", "   "}, {"=>", "  "}, {"f(n)", "f   "}, {"g(n)", "g   "}, {"h(n)", "h   "},
}

var zeroes = strings.NewReplacer("1", "0", "2", "0", "3", "0", "4", "0", "5", "0", "6", "0", "7", "0", "8", "0", "9", "0")

// withoutClock blanks a time such as "12:00:01,123", with any date before it.
func withoutClock(s string) string {
	before, after, found := strings.Cut(zeroes.Replace(s), "0:00:00")
	if !found {
		return s
	}
	from := len(strings.TrimSuffix(strings.TrimRight(before, "0"), "0000-00-00 "))
	to := len(s) - len(strings.TrimLeft(strings.TrimLeft(after, ",."), "0"))
	return s[:from] + strings.Repeat(" ", to-from) + s[to:]
}

// wordAt gives the size of the word that s begins with, or 0.
func wordAt(s string) int {
	if c, size := utf8.DecodeRuneInString(s); strings.ContainsRune("<>^?", c) || unicode.Is(arrows, c) {
		return size
	}
	rest := strings.TrimLeftFunc(s, inWord)
	if fraction, ok := strings.CutPrefix(rest, "."); ok && startsWithDigit(s) && startsWithDigit(fraction) {
		rest = strings.TrimLeftFunc(fraction, inWord)
	}
	return len(s) - len(rest)
}

func inWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

func startsWithDigit(s string) bool { return s != "" && text.IsDigit(s[0]) }

// arrows include those that are not known as directions, so that none is taken
// for punctuation.
var arrows = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '←', Hi: '⇿', Stride: 1}, {Lo: '▲', Hi: '◅', Stride: 1}, {Lo: '➔', Hi: '➾', Stride: 1}, {Lo: '⬀', Hi: '⬍', Stride: 1},
}}

func (w word) lower() string { return strings.ToLower(w.text) }

func (w word) end() int { return w.at + len(w.text) }

// number reads a whole number.
func (w word) number() (int, bool) { return text.Number(w.text) }

func (w word) isNumber() bool {
	_, ok := w.number()
	return ok
}

// numeric reports whether the word begins with a digit.
func (w word) numeric() bool { return startsWithDigit(w.text) }

// negative reports whether a minus sign touches the word.
func (w word) negative() bool {
	return strings.TrimRight(w.before, "-−") != w.before
}

// endsLabel reports whether a colon or an equals sign follows the word.
func (w word) endsLabel() bool { return strings.ContainsAny(w.after, ":=") }

// numbersLabel recognises the 3 of "Gerakan 3:", but not that of "cost(3) =".
func (w word) numbersLabel() bool { return w.isNumber() && !strings.HasPrefix(w.after, ")") }

// opensList reports whether a list opens after the word, or an ellipsis follows it.
func (w word) opensList() bool {
	return strings.IndexAny(strings.TrimSpace(w.after), "([") == 0 || strings.HasPrefix(w.after, "... ")
}

// isRightArrow recognises the arrows that may be a move, or may only lead to the next one.
func (w word) isRightArrow() bool { return w.text == "→" || w.text == ">" }

// cutNumber reads the number that s begins with, as it is written plainly.
func cutNumber(s string) (digits, rest string) {
	if n, ok := text.Number(s); ok {
		return strconv.Itoa(n), ""
	}
	rest = strings.TrimLeft(s, "0123456789")
	return s[:len(s)-len(rest)], rest
}

func count(words []word, test func(word) bool) (n int) {
	for _, w := range words {
		if test(w) {
			n++
		}
	}
	return n
}

func all(words []word, test func(word) bool) bool { return count(words, test) == len(words) }

func some(words []word, test func(word) bool) bool { return slices.ContainsFunc(words, test) }

// last is the last of some words, or a word that passes no test.
func last(words []word) word {
	if len(words) == 0 {
		return word{text: " "}
	}
	return words[len(words)-1]
}
