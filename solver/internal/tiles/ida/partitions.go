package ida

import (
	"slices"
	"strings"

	"valet/solver/internal/tiles/board"
)

const maxGroups = 3 // that the tiles are split into

// partition is one way of cutting the tiles into groups.
type partition struct {
	most int // tiles in a group
	// square lists the cells of the 4×4 board in hexadecimal. The groups are its
	// runs, once the blank's home is left out. Other boards are cut row by row.
	square string
	// patience is the work after which a board is worth the next partition. It is a
	// fraction of what that takes to build.
	patience int64
}

// partitions runs from the quickest to build to the quickest to search with.
var partitions = [...]partition{
	{6, "04589c" + "67abde" + "123f", 400_000_000},
	{7, "04589cd" + "2367abe" + "1f", 600_000_000},
	{8, "01234567" + "89abcdef", endless},
}

// view is one lower bound: the board turned or mirrored, and a pattern for each
// group of tiles on the board as it then lies.
type view struct {
	cells    [MaxPatternCells]uint8 // where each cell comes to lie
	patterns []pattern
}

// pattern is all that a table depends on.
type pattern struct {
	shape board.Grid // no wider than it is high
	group cellSet    // the homes of its tiles
	home  uint8      // the blank's
}

// views gives two bounds, of which the search takes the higher. On a square the
// second is the mirror image of the first, and so needs no tables of its own
// if the blank's home is on a diagonal.
func views(p *board.Position, scheme partition) (views [2]view) {
	shape := board.Grid{Width: min(p.Width, p.Height), Height: max(p.Width, p.Height)}
	for i := range views {
		for cell := range p.Homes {
			views[i].cells[cell] = turned(p, cell, i == 1)
		}
		views[i].patterns = scheme.patterns(shape, views[i].cells[p.Home])
	}
	return views
}

// turned lays the board upright with the blank's home towards the bottom right.
// The other view mirrors a square in its diagonal and inverts an oblong.
func turned(p *board.Position, cell int, other bool) uint8 {
	row, col, width, height := int(p.Rows[cell]), int(p.Cols[cell]), p.Width, p.Height
	if 2*int(p.Rows[p.Home]) < height-1 {
		row = height - 1 - row
	}
	if 2*int(p.Cols[p.Home]) < width-1 {
		col = width - 1 - col
	}
	if width > height || width == height && other {
		row, col, width, height = col, row, height, width
	}
	if width != height && other {
		row, col = height-1-row, width-1-col
	}
	return uint8(row*width + col)
}

func (scheme partition) patterns(shape board.Grid, home uint8) (patterns []pattern) {
	const digits = "0123456789abcdef"
	cells := []byte(digits[:shape.Cells()])
	if shape == (board.Grid{Width: 4, Height: 4}) {
		cells = []byte(scheme.square)
	}
	cells = slices.DeleteFunc(cells, func(digit byte) bool { return digit == digits[home] })
	for run := range slices.Chunk(cells, scheme.most) {
		var group cellSet
		for _, digit := range run {
			group |= 1 << strings.IndexByte(digits, digit)
		}
		patterns = append(patterns, pattern{shape, group, home})
	}
	return patterns
}
