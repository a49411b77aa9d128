package tiles

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/tiles/beam"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/ida"
	"valet/solver/puzzle"
)

var teaching = plugin.Teaching{
	Explain: func(_ plugin.Position, answer puzzle.Result) puzzle.Result {
		if answer.Stages == nil && answer.Steps > 0 {
			answer.Note = "Valet has no reasons to give for single moves of tiles. Solving by rows gives an answer in named stages."
		}
		return answer
	},
	ByRows: func(start plugin.Position, s *search.Search) puzzle.Result {
		p, _ := start.(position)
		return ByRows(p.Board, s)
	},
}

// ByRows solves a board a line at a time, with a stage for each. It always
// has an answer: if a limit runs out, the lines that are left take more moves.
func ByRows(b *board.Board, s *search.Search) puzzle.Result {
	if !b.Solvable() || b.Solved() {
		return Solve(b, s)
	}
	start := b.Position()
	s.Raise(ida.FirstBound(start))
	path, lines := beam.ByLines(start, &s.Budget)
	result := b.Result(path)
	result.LowerBound, result.Reason = s.Bound(), "This answer finishes a line at a time, which is seldom the shortest way."
	if s.Stopped() {
		stopped := s.Result(puzzle.Tiles)
		result.Reason, result.Limit = result.Reason+" "+stopped.Reason, stopped.Limit
	}
	from := 0
	for _, line := range lines {
		stage := puzzle.Stage{From: from, To: line.End}
		for _, cell := range line.Cells {
			stage.Cells = append(stage.Cells, b.CellAt(cell))
		}
		stage.Sentence = message.Sentence(placeOf(b, stage.Cells) + ": " + tilesOf(b, line.Cells))
		result.Stages, from = append(result.Stages, stage), line.End
	}
	return result
}

// placeOf names the line that some cells lie in. They are in reading order.
func placeOf(b *board.Board, cells []puzzle.Cell) string {
	first := cells[0]
	inRow := !slices.ContainsFunc(cells, func(cell puzzle.Cell) bool { return cell.Row != first.Row })
	inColumn := !slices.ContainsFunc(cells, func(cell puzzle.Cell) bool { return cell.Col != first.Col })
	switch {
	case inRow && first.Row == 0:
		return "Top row"
	case inRow && first.Row == b.Height-1:
		return "Bottom row"
	case inRow:
		return message.Text("Row {}", first.Row+1)
	case inColumn && first.Col == 0:
		return "Left column"
	case inColumn && first.Col == b.Width-1:
		return "Right column"
	case inColumn:
		return message.Text("Column {}", first.Col+1)
	}
	return "Last tiles"
}

// tilesOf names the tiles that belong in some cells: "1 to 4", or "5, 9 and 13". A list
// that is too long to take in gives its first two and its last.
func tilesOf(b *board.Board, cells []int) string {
	const longestList = 6
	var names []string
	counting := len(cells) > 2
	for i, cell := range cells {
		names = append(names, board.Names[b.Goal[cell]])
		if i > 0 && b.Goal[cell] != b.Goal[cells[i-1]]+1 {
			counting = false
		}
	}
	switch last := names[len(names)-1]; {
	case counting:
		return names[0] + " to " + last
	case len(names) > longestList:
		return names[0] + ", " + names[1] + ", …, " + last
	}
	return message.List(names)
}
