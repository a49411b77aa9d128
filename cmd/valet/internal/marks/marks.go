// Package marks writes the verdicts on a class as sentences, JSON or CSV.
package marks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"valet/cmd/valet/internal/console"
	"valet/solver"
	"valet/solver/puzzle"
)

// Sheet is the verdicts on some files of answers.
type Sheet struct {
	Files    []string
	Verdicts [][]solver.Verdict // for each file, by puzzle
}

func isRight(v solver.Verdict) bool {
	return v.Status == solver.Shortest || v.Status == solver.Longer || v.Status == solver.Unproven
}

func hasCode(v solver.Verdict, code puzzle.Code) bool { return v.Error != nil && v.Error.Code == code }

// sentence is a verdict's message, after the place of its fault.
func sentence(v solver.Verdict) string {
	if v.Error == nil || v.Status == solver.Unreadable {
		return v.Message
	}
	return (&solver.Error{Message: v.Message, Line: v.Error.Line, Column: v.Error.Column}).Error()
}

// Sentences has a line for each verdict.
func (m Sheet) Sentences() string {
	var out strings.Builder
	for i, verdicts := range m.Verdicts {
		for k, v := range verdicts {
			if v.Status == solver.Unreadable {
				continue // which is no fault of the answer, and has been reported
			}
			if len(m.Files) > 1 {
				out.WriteString(console.Harmless(m.Files[i]) + ": ")
			}
			if len(verdicts) > 1 && !hasCode(v, puzzle.CodeExtraAnswer) {
				fmt.Fprintf(&out, "puzzle %d: ", k+1)
			}
			out.WriteString(sentence(v) + ignored(v) + "\n")
		}
	}
	return out.String()
}

func ignored(v solver.Verdict) string {
	const most = 3
	switch {
	case len(v.Ignored) > most:
		return " Ignored " + strings.Join(v.Ignored[:most], "; ") + "; and more, which --json lists."
	case len(v.Ignored) > 0:
		return " Ignored " + strings.Join(v.Ignored, "; ") + "."
	}
	return ""
}

// Summary has a line for each file, unless there is only one verdict in all.
func (m Sheet) Summary() string {
	if len(m.Files) == 1 && len(m.Verdicts[0]) == 1 {
		return ""
	}
	var out strings.Builder
	for i, verdicts := range m.Verdicts {
		var judged, right, shortest, missing int
		var notes string
		for _, v := range verdicts {
			switch {
			case hasCode(v, puzzle.CodeExtraAnswer):
				notes = "; too many answers"
				continue
			case v.Status == solver.Unreadable:
				continue
			case hasCode(v, puzzle.CodeMissingAnswer):
				missing++
				notes = fmt.Sprintf("; too few answers, %d missing", missing)
			case v.Status == solver.Shortest:
				right, shortest = right+1, shortest+1
			case isRight(v):
				right++
			}
			judged++
		}
		if judged > 0 {
			fmt.Fprintf(&out, "%s: %d of %d right, %d proven shortest%s\n", console.Harmless(m.Files[i]), right, judged, shortest, notes)
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return "\n" + out.String()
}

// JSON has a line for each verdict.
func (m Sheet) JSON() string {
	var out []byte
	for i, verdicts := range m.Verdicts {
		file, _ := json.Marshal(console.Harmless(m.Files[i])) // a string cannot fail
		for k, v := range verdicts {
			out = v.AppendJSON(out)
			out = fmt.Appendf(out[:len(out)-1], `,"file":%s,"case":%d}`+"\n", file, k+1)
		}
	}
	return string(out)
}

// CSV has a row for each verdict.
func (m Sheet) CSV() string {
	var out strings.Builder
	if slices.ContainsFunc(m.Files, func(name string) bool {
		return strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
	}) {
		out.WriteString("\ufeff") // without which Excel garbles the names
	}
	out.WriteString("file,puzzle,status,right,steps,slides,best,code,message,ignored\n")
	for i, verdicts := range m.Verdicts {
		for k, v := range verdicts {
			right, counts, best, code := "0", ",", "", ""
			if isRight(v) {
				right = "1"
			}
			if isRight(v) && v.Expected == nil {
				counts = fmt.Sprintf("%d,%d", v.Steps, v.Slides)
			}
			if v.Best > 0 {
				best = strconv.Itoa(v.Best)
			}
			if v.Error != nil {
				code = string(v.Error.Code)
			}
			row := []string{
				textCell(m.Files[i]), strconv.Itoa(k + 1), string(v.Status), right, counts, best, code,
				textCell(sentence(v)), textCell(strings.Join(v.Ignored, "; ")),
			}
			out.WriteString(strings.Join(row, ",") + "\n")
		}
	}
	return out.String()
}

// textCell is always quoted, since some spreadsheets part cells at a semicolon.
// An apostrophe keeps it from being taken for a formula, a number or a date.
func textCell(text string) string {
	text = console.Harmless(text)
	if start := strings.TrimSpace(text); start != "" && (strings.ContainsAny(start[:1], "=+-@") || strings.Trim(start, "0123456789eE.,:/-% ") == "") {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
