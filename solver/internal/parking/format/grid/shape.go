package grid

import (
	"cmp"

	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// shape is all the cells that have one mark.
type shape struct {
	Name string
	// Their bounding box.
	puzzle.Cell
	Width, Height int

	cells       int
	first, bend puzzle.Cell // bend is the first that leaves a straight run
	bent        bool
}

func (s *shape) piece() puzzle.Piece {
	return puzzle.Piece{Name: s.Name, Cell: s.Cell, Width: s.Width, Height: s.Height}
}

func (s shape) isCar() bool   { return s.cells > 1 && !s.bent && draft.IsName(s.Name) }
func (s shape) isBlock() bool { return s.bent && s.cells == s.Width*s.Height }

// shapesOf finds the shapes in reading order.
func shapesOf(rows []row) (shapes []shape) {
	var letters [256]int32 // each mark's index, plus one
	words := map[string]int{}
	shapes = make([]shape, 0, 16)
	for y, r := range rows {
		for x, cell := range r.cells {
			at := puzzle.Cell{Row: y, Col: x}
			var i int
			if len(cell.Text) <= 1 {
				index := &letters[cmp.Or(cell.Text, " ")[0]]
				*index = cmp.Or(*index, int32(len(shapes)+1))
				i = int(*index) - 1
			} else {
				words[cell.Text] = cmp.Or(words[cell.Text], len(shapes)+1)
				i = words[cell.Text] - 1
			}
			if i == len(shapes) {
				shapes = append(shapes, shape{Name: cell.Text, Cell: at, Width: 1, Height: 1, cells: 1, first: at})
				continue
			}
			s := &shapes[i]
			straight := s.Height == 1 && at == s.Step("e", s.Width) || s.Width == 1 && at == s.Step("s", s.Height)
			if !straight && !s.bent {
				s.bend, s.bent = at, true
			}
			right := max(s.Col+s.Width, x+1)
			s.Col, s.Height, s.cells = min(s.Col, x), y-s.Row+1, s.cells+1
			s.Width = right - s.Col
		}
	}
	return shapes
}

// looksLikeGrid reports whether rows are the drawing of a lot, if perhaps a damaged one:
// cars and one empty mark account for most of their cells, and marks repeat along the rows
// as well as down them.
func looksLikeGrid(rows []row) bool {
	all, cars, empty, pairs := 0, 0, 0, 0
	for _, r := range rows {
		for x := 1; x < len(r.cells); x++ {
			pairs += text.CountTrue(r.cells[x].Text == r.cells[x-1].Text)
		}
	}
	for _, s := range shapesOf(rows) {
		all += s.cells
		if s.isCar() || s.isBlock() {
			cars += s.cells
		} else if s.bent {
			empty = max(empty, s.cells)
		}
	}
	return 2*(cars+empty) > all && 2*pairs > len(rows)
}
