package results

import (
	"fmt"
	"slices"
	"strings"

	"valet/solver"
	"valet/solver/puzzle"
)

var directionNames = map[string]string{"n": "up", "s": "down", "w": "left", "e": "right"}

// inStages writes an answer for a person to read: each stage's name, and then its moves.
// All but the moves is a comment, so that valet check reads it too.
func inStages(r *solver.Result) string {
	var out strings.Builder
	moves, widest := inWords(r), 0
	for _, words := range moves {
		widest = max(widest, len([]rune(words)))
	}
	number, digits := 0, len(fmt.Sprint(puzzle.Length(r.Moves, solver.Moves)))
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
				if moves[i] != "" {
					number++
					fmt.Fprintf(&out, "  %*d. %-*s  # %s\n", digits, number, widest, moves[i], r.Why[i].Text)
				}
			}
		}
	}
	return out.String()
}

// inWords spells each move. Where there are reasons, a move round corners is spelt
// whole in the place of its first part, and its other places are empty.
func inWords(r *solver.Result) []string {
	words, first := make([]string, len(r.Moves)), 0
	for i, move := range r.Moves {
		switch part := move.Piece + " " + directionNames[move.Dir]; {
		case r.Why == nil:
			words[i] = part
		case i > 0 && move.Continues(r.Moves[i-1], solver.Moves):
			words[first] += fmt.Sprint(", ", part, " ", move.Count)
		default:
			words[i], first = fmt.Sprint(part, " ", move.Count), i
		}
	}
	return words
}
