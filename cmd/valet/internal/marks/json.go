package marks

import (
	"encoding/json"
	"strings"

	"valet/cmd/valet/internal/console"
)

// place is the fields that follow a verdict's own.
type place struct {
	File string `json:"file"`
	Case int    `json:"case"`
	Run  *run   `json:"run,omitempty"`
}

type run struct {
	Seconds    float64 `json:"seconds"`
	ExitStatus int     `json:"exitStatus,omitempty"`
	Signal     string  `json:"signal,omitempty"`
	Stderr     string  `json:"stderr,omitempty"`
}

// JSON has a line for each case.
func (s Sheet) JSON() string {
	var out strings.Builder
	for _, student := range s {
		for i, m := range student.Marks {
			more := place{File: console.Printable(student.File), Case: i + 1}
			if m.Run != nil {
				more.Run = &run{seconds(m.Run.Took), m.Run.Status, m.Run.Signal, m.Run.Errors}
			}
			// The verdict writes itself, so the two objects are joined as text.
			out.WriteString(strings.TrimSuffix(string(m.AppendJSON(nil)), "}") + "," + strings.TrimPrefix(jsonLine(more), "{"))
		}
	}
	return out.String()
}

// TotalsJSON has a line for each student.
func (s Sheet) TotalsJSON() string {
	var out strings.Builder
	for _, student := range s {
		t := student.total()
		t.File = console.Printable(t.File)
		out.WriteString(jsonLine(t))
	}
	return out.String()
}

func jsonLine(value any) string {
	text, _ := json.Marshal(value) // strings and finite numbers cannot fail
	return string(text) + "\n"
}
