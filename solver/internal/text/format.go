package text

// Format is one way of writing down a puzzle of type P. It knows no other format.
type Format[P any] struct {
	// Read parses the puzzle at the top of a block. It gives the zero Match if the
	// block does not have this format's signature.
	Read func(*Block) Match[P]
	// Distinctive says that its signature is quick to see and that no other format
	// has it. It is asked first, and whatever it reads is certain.
	Distinctive bool
}

// Match is a block that has a format's signature, and what the format made of it.
type Match[P any] struct {
	Reading[P]
	More []Reading[P] // any further puzzles on the same lines

	Lines  int // how many lines it has
	Shared int // how many of those, at the top, belong to later puzzles too
	Above  int // how many of the block's Remarks, the last ones, belong to it
	Cases  int // how many puzzles it announces, itself included
	// Certain says that no other format could read the same lines, if this one has.
	Certain bool
	// Oversize says that it is past a limit, and goes on to the end of its paragraph.
	Oversize bool
}

// parsed reports whether the format has made a puzzle of the block.
func (m *Match[P]) parsed() bool { return m.Lines > 0 && m.Err == nil }

// Reading is a puzzle as it was read, or why there is none.
type Reading[P any] struct {
	Format string // its name, for a person
	Puzzle P
	Note   string // what had to be assumed
	Err    error
}

// Assume adds a sentence to the note.
func (r *Reading[P]) Assume(sentence string) { r.Note = Sentences(r.Note, sentence) }

// As is the match of a reading that was made from so many lines of a format.
func (r Reading[P]) As(format string, lines int) Match[P] {
	r.Format = format
	return Match[P]{Reading: r, Lines: lines}
}

// Sentences joins two sentences, either of which may be empty.
func Sentences(first, second string) string {
	switch {
	case first == "":
		return second
	case second == "":
		return first
	}
	return first + " " + second
}

// Map gives formats that read the same texts into another type. They must find
// one puzzle at a time.
func Map[P, Q any](formats []Format[P], convert func(P) Q) (mapped []Format[Q]) {
	for _, format := range formats {
		mapped = append(mapped, Format[Q]{Distinctive: format.Distinctive, Read: func(b *Block) (out Match[Q]) {
			m := format.Read(b)
			out.Format, out.Puzzle, out.Note, out.Err = m.Format, convert(m.Puzzle), m.Note, m.Err
			out.Lines, out.Shared, out.Above, out.Cases, out.Certain, out.Oversize = m.Lines, m.Shared, m.Above, m.Cases, m.Certain, m.Oversize
			return out
		}})
	}
	return mapped
}
