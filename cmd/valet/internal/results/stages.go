package results

import (
	"fmt"
	"slices"
	"strings"

	"valet/solver"
)

var ways = map[string]string{"n": "up", "s": "down", "w": "left", "e": "right"}

// inStages writes an answer for a person to read: each stage's name, and then its moves.
// All but the moves is a comment, so that valet check reads it too.
func inStages(r *solver.Result) string {
	var out strings.Builder
	var moves []string
	widest := 0
	for _, move := range r.Moves {
		words := move.Piece + " " + ways[move.Dir]
		if r.Why != nil {
			words += fmt.Sprint(" ", move.Count)
		}
		moves, widest = append(moves, words), max(widest, len([]rune(words)))
	}
	digits := len(fmt.Sprint(len(moves)))
	for _, stage := range r.Stages {
		out.WriteString("# " + stage.Text + "\n")
		switch {
		case stage.From == stage.To:
			out.WriteString("  # Already in place.\n")
		case r.Why == nil:
			const perLine = 8
			for line := range slices.Chunk(moves[stage.From:stage.To], perLine) {
				out.WriteString("  " + strings.Join(line, ", ") + "\n")
			}
		default:
			for i := stage.From; i < stage.To; i++ {
				fmt.Fprintf(&out, "  %*d. %-*s  # %s\n", digits, i+1, widest, moves[i], r.Why[i].Text)
			}
		}
	}
	return out.String()
}
