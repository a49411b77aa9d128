package list

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/format/draft"
	"valet/solver/internal/text"
)

// guessColumns reads a list whose columns have no names.
func (l *list) guessColumns() draft.Reading {
	l.width = text.Commonest(len(l.rows), func(i int) int { return len(l.rows[i].cells) })
	if r := l.uneven(); r != nil {
		return draft.Reading{Err: r.line.Fail("This car has {} but the others have {}.", message.Count(len(r.cells), "field"), l.width)}
	}
	if all := l.readings(); all != nil {
		return l.choose(all...)
	}
	example := strings.Repeat("car,", text.CountTrue(l.width > 4)) + "row,col,length,orientation" + strings.Repeat(",other", max(l.width-5, 0))
	return draft.Reading{Err: l.rows[0].line.Fail(`This looks like a list of cars, but its {} columns are not clear; name them on a line above, such as "Columns: {}".`,
		l.width, example)}
}

// What most cells of a column are.
const (
	wordKind = iota
	numberKind
	orientationKind
	lengthKind
)

func (l *list) columnKind(column int) int {
	return text.Commonest(len(l.rows), func(i int) int {
		switch word := l.rows[i].cells[column].Text; {
		case text.IsNumber(word):
			return numberKind
		case orientationOf(word) != 0:
			return orientationKind
		case lengths[strings.ToLower(word)] > 0:
			return lengthKind
		}
		return wordKind
	})
}

// readings lists the ways in which the columns could be meant. Words show their
// own role. With no orientation, a column of two values may be a flag for it.
func (l *list) readings() (all []columns) {
	start := noColumns()
	var numbers, numberFlags, wordFlags []int
	for column := range l.width {
		different := values(l.rows, column)
		twoValued := len(different) == 2 && len(l.rows) > 2
		switch l.columnKind(column) {
		case orientationKind: // of two such columns, as in a short list, the first has the names
			start.at[nameRole] = max(start.at[nameRole], start.at[orientationRole])
			start.at[orientationRole] = column
		case lengthKind:
			start.at[lengthRole] = column
		case numberKind:
			numbers = append(numbers, column)
			if twoValued && slices.Contains([]string{"01", "10", "12", "21"}, different[0]+different[1]) {
				numberFlags = append(numberFlags, column)
			}
		default:
			if twoValued && draft.IsName(different[0]+different[1]) {
				wordFlags = append(wordFlags, column)
			} else if !start.has(nameRole) && 2*len(different) > len(l.rows) {
				start.at[nameRole] = column
			}
		}
	}
	flags := wordFlags
	if start.has(orientationRole) {
		return l.assign(start, numbers)
	} else if flags == nil {
		all, flags = l.assign(start, numbers), numberFlags
	}
	for _, column := range flags {
		for _, role := range []int{horizontalRole, verticalRole} {
			c := start
			c.at[role], c.set = column, slices.Max(values(l.rows, column))
			all = append(all, l.assign(c, slices.DeleteFunc(slices.Clone(numbers), func(other int) bool { return other == column }))...)
		}
	}
	return all
}

// assign lists the ways to give every column of numbers a role. A row stands next
// to its column, and a car's size is given only once.
func (l *list) assign(c columns, numbers []int) (all []columns) {
	if len(numbers) == 0 {
		sizes := text.CountTrue(c.has(col2Role), c.has(widthRole), c.has(lengthRole) || c.has(orientationRole) || c.set != "")
		if c.missing(l.packed) != "" || sizes > 1 {
			return nil
		}
		for _, based := range c.fromEachBase(l.rows) {
			all = append(all, based, based.swapped())
		}
		return all
	}
	with := func(role, columns int, possible bool) {
		if possible && !c.has(role) && len(numbers) >= columns {
			next := c
			copy(next.at[role:], numbers[:columns])
			all = append(all, l.assign(next, numbers[columns:])...)
		}
	}
	with(colRole, 2, true)
	with(col2Role, 2, c.has(colRole))
	with(widthRole, 2, true)
	with(lengthRole, 1, true)
	with(nameRole, 1, len(values(l.rows, numbers[0])) == len(l.rows))
	return all
}
