package marks

import (
	"strings"
	"testing"

	"valet/solver"
)

func TestATableIsMarkedAsUTF8IfAnyCellNeedsIt(t *testing.T) {
	for _, c := range []struct {
		file, message string
		marked        bool
	}{{"ann", "Wrong.", false}, {"zoë", "Wrong.", true}, {"ann", `"→" is no move.`, true}} {
		sheet := SheetOf([]string{c.file}, [][]solver.Verdict{{{Status: solver.Wrong, Message: c.message}}})
		if table := sheet.CSV(); strings.HasPrefix(table, "\ufeff") != c.marked {
			t.Errorf("got %q", table)
		}
	}
}
