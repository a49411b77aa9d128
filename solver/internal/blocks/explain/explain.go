// Package explain says why each move of an answer is made. It may use tray, message and puzzle.
//
// A block moves to reach its goal, or because another block later needs a cell that
// it leaves. Here a move takes one block any distance: its straight parts share one
// reason. A stage ends when a block that the goal names has moved.
package explain

import (
	"math/bits"
	"slices"

	"valet/solver/internal/blocks/tray"
	"valet/solver/puzzle"
)

// move is a run of an answer's straight parts that are all one block's.
type move struct {
	from, to      int // the indexes of its first part, and of the one after its last
	before, after puzzle.Piece
	swept         tray.Cells
	use           *use // nil if no other block needs a cell that it leaves
}

// use is a later move's need of cells that an earlier one has left.
type use struct {
	by    *move
	part  int // the index of the first part that enters one
	cells tray.Cells
	// blocked says that the earlier block stood on them, and did not just pass over.
	blocked bool
}

// shortestStage is the fewest moves that deserve a name, unless a block gets home.
const shortestStage = 4

// Answer gives a reason for each of the legal moves that solve a tray, and their stages.
func Answer(t *tray.Tray, answer []puzzle.Move) (why []puzzle.Why, stages []puzzle.Stage) {
	why, stages = []puzzle.Why{}, []puzzle.Stage{}
	moves := trace(t, answer)
	for first, i := 0, 0; i < len(moves); i++ {
		m := &moves[i]
		m.use = firstUse(t, answer, m, moves[i+1:])
		arrives := isHome(m.after) && !slices.ContainsFunc(moves[i+1:], m.sameBlock)
		if !arrives && (m.after.Home == nil || i+1-first < shortestStage) {
			continue
		}
		stage := moves[first : i+1]
		for j := range stage {
			reason := explained(t, stage[j:], stage[j].to == len(answer))
			reason.Stage = len(stages)
			why = append(why, slices.Repeat([]puzzle.Why{reason}, stage[j].to-stage[j].from)...)
		}
		stages = append(stages, puzzle.Stage{Sentence: stageName(stage), From: stage[0].from, To: m.to})
		first = i + 1
	}
	return why, stages
}

// trace groups the straight parts of an answer into moves.
func trace(t *tray.Tray, answer []puzzle.Move) (moves []move) {
	blocks := slices.Clone(t.Blocks)
	for i, part := range answer {
		block := &blocks[t.Find(part.Piece)]
		if i == 0 || !part.Continues(answer[i-1], puzzle.Moves) {
			moves = append(moves, move{from: i, before: *block})
		}
		m := &moves[len(moves)-1]
		m.swept |= t.Swept(*block, part)
		block.Cell = block.Step(part.Dir, part.Count)
		m.to, m.after = i+1, *block
	}
	return moves
}

// firstUse finds the first later move that a block stood in the way of. Failing that,
// it is the first that needs a cell which the block passed over.
func firstUse(t *tray.Tray, answer []puzzle.Move, m *move, later []move) (passed *use) {
	left, stood := m.swept&^t.Under(m.after), t.Under(m.before)
	for i := 0; i < len(later) && left != 0; i++ {
		next := &later[i]
		switch needed := next.swept & left; {
		case needed == 0 || m.sameBlock(*next):
		case needed&stood != 0:
			return &use{next, next.entering(t, answer, needed&stood), needed & stood, true}
		case passed == nil:
			passed = &use{next, next.entering(t, answer, needed), needed, false}
		}
		left &^= next.swept
	}
	return passed
}

// entering gives the index of the first part of a move that enters one of some cells.
func (m *move) entering(t *tray.Tray, answer []puzzle.Move, cells tray.Cells) int {
	part := m.from
	for t.Swept(m.before, answer[m.from:part+1]...)&cells == 0 {
		part++
	}
	return part
}

func (m *move) sameBlock(other move) bool { return m.before.Name == other.before.Name }

func isHome(block puzzle.Piece) bool { return block.Home != nil && block.Cell == *block.Home }

// explained gives the reason for the first of the moves that are left of a stage.
func explained(t *tray.Tray, stage []move, last bool) puzzle.Why {
	m := &stage[0]
	why := puzzle.Why{Sentence: reason(m), Hint: hint(stage, last)}
	if m.use == nil {
		return why
	}
	ghost := m.use.by.after
	ghost.Home = nil
	why.For, why.Ghost = m.use.part, &ghost
	for cells := uint64(m.use.cells); cells != 0; cells &= cells - 1 {
		why.Cells = append(why.Cells, t.CellAt(bits.TrailingZeros64(cells)))
	}
	return why
}
