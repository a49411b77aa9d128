// Package tiles is the sliding-tile puzzle as a plug-in: Eight, the 15-puzzle
// and any other rectangle. It joins the packages below it, and may use no other
// puzzle.
package tiles

import (
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/format"
	"valet/solver/internal/tiles/testset"
	"valet/solver/puzzle"
)

// Kind is sliding tiles.
var Kind = &plugin.Kind{
	Name:    puzzle.Tiles,
	Noun:    "sliding tiles",
	Metrics: []string{puzzle.Steps},
	Reading: func() text.Kind[plugin.Position] {
		formats := text.Map(format.All(), func(b *board.Board) plugin.Position { return position{b} })
		return text.Kind[plugin.Position]{Formats: formats, Options: format.Options, Counted: true}
	},
	Validate: func(settings plugin.Settings) error {
		_, err := format.ReadGoal(settings.Goal)
		return err
	},
	ReadBack: goals,
	Pictures: pictures{},
	Write:    board.Write,
	Judging:  judging,
	Making:   making,
	Teaching: teaching,
	TestSet:  testset.Generator{},
}

// goals lists the named goals, and then the board that has every tile at home.
func goals(p plugin.Position) []plugin.Settings {
	layout := p.Layout()
	for i, tile := range layout.Pieces {
		layout.Pieces[i].Cell = *tile.Home
	}
	home, _ := board.Draw(layout)
	return []plugin.Settings{{}, {Goal: "blank-first"}, {Goal: "snail"}, {Goal: home.String()}}
}

// position is a board together with its search and its notation.
type position struct{ *board.Board }

func positionOf(b *board.Board, err error) (plugin.Position, error) { return position{b}, err }

func (p position) Solve(s *search.Search) puzzle.Result { return Solve(p.Board, s) }

func (p position) Play(moves ...puzzle.Move) (plugin.Position, error) {
	return positionOf(p.Board.Play(moves...))
}

func (p position) Convert(to string) (string, error) { return format.Convert(p.Board, to) }
