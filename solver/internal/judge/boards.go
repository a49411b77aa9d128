package judge

import (
	"slices"
	"strings"
	"unicode"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

// drawing is a board in an answer.
type drawing struct {
	rows []string // its lines
	// cells has the name on each cell, row by row. It is nil for a board that no
	// format reads, which may show the target on its way out.
	cells []string
}

// boardAt reads the board that begins at the first line. One that is written on
// one line may come with a caption.
func (r *Reader) boardAt(lines []line, words []word) *entry {
	if r.Move == nil {
		return nil
	}
	if found := r.flatBoard(&lines[0], words); found != nil {
		return found
	}
	height := r.layout.Height
	var rows []string
	for i := 0; i < len(lines) && r.mayBeRow(lines[i].Text); i++ {
		rows = append(rows, lines[i].Text)
	}
	// A format skips a title above a board, so take the fewest lines that can be read. If they
	// also read without their first line, that line is a title, unless it has no words and so
	// is the top of a frame. Stop looking once the next line names a piece.
	for _, n := range r.heights {
		if n > len(rows) {
			break
		}
		if !r.namesEach(rows[:n], allCells) {
			continue
		}
		if cells := r.cellsOf(rows[:n]); cells != nil {
			if len(words) > 0 && r.namesEach(rows[1:n], allCells) && r.cellsOf(rows[1:n]) != nil {
				return nil
			}
			return &entry{kind: board, line: &lines[0], drawing: drawing{rows: rows[:n], cells: cells}}
		}
		if !r.namesEach(rows[n:min(n+1, len(rows))], noCells) {
			break
		}
	}
	if rows = rows[:min(height+2, len(rows))]; r.ShowsOut != nil && len(rows) >= height && len(rows[0]) >= r.layout.Width && r.namesEach(rows, onlyCells) {
		return &entry{kind: board, line: &lines[0], drawing: drawing{rows: rows}}
	}
	return nil
}

// boardHeights lists how many lines a board may take, fewest first: its rows, and
// perhaps a frame, numbers, and rules between the rows.
func boardHeights(rows int) []int {
	heights := []int{rows, rows + 1, rows + 2, rows + 3, rows + 4, 2*rows - 1, 2 * rows, 2*rows + 1}
	slices.Sort(heights)
	return slices.Compact(heights)
}

// flatBoard reads a line that has a whole board in it.
func (r *Reader) flatBoard(l *line, words []word) *entry {
	if len(l.Text) < r.layout.Width*r.layout.Height || !r.namesEach([]string{l.Text}, allCells) {
		return nil
	}
	isCaption := func(w word) bool { return !r.mayBeRow(w.text) || r.isDirection(w.text) && !r.isName(w) }
	from, to := slices.IndexFunc(words, word.endsLabel)+1, len(words)
	for from < to && isCaption(words[from]) {
		from++
	}
	if from == to {
		return nil
	}
	if n := slices.IndexFunc(words[from:], isCaption); n >= 0 {
		to = from + n
	}
	row := words[from].before + l.Text[words[from].at:words[to-1].end()] + words[to-1].after
	row = row[strings.LastIndexAny(words[from].before, ":=>")+1:]
	cells := r.cellsOf([]string{strings.TrimRight(row, " \t(,->")})
	if cells == nil {
		return nil
	}
	found := &entry{kind: board, line: l, drawing: drawing{cells: cells}}
	if caption := r.entryOf(l, slices.Delete(words, from, to)); caption.isAnswer() {
		caption.then, found = found, caption
	}
	return found
}

// mayBeRow reports whether the only letters that stand side by side are cells.
func (r *Reader) mayBeRow(row string) bool {
	for letters := range strings.FieldsFuncSeq(row, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if len(letters) > 1 && strings.Trim(letters, r.cellLetters) != "" {
			return false
		}
	}
	return strings.Trim(row, " \t,;") != ""
}

const rulers = "0123456789 abcdefghij ABCDEFGHIJ"

// isRuler recognises the numbers or letters above a board's columns, and a mark
// such as the exit's on a line of its own. Where a number is a move, there is none.
func (r *Reader) isRuler(words []word) bool {
	joined := ""
	for _, w := range words[:min(len(words), r.layout.Width+1)] {
		joined += w.text
	}
	ruler := len(words) == r.layout.Width && strings.Contains(rulers, joined)
	return r.Named && (ruler || joined == r.ExitMark && !r.pieces[joined])
}

// namesEach reports whether, for each piece that a board must show, the number of times
// that some lines name it passes a test against its number of cells. This quick check
// keeps most lines that are no board away from the formats.
func (r *Reader) namesEach(rows []string, test func(named, cells int) bool) bool {
	joined := strings.Join(rows, "\n")
	return !slices.ContainsFunc(r.shown, func(piece puzzle.Piece) bool {
		return !test(strings.Count(joined, piece.Name), piece.Width*piece.Height)
	})
}

func allCells(named, cells int) bool  { return named >= cells }
func onlyCells(named, cells int) bool { return named == cells }
func noCells(named, _ int) bool       { return named == 0 }

// cellsOf gives the cells of a board that has this puzzle's size and number of pieces.
func (r *Reader) cellsOf(rows []string) []string {
	position := r.readBoard(strings.Join(rows, "\n"))
	if position == nil && r.Complete != nil {
		position = r.readBoard(r.Complete(r.start, rows))
	}
	if position == nil {
		return nil
	}
	l := position.Layout()
	if l.Width != r.layout.Width || l.Height != r.layout.Height || len(l.Pieces) != len(r.layout.Pieces) {
		return nil
	}
	return r.drawn(l)
}

// drawn gives the name on each cell of a layout, or the shape where that is all
// that matters.
func (r *Reader) drawn(layout puzzle.Layout) []string {
	names := make([]string, layout.Width*layout.Height)
	for _, piece := range layout.Pieces {
		if r.ByShape && piece.Home == nil {
			piece.Name = message.Text("{}×{}", piece.Width, piece.Height)
		}
		for i := range piece.Width * piece.Height {
			if at := (puzzle.Cell{Row: piece.Row + i/piece.Width, Col: piece.Col + i%piece.Width}); at.Inside(layout.Width, layout.Height) {
				names[at.Row*layout.Width+at.Col] = piece.Name
			}
		}
	}
	return names
}

// shows reports whether a board is that of a position.
func (r *Reader) shows(position plugin.Position, e *entry) bool {
	if e.cells == nil {
		return position.Solved() && r.ShowsOut(position, e.rows)
	}
	return slices.Equal(r.drawn(position.Layout()), e.cells)
}

// isGoal reports whether a board has every piece at its home.
func (r *Reader) isGoal(e *entry) bool {
	return e.cells != nil && !slices.ContainsFunc(r.layout.Pieces, func(piece puzzle.Piece) bool {
		return piece.Home == nil || e.cells[piece.Home.Row*r.layout.Width+piece.Home.Col] != piece.Name
	})
}

// moveTo finds the one legal move that leads to a board, in its straight parts.
func (r *Reader) moveTo(from plugin.Position, e *entry) []puzzle.Move {
	before := r.drawn(from.Layout())
	for _, m := range from.Moves() {
		stays := slices.EqualFunc(before, e.cells, func(a, b string) bool { return (a == m.Piece) == (b == m.Piece) })
		for ; m.Count > 0 && !stays; m.Count-- {
			if next, _ := from.Play(m); r.shows(next, e) {
				return []puzzle.Move{m}
			}
		}
	}
	if router, ok := from.(plugin.Router); ok {
		for _, route := range router.Routes() {
			if next, _ := from.Play(route.Moves...); r.shows(next, e) {
				return route.Moves
			}
		}
	}
	return nil
}
