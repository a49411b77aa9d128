package text

import (
	"strings"
	"unicode"
)

// isComment reports whether text begins with //, or with # and a space.
// "# A A ." is no comment: it may be a row with # for a wall.
func isComment(text string) bool {
	comment, ok := strings.CutPrefix(text, "#")
	if !ok {
		return strings.HasPrefix(text, "//")
	}
	comment = strings.TrimLeft(comment, "#")
	words := strings.Fields(comment)
	spacedRow := len(words) > 2 && len(strings.Join(words, "")) == len(words) && !strings.ContainsAny(comment, "*^") &&
		strings.Trim(comment, " x0123456789") != ""
	return text == "#" || strings.HasPrefix(comment, " ") && !spacedRow
}

// continues reports whether a line that begins with # is laid out as the row above
// it, and so is another row: in a frame of #, or with # for its first cell.
func (l *Line) continues(above *Line) bool {
	framed := strings.HasPrefix(above.Trimmed(), "#") && len(above.Text) == len(l.Text) &&
		(strings.HasSuffix(l.Text, "#") || l.Text == strings.ToUpper(l.Text))
	words := len(strings.Fields(l.Text))
	return framed || words > 1 && words == len(strings.Fields(above.Text)) && !l.Wordy() && !above.Wordy()
}

// Remark reports whether a line may be passed over if no format takes it: it is
// a comment or a title, numbers a puzzle, or only decorates one.
func (l *Line) Remark() bool {
	text := l.Trimmed()
	return l.title() || l.Numbering() || l.Rule() || text == "." || strings.Trim(text, wrapping) == ""
}

// title reports whether a line has words, and is not mostly data: four or more
// numbers with fewer other words than that, or dots among its letters.
func (l *Line) title() bool {
	numbers, others, worded := 0, 0, false
	for _, word := range l.Words() {
		if IsNumber(word) {
			numbers++
		} else {
			others, worded = others+1, worded || isWord(word)
		}
	}
	_, afterDots, dotted := strings.Cut(l.Text, "..")
	dotted = dotted && IsLetter((strings.TrimLeft(afterDots, ".") + " ")[0])
	return worded && !dotted && numbers < max(4, others+1)
}

// isWord looks for two letters in a row, or for three if there are digits too.
func isWord(word string) bool {
	if HasDigit(word) {
		return lettersInARow(word, 3)
	}
	return Wordy(word)
}

// Wordy reports whether a line has two letters in a row.
func (l *Line) Wordy() bool { return Wordy(l.Text) }

// Wordy reports whether a text has two letters in a row.
func Wordy(text string) bool { return lettersInARow(text, 2) }

func lettersInARow(text string, wanted int) bool {
	run := 0
	for _, r := range text {
		if run++; !unicode.IsLetter(r) {
			run = 0
		} else if run == wanted {
			return true
		}
	}
	return false
}

// HasDigit reports whether a text has one.
func HasDigit(text string) bool {
	for i := range len(text) {
		if IsDigit(text[i]) {
			return true
		}
	}
	return false
}

// Rule reports whether a line is only a stroke across the page, or a box's edge.
func (l *Line) Rule() bool {
	text := l.Trimmed()
	return len(text) > 2 && strings.Trim(text, "-=+|:_#~ ") == "" && strings.Trim(text, "|_ ") != ""
}

// Numbering reports whether a line is such as "3.", "#3", "Q3", "6x6" or a date.
func (l *Line) Numbering() bool {
	text := l.Trimmed()
	if len(text) > len("2000-01-01 00:00:00") || !HasDigit(text) {
		return false
	}
	number := strings.TrimSpace(strings.TrimPrefix(strings.TrimLeft(strings.TrimRight(text, ".:)"), "#"), "Q"))
	if IsNumber(number) {
		return number != text && !strings.HasSuffix(text, "..")
	}
	return isDate(text) || sides(text) != nil
}

// isDate looks for a day that has a year at one end, and perhaps a time.
func isDate(text string) bool {
	if strings.Trim(text, "0123456789-./: ") != "" {
		return false
	}
	day, _, _ := strings.Cut(text, " ")
	parts := strings.FieldsFunc(day, func(r rune) bool { return strings.ContainsRune("-./", r) })
	return len(parts) == 3 && len(parts[1]) <= 2 && max(len(parts[0]), len(parts[2])) == 4
}

// Label is the offset at which a line goes on after names such as "Board 1:"
// or "Input: start =". It is 0 if there are none.
func (l *Line) Label() (offset int) {
	const mostDigits = 6 // with more, the name may hold a board
	for digits := 0; ; {
		name := strings.TrimLeft(l.Text[offset:], " \t")
		if !Wordy(name[:min(len(name), 2)]) {
			return offset
		}
		end := strings.IndexAny(name, ":=")
		for i := range end {
			if IsDigit(name[i]) {
				digits++
			}
		}
		if end < 0 || digits > mostDigits {
			return offset
		}
		offset = len(l.Text) - len(name) + end + 1
	}
}
