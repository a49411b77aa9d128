package marks

import (
	"fmt"
	"strings"

	"valet/cmd/valet/internal/console"
	"valet/solver"
	"valet/solver/puzzle"
)

// Sentences has a line for each case.
func (s Sheet) Sentences() string {
	var out strings.Builder
	for _, student := range s {
		for i, m := range student.Marks {
			if m.Status == solver.Unreadable {
				continue // which is no fault of the answer, and has been reported
			}
			if len(s) > 1 {
				out.WriteString(console.Printable(student.File) + ": ")
			}
			if len(student.Marks) > 1 && !m.hasCode(puzzle.CodeExtraAnswer) {
				fmt.Fprintf(&out, "puzzle %d: ", i+1)
			}
			out.WriteString(console.Printable(m.sentence()+m.details()) + "\n")
		}
	}
	return out.String()
}

func (m Mark) details() string {
	const most = 3
	switch {
	case m.stderrTail() != "":
		return " Its standard error ends: " + m.stderrTail()
	case len(m.Ignored) > most:
		return " Ignored " + strings.Join(m.Ignored[:most], "; ") + "; and more, which --json lists."
	case len(m.Ignored) > 0:
		return " Ignored " + strings.Join(m.Ignored, "; ") + "."
	}
	return ""
}

// Totals has a line for each student.
func (s Sheet) Totals() string {
	var out strings.Builder
	for _, student := range s {
		if t := student.total(); t.Cases > 0 {
			out.WriteString(console.Printable(t.File) + ": " + t.sentence() + "\n")
		}
	}
	return out.String()
}

// Summary is the totals as they follow the cases. A single verdict needs none.
func (s Sheet) Summary() string {
	totals := s.Totals()
	if totals == "" || len(s) == 1 && len(s[0].Marks) == 1 {
		return ""
	}
	return "\n" + totals
}

func (t total) sentence() string {
	text := fmt.Sprintf("%d of %d right, %d proven shortest", t.Right, t.Cases, t.Shortest)
	if t.Crashed > 0 {
		text += fmt.Sprintf("; %d crashed", t.Crashed)
	}
	if t.Timeouts > 0 {
		text += fmt.Sprintf("; %d timed out", t.Timeouts)
	}
	if t.Missing > 0 {
		text += fmt.Sprintf("; too few answers, %d missing", t.Missing)
	}
	if t.Extra {
		text += "; too many answers"
	}
	return text
}
