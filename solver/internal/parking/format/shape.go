package format

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/say"
	"valet/solver/puzzle"
)

// shape is all the cells that have one mark.
type shape struct {
	puzzle.Piece // their bounding box
	cells        int
	first, bend  puzzle.Cell // bend is the first that leaves a straight run
	bent         bool
}

func (s shape) isCar() bool   { return s.cells > 1 && !s.bent }
func (s shape) isBlock() bool { return s.bent && s.cells == s.Width*s.Height }

// shapesOf finds the shapes in reading order.
func shapesOf(rows []row) (shapes []shape) {
	var letters [256]int // each mark's index, plus one
	words := map[string]int{}
	shapes = make([]shape, 0, 16)
	for y, r := range rows {
		for x, cell := range r.cells {
			at := puzzle.Cell{Row: y, Col: x}
			var i int
			if len(cell.Text) == 1 {
				letters[cell.Text[0]] = cmp.Or(letters[cell.Text[0]], len(shapes)+1)
				i = letters[cell.Text[0]] - 1
			} else {
				words[cell.Text] = cmp.Or(words[cell.Text], len(shapes)+1)
				i = words[cell.Text] - 1
			}
			if i == len(shapes) {
				shapes = append(shapes, shape{Piece: puzzle.Piece{Name: cell.Text, Cell: at, Width: 1, Height: 1}, cells: 1, first: at})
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

// drawn reports whether rows are a picture of a lot, if perhaps a damaged one:
// cars and one empty mark account for most of their cells, and marks repeat along
// the rows as well as down them.
func drawn(rows []row) bool {
	all, cars, empty, pairs := 0, 0, 0, 0
	for _, r := range rows {
		for x := 1; x < len(r.cells); x++ {
			pairs += btoi(r.cells[x].Text == r.cells[x-1].Text)
		}
	}
	for _, s := range shapesOf(rows) {
		all += s.cells
		if isName(s.Name) && (s.isCar() || s.isBlock()) {
			cars += s.cells
		} else if s.bent {
			empty = max(empty, s.cells)
		}
	}
	return 2*(cars+empty) > all && 2*pairs > len(rows)
}

// legend says what a picture's marks mean. Other names are cars.
type legend struct {
	empty            []string
	walls, explained string
}

// scan finds the cars and walls among the shapes of rows that are equally wide.
func (key legend) scan(rows []row, shapes []shape) (puzzle.Layout, error) {
	layout := puzzle.Layout{Width: len(rows[0].cells), Height: len(rows), Pieces: make([]puzzle.Piece, 0, len(shapes))}
	fail := func(at puzzle.Cell, sentence string, args ...any) (puzzle.Layout, error) {
		return layout, rows[at.Row].failAt(at.Col, sentence, args...)
	}
	var lone *shape // is blamed last, since another fault often leaves one
	for i, s := range shapes {
		switch {
		case slices.Contains(key.empty, s.Name) || len(s.Name) == 1 && strings.Contains(key.walls, s.Name):
		case s.Name == "":
			return fail(s.first, "A space in a grid may or may not be a cell; use dots for empty cells.")
		case !isName(s.Name):
			return fail(s.first, "{} has no meaning here; {}, or say what it means on a line above, such as \"Marks: target={}\".",
				say.Quote(s.Name), key.explained, strings.Trim(say.Quote(s.Name), `"`))
		case s.isBlock():
			return fail(s.first, "Piece {} is a {}×{} block, but a car is one straight run. If these are sliding blocks, as in Klotski, "+
				"put the line Goal under the grid, and then a grid that shows only the blocks that must be placed.", short(s.Name), s.Width, s.Height)
		case s.bent:
			return fail(s.bend, "Car {} is bent or in two places; a car is one straight run, with a name of its own.", short(s.Name))
		case s.cells > 1:
			layout.Pieces = append(layout.Pieces, s.Piece)
		case lone == nil:
			lone = &shapes[i]
		}
	}
	if lone != nil {
		return fail(lone.first, "Car {} covers one cell; a car needs at least two.", short(lone.Name))
	}
	for y, r := range rows {
		for x, cell := range r.cells {
			if len(cell.Text) == 1 && strings.Contains(key.walls, cell.Text) {
				layout.Walls = append(layout.Walls, puzzle.Cell{Row: y, Col: x})
			}
		}
	}
	return layout, nil
}
