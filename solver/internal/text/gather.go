package text

// Shape collects the rows of one puzzle, and tells [Block.Gather] what more it needs.
type Shape interface {
	// Fit says how Line(i) would do as the next row.
	Fit(i int) Fit
	// Add makes Line(i) the next row.
	Add(i int)
	// Missing is how many rows may still be missing, or 0 if the puzzle could be complete.
	Missing() int
}

// Fit is how a line would do as a puzzle's next row.
type Fit int

// The fits.
const (
	Unlike  Fit = iota // it has nothing in common with a row
	Damaged            // it could be a row that was mistyped or cut short
	Fits
	Another // it is the start of the next puzzle
)

// Gather adds a puzzle's rows to a shape, from Line(from) on, and returns the
// index just past the last. It stops once there are more than so many. It returns
// 0 if the format must give up for now, and will be asked again.
func (b *Block) Gather(s Shape, from, most int) (end int) {
	s.Add(from)
	end = from + 1
	spacing := 0 // the empty lines that stand between all rows, in a double-spaced text
	b.misfits = 0
	for rows := 1; rows <= most; rows++ {
		next, gap := b.nextRow(s, end, spacing > 0)
		if rows == 1 && gap > 0 && b.Paragraph(next, 1) == 1 {
			spacing = gap
		}
		if b.waiting {
			return 0
		}
		if b.Line(next).Number == 0 || !b.belongs(s, next, gap > spacing) {
			return end
		}
		s.Add(next)
		end = next + 1
	}
	b.overran = end
	return end
}

// nextRow skips comments and gaps, and counts the empty lines. It stops at a gap if the
// puzzle is complete. A spreadsheet's empty row counts as a row if it fits.
func (b *Block) nextRow(s Shape, i int, doubleSpaced bool) (next, gap int) {
	for line := b.Line(i); line.Number > 0 && line.Blank(); line = b.Line(i) {
		switch {
		case line.Comment != "":
		case line.Text != "" && s.Fit(i) == Fits:
			return i, gap
		case !doubleSpaced && s.Missing() == 0:
			return i, Huge
		default:
			gap += b.Line(i+1).Number - line.Number
		}
		i++
	}
	return i, gap
}

// belongs reports whether Line(i) is the next row. A line that does not fit is a
// damaged row, unless it is a remark or begins another puzzle. Past a gap or a
// remark, a puzzle goes on only with rows that it lacks.
func (b *Block) belongs(s Shape, i int, afterGap bool) bool {
	if afterGap {
		return s.Missing() > 0 && s.Fit(i) == Fits && b.rowsLeft(s, i, s.Missing()) <= s.Missing()
	}
	switch fit := s.Fit(i); {
	case fit == Fits:
		return true
	case fit == Another || b.Place == Inside:
		return false
	case fit == Unlike && b.Line(i).Remark():
		missing := s.Missing()
		// It is a row all the same if the rows below it are just those that are lacking.
		return missing > 1 && (b.Paragraph(i, missing) == missing || s.Fit(i+1) == Fits && b.rowsLeft(s, i+1, missing) < missing)
	}
	const mostAsked = 4 // past that many, the block is beyond saving
	b.misfits++
	return b.misfits > mostAsked || !b.begins(b.top+i, s.Missing() == 0)
}

// rowsLeft counts the rows from Line(i) to the next gap or title, but stops once
// there are more than so many.
func (b *Block) rowsLeft(s Shape, i, most int) (rows int) {
	for line := b.Line(i); !line.Gap() && rows <= most; line = b.Line(i) {
		if rows > 0 && line.title() && s.Fit(i) != Fits {
			break
		}
		rows, i = rows+CountTrue(!line.Blank() && !line.Rule()), i+1
	}
	return rows
}
