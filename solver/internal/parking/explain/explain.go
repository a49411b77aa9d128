// Package explain says why each move of an answer is made. It may use lot, message
// and puzzle.
//
// A move matters only if another car later drives over a cell that it leaves. So
// the moves form a tree, with the target's last move at its root: each move is for
// the first one that needs it. A reason is one link of that tree, a stage is a
// branch, and a hint points some way towards the root.
package explain

import (
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// Answer takes moves that get the target out. It returns them in the order that is
// easiest to follow and without any that serve nothing, with a reason for each and
// the stages that they fall into.
func Answer(l *lot.Lot, answer []puzzle.Move) (moves []puzzle.Move, why []puzzle.Why, stages []puzzle.Stage) {
	if len(answer) == 0 {
		return nil, []puzzle.Why{}, []puzzle.Stage{}
	}
	// Moves that are joined or left out may have been the reason for others.
	p := trace(l, answer)
	for length := 0; length != len(p.slides); {
		length, moves = len(p.slides), p.byPurpose()
		p = trace(l, moves)
	}
	why = make([]puzzle.Why, len(moves))
	from, aim := 0, none
	for stage, last := range p.milestones() {
		stages = append(stages, puzzle.Stage{Sentence: p.stageName(from, last), From: from, To: last + 1})
		for i := from; i <= last; i++ {
			// An aim holds until it is reached, so that one hint follows from the last.
			held := p.leadsTo(i, aim)
			if !held {
				aim = p.aim(i, last)
			}
			why[i] = puzzle.Why{Sentence: p.reason(i), Hint: p.hint(i, aim, held), Stage: stage}
			if use := p.slides[i].purpose(); use.move != none {
				why[i].For, why[i].Cells, why[i].Ghost = use.move, use.cells, new(p.slides[use.move].after)
			}
		}
		from = last + 1
	}
	return moves, why, stages
}
