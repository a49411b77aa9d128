package text

import (
	"cmp"
	"slices"

	"valet/solver/internal/message"
)

// Options are what a text may leave open, and what can be said with a flag or on a
// line above the puzzle, such as "Target: B". Each name, in small letters, has a test
// of whether a line's value is meant for it, so that "Goal: have fun" stays a title.
type Options map[string]func(value string) bool

// Setting is an option's value.
type Setting struct {
	Value string
	Line  *Line // that gave it, or nil for a flag
}

// Locate gives an error about a value to the line that stated it, if one did.
func (s Setting) Locate(err error, otherwise *Line) error {
	return cmp.Or(s.Line, otherwise).Locate(err)
}

// Option returns an option's value for this block. A flag wins over a line.
func (b *Block) Option(name string) Setting {
	for i, s := range b.options.inForce {
		if s.name == name {
			b.asked |= 1 << i
			return s.Setting
		}
	}
	return Setting{}
}

// options keeps track of the settings. A line holds down to the next gap. If it
// stands apart, with a gap under it, it holds for the rest of the text.
type options struct {
	inForce []setting // the flags, and then the lines, the latest first
	flags   int
	lapsed  *setting // the last to have ended, until that has been noted
}

type setting struct {
	Setting
	name    string
	kind    int // of the puzzles that have this option, or -1
	uses    int // how many results have come since
	lasting bool
}

// title names a setting at the start of a sentence.
func (s *setting) title() string {
	if s.Line == nil {
		return "The option " + message.Quote(s.name)
	}
	return message.Text("The option {} on line {}", message.Quote(s.name), s.Line.Number)
}

// add takes a line. It replaces one of the same name in its paragraph.
func (o *options) add(s setting) {
	o.inForce = slices.DeleteFunc(o.inForce, func(earlier setting) bool { return earlier.name == s.name && !earlier.lasting })
	o.inForce, o.lapsed = slices.Insert(o.inForce, o.flags, s), nil
}

// gap is called at an empty line. An option line that a puzzle has used ends there. One
// that none has used yet holds for the rest of the text.
func (o *options) gap() {
	kept := o.inForce[:o.flags]
	for _, s := range o.inForce[o.flags:] {
		s.lasting = s.lasting || s.uses == 0
		switch {
		case !s.lasting:
			o.lapsed = &s
		case !slices.ContainsFunc(kept, func(later setting) bool { return later.name == s.name }):
			kept = append(kept, s)
		}
	}
	o.inForce = kept
}

// use is called for each result, with a bit for each setting that its format has asked
// for. It gives the number of the first option line that belongs to this result alone, or
// 0. Its note tells the first puzzle under a setting if that was not used, and the second
// if it still holds.
func (o *options) use(kind int, asked uint64) (first int, note string) {
	for i := range o.inForce {
		s, used := &o.inForce[i], asked>>i&1 != 0
		s.uses++
		if !s.lasting && s.uses == 1 {
			first = s.Line.Number
		}
		switch {
		case s.uses == 1 && !used && s.kind >= 0:
			note = Sentences(note, s.title()+" was not used here.")
		case s.uses == 2 && used && i >= o.flags:
			note = Sentences(note, s.title()+" was used here too.")
		}
	}
	if s := o.lapsed; s != nil && s.kind == kind {
		o.lapsed = nil
		note = Sentences(note, s.title()+" was not used here; with an empty line under it, it would hold for every puzzle below.")
	}
	return first, note
}

// unused is the error for a last line that no puzzle has followed.
func (o *options) unused() error {
	if len(o.inForce) == o.flags || o.inForce[o.flags].uses > 0 {
		return nil
	}
	s := o.inForce[o.flags]
	return s.Line.Fail("This line gives the {}, but no puzzle follows; it must stand above its puzzle.", s.name)
}
