package format

import (
	"slices"
	"strings"
	"sync"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/say"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// What a column of a list can give.
const (
	nameRole = iota
	orientationRole
	colRole
	rowRole
	lengthRole
	col2Role // the car's other end
	row2Role
	widthRole
	heightRole
	horizontalRole // a flag, which is set for a car that lies along a row
	verticalRole   // or for one that does not
	targetRole     // a flag, which is set for the car that must leave
	roles
)

// roleNames are the words for each role in a header. Valet writes the first.
var roleNames = [roles]string{
	" car id name vehicle ", " orientation direction dir ", " col column x x1 col1 startcol ", " row y y1 row1 startrow ", " length len size ",
	" col2 x2 endcol ", " row2 y2 endrow ", " width ", " height ", " horizontal ishorizontal ", " vertical isvertical ",
	" target istarget ",
}

func roleName(role int) string { return strings.Fields(roleNames[role])[0] }

// columns is one way to read a list.
type columns struct {
	at     [roles]int // each role's column, or -1
	base   int        // the number of the first row and column
	set    string     // the value of a flag that is set, if not 1 or true
	source source
}

// source is how the roles came to be known.
type source int

const (
	guessed source = iota
	fromOption
	fromHeader
)

func noColumns() (c columns) {
	for role := range c.at {
		c.at[role] = -1
	}
	return c
}

func (c columns) has(roles ...int) bool {
	return !slices.ContainsFunc(roles, func(role int) bool { return c.at[role] < 0 })
}

func (c columns) swapped() columns {
	for _, role := range []int{colRole, col2Role, widthRole} {
		c.at[role], c.at[role+1] = c.at[role+1], c.at[role]
	}
	return c
}

// skips reports whether a column has no role.
func (c columns) skips(column int) bool { return !slices.Contains(c.at[:], column) }

// count is how many roles have a column.
func (c columns) count() (n int) {
	for _, column := range c.at {
		n += btoi(column >= 0)
	}
	return n
}

// headerWords gives each word's role, and its place among that role's words.
var headerWords = sync.OnceValue(func() map[string][2]int {
	words := map[string][2]int{}
	for role, names := range roleNames {
		for rank, name := range strings.Fields(names) {
			words[name] = [2]int{role, rank}
		}
	}
	return words
})

func roleOf(word string) (role, rank int, ok bool) {
	found, ok := headerWords()[strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(word, "_", ""), " ", ""))]
	return found[0], found[1], ok
}

// columnsNamed finds the roles that a header names, by their best names.
func columnsNamed(header []text.Cell) columns {
	c := noColumns()
	var ranks [roles]int
	for column, cell := range header {
		if role, rank, ok := roleOf(cell.Text); ok && (!c.has(role) || rank < ranks[role]) {
			c.at[role], ranks[role] = column, rank
		}
	}
	return c
}

// readColumns reads the option, which is a header with "other" for what to skip.
func readColumns(value string) (columns, error) {
	c := noColumns()
	for column, word := range listed(value) {
		switch role, _, ok := roleOf(word); {
		case strings.EqualFold(word, "other"):
		case !ok:
			return c, badOption("There is no column {}; use car, row, col, length, orientation, row2, col2, width, height, horizontal, vertical, target or other.", say.Quote(word))
		case c.has(role):
			return c, badOption("The column {} is named twice.", roleName(role))
		default:
			c.at[role] = column
		}
	}
	if missing := c.missing(true); value != "" && missing != "" {
		return c, badOption("The columns lack {}, without which a car cannot be placed.", missing)
	}
	c.source = fromOption
	return c, nil
}

// missing names a column without which a car cannot be placed, or is "".
func (c columns) missing(packed bool) string {
	switch {
	case !c.has(colRole):
		return roleName(colRole)
	case !c.has(rowRole):
		return roleName(rowRole)
	case c.has(col2Role, row2Role), c.has(widthRole, heightRole):
		return ""
	case !c.has(orientationRole) && !c.has(horizontalRole) && !c.has(verticalRole):
		return roleName(orientationRole)
	case !c.has(lengthRole) && !packed:
		return roleName(lengthRole)
	}
	return ""
}

// cell is a row's cell in a role, and has no text if there is none.
func (c columns) cell(r row, role int) text.Cell {
	if column := c.at[role]; column >= 0 && column < len(r.cells) {
		return r.cells[column]
	}
	return text.Cell{}
}

// fromEachBase counts rows and columns from 1, unless there is a 0, and from 0.
func (c columns) fromEachBase(rows []row) (all []columns) {
	for _, c.base = range []int{1, 0}[btoi(c.hasZero(rows)):] {
		all = append(all, c)
	}
	return all
}

func (c columns) hasZero(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc([]int{colRole, rowRole, col2Role, row2Role}, func(role int) bool {
			n, ok := text.Number(c.cell(r, role).Text)
			return ok && n == 0
		})
	})
}

