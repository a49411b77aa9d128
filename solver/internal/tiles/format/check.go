package format

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/internal/tiles/board"
)

func (d *draft) fail(it item, sentence string, args ...any) reading {
	return reading{Err: it.line.FailAt(it.offset, sentence, args...)}
}

func (d *draft) tooLarge() bool {
	return len(d.items) > mostTiles || len(d.ends) > board.MaxSide || len(d.ends) > 1 && d.ends[0] > board.MaxSide
}

// board checks the draft and makes a board of it, as yet without a goal.
func (d *draft) board() (r reading) {
	cells := len(d.items)
	if cells == 0 {
		return reading{Err: message.Fail("There are no tiles here.")}
	}
	if i := slices.IndexFunc(d.items, func(it item) bool { return it.number < 0 }); i >= 0 {
		return d.fail(d.items[i], "{} is not a tile; tiles are numbers, and the blank is x, 0 or _.", message.Quote(d.items[i].text))
	}
	if d.tooLarge() {
		return d.fail(d.items[0], "This board is larger than the limit of {}×{} tiles.", board.MaxSide, board.MaxSide)
	}
	width := d.width()
	for i := range d.ends {
		if row := d.row(i); len(row) != width {
			return d.fail(row[0], "This row has {} but the board is {} wide; the blank counts too, written x, 0 or _.", message.Count(len(row), "tile"), width)
		}
	}
	if len(d.ends) == 1 {
		width = text.SquareSide(cells)
	}
	switch width {
	case 0:
		return d.fail(d.items[0], "This line has {}, counting the blank, but a board on one line is a square of 4, 9, 16 or more; "+
			"write a rectangle one row to a line.", message.Count(cells, "tile"))
	case 1:
		return d.fail(d.items[0], "This row has one tile, but a board is at least 2×2.")
	}

	b := &board.Board{Width: width, Height: cells / width, Tiles: make([]board.Tile, cells)}
	highestIsBlank := cells > 4 && !d.has(0)
	var seen [mostTiles / 64]uint64
	for i, it := range d.items {
		if it.number == cells && highestIsBlank {
			it.number, r.Note = 0, message.Text("Tile {} was read as the blank.", cells)
		}
		switch {
		case it.number >= cells:
			return d.fail(it, "Tile {} is too high: a {}×{} board has tiles 1 to {} and a blank, written x, 0 or _.",
				message.Quote(it.text), b.Width, b.Height, cells-1)
		case seen[it.number/64]>>(it.number%64)&1 != 0:
			return d.fail(it, "There is more than one {}, and no {}.", tileName(it.number), tileName(d.firstMissing()))
		}
		seen[it.number/64] |= 1 << (it.number % 64)
		b.Tiles[i] = board.Tile(it.number)
	}
	r.Puzzle = b
	return r
}

func (d *draft) firstMissing() (number int) {
	if d.has(len(d.items)) {
		number++
	}
	for d.has(number) {
		number++
	}
	return number
}

func tileName(number int) string {
	if number == 0 {
		return "blank"
	}
	return "tile " + board.Names[number]
}
