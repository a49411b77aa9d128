// Package parking is Valet Parking, which is Rush Hour on a lot of any size, as
// a plug-in. It joins the packages below it, and may use no other puzzle.
package parking

import (
	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/parking/testset"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Kind is Valet Parking.
var Kind = &plugin.Kind{
	Name:    puzzle.Parking,
	Noun:    "a parking lot",
	Metrics: []string{puzzle.Steps, puzzle.Slides},
	Reading: func() text.Kind[plugin.Position] {
		formats := text.Map(format.All, func(l *lot.Lot) plugin.Position { return position{l} })
		return text.Kind[plugin.Position]{Formats: formats, Options: format.Options, Advice: format.Advice}
	},
	Validate: func(settings plugin.Settings) error { return format.Validate(settings.Marks, settings.Columns) },
	ReadBack: func(p plugin.Position) []plugin.Settings { return []plugin.Settings{{}, {Target: p.Layout().Target}} },
	Pictures: pictures{},
	Write:    portfolio.Write,
	Judging:  judging,
	Making:   making,
	Teaching: teaching,
	TestSet:  testset.Generator{},
}

// position is a lot together with its search and its notation.
type position struct{ *lot.Lot }

func positionOf(l *lot.Lot, err error) (plugin.Position, error) { return position{l}, err }

func (p position) Solve(s *search.Search) puzzle.Result { return portfolio.Solve(p.Lot, s) }

func (p position) Play(moves ...puzzle.Move) (plugin.Position, error) {
	return positionOf(p.Lot.Play(moves...))
}

func (p position) String() string { return format.Write(p.Lot) }

func (p position) Convert(to string) (string, error) { return format.Convert(p.Lot, to) }
