package text

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// Kind is the ways to write one kind of puzzle.
type Kind[P any] struct {
	Noun    string // in a sentence: "a parking lot"
	Formats []Format[P]
	Options Options
	// Advice is a sentence on how to describe a layout that no format knows.
	Advice string
	// Counted says that a number above some puzzles must be how many there are.
	Counted bool
	// Unwanted is set if the user has asked for another kind. Its formats then
	// serve only to say what a block is instead.
	Unwanted bool
}

// Found is a reading, and where it was found.
type Found[P any] struct {
	Reading[P]
	Kind        int // its index, or -1 if no format took the lines
	First, Last int // line numbers
}

// Read yields each puzzle of a text, or why a block is none, and yields at least
// once. The flags are options that hold for all of it.
func Read[P any](src *Source, kinds []Kind[P], flags map[string]string) iter.Seq[Found[P]] {
	return func(yield func(Found[P]) bool) {
		r := newReader(src, kinds, flags)
		r.yield = yield
		for !r.stopped { // tested first, so that a caller who stops is not kept waiting for input
			line, more := src.Peek(0)
			if !more {
				break
			}
			r.step(line)
		}
		r.finish()
	}
}

type reader[P any] struct {
	src     *Source
	kinds   []Kind[P]
	formats []entry[P] // the distinctive ones first
	yield   func(Found[P]) bool
	stopped bool

	block   Block
	options options
	asking  *entry[P] // the format that is reading the block
	last    *entry[P] // the format of the last result
	usual   *entry[P] // the format of the last certain result; an option line resets it
	count   count
	// underFault is the number of the line right under the last block, if that was refused.
	underFault int
}

func newReader[P any](src *Source, kinds []Kind[P], flags map[string]string) *reader[P] {
	r := &reader[P]{src: src, kinds: kinds}
	r.block = Block{LastRow: noLine, src: src, options: &r.options, begins: r.begins}
	others := []entry[P]{{Format[P]{Read: unsupported[P]}, -1}}
	for i, kind := range kinds {
		for _, format := range kind.Formats {
			if format.Distinctive {
				r.formats = append(r.formats, entry[P]{format, i})
			} else {
				others = append(others, entry[P]{format, i})
			}
		}
	}
	r.formats = append(r.formats, others...)
	for name, value := range flags {
		if value != "" {
			r.options.inForce = append(r.options.inForce, setting{Setting: Setting{Value: value}, name: name, kind: r.kindWith(name, value), lasting: true})
		}
	}
	r.options.flags = len(r.options.inForce)
	return r
}

// step deals with the line at the top, and with the rest of its block.
func (r *reader[P]) step(line *Line) {
	if r.readOption(line) {
		r.usual = nil
		r.setAside(nil)
		return
	}
	var c choice[P]
	if line.Text != "" {
		c = r.choose()
	}
	if r.mayBeLeftover(line, &c) {
		c.Err = line.Fail("This may be the rest of the faulty puzzle above; if it is another, put an empty line before it.")
	}
	switch {
	case c.Lines > 0:
		r.take(&c)
	case line.Gap():
		r.options.gap()
		r.setAside(nil)
	case line.Remark():
		r.setAside(line)
	case r.isCount(line):
		cases, _ := Number(line.Trimmed())
		r.announce(line, cases, -1)
		r.setAside(nil)
	default:
		r.refuseUnknown(line)
	}
}

// readOption takes a line that states an option, such as "Target: B".
func (r *reader[P]) readOption(line *Line) bool {
	whole := line.whole()
	name, value, found := strings.Cut(whole, ":")
	if !found {
		name, value, found = strings.Cut(whole, "=")
	}
	if !found {
		return false
	}
	name, value = strings.ToLower(strings.Trim(name, "#/"+Separators)), trim(value)
	kind := r.kindWith(name, value)
	if kind >= 0 {
		r.options.add(setting{Setting: Setting{value, line}, name: name, kind: kind})
	}
	return kind >= 0
}

// kindWith finds the kind that has an option for which a value is meant, or gives -1.
func (r *reader[P]) kindWith(name, value string) int {
	return slices.IndexFunc(r.kinds, func(kind Kind[P]) bool {
		meant := kind.Options[name]
		return meant != nil && value != "" && meant(value)
	})
}

// mayBeLeftover reports whether a puzzle could be the rest of the faulty block right above
// it: it is in another format, and could be read only by an assumption.
func (r *reader[P]) mayBeLeftover(line *Line, c *choice[P]) bool {
	return line.Number == r.underFault && c.parsed() && c.Note != "" && !c.by.Distinctive && c.by != r.last
}

