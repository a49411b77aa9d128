package text

import (
	"strings"

	"valet/solver/internal/message"
)

// count is a number of cases that a text has announced.
type count struct {
	line        *Line
	cases, left int
	kind        int // that of the first case, or -1 until it has come
}

// isCount reports whether a line is the number of the puzzles below. Between two
// puzzles it must open a paragraph of them, or it could be what is left of one.
func (r *reader[P]) isCount(line *Line) bool {
	b := &r.block
	opens := b.Place == Apart && r.count.left == 0 && !b.Line(1).Blank()
	return IsNumber(line.Trimmed()) && !strings.HasPrefix(line.Trimmed(), "0") && (b.Index == 0 && r.count.line == nil || opens)
}

func (r *reader[P]) announce(line *Line, cases, kind int) {
	r.endCount()
	r.count = count{line, cases, cases, kind}
}

// countOff counts a result as one of the announced cases, if it is of their kind. After an
// error the count is dropped, since a faulty block may have swallowed several cases.
func (r *reader[P]) countOff(found *Found[P]) {
	c := &r.count
	if c.line == nil {
		return
	}
	if c.kind < 0 {
		c.kind = found.Kind
	}
	switch {
	case found.Err != nil || !r.kinds[c.kind].Counted:
		*c = count{}
	case found.Kind != c.kind:
		r.endCount()
	case c.left == 0:
		found.Assume(message.Text("Line {} announces {}, but more follow.", c.line.Number, message.Count(c.cases, "case")))
		*c = count{}
	default:
		if c.left--; c.cases == 1 { // so the count is part of its puzzle
			found.First = min(found.First, c.line.Number)
		}
	}
}

// endCount reports any cases that are missing.
func (r *reader[P]) endCount() {
	if c := r.count; c.left > 0 {
		r.fail(c.line.Fail("This announces {}, but they end after {}.", message.Count(c.cases, "case"), c.cases-c.left))
	}
	r.count = count{}
}
