package marks

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"valet/cmd/valet/internal/console"
)

// CSV has a row for each case.
func (s Sheet) CSV() string {
	rows := [][]string{{"file", "puzzle", "status", "right", "steps", "slides", "best", "code", "message", "ignored"}}
	if s.ran() {
		rows[0] = append(rows[0], "seconds", "stderr")
	}
	for _, student := range s {
		for i, m := range student.Marks {
			var steps, slides, best, code, took string
			if m.Right() && m.Expected == nil {
				steps, slides = strconv.Itoa(m.Steps), strconv.Itoa(m.Slides)
			}
			if m.Best > 0 {
				best = strconv.Itoa(m.Best)
			}
			if m.Error != nil {
				code = string(m.Error.Code)
			}
			if m.Run != nil {
				took = fmt.Sprint(seconds(m.Run.Took))
			}
			row := []string{
				textCell(student.File), strconv.Itoa(i + 1), string(m.Status), bit(m.Right()), steps, slides, best, code,
				textCell(m.sentence()), textCell(strings.Join(m.Ignored, "; ")), took, textCell(m.stderrTail()),
			}
			rows = append(rows, row[:len(rows[0])])
		}
	}
	return table(rows)
}

// TotalsCSV has a row for each student.
func (s Sheet) TotalsCSV() string {
	rows := [][]string{{"file", "right", "shortest", "cases", "crashed", "timeouts", "missing", "extra", "failed"}}
	if s.ran() {
		rows[0] = append(rows[0], "seconds")
	}
	for _, student := range s {
		t := student.total()
		row := []string{textCell(t.File)}
		for _, count := range []int{t.Right, t.Shortest, t.Cases, t.Crashed, t.Timeouts, t.Missing} {
			row = append(row, strconv.Itoa(count))
		}
		// The brackets keep a spreadsheet from taking "3 7" for a date.
		row = append(row, bit(t.Extra), strings.TrimPrefix(fmt.Sprint(t.Failed), "[]"), fmt.Sprint(t.Seconds))
		rows = append(rows, row[:len(rows[0])])
	}
	return table(rows)
}

func bit(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

func table(rows [][]string) string {
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // a Builder cannot fail
	if strings.ContainsFunc(out.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return "\ufeff" + out.String() // without which Excel garbles such letters
	}
	return out.String()
}

// textCell has an apostrophe wherever a spreadsheet could take what follows for
// a formula, a number or a date. Some also begin a cell at each semicolon.
func textCell(text string) string {
	parts := strings.Split(console.Printable(text), ";")
	for i, part := range parts {
		start := strings.TrimLeft(part, `" `)
		if start != "" && (strings.ContainsAny(start[:1], "=+-@") || len(parts) == 1 && strings.Trim(start, "0123456789eE.,:/-% ") == "") {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
