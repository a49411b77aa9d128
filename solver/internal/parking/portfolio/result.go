package portfolio

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// Solved is the result for moves that get the target out.
func Solved(moves []puzzle.Move, metric string) puzzle.Result {
	result := puzzle.Result{Puzzle: puzzle.Parking, Status: puzzle.Solved, Metric: metric, Moves: moves, Slides: len(moves), HasSlides: true}
	for _, move := range moves {
		result.Steps += move.Count
	}
	result.Text = Write(moves)
	return result
}

// Write spells moves as an answer, with a line for each step.
func Write(moves []puzzle.Move) string {
	var text strings.Builder
	for _, move := range moves {
		for range move.Count {
			if text.Len() > 0 {
				text.WriteByte('\n')
			}
			text.WriteString(move.Piece)
			text.WriteString(move.Dir)
		}
	}
	return text.String()
}

// unsolvable is the result for a lot with no way out. trap is nil if the target's
// track does not even lead to the exit.
func unsolvable(l *lot.Lot, trap []int) puzzle.Result {
	target := l.Cars[0]
	result := puzzle.Result{Puzzle: puzzle.Parking, Status: puzzle.Unsolvable, Text: "NO", Blockers: []string{}}
	for _, car := range trap[min(1, len(trap)):] {
		result.Blockers = append(result.Blockers, l.Cars[car].Name)
	}
	slices.Sort(result.Blockers)
	inLane := lot.Across(target) && l.Exit.Row == target.Row || !lot.Across(target) && l.Exit.Col == target.Col
	switch names := message.List(result.Blockers); {
	case !inLane:
		result.Reason = message.Text("The exit is not in {}'s lane.", target.Name)
	case trap == nil:
		result.Reason = message.Text("A wall stands between {} and the exit.", target.Name)
	case len(trap) > 2:
		result.Reason = message.Text("Cars {} lock each other, so {} can never get past.", names, target.Name)
	case lot.Across(l.Cars[trap[1]]) == lot.Across(target):
		result.Reason = message.Text("{} is in {}'s lane and can never leave it.", names, target.Name)
	default:
		result.Reason = message.Text("{} lies across {}'s lane and has no room to clear it.", names, target.Name)
	}
	return result
}
