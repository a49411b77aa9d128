package text

import (
	"cmp"
	"slices"

	"valet/solver/internal/say"
)

// Options are what a text may leave open, and what can be said with a flag or on a
// line above the puzzle, such as "Target: B". Each name, in small letters, has a test
// of whether a line's value is meant for it, so that "Goal: have fun" stays a title.
type Options map[string]func(value string) bool

// longestOptionName allows for spaces and a comment's mark around it.
const longestOptionName = 32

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
	for _, s := range b.options.inForce {
		if s.name == name {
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
	kind    int
	uses    int // how many results have come since
	lasting bool
}

func (o *options) add(s setting) { o.inForce, o.lapsed = slices.Insert(o.inForce, o.flags, s), nil }

// gap ends the lines that have had their puzzles, and makes the others last.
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

// use is called for each result. It gives the first line that was stated just for
// it, or else 0. The second puzzle under a line is told whether that holds for it.
func (o *options) use(kind int) (first int, note string) {
	for i := o.flags; i < len(o.inForce); i++ {
		s := &o.inForce[i]
		switch s.uses++; {
		case s.uses == 1 && !s.lasting:
			first = s.Line.Number
		case s.uses == 2 && s.kind == kind:
			note = say.Text("The {} given on line {} was used here too.", s.name, s.Line.Number)
		}
	}
	if s := o.lapsed; s != nil && s.kind == kind {
		o.lapsed = nil
		note = say.Text("The {} given on line {} was not used here; with an empty line under it, it would hold for every puzzle below.", s.name, s.Line.Number)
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
