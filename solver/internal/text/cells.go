package text

import "strings"

// Cell is one cell of a row, without the spaces, quotes and brackets around it.
type Cell struct {
	Text string
	At   int // its offset in the line's Text
}

// mostCells is well past the widest row of any puzzle.
const mostCells = 300

// wrapping is what surrounds a cell in a list copied from a program.
const wrapping = "[](){}'"

const separatorClass, wrappingClass = 1, 2

var classes = func() (classes [256]byte) {
	for _, c := range Separators {
		classes[c] = separatorClass
	}
	for _, c := range wrapping {
		classes[c] = wrappingClass
	}
	return classes
}()

// splitCells fills in a line's cells, which leave out a comment at its end.
func (l *Line) splitCells() {
	masked, from := withoutComment(l.unquoted()), 0
	if strings.HasSuffix(masked, "],") { // the comma after a row of a program's list opens no cell
		masked = masked[:len(masked)-1]
	}
	if label := min(l.Label(), len(masked)); strings.HasPrefix(strings.TrimLeft(masked[label:], " "), "[") {
		from = label
	}
	l.hasCells, l.Delimiter = true, delimiter(masked[from:])
	ends, usual := isSeparator, " "
	if l.Delimiter != 0 {
		ends, usual = func(c byte) bool { return c == l.Delimiter }, string(l.Delimiter)
	}
	l.Cells = make([]Cell, 0, min(strings.Count(masked, usual)+1, mostCells))
	for from <= len(masked) && len(l.Cells) < mostCells {
		end := from
		for end < len(masked) && !ends(masked[end]) {
			end++
		}
		if cell := l.cell(masked, from, end); cell.Text != "" || l.Delimiter != 0 {
			l.Cells = append(l.Cells, cell)
		}
		from = end + 1
	}
}

// cell is the text between two offsets, without what surrounds it.
func (l *Line) cell(masked string, from, to int) Cell {
	for from < to && classes[masked[from]] != 0 {
		from++
	}
	for from < to && classes[masked[to-1]] != 0 {
		to--
	}
	inner := l.Text[from:to]
	if l.Delimiter != 0 {
		inner = strings.TrimSuffix(inner, ".0") // as a spreadsheet writes a whole number
	}
	return Cell{strings.TrimSpace(inner), from}
}

// delimiter chooses what to cut a line at: the most frequent delimiter, so that the
// comma in "B;1,5;3" cuts nothing.
func delimiter(masked string) (chosen byte) {
	inner := trim(masked)
	if strings.HasPrefix(inner, "|") && strings.Count(inner, "|") > 2 {
		return '|'
	}
	const longestLoneCell = 2
	if len(inner) <= longestLoneCell { // so all its delimiters are at the ends, where they are otherwise padding
		inner = masked
	}
	most := 0
	for _, d := range [...]string{"\t", ";", ","} {
		if n := strings.Count(inner, d); n > most {
			chosen, most = d[0], n
		}
	}
	return chosen
}

// unquoted is Text with an underscore for each separator that stands in double
// quotes. Quotes that do not pair up, or that hold the whole line, hide nothing.
func (l *Line) unquoted() string {
	if !strings.Contains(l.raw, `"`) {
		return l.Text
	}
	var masked strings.Builder
	quoted := false
	for raw := l.raw; raw != ""; {
		text, size := plain(raw)
		if raw[0] == '"' {
			quoted = !quoted
		} else if quoted && len(text) == 1 && isSeparator(text[0]) {
			text = "_"
		}
		masked.WriteString(text)
		raw = raw[size:]
	}
	if quoted || !strings.ContainsAny(trim(masked.String()), Separators) {
		return l.Text
	}
	return masked.String()
}

// withoutComment cuts off a comment that follows the last cell.
func withoutComment(masked string) string {
	for _, opener := range []string{" #", " //"} {
		if at := strings.Index(masked, opener); at >= 0 && !strings.ContainsAny(masked[at:], Delimiters) &&
			isComment(masked[at+1:]) && Wordy(masked[at:]) {
			return masked[:at]
		}
	}
	return masked
}

// Column is a measure by which marks on two lines line up.
type Column struct {
	Cell   int // the delimiters and bars before it
	Within int // the characters since the last of them
}

// Column finds the column of an offset.
func (l *Line) Column(offset int) (column Column) {
	for _, c := range []byte(l.Text[:min(offset, len(l.Text))]) {
		column.Within++
		if strings.IndexByte("|"+Delimiters, c) >= 0 {
			column = Column{Cell: column.Cell + 1}
		}
	}
	return column
}
