// Package format reads and writes boards and goals. It may use board and text,
// and no search.
//
// A puzzle is read in layers: readPuzzle finds a board and its goal, boardAt a board
// under its size, rowsAt the rows alone, and draft.board checks them.
package format

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/internal/tiles/board"
)

type (
	match   = text.Match[*board.Board]
	reading = text.Reading[*board.Board]
)

const lineFormat, gridFormat = "tile line", "tile grid"

// All lists the ways to write a board. They serve one text, since a board may
// follow the lead of those above it.
func All() []text.Format[*board.Board] {
	r := &reader{index: noIndex}
	return []text.Format[*board.Board]{{Read: r.readLine, Distinctive: true}, {Read: r.readPuzzle}}
}

// reader is what the boards of one text have in common.
type reader struct {
	goals
	startFirst bool // a start has come before its goal
	index      int  // how many numbers stood before the last one-line board, or noIndex
}

const noIndex = -1

// readLine reads a line that can only be a whole board, with no goal of its own.
// It leaves the others to readPuzzle, which looks at the lines below.
func (r *reader) readLine(b *text.Block) match {
	line := b.Line(0)
	// At the top of a block, a line that does not show its own rows may be one of a grid's.
	if b.Place == text.Apart && !strings.Contains(line.Text, "/") && !strings.Contains(line.Text, "]]") || goalIsNext(b) {
		return match{}
	}
	m := match{Lines: 1, Certain: true}
	index := noIndex
	if m.Puzzle = plainEight(line.Text); m.Puzzle == nil {
		var d draft
		d.addLine(line)
		if role, _ := labelAt(b); role != unlabelled || d.depth > 0 || len(d.items) <= 4 {
			return match{}
		}
		e := d.alone(b, r.index)
		if e.lines == 0 || e.Err != nil && b.Place == text.Inside && len(d.items) < 8 {
			return match{}
		}
		m.Reading, index = e.reading, e.index
	}
	if m.Err == nil && b.Place != text.Inside {
		r.index = index
	}
	m.Format = lineFormat
	r.give(b, &m.Reading, 1)
	return m
}

// plainEight is the fast path for large batches. It reads nine different tiles between
// spaces, or gives nil.
func plainEight(s string) *board.Board {
	var tiles [9]board.Tile
	n, seen := 0, 0
	for i := 0; i < len(s); i++ {
		if s[i] == ' ' {
			continue
		}
		tile := board.Tile(s[i] - '0')
		if s[i] == 'x' {
			tile = 0
		}
		if i++; n == len(tiles) || i < len(s) && s[i] != ' ' {
			return nil
		}
		tiles[n], n, seen = tile, n+1, seen|1<<tile
	}
	if seen != 1<<9-1 {
		return nil
	}
	both := &struct { // in one allocation
		board.Board
		tiles [9]board.Tile
	}{tiles: tiles}
	both.Width, both.Height, both.Tiles = 3, 3, both.tiles[:]
	return &both.Board
}

// entry is one board as it was found.
type entry struct {
	reading
	lines         int // the index just past it, or 0 if there is none
	shared        int // how many of those, at the start, are not its own
	index         int // how many numbers stand before it on its line, or noIndex
	width, height int // of its rows as they are written
}

// boardAt reads the board at Line(from), which may stand under its size.
func boardAt(b *text.Block, from int) entry {
	above := b.Heading(from, 2)
	if above.Numbers == nil {
		return rowsAt(b, from, nil)
	}
	sized, fits := sizedAt(b, above)
	if !fits && above.Lines[len(above.Lines)-1] != above.Lines[0] { // the second number is no size
		above = b.Heading(from, 1)
		sized, fits = sizedAt(b, above)
	}
	lone := len(above.Numbers) == 1 && !above.Optional
	if fits && lone && (rowsAt(b, sized.lines, nil).Puzzle != nil || sized.height == 1 && above.After > from+1) {
		sized.shared = above.After // the side may as well be a count
	}
	// Two numbers may be a board's top row, and also the size of the rows below it.
	bare := rowsAt(b, from, nil)
	switch {
	case bare.Puzzle != nil && (!fits || b.Line(bare.lines).Blank() || rowsAt(b, bare.lines, nil).Puzzle != nil):
		return bare
	case fits:
		return sized
	// The rest do not fit. The numbers are then a title, a damaged top row, a count of
	// boards, or a size that is wrong.
	case above.Optional, sized.lines == 0, bare.height > sized.height && bare.width == len(above.Numbers):
		return bare
	case lone && (above.Numbers[0] != sized.width || sized.height == 1 || sized.Err == nil && rowsAt(b, b.Next(sized.lines), nil).Puzzle != nil):
		return bare // which is none if the number is a count
	case sized.Err == nil || sized.height > 1 && !slices.Contains(above.Numbers, sized.height):
		sized.Err = above.Lines[0].Fail("This announces {} by {} tiles, but the board below has {} of {}.",
			above.Numbers[0], above.Numbers[len(above.Numbers)-1], message.Count(sized.height, "row"), sized.width)
	}
	return sized
}

