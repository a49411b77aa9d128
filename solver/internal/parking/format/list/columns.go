package list

import (
	"slices"
	"strings"
	"sync"

	"valet/solver/internal/message"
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
	"car id name vehicle", "orientation direction dir", "col column x x1 col1 startcol", "row y y1 row1 startrow", "length len size",
	"col2 x2 endcol", "row2 y2 endrow", "width", "height", "horizontal ishorizontal", "vertical isvertical", "target istarget",
}

func roleName(role int) string { return strings.Fields(roleNames[role])[0] }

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

// columns is one way to read a list.
type columns struct {
	at   [roles]int // each role's column, or -1
	base int        // the number of the first row and column
	set  string     // the value of a flag that is set, if not 1 or true
}

func noColumns() (c columns) {
	for role := range c.at {
		c.at[role] = -1
	}
	return c
}

func (c *columns) has(role int) bool { return c.at[role] >= 0 }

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

// isHeader reports whether three roles or more have a column.
func (c columns) isHeader() bool {
	named := 0
	for role := range c.at {
		named += text.CountTrue(c.has(role))
	}
	return named >= 3
}

// CheckColumns says what is wrong with the option's value, if it has one.
func CheckColumns(value string) (err error) {
	if value != "" {
		_, err = readColumns(value, true)
	}
	return err
}

// readColumns reads the option, which is a header with "other" for what to skip.
func readColumns(value string, packed bool) (columns, error) {
	c := noColumns()
	fail := func(sentence, word string) (columns, error) {
		return c, message.Coded(puzzle.CodeOption, message.Fail(sentence, word))
	}
	for column, word := range text.Fields(value) {
		switch role, _, ok := roleOf(word); {
		case strings.EqualFold(word, "other"):
		case !ok:
			return fail("There is no column {}; use car, row, col, length, orientation, row2, col2, width, height, horizontal, vertical, target or other.", message.Quote(word))
		case c.has(role):
			return fail("The column {} is named twice.", roleName(role))
		default:
			c.at[role] = column
		}
	}
	if missing := c.missing(packed); missing != "" {
		return fail("The columns lack {}, without which a car cannot be placed.", missing)
	}
	return c, nil
}

// missing names a column without which a car cannot be placed, or is "". The name
// of a packed car shows its length.
func (c columns) missing(packed bool) string {
	switch {
	case !c.has(colRole):
		return roleName(colRole)
	case !c.has(rowRole):
		return roleName(rowRole)
	case c.hasPair(col2Role), c.hasPair(widthRole):
		return ""
	case max(c.at[orientationRole], c.at[horizontalRole], c.at[verticalRole]) < 0:
		return roleName(orientationRole)
	case !c.has(lengthRole) && !packed:
		return roleName(lengthRole)
	}
	return ""
}

// hasPair reports whether a role has a column, and so has the one after it.
func (c *columns) hasPair(role int) bool { return c.has(role) && c.has(role+1) }

// swapped has the rows for the columns.
func (c columns) swapped() columns {
	for _, role := range []int{colRole, col2Role, widthRole} {
		c.at[role], c.at[role+1] = c.at[role+1], c.at[role]
	}
	return c
}

// fromEachBase counts rows and columns from 1, unless there is a 0, and from 0.
func (c columns) fromEachBase(rows []record) []columns {
	fromZero := c
	c.base, fromZero.base = 1, 0
	for _, r := range rows {
		for _, role := range [...]int{colRole, rowRole, col2Role, row2Role} {
			if n, ok := text.Number(c.cell(r, role).Text); ok && n == 0 {
				return []columns{fromZero}
			}
		}
	}
	return []columns{c, fromZero}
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
