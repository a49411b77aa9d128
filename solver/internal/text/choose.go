package text

import (
	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// entry is a format, and the index of its kind.
type entry[P any] struct {
	Format[P]
	kind int
}

// choice is a match, and the format that made it.
type choice[P any] struct {
	Match[P]
	by    *entry[P]
	asked uint64 // as in Block
}

// choose asks the formats about the block at the top of the source. If one reads
// a puzzle, that is the answer, and if two do, it is an error. Otherwise it is the
// error of the longest block whose signature matched.
func (r *reader[P]) choose() (best choice[P]) {
	b := &r.block
	b.stopAtGap, b.beforeGap = true, 0
	// Most batches are in one format, so the last that was certain is asked first. One
	// that is not distinctive must read a whole paragraph, and must not wait for its end.
	if r.usual != nil && (r.usual.Distinctive || r.src.gapHasArrived()) {
		if best = r.ask(b, r.usual); best.parsed() && !b.waiting && best.Certain && (r.usual.Distinctive || b.Line(best.Lines).Gap()) {
			return best
		}
	}
	best, waiting := r.askAll(b)
	if b.stopAtGap = false; waiting {
		best, _ = r.askAll(b)
	}
	return best
}

// askAll also reports whether the choice may depend on the lines past a gap.
func (r *reader[P]) askAll(b *Block) (best choice[P], waiting bool) {
	settled := false
	for i := range r.formats {
		format := &r.formats[i]
		next := r.ask(b, format)
		switch {
		case b.waiting:
			waiting = true
			continue
		case next.Lines == 0:
			continue
		case next.Err == nil && next.Certain, format.kind < 0:
			return next, false
		case next.Err == nil && best.parsed():
			return disagreement(b, best, next), false
		case next.Err == nil, next.Lines > best.Lines && !best.parsed():
			best = next
		}
		// No other format need be waited for once there is a puzzle, or a faulty line
		// that stands alone above a gap.
		settled = settled || next.Err == nil || !format.Distinctive && b.Line(1).Gap()
	}
	return best, waiting && !settled
}

// ask gives one format's match. One of a kind that was not asked for is an error.
func (r *reader[P]) ask(b *Block, format *entry[P]) (c choice[P]) {
	r.asking, b.waiting, b.overran, b.asked = format, false, 0, 0
	c.Match = format.Read(b)
	c.by, c.asked = format, b.asked
	if c.Lines == 0 {
		return c
	}
	c.Certain = c.Certain || format.Distinctive
	c.Oversize = c.Oversize || c.Lines == b.overran
	switch {
	case format.kind >= 0 && r.kinds[format.kind].Unwanted:
		c.More, c.Err = nil, b.Line(0).Fail("This looks like {}, but {} was asked for.", r.kinds[format.kind].Noun, r.wanted())
	case c.Err == nil && r.src.full() && b.Line(b.Next(c.Lines)).Number == 0:
		c.Oversize, c.Err = true, b.Line(0).Fail("This puzzle is longer than the limit of {} MiB.", MaxText>>20)
	}
	return c
}

func disagreement[P any](b *Block, one, other choice[P]) choice[P] {
	sentence := message.Text("This reads equally well as a {} and as a {}.", one.Format, other.Format)
	err := b.Line(0).Fail("{}", Sentences(sentence, Sentences(one.Note, other.Note)))
	if one.by.kind != other.by.kind {
		err = message.Coded(puzzle.CodePuzzle, err)
	}
	return choice[P]{Match: Reading[P]{Err: err}.As("", max(one.Lines, other.Lines))}
}

// inside is the block that would begin at a line of the present one.
func (r *reader[P]) inside(top int) *Block {
	inner := r.block
	inner.Place, inner.top, inner.Remarks = Inside, top, nil
	return &inner
}

// begins reports whether a puzzle begins at a line. What is left of a damaged puzzle may
// read as one too, but only by an assumption, which comes with a note. So a reading with a
// note counts only if its format is distinctive, or if the puzzle above could be whole and
// is in another format.
func (r *reader[P]) begins(top int, underWhole bool) bool {
	above := r.asking
	c, _ := r.askAll(r.inside(top))
	r.asking = above
	return c.parsed() && (c.Note == "" || c.by.Distinctive || underWhole && c.by != above)
}

// beginsDistinctive reports whether a puzzle in a distinctive format begins at the top
// line. Those formats are quick to ask.
func (r *reader[P]) beginsDistinctive() bool {
	b := r.inside(0)
	for i := range r.formats {
		if format := &r.formats[i]; format.Distinctive {
			if c := r.ask(b, format); c.parsed() || c.Lines == 1 {
				return true
			}
		}
	}
	return false
}