// orientationOf is 'h' or 'v' for a word that gives an orientation, and else 0.
func orientationOf(word string) byte {
	if word != "" && len(word) <= len("horizontal") && !text.IsDigit(word[0]) {
		switch strings.ToLower(word) {
		case "h", "hor", "horiz", "horizontal", "-":
			return 'h'
		case "v", "ver", "vert", "vertical", "|":
			return 'v'
		}
	}
	return 0
}

// lengthOf is the length that a word such as "truck" stands for, or 0.
func lengthOf(word string) int {
	switch strings.ToLower(word) {
	case "car":
		return 2
	case "truck", "lorry", "bus":
		return 3
	}
	return 0
}

// car reads one row. A car that has no name gets the one for its place.
func (c columns) car(r row, place int) (car puzzle.Piece, err error) {
	var numbers [roles]int
	for role, column := range c.at[:targetRole] {
		if column < 0 || role > lengthRole && c.has(orientationRole, lengthRole) { // which then only repeats them
			continue
		}
		cell := c.cell(r, role)
		n, isNumber := text.Number(cell.Text)
		least := 1
		switch role {
		case colRole, rowRole, col2Role, row2Role:
			least = c.base
		case lengthRole:
			n, isNumber = max(n, lengthOf(cell.Text)), isNumber || lengthOf(cell.Text) > 0
		case nameRole, orientationRole, horizontalRole, verticalRole:
			n, isNumber = 1, true
		}
		switch {
		case cell.Text == "":
			return car, r.line.Fail("This row has nothing in its {} column.", roleName(role))
		case !isNumber || n < least || n > lot.MaxSide:
			return car, r.line.FailAt(cell.At, "The {} must be a whole number from {} to {}, not {}.", roleName(role), least, lot.MaxSide, say.Quote(cell.Text))
		}
		numbers[role] = n
	}
	car = puzzle.Piece{Name: c.cell(r, nameRole).Text, Cell: puzzle.Cell{Col: numbers[colRole] - c.base, Row: numbers[rowRole] - c.base}, Width: 1, Height: 1}
	if !c.has(nameRole) {
		car.Name = spareName(place)
	}
	length := numbers[lengthRole]
	switch {
	case c.has(orientationRole, lengthRole):
	case c.has(col2Role, row2Role):
		end := puzzle.Cell{Col: numbers[col2Role] - c.base, Row: numbers[row2Role] - c.base}
		car.Width, car.Height = max(end.Col-car.Col, car.Col-end.Col)+1, max(end.Row-car.Row, car.Row-end.Row)+1
		car.Col, car.Row = min(car.Col, end.Col), min(car.Row, end.Row)
		return car, nil
	case c.has(widthRole, heightRole):
		car.Width, car.Height = numbers[widthRole], numbers[heightRole]
		return car, nil
	case !c.has(lengthRole): // as in the plastic box, whose lorries are O to R
		length = 2 + btoi(len(car.Name) == 1 && strings.ContainsAny(car.Name, "OPQRopqr"))
	}
	alongRow, err := c.alongRow(r)
	if alongRow {
		car.Width = length
	} else {
		car.Height = length
	}
	return car, err
}

func (c columns) alongRow(r row) (bool, error) {
	if c.has(orientationRole) {
		cell := c.cell(r, orientationRole)
		if orientationOf(cell.Text) == 0 {
			return false, r.line.FailAt(cell.At, "The orientation must be H or V, not {}.", say.Quote(cell.Text))
		}
		return orientationOf(cell.Text) == 'h', nil
	}
	role := verticalRole - btoi(c.has(horizontalRole))
	cell := c.cell(r, role)
	set, ok := flagOf(cell.Text)
	if c.set != "" {
		set, ok = cell.Text == c.set, true
	}
	if !ok {
		return false, r.line.FailAt(cell.At, "The {} column must be 1 or 0, not {}.", roleName(role), say.Quote(cell.Text))
	}
	return set == (role == horizontalRole), nil
}

// flagOf reads a word for yes or no.
func flagOf(word string) (set, ok bool) {
	at := slices.Index([]string{"0", "1", "false", "true", "f", "t", "no", "yes", "n", "y"}, strings.ToLower(word))
	return at%2 == 1, at >= 0
}

// flagged gives the place of the one car that the target column marks, with a
// word for yes or with anything where the others have nothing.
func (c columns) flagged(rows []row) (place int, err error) {
	place = -1
	for i, r := range rows {
		cell := c.cell(r, targetRole)
		switch set, ok := flagOf(cell.Text); {
		case cell.Text == "", ok && !set:
		case place >= 0:
			return 0, say.Coded(puzzle.CodeTarget, r.line.FailAt(cell.At, "This is a second car that the target column marks; only one must leave."))
		default:
			place = i
		}
	}
	if place < 0 {
		return 0, say.Coded(puzzle.CodeTarget, rows[0].line.Fail("The target column marks no car; put yes or 1 there for the one that must leave."))
	}
	return place, nil
}

// header is the line that would make a list of some width be read this way.
func (c columns) header(width int) string {
	words := slices.Repeat([]string{"other"}, width)
	for role, column := range c.at {
		if column >= 0 {
			words[column] = roleName(role)
		}
	}
	return strings.Join(words, ",")
}