// setAside takes a line that is no puzzle, and keeps it if it is a remark.
func (r *reader[P]) setAside(remark *Line) {
	const mostRemarks = 16
	if b := &r.block; remark != nil {
		b.Remarks = append(b.Remarks[max(len(b.Remarks)-mostRemarks, 0):], remark)
	}
	r.block.Place = Apart
	r.src.Take(1)
}

// take takes a block's lines, and yields its puzzles.
func (r *reader[P]) take(c *choice[P]) {
	b := &r.block
	b.stopAtGap = false
	found := Found[P]{Reading: c.Reading, Kind: -1, First: b.Line(c.Shared).Number, Last: b.Line(c.Lines - 1).Number}
	if c.Above > 0 {
		found.First = b.Remarks[len(b.Remarks)-c.Above].Number
	}
	if c.by != nil {
		found.Kind = c.by.kind
	}
	if c.Cases > 0 {
		r.announce(b.Line(0), c.Cases, found.Kind)
	}
	b.LastRow = b.Line(c.Lines - 1)
	r.src.Take(c.Lines)
	if c.Oversize {
		found.Last = r.skipUntil(found.Last, func(*Line) bool { return false })
	}
	if c.Certain {
		r.usual = c.by
	}
	r.last, b.Place = c.by, Apart
	if c.Lines == 1 {
		b.Place = UnderLine
	}
	r.emit(found, c.asked)
	for _, found.Reading = range c.More {
		r.emit(found, c.asked)
	}
}

// skipUntil takes the rest of a paragraph, or less, and says where that ends.
func (r *reader[P]) skipUntil(last int, stop func(*Line) bool) int {
	for line, _ := r.src.Peek(0); !line.Gap() && !stop(line); line, _ = r.src.Peek(0) {
		last = line.Number
		r.src.Take(1)
	}
	return last
}

// refuseUnknown gives one error for the lines up to a gap, a remark, or a puzzle
// that cannot be their remains.
func (r *reader[P]) refuseUnknown(line *Line) {
	advice := "Put # and a space before it if it is a remark."
	for _, kind := range r.kinds {
		if !kind.Unwanted {
			advice = Sentences(advice, kind.Advice)
		}
	}
	err := line.Fail("{} is in no format that Valet knows. {}", message.Quote(line.Trimmed()), advice)
	r.src.Take(1)
	last := r.skipUntil(line.Number, func(next *Line) bool {
		// A row of a grid can pass for a title, but seldom has small letters.
		return next.Comment != "" || next.title() && next.Text != strings.ToUpper(next.Text) || r.beginsDistinctive()
	})
	r.last, r.usual, r.block.Place = nil, nil, UnderLine
	r.emit(Found[P]{Reading[P]{Err: err}, -1, line.Number, last}, 0)
}

// emit yields a block's result, with what the lines above have to add to it.
func (r *reader[P]) emit(found Found[P], asked uint64) {
	stated, note := r.options.use(found.Kind, asked)
	found.First = min(found.First, cmp.Or(stated, Huge))
	found.Assume(note)
	r.countOff(&found)
	if found.Err != nil {
		r.underFault = found.Last + 1
	}
	if found.Err == nil || !r.src.cutShort() { // else the fault is the input's, which finish reports
		r.send(found)
	}
	r.block.Index, r.block.Previous, r.block.Remarks = r.block.Index+1, found.Format, r.block.Remarks[:0]
}

func (r *reader[P]) send(found Found[P]) { r.stopped = r.stopped || !r.yield(found) }

// fail yields an error that stands for no block.
func (r *reader[P]) fail(err error) {
	if err != nil {
		line := message.AsError(err).Line
		r.send(Found[P]{Reading[P]{Err: err}, -1, line, line})
	}
}

func (r *reader[P]) finish() {
	switch remarks := r.block.Remarks; {
	case r.src.Err() != nil:
		r.fail(r.src.Err())
	case r.block.Index > 0:
		r.endCount()
		r.fail(r.options.unused())
	case len(remarks) > 0 && remarks[0].Comment == "":
		r.fail(message.Coded(puzzle.CodeNoPuzzle, remarks[0].Fail("There are only words here, and no puzzle; {}", r.expected())))
	default:
		r.fail(&puzzle.Error{Code: puzzle.CodeNoPuzzle, Line: 1, Message: "There is no puzzle here; " + r.expected()})
	}
}

func (r *reader[P]) expected() string { return "Valet expects " + r.wanted() + "." }

func (r *reader[P]) wanted() string {
	var nouns []string
	for _, kind := range r.kinds {
		if !kind.Unwanted {
			nouns = append(nouns, kind.Noun)
		}
	}
	return message.Choice(nouns)
}