// sizedAt reads the board below some numbers, and reports whether they are its
// side, or its sides in either order.
func sizedAt(b *text.Block, above text.Heading) (e entry, fits bool) {
	least, most := slices.Min(above.Numbers), slices.Max(above.Numbers)
	if least < 2 || most > board.MaxSide {
		return e, false
	}
	from := above.After
	for isRowComment(b.Line(from)) {
		from = b.Next(from + 1)
	}
	e = rowsAt(b, from, above.Numbers)
	read := e.Puzzle
	return e, read != nil && min(read.Width, read.Height) == least && max(read.Width, read.Height) == most
}

// rowsAt reads the board whose rows begin at Line(from), or under the top edge of
// a box there. If it is on one line, it is cut into any rows and columns given.
func rowsAt(b *text.Block, from int, sides []int) entry {
	if b.Line(from).Rule() && strings.Contains(b.Line(from+1).Text, "|") {
		from++
	}
	line := b.Line(from)
	if !text.HasDigit(line.Text) && !strings.ContainsAny(line.Text, "[({") || line.Numbering() {
		return entry{}
	}
	g := grid{b: b, sides: sides, draft: draft{items: make([]item, 0, 9), ends: make([]int, 0, 4)}}
	if row := g.rowAt(from); row.depth == 0 && len(row.ends) == 1 && len(row.items) > 1 && mostlyTiles(row.items) {
		if end := b.Gather(&g, from, 2*board.MaxSide+1); end == 0 {
			return entry{}
		} else if len(g.ends) > 1 {
			return g.entry(end)
		}
	}
	var first draft
	end := first.addStatement(b, from)
	if len(sides) == 2 && len(first.ends) == 1 && len(first.items) == sides[0]*sides[1] {
		first.cutRows(sides[1])
	}
	e := first.alone(b, noIndex)
	e.Format, e.lines = lineFormat, e.lines*end
	if end > from+1 {
		e.Format = gridFormat
	}
	return e
}

// alone reads a board that is one line, or one bracketed list. Its entry has one
// line, or none if the words were not meant as a board.
func (d *draft) alone(b *text.Block, index int) entry {
	e := entry{reading: d.board(), lines: 1, index: noIndex, width: d.width(), height: len(d.ends)}
	if e.Err == nil {
		return e
	}
	if r, at, found := d.amongExtras(index); found {
		e.reading, e.index = r, at
	} else if !d.meantAsBoard(b) {
		return entry{}
	}
	return e
}

// meantAsBoard reports whether a line that makes no board was meant as one, and so
// deserves an error. Among words it must have six different tiles, or else a label like
// those of the boards around it.
func (d *draft) meantAsBoard(b *text.Block) bool {
	const enough = 6
	if len(d.items) == 0 || d.different() >= enough {
		return len(d.items) > 0
	}
	line := d.items[0].line
	if !line.Remark() {
		return len(d.items) > 2 && d.mostlyDifferent()
	}
	_, label := line.WordFrom(0)
	labelledAlike := func(other *text.Line) bool {
		return strings.HasPrefix(other.Text, label) && new(rowOf(other)).different() >= enough
	}
	return line.Label() > 0 && (labelledAlike(b.LastRow) || labelledAlike(b.Line(b.Next(1))) || b.Previous == lineFormat && d.different() > 2)
}

// smallBoardsAt reports whether a line of four tiles is a 2×2 board. Four numbers could
// be a car too, so most of the lines of four below it must be boards too.
func smallBoardsAt(b *text.Block) bool {
	const enough = 16
	boards, lines := 0, 0
	for ; lines < enough && len(rowOf(b.Line(lines)).items) == 4; lines++ {
		boards += text.CountTrue(isWholeBoard(b.Line(lines)))
	}
	return b.Place != text.Inside && (2*boards > lines || lines <= 2)
}
