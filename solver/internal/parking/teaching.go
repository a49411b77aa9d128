package parking

import (
	"valet/solver/internal/parking/explain"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

var teaching = plugin.Teaching{Explain: explained}

func explained(start plugin.Position, answer puzzle.Result) puzzle.Result {
	p, _ := start.(position)
	moves, why, stages := explain.Answer(p.Lot, answer.Moves)
	result := portfolio.Solved(moves, answer.Metric)
	result.Why, result.Stages = why, stages
	result.Optimal, result.LowerBound = answer.Optimal, answer.LowerBound
	result.Reason, result.Limit, result.Note = answer.Reason, answer.Limit, answer.Note
	return result
}
