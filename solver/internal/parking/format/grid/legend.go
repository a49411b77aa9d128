package grid

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// legend says what a grid's marks mean. Other names are cars.
type legend struct {
	empty     []string
	walls     string // one mark, or two
	explained string
}

func (key *legend) isWall(mark string) bool {
	return len(mark) == 1 && (mark[0] == key.walls[0] || mark[0] == key.walls[len(key.walls)-1])
}

// scan finds the cars and walls among the shapes of rows that are equally wide.
func (key legend) scan(rows []row, shapes []shape) (puzzle.Layout, error) {
	layout := puzzle.Layout{Width: len(rows[0].cells), Height: len(rows), Pieces: make([]puzzle.Piece, 0, len(shapes))}
	fail := func(at puzzle.Cell, sentence string, args ...any) (puzzle.Layout, error) {
		return layout, rows[at.Row].failAt(at.Col, sentence, args...)
	}
	walls := 0
	var lone *shape // is blamed last, since another fault often leaves one
	for i, s := range shapes {
		switch {
		case slices.Contains(key.empty, s.Name):
		case key.isWall(s.Name):
			walls += s.cells
		case s.Name == "":
			return fail(s.first, "A space in a grid may or may not be a cell; use dots for empty cells.")
		case !draft.IsName(s.Name):
			return fail(s.first, "{} has no meaning here; {}, or say what it means on a line above, such as \"Marks: target={}\".",
				message.Quote(s.Name), key.explained, strings.Trim(message.Quote(s.Name), `"`))
		case s.isBlock():
			return fail(s.first, "Piece {} is a {}×{} block, but a car is one straight run. If these are sliding blocks, as in Klotski, "+
				"put the line Goal under the grid, and then a grid that shows only the blocks that must be placed.", draft.Short(s.Name), s.Width, s.Height)
		case s.bent:
			return fail(s.bend, "Car {} is bent or in two places; a car is one straight run, with a name of its own.", draft.Short(s.Name))
		case s.cells > 1:
			layout.Pieces = append(layout.Pieces, s.piece())
		case lone == nil:
			lone = &shapes[i]
		}
	}
	if lone != nil {
		return fail(lone.first, "Car {} covers one cell; a car needs at least two.", draft.Short(lone.Name))
	}
	layout.Walls = make([]puzzle.Cell, 0, walls)
	for y, r := range rows {
		for x := range r.cells {
			if key.isWall(r.cells[x].Text) {
				layout.Walls = append(layout.Walls, puzzle.Cell{Row: y, Col: x})
			}
		}
	}
	return layout, nil
}

// lot makes the lot that rows show. Its target is the one named, or else the usual
// one, and without an exit that leaves to the right.
func (key legend) lot(r reading, rows []row, shapes []shape, exit *puzzle.Cell, named, usual string) reading {
	layout, err := key.scan(rows, shapes)
	target, noTarget := draft.Target(layout.Pieces, named, usual, rows[0].line)
	if err = cmp.Or(err, noTarget); err == nil && exit == nil {
		exit, err = draft.RightExit(target, layout.Width, rows[target.Row].line)
	}
	if err != nil {
		return failed(err)
	}
	layout.Target, layout.Exit = target.Name, exit
	return finish(r, layout, rows)
}

// finish is draft.Finish for a layout that was found in rows.
func finish(r reading, layout puzzle.Layout, rows []row) reading {
	return draft.Finish(r, layout, func(car int) *text.Line { return rows[max(layout.Pieces[car].Row, 0)].line })
}
