package beam

import (
	"slices"

	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
)

// Line is one stage of an answer: a row or column of what is left, or the last corner.
type Line struct {
	Cells []int // in reading order
	End   int   // the length of the answer once they are filled
}

// The beam is as wide as linesWork pays for, within limits: a narrower one does no
// better than the row solver, and a wider one hardly shortens a line.
const (
	linesWork         = 60_000_000
	narrowest, widest = 8, 1 << 10
)

// ByLines finishes one line after another, and moves no tile of a finished line. A beam
// looks for a short way through each. If the budget runs out, the row solver goes on alone.
func ByLines(p *board.Position, budget *search.Budget) (path []board.Direction, lines []Line) {
	moves := p.Cells() * (p.Width + p.Height) // about
	width := min(max(linesWork/moves/pathWork(p.Grid), narrowest), widest)
	budget.Reserve(width * Bytes(p.Grid))
	defer budget.Release(width * Bytes(p.Grid))

	b := newBeam(p, budget, width)
	lines = b.layLines(wholeOf(p))
	return b.rows.path, lines
}

// layLines solves a rectangle. The last 3×3 square is quick to solve twice, so that
// begins with its row or its column, whichever makes the shorter answer.
func (b *beam) layLines(left *rectangle) (lines []Line) {
	for !left.done() {
		if len(left.rows) != 3 || len(left.cols) != 3 {
			lines = append(lines, b.layLine(left))
			continue
		}
		other, turned := b.rows.clone(), &rectangle{slices.Clone(left.cols), slices.Clone(left.rows)}
		rowFirst := append([]Line{b.layLine(left)}, b.layLines(left)...)
		b.rows, other = other, b.rows
		columnFirst := append([]Line{b.layLine(turned)}, b.layLines(turned)...)
		if len(b.rows.path) < len(other.path) {
			return append(lines, columnFirst...)
		}
		b.rows = other
		return append(lines, rowFirst...)
	}
	return lines
}

// layLine finishes a rectangle's next line, and takes it off.
func (b *beam) layLine(left *rectangle) Line {
	m := b.rows
	if m.jobs = left.peelFinished(m.Position); m.jobs == nil {
		m.jobs = left.peel(m.Position)
	}
	cells := slices.Sorted(slices.Values(cellsOf(m.jobs)))
	b.heuristic.focus(cells)
	if _, ok := b.run(); !ok {
		m.finish()
	}
	return Line{cells, len(m.path)}
}
