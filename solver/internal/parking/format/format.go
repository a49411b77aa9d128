// Package format reads and writes lots. Package grid reads those that are drawn,
// and package list those that have a car to a line; draft has what both need. They
// may use lot and text, and no engine.
package format

import (
	"cmp"
	"strings"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/format/grid"
	"valet/solver/internal/parking/format/list"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
)

// All lists the ways to write a lot.
var All = []text.Format[*lot.Lot]{
	{Read: grid.ReadLine, Distinctive: true},
	{Read: grid.ReadFramed, Distinctive: true},
	{Read: list.ReadTable, Distinctive: true},
	{Read: grid.Read},
	{Read: grid.ReadBox},
	{Read: list.Read},
}

// Options are what can be said about how a lot is written.
var Options = text.Options{
	"target":  isCarName,
	"marks":   func(value string) bool { return strings.Contains(value, "=") },
	"columns": func(value string) bool { return len(text.Fields(value)) > 2 },
}

// isCarName tells "Target: B" from a sentence, and from the label of a board of tiles.
func isCarName(value string) bool {
	return !strings.Contains(value, " ") && (len(value) <= draft.LongestName || !text.HasDigit(value) || text.Wordy(value))
}

// Advice shows the lines that describe a layout which no format knows.
const Advice = `Describe a list of cars with a line above it like "Columns: car,row,col,length,orientation", ` +
	`or a grid with "Marks: target=@,exit=!,wall=#,empty=.".`

// Validate says what is wrong with the values of the options marks and columns.
func Validate(marks, columns string) error {
	return cmp.Or(grid.CheckMarks(marks), list.CheckColumns(columns))
}
