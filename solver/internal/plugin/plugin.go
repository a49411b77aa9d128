// Package plugin is what a puzzle must provide: one [Kind], whose formats read
// a [Position]. It may use puzzle, text, search, view and testcase, and knows no puzzle.
package plugin

import (
	"slices"

	"valet/solver/internal/search"
	"valet/solver/internal/testcase"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Kind is all that is particular to one puzzle.
type Kind struct {
	Name string // in options and results: "parking"
	Noun string // in a sentence: "a parking lot"

	// Metrics are what an answer can minimise, the default first. A puzzle that
	// has an outcome, and no moves to choose, has none.
	Metrics []string
	// Reading gives the ways to write it, ready to read one text.
	Reading func() text.Kind[Position]

	Judging

	// The rest may be left out.

	// Validate says what is wrong with the settings.
	Validate func(Settings) error
	// ReadBack lists the settings that a position's text may need to read back the same, the
	// simplest first. The last must always be enough.
	ReadBack func(Position) []Settings
	// Write spells legal moves as the text of a result does.
	Write func([]puzzle.Move) string
	// TestSet makes test cases for other people's programs.
	TestSet testcase.Generator
	// Pictures reads the puzzle from a screenshot or a photo.
	Pictures PictureReader
	Making
	Teaching
}

// Metric is the one asked for if this puzzle has it. Slides and moves stand in for
// each other, since players call both a move. Otherwise it is the default.
func (k *Kind) Metric(asked string) string {
	if slices.Contains(k.Metrics, asked) {
		return asked
	}
	for _, metric := range k.Metrics {
		if asked == "" || metric != puzzle.Steps {
			return metric
		}
	}
	return puzzle.Steps
}

// Settings are what the user has said that a text may leave open.
type Settings struct {
	Puzzle string // the name of the kind that was asked for
	Target string // the piece that must leave
	Goal   string // the order that the pieces must reach

	Marks   string // what the marks of a grid mean
	Columns string // what the columns of a list of pieces are
}

// ByName gives the settings under the names that they have as lines of a text.
func (s Settings) ByName() map[string]string {
	return map[string]string{"puzzle": s.Puzzle, "target": s.Target, "goal": s.Goal, "marks": s.Marks, "columns": s.Columns}
}

// Position is one position of one puzzle. It never changes once made.
type Position interface {
	// Solve searches until it has a proof or the search is told to stop.
	Solve(*search.Search) puzzle.Result
	// Layout says what to draw.
	Layout() puzzle.Layout
	// Moves lists the longest legal move of each piece in each direction.
	Moves() []puzzle.Move
	// Play returns the position after the moves, or why one is illegal.
	Play(moves ...puzzle.Move) (Position, error)
	// Solved reports whether nothing is left to do.
	Solved() bool
	// String writes text that reads back as this puzzle.
	String() string
}

// Converter is a position that has several formats. As a method, and not a field
// of Kind, it stays out of a program that converts nothing.
type Converter interface {
	// Convert writes text that reads back with no settings, in the format that is
	// named or else the usual one, or says why it cannot.
	Convert(format string) (string, error)
}

// Router is a position whose pieces can go round corners in one move.
type Router interface {
	// Routes lists a shortest way to each place that a piece can reach.
	Routes() []puzzle.Route
}

// Counted is a position whose input begins with the number of cases, so that its
// own lines are not a whole input.
type Counted interface {
	// Alone writes an input that has only this case.
	Alone() string
}
