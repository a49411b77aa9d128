package format

import (
	"slices"
	"strings"

	"valet/solver/internal/say"
	"valet/solver/internal/text"
)

// guessColumns reads rows whose columns have no names.
func (c *cars) guessColumns() reading {
	width := usualWidth(c.rows)
	for _, car := range c.rows {
		if len(car.cells) != width {
			return failed(car.line.Fail("This car has {} but the others have {}.", say.Count(len(car.cells), "field"), width))
		}
	}
	if all := readings(c.rows, columnKinds(c.rows), c.packed); all != nil {
		return c.choose(all, c.rows[0].line)
	}
	example := "car,row,col,length,orientation" + strings.Repeat(",other", max(width-5, 0))
	return failed(c.rows[0].line.Fail("This looks like a list of cars, but its {} columns are not clear; "+
		"name them on a line above, such as \"Columns: {}\".", width, example[len("car,")*btoi(width < 5):]))
}

// What most cells of a column are.
const (
	isWord = iota
	isNumber
	isOrientation
	isLength
)

func columnKinds(rows []row) (kinds []int) {
	for column := range rows[0].cells {
		kinds = append(kinds, text.Commonest(len(rows), func(i int) int {
			word := rows[i].cells[column].Text
			return isNumber*btoi(text.IsNumber(word)) + isOrientation*btoi(orientationOf(word) != 0) + isLength*btoi(lengthOf(word) > 0)
		}))
	}
	// Of two columns of H and V, as in a short list, the first has the names.
	if first := slices.Index(kinds, isOrientation); first >= 0 && slices.Contains(kinds[first+1:], isOrientation) {
		kinds[first] = isWord
	}
	return kinds
}

// values lists the different words in a column.
func values(rows []row, column int) (words []string) {
	for _, r := range rows {
		if word := r.cells[column].Text; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// readings lists the ways in which the columns could be meant. Words show their
// own role. Every number must have one, and a row stands next to its column.
func readings(rows []row, kinds []int, packed bool) (all []columns) {
	start, numbers, flags := noColumns(), []int{}, []int{}
	var needed []int // columns of two words, which may say which way a car lies
	for column, kind := range kinds {
		different := values(rows, column)
		twoValued := len(different) == 2 && len(rows) > 2
		switch {
		case kind == isOrientation:
			start.at[orientationRole] = column
		case kind == isLength:
			start.at[lengthRole] = column
		case kind == isNumber:
			numbers = append(numbers, column)
			if twoValued && slices.Contains(different, "1") && (slices.Contains(different, "0") || slices.Contains(different, "2")) {
				flags = append(flags, column)
			}
		case twoValued && text.IsLetter(different[0][0]) && text.IsLetter(different[1][0]):
			flags = append(flags, column)
			if !slices.Contains(kinds, isOrientation) {
				needed = append(needed, column)
			}
		case !start.has(nameRole) && 2*len(different) > len(rows):
			start.at[nameRole] = column
		}
	}
	var assign func(c columns, rest []int)
	assign = func(c columns, rest []int) {
		if len(rest) == 0 {
			bothEnds := c.has(col2Role) || c.has(widthRole)
			if c.missing(packed) == "" && !slices.ContainsFunc(needed, c.skips) && (!bothEnds || !c.has(lengthRole) && !c.has(orientationRole) && c.set == "") {
				for _, based := range c.fromEachBase(rows) {
					all = append(all, based, based.swapped())
				}
			}
			return
		}
		with := func(role, columns int) {
			if !c.has(role) && len(rest) >= columns {
				next := c
				copy(next.at[role:], rest[:columns])
				assign(next, rest[columns:])
			}
		}
		with(colRole, 2)
		if c.has(colRole) {
			with(col2Role, 2)
		}
		if !c.has(col2Role) {
			with(widthRole, 2)
		}
		if slices.IndexFunc(rows, func(r row) bool { return r.cells[rest[0]].Text == "0" }) < 0 {
			with(lengthRole, 1)
		}
		if len(values(rows, rest[0])) == len(rows) {
			with(nameRole, 1)
		}
	}
	assign(start, numbers)
	for _, column := range flags {
		for _, role := range []int{horizontalRole, verticalRole} {
			if c, both := start, values(rows, column); !c.has(orientationRole) {
				c.at[role], c.set = column, slices.Max(both)
				assign(c, slices.DeleteFunc(slices.Clone(numbers), func(other int) bool { return other == column }))
			}
		}
	}
	return all
}
