package grid

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// row is one row of a lot as it is written. A cell without text is a space, or
// a spreadsheet's empty cell.
type row struct {
	line      *text.Line
	cells     []text.Cell
	delimited bool
	arrow     bool // points at its right end
}

// characters makes a cell of each character in a stretch of a line, up to a
// number that is too many for any lot.
func characters(line *text.Line, from, to, most int) row {
	r := row{line: line, cells: make([]text.Cell, 0, min(to-from, most))}
	for from < to && len(r.cells) < most {
		size := 1
		if line.Text[from] >= utf8.RuneSelf {
			_, size = utf8.DecodeRuneInString(line.Text[from:to])
		}
		mark := line.Text[from : from+size]
		if mark == " " {
			mark = ""
		}
		r.cells, from = append(r.cells, text.Cell{Text: mark, At: from}), from+size
	}
	return r
}

// widest is more cells than a row of any lot has, with its frame and margins.
const widest = 2*lot.MaxSide + 40

// rowAt reads a row whose cells are delimited, spaced or side by side.
func rowAt(b *text.Block, i int) row {
	if line := b.Line(i); isSideBySide(line.Text) { // the usual case, which needs no cutting
		return characters(line, 0, len(line.Text), widest)
	}
	line := b.Row(i)
	r := row{line: line, cells: line.Cells, delimited: line.Delimiter != 0}
	if at := slices.IndexFunc(r.cells, func(c text.Cell) bool { return isArrow(c.Text) }); at > 0 {
		r.cells, r.arrow = r.cells[:at], true
	}
	// One word is cells side by side. So are two, which may be one with a space typed in by
	// mistake.
	if n := len(r.cells); r.delimited || n == 0 || n > 2 || n == 2 && len(r.cells[0].Text)+len(r.cells[1].Text) == 2 {
		return r
	}
	last := r.cells[len(r.cells)-1]
	end, pointed := strings.CutSuffix(last.Text, ">")
	whole := characters(line, r.cells[0].At, last.At+len(end), widest)
	whole.arrow = r.arrow || pointed
	return whole
}

// isSideBySide reports whether a text is only letters and dots.
func isSideBySide(marks string) bool {
	return !strings.ContainsFunc(marks, func(c rune) bool { return c != '.' && !unicode.IsLetter(c) })
}

func isArrow(word string) bool {
	if word == "" || word[0] == '.' || draft.IsName(word[:1]) {
		return strings.EqualFold(word, "exit")
	}
	return strings.ContainsAny(word, "<>←→⇒")
}

func (r row) slice(from, to int) row {
	r.cells = r.cells[from:to:to]
	return r
}

// margins counts the cells without text at either end.
func (r row) margins() (left, right int) {
	for left < len(r.cells) && r.cells[left].Text == "" {
		left++
	}
	for left+right < len(r.cells) && r.cells[len(r.cells)-1-right].Text == "" {
		right++
	}
	return left, right
}

func (r row) trimmed() row {
	left, right := r.margins()
	return r.slice(left, len(r.cells)-right)
}

func (r row) empty() bool { return len(r.trimmed().cells) == 0 }

// index finds a mark, or gives -1.
func (r row) index(mark string) int {
	return slices.IndexFunc(r.cells, func(c text.Cell) bool { return c.Text == mark })
}

// count counts the cells that are one of some ASCII characters.
func (r row) count(marks string) (n int) {
	var set [2]uint64
	for _, c := range []byte(marks) {
		set[c>>6&1] |= 1 << (c & 63)
	}
	for i := range r.cells {
		if mark := r.cells[i].Text; len(mark) == 1 {
			n += int(set[mark[0]>>6&1] >> (mark[0] & 63) & 1)
		}
	}
	return n
}

// looksLikeTitle reports whether a row is more likely a title. Each cell of a car has
// another next to it, while the letters of a word stand alone.
func (r row) looksLikeTitle(neighbours ...row) bool {
	if 3*r.count(".") >= len(r.cells) {
		return false
	}
	lone := 0
	for x, cell := range r.cells {
		has := func(other row) bool { return other.index(cell.Text) >= 0 }
		left, right := r.slice(max(x-1, 0), x), r.slice(x+1, min(x+2, len(r.cells)))
		switch {
		case strings.Trim(cell.Text, "*^@#x") == "", slices.Contains(plainEmpties, cell.Text):
		case draft.IsName(cell.Text) && (has(left) || has(right) || slices.ContainsFunc(neighbours, has)):
		default:
			lone++
		}
	}
	return lone >= 2
}

// ruler reports whether a row only numbers the columns: "1 2 3" or "a b c".
func (r row) ruler() bool {
	cells := r.trimmed().cells
	if len(cells) < 3 {
		return false
	}
	first := cells[0].Text
	start, numbered := text.Number(first)
	for i, cell := range cells {
		next := string(first[0] + byte(i))
		if numbered {
			next = strconv.Itoa(start + i)
		}
		if strings.TrimLeft(cell.Text, "0") != strings.TrimLeft(next, "0") {
			return false
		}
	}
	return numbered && start <= 1 || strings.EqualFold(first, "a")
}

func (r row) failAt(col int, sentence string, args ...any) error {
	return r.line.FailAt(r.cells[col].At, sentence, args...)
}

// usualWidth is the width that most rows have, or the first to be as common.
func usualWidth(rows []row) int {
	return text.Commonest(len(rows), func(i int) int { return len(rows[i].cells) })
}

// checkSize checks that rows make a rectangle within the limits.
func checkSize(rows []row) error {
	width := usualWidth(rows)
	return cmp.Or(rows[0].line.Locate(lot.CheckSize(width, len(rows))), checkWidth(rows, width))
}

// checkWidth blames the first row that is the odd one out.
func checkWidth(rows []row, width int) error {
	for _, r := range rows {
		if len(r.cells) == width {
			continue
		}
		cure, unit := "check it for a stray or missing character", "character"
		if len(r.cells) < width {
			cure = "if spaces were lost in copying, use dots for empty cells"
		}
		if r.delimited {
			unit = "cell"
		}
		return r.line.Fail("This row is {} wide but the lot is {}; {}.", message.Count(len(r.cells), unit), width, cure)
	}
	return nil
}
