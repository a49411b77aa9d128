// Package marks holds the verdicts on a class, and writes them as sentences, JSON
// or CSV: a line for each case or for each student. It also writes the folders of
// failed cases that students get back.
package marks

import (
	"slices"
	"strings"
	"time"

	"valet/cmd/valet/internal/process"
	"valet/solver"
	"valet/solver/puzzle"
)

// The statuses of a program whose output is not judged. Both count as wrong.
const (
	Crashed solver.Grade = "crashed"
	Timeout solver.Grade = "timeout"
)

// Sheet is the marks of a class.
type Sheet []Student

// Student is one file of answers, or one program.
type Student struct {
	File  string
	Marks []Mark // by puzzle, and one more for an answer too many
}

// Mark is the verdict on one answer.
type Mark struct {
	solver.Verdict
	Run *process.Outcome // if a program was run for it
}

// SheetOf holds the verdicts on some files of answers.
func SheetOf(files []string, verdicts [][]solver.Verdict) Sheet {
	sheet := make(Sheet, len(files))
	for i, file := range files {
		sheet[i].File = file
		for _, v := range verdicts[i] {
			sheet[i].Marks = append(sheet[i].Marks, Mark{Verdict: v})
		}
	}
	return sheet
}

// ran reports whether the marks are for programs, and not for files of answers.
func (s Sheet) ran() bool {
	return len(s) > 0 && slices.ContainsFunc(s[0].Marks, func(m Mark) bool { return m.Run != nil })
}

// Right reports whether the answer is known to be right, shortest or not.
func (m Mark) Right() bool {
	return m.Status == solver.Shortest || m.Status == solver.Longer || m.Status == solver.Unproven
}

// Wrong reports whether it is known to be wrong.
func (m Mark) Wrong() bool {
	return !m.Right() && m.Status != solver.Unsettled && m.Status != solver.Unreadable
}

func (m Mark) hasCode(code puzzle.Code) bool { return m.Error != nil && m.Error.Code == code }

// sentence is the verdict's message, after the place of its fault.
func (m Mark) sentence() string {
	if m.Error == nil || m.Status == solver.Unreadable {
		return m.Message
	}
	return (&solver.Error{Message: m.Message, Line: m.Error.Line, Column: m.Error.Column}).Error()
}

// stderrTail is the end of standard error on one line, if the program crashed or timed
// out.
func (m Mark) stderrTail() string {
	const most = 160
	if m.Status != Crashed && m.Status != Timeout {
		return ""
	}
	words := []rune(strings.Join(strings.Fields(m.Run.Errors), " "))
	if len(words) > most {
		return "…" + string(words[len(words)-most:])
	}
	return string(words)
}

// total sums up one student.
type total struct {
	File     string  `json:"file"`
	Right    int     `json:"right"`
	Shortest int     `json:"shortest"`
	Cases    int     `json:"cases"` // but for invalid ones
	Crashed  int     `json:"crashed"`
	Timeouts int     `json:"timeouts"`
	Missing  int     `json:"missing"`
	Extra    bool    `json:"extra"`  // there are too many answers
	Failed   []int   `json:"failed"` // the numbers of the cases
	Seconds  float64 `json:"seconds,omitempty"`
}

func (s Student) total() total {
	t, took := total{File: s.File, Failed: []int{}}, time.Duration(0)
	count := func(counter *int, applies bool) {
		if applies {
			*counter++
		}
	}
	for i, m := range s.Marks {
		if m.hasCode(puzzle.CodeExtraAnswer) {
			t.Extra = true
			continue
		}
		count(&t.Cases, m.Status != solver.Unreadable)
		count(&t.Right, m.Right())
		count(&t.Shortest, m.Status == solver.Shortest)
		count(&t.Crashed, m.Status == Crashed)
		count(&t.Timeouts, m.Status == Timeout)
		count(&t.Missing, m.hasCode(puzzle.CodeMissingAnswer))
		if m.Wrong() {
			t.Failed = append(t.Failed, i+1)
		}
		if m.Run != nil {
			took += m.Run.Took
		}
	}
	t.Seconds = seconds(took)
	return t
}

// seconds is a time to the millisecond.
func seconds(took time.Duration) float64 { return float64(took.Milliseconds()) / 1000 }
