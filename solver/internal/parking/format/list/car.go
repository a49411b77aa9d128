package list

import (
	"cmp"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// cell is a record's cell in a role, and has no text if there is none.
func (c *columns) cell(r record, role int) text.Cell {
	if column := c.at[role]; column >= 0 && column < len(r.cells) {
		return r.cells[column]
	}
	return text.Cell{}
}

// carReader reads the cells of one record, and keeps the first fault.
type carReader struct {
	*columns
	record record
	err    error
}

// expect is the error for a cell that is not what its column should have.
func (c *carReader) expect(role int, what string) {
	cell := c.cell(c.record, role)
	err := c.record.line.FailAt(cell.At, "The {} must be {}, not {}.", roleName(role), what, message.Quote(cell.Text))
	if cell.Text == "" {
		err = c.record.line.Fail("This row has nothing in its {} column.", roleName(role))
	}
	c.err = cmp.Or(c.err, err)
}

func (c *carReader) number(role, least int) int {
	word := c.cell(c.record, role).Text
	n, ok := text.Number(word)
	if !ok && role == lengthRole {
		n, ok = lengths[strings.ToLower(word)]
	}
	if !ok || n < least || n > lot.MaxSide {
		c.expect(role, message.Text("a whole number from {} to {}", least, lot.MaxSide))
	}
	return n
}

// place reads a column, and the row that has the next role.
func (c *carReader) place(role int) puzzle.Cell {
	return puzzle.Cell{Col: c.number(role, c.base) - c.base, Row: c.number(role+1, c.base) - c.base}
}

func (c *carReader) liesAcross() bool {
	if c.has(orientationRole) {
		orientation := orientationOf(c.cell(c.record, orientationRole).Text)
		if orientation == 0 {
			c.expect(orientationRole, "H or V")
		}
		return orientation == 'h'
	}
	role := verticalRole - text.CountTrue(c.has(horizontalRole))
	word := c.cell(c.record, role).Text
	set, ok := flagOf(word)
	if c.set != "" {
		set = word == c.set
	} else if !ok {
		c.expect(role, "1 or 0")
	}
	return set == (role == horizontalRole)
}

// car reads one record. A car that has no name gets the one for its index.
func (c *columns) car(r record, index int) (puzzle.Piece, error) {
	in := carReader{columns: c, record: r}
	car := puzzle.Piece{Name: draft.SpareName(index), Width: 1, Height: 1}
	if c.has(nameRole) {
		if car.Name = c.cell(r, nameRole).Text; car.Name == "" {
			in.expect(nameRole, "")
		}
	}
	switch lengthGiven := c.has(orientationRole) && c.has(lengthRole); {
	case !lengthGiven && c.hasPair(col2Role):
		one, other := in.place(colRole), in.place(col2Role)
		car.Cell = puzzle.Cell{Col: min(one.Col, other.Col), Row: min(one.Row, other.Row)}
		car.Width, car.Height = max(one.Col, other.Col)-car.Col+1, max(one.Row, other.Row)-car.Row+1
	case !lengthGiven && c.hasPair(widthRole):
		car.Cell, car.Width, car.Height = in.place(colRole), in.number(widthRole, 1), in.number(heightRole, 1)
	default:
		along := &car.Height
		if in.liesAcross() {
			along = &car.Width
		}
		car.Cell = in.place(colRole)
		*along = 2 + text.CountTrue(strings.ContainsAny(car.Name, "OPQRopqr")) // as in the plastic box
		if c.has(lengthRole) {
			*along = in.number(lengthRole, 1)
		}
	}
	return car, in.err
}

// flagged gives the index of the one car that the target column marks, with a
// word for yes, or with anything where the others have nothing.
func (c *columns) flagged(rows []record) (int, error) {
	var marked []int
	for i, r := range rows {
		word := cmp.Or(c.cell(r, targetRole).Text, "no")
		if set, ok := flagOf(word); set || !ok {
			marked = append(marked, i)
		}
	}
	if len(marked) != 1 {
		return 0, message.Coded(puzzle.CodeTarget, rows[0].line.Fail("The target column marks {}; put yes or 1 there for the one that must leave.", message.Count(len(marked), "car")))
	}
	return marked[0], nil
}
