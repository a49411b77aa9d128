package grid

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// SmallestLine is the side of the smallest lot on one line.
const SmallestLine = 4

const lineFormat = "one-line lot"

const mostCells = lot.MaxSide * lot.MaxSide

// ReadLine reads a square lot on one line, among any numbers and remarks. Its
// signature is a word that looks like one, or a square's rows as words.
func ReadLine(b *text.Block) draft.Match {
	line := b.Line(0)
	given := statedFor(b)
	rows, end := joinedRows(line, &given)
	whole := row{}
	if rows == nil {
		whole, end = lotWord(line, 0, &given)
		rows = square(whole)
	}
	if end == 0 {
		whole, end = cutShort(line, b.Previous == lineFormat)
	}
	if end == 0 {
		return draft.Match{}
	}
	var r reading
	switch second, more := lotWord(line, end, &given); {
	case len(whole.cells) > mostCells:
		r.Err = draft.TooLarge(line)
	case len(rows) < SmallestLine:
		r.Err = whole.failAt(0, "This lot has {} characters, but one on a line is a square, such as 36 for 6×6.", len(whole.cells))
	case more > 0:
		r.Err = second.failAt(0, "This looks like more of the lot, or a second one; write each lot on its own line, without spaces.")
	case len(rows) == SmallestLine && len(rowAt(b, 1).cells) == len(whole.cells) && !sharesCar(whole, rowAt(b, 1)):
		return draft.Match{} // it is the first row of a grid
	default:
		r = guessLot(rows, nil, &given)
	}
	if r.Err == nil {
		r.Err = fuelLimit(line, end, r.Puzzle)
	}
	return given.match(b, r, lineFormat, 1, true)
}

// fuelLimit is the error for a word such as "B4" after a lot that has a car B.
func fuelLimit(line *text.Line, from int, l *lot.Lot) error {
	for at, word := line.WordFrom(from); word != "" && !strings.ContainsAny(word[:1], "#/"); at, word = line.WordFrom(at + len(word)) {
		if text.IsLetter(word[0]) && text.IsNumber(word[1:]) && l.Find(word[:1]) >= 0 {
			return line.FailAt(at, "{} is a fuel limit, which makes another game; Valet solves lots without fuel.", message.Quote(word))
		}
	}
	return nil
}

// lotWord finds a word from an offset on that is meant as a lot, or the fragment
// of a link that is. It gives 0 for its end if there is none.
func lotWord(line *text.Line, from int, given *stated) (whole row, end int) {
	for at, word := line.WordFrom(from); word != ""; at, word = line.WordFrom(end) {
		if end = at + len(word); len(word) < 2*SmallestLine {
			continue
		}
		start := strings.LastIndexByte(word, '#')
		if start < 0 || start > 0 && !strings.Contains(word[:start], "/") {
			start = strings.LastIndexAny(word, "=:([{")
		}
		if start >= 0 {
			at, word = at+start+1, word[start+1:]
			word, _, _ = strings.Cut(word, "/")
		}
		trimmed := strings.TrimPrefix(word, "'")
		at, word = at+len(word)-len(trimmed), strings.TrimRight(trimmed, "')]}")
		if whole = given.translate(characters(line, at, at+len(word), mostCells+1)); looksLikeLot(whole) {
			return whole, end
		}
	}
	return row{}, 0
}

// cutShort finds a word that is the start of a lot, or gives 0 for its end. Unlike a
// word of a title, it has capitals with o or dots among them, or begins with two equal
// marks. So may a row of a grid, and so a short word counts only in a list of lots.
func cutShort(line *text.Line, amongLots bool) (start row, end int) {
	for at, word := range line.Words() {
		if len(word) < 2*SmallestLine && !amongLots || strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZox./") != "" {
			continue
		}
		if strings.LastIndexByte(word, 'o') > 2 || strings.Contains(strings.TrimRight(word, "."), "..") || amongLots && strings.HasPrefix(word[1:], word[:1]) {
			return characters(line, at, at+len(word), mostCells+1), at + len(word)
		}
	}
	return row{}, 0
}

// looksLikeLot tells a lot from a long word or number. A lot is nearly all
// marks, and many of them repeat the one before, or in a square the one above.
func looksLikeLot(r row) bool {
	n, side := len(r.cells), text.SquareSide(len(r.cells))
	marks, numerals, repeats := 0, 0, 0
	for i, cell := range r.cells {
		switch c := cell.Text[0]; {
		case text.IsDigit(c), c|0x20 == 'x', c == '-', c == '_':
			numerals++
		case c == '.', text.IsLetter(c):
			marks++
		}
		if i > 0 && cell.Text == r.cells[i-1].Text || side > 0 && i >= side && cell.Text == r.cells[i-side].Text {
			repeats++
		}
	}
	return n >= SmallestLine*SmallestLine-1 && 8*(marks+numerals) >= 7*n && marks > 1 && (4*repeats > n || side == 0 && 5*repeats >= n)
}

func square(whole row) (rows []row) {
	side := text.SquareSide(len(whole.cells))
	rows = slices.Grow(rows, side)
	for i := range side {
		rows = append(rows, whole.slice(i*side, (i+1)*side))
	}
	return rows
}

// joinedRows reads a square whose rows are words on one line: "AA../B.../…", or
// a program's list of strings.
func joinedRows(line *text.Line, given *stated) (rows []row, end int) {
	const between = text.Separators + "/|[]()'"
	for at := line.Label(); at < len(line.Text); at++ {
		size := strings.IndexAny(line.Text[at:min(at+lot.MaxSide+1, len(line.Text))], between)
		if size < 0 {
			size = len(line.Text) - at
		}
		switch {
		case size == 0:
			continue
		case size < SmallestLine, size*size > len(line.Text), size > lot.MaxSide, rows != nil && size != len(rows[0].cells):
			return nil, 0
		}
		rows, at = append(rows, given.translate(characters(line, at, at+size, size))), at+size
		if len(rows) == size && looksLikeGrid(rows) && !rows[0].looksLikeTitle(rows[1]) {
			return rows, at
		}
	}
	return nil, 0
}
