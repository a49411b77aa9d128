// Package puzzle holds what every puzzle shares: the cleaned text it is read
// from, the budget its search spends, and the result it gives.
//
// Nothing here or in a puzzle's package imports fmt or encoding/json, which
// would add a third to the browser's download.
package puzzle

import (
	"errors"
	"iter"
)

// Puzzle is one position of one puzzle. It never changes once made.
type Puzzle interface {
	// Solve searches until it has a proof or the search is told to stop.
	Solve(*Search) Result
	// Layout says what to draw.
	Layout() Layout
	// Moves lists the longest legal move of each piece in each direction.
	Moves() []Move
	// Play returns the position after the moves, or why one is illegal.
	Play(moves ...Move) (Puzzle, error)
	// Solved reports whether nothing is left to do.
	Solved() bool
	// ReadMove reads the move at the start of text, which is part of
	// someone's answer, and returns the text after it.
	ReadMove(text string) (move Move, rest string, err error)
	// String writes text that reads back as this puzzle.
	String() string
}

// Format is one way of writing a puzzle down.
type Format struct {
	Name string
	// Opens reports whether the source's next line begins this format. It may
	// look ahead but takes nothing.
	Opens func(*Source) bool
	// Read takes at least one line and yields the puzzles that belong
	// together there. It skips what is left of a bad one.
	Read func(*Source) iter.Seq2[Puzzle, error]
}

// One adapts the reader of a format whose puzzles stand alone.
func One[P Puzzle](read func(*Source) (P, error)) func(*Source) iter.Seq2[Puzzle, error] {
	return func(src *Source) iter.Seq2[Puzzle, error] {
		return func(yield func(Puzzle, error) bool) { yield(read(src)) }
	}
}

// Recipe describes a puzzle to be made.
type Recipe struct {
	Puzzle        string // parking, the default, or tiles
	Width, Height int
	Slides        int    // of a lot: exactly how many its shortest answer takes
	Walls         int    // of a lot: how many cells inside it are wall
	Seed          uint64 // the same recipe always makes the same puzzle
}

// ErrNotFound marks a recipe that might be met, but was not within the limits.
var ErrNotFound = errors.New("no such puzzle was found")

// NotFound is ErrNotFound with a sentence of its own.
type NotFound string

func (e NotFound) Error() string { return string(e) }

// Unwrap returns ErrNotFound.
func (NotFound) Unwrap() error { return ErrNotFound }
