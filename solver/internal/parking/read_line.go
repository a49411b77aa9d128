package parking

import (
	"strings"

	"valet/solver/internal/puzzle"
)

// shortestLine is the length of the smallest one-line lot, 4×4.
const shortestLine = 16

// squareSide is the side of a one-line lot of n characters, or 0.
func squareSide(n int) int {
	for side := 4; side*side <= n; side++ {
		if side*side == n {
			return side
		}
	}
	return 0
}

// lineBoard finds the stretch of a line that is a whole lot: its one long
// word among numbers, or the fragment of a link. It is empty if there is none.
func lineBoard(line puzzle.Line) (from, to int) {
	for at, word := range line.Words() {
		if _, isNumber := puzzle.Number(word); isNumber {
			continue
		}
		if hash := strings.LastIndexByte(word, '#'); hash == 0 || hash > 0 && strings.Contains(word[:hash], "/") {
			at, word = at+hash+1, word[hash+1:]
			word, _, _ = strings.Cut(word, "/")
		}
		marks := 0
		for _, mark := range []byte(word) {
			if mark == '.' || puzzle.IsLetter(mark) {
				marks++
			}
		}
		switch {
		case to == 0 && len(word) >= shortestLine-1 && 2*marks > len(word) && strings.Count(word, "/") < 2:
			from, to = at, at+len(word)
		case to == 0 && (strings.HasSuffix(word, ":") || puzzle.Line{Text: word}.Title()): // a label
		default:
			return 0, 0
		}
	}
	return from, to
}

// opensOneLine also claims a long word that is no lot, so that its fault is
// reported alone, unless the word is a title or a row of a wide grid.
func opensOneLine(src *puzzle.Source) bool {
	line, _ := src.Peek(0)
	from, to := lineBoard(line)
	if to == 0 {
		return false
	}
	if _, err := lineLot(line, src); err == nil {
		return true
	}
	word := line.Text[from:to]
	if line.Title() && !strings.ContainsAny(word, ".") && strings.Count(word, "o") < len(word)/4 {
		return false
	}
	below, _ := src.Peek(1)
	if len(word) > MaxSide { // too wide for a grid, though it is one if it has no car
		return strings.Trim(word, gridLegend.empty) != "" || below.Blank()
	}
	if strings.Trim(line.Text, puzzle.Separators) != word || !below.Blank() && len(strings.Trim(below.Text, puzzle.Separators)) != len(word) {
		return true
	}
	_, lines, err := tryGrid(src)
	return lines == 1 || err != nil && squareSide(len(word)) > 0
}

func readOneLine(src *puzzle.Source) (*Lot, error) {
	line, _ := src.Peek(0)
	src.Take(1)
	return lineLot(line, src)
}

func lineLot(line puzzle.Line, src *puzzle.Source) (*Lot, error) {
	from, to := lineBoard(line)
	whole := textRow(line, from, to)
	side := squareSide(len(whole.marks))
	if len(whole.marks) == maxRow {
		return nil, line.Fail("This lot is larger than the limit of {}×{} cells.", MaxSide, MaxSide)
	}
	if side == 0 {
		return nil, line.FailAt(from, "This lot has {} characters, but one on a line is a square, such as 36 for 6×6.", len(whole.marks))
	}
	rows := make([]row, side)
	for i := range rows {
		rows[i] = whole.slice(i*side, (i+1)*side)
	}
	return gridLot(rows, src)
}
