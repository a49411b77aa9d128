// Package blocks is sliding blocks, such as Klotski, as a plug-in. It joins the
// packages below it, and may use no other puzzle.
package blocks

import (
	"strings"

	"valet/solver/internal/blocks/explain"
	"valet/solver/internal/blocks/format"
	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Kind is sliding blocks.
var Kind = &plugin.Kind{
	Name:    tray.Name,
	Noun:    "sliding blocks",
	Metrics: []string{puzzle.Moves, puzzle.Steps},
	Reading: func() text.Kind[plugin.Position] {
		formats := text.Map(format.All, func(t *tray.Tray) plugin.Position { return position{t} })
		return text.Kind[plugin.Position]{Formats: formats, Options: format.Options}
	},
	Write: tray.Write,
	Judging: plugin.Judging{
		Move:  func(_ plugin.Position, written puzzle.Move) (puzzle.Move, error) { return written, nil },
		Named: true,
		Example: func(start plugin.Position) string {
			return "a block's name and n, s, w or e, such as " + start.(position).Blocks[0].Name + "s"
		},
		Marks: "v", ByShape: true,
		Complete: withGoal,
	},
	Making: plugin.Making{
		Draw: func(layout puzzle.Layout) (plugin.Position, error) { return positionOf(tray.Draw(layout)) },
	},
	Teaching: plugin.Teaching{
		Explain: func(start plugin.Position, answer puzzle.Result) puzzle.Result {
			answer.Why, answer.Stages = explain.Answer(start.(position).Tray, answer.Moves)
			return answer
		},
	},
}

// position is a tray together with its search and its notation.
type position struct{ *tray.Tray }

func positionOf(t *tray.Tray, err error) (plugin.Position, error) { return position{t}, err }

func (p position) Solve(s *search.Search) puzzle.Result { return solve(p.Tray, s) }

func (p position) Play(moves ...puzzle.Move) (plugin.Position, error) {
	return positionOf(p.Tray.Play(moves...))
}

func (p position) String() string { return format.Write(p.Tray) }

// withGoal makes a tray of the rows that an answer shows, without their frame and
// with dots for spaces that are empty cells.
func withGoal(start plugin.Position, lines []string) (rows string) {
	t := start.(position).Tray
	for _, line := range lines {
		line = strings.Trim(line, "|+-=#*")
		cells := strings.Join(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(` ,'"[]|`, c) }), "")
		if len(line) == t.Width {
			cells = strings.ReplaceAll(line, " ", ".")
		}
		if cells != "" {
			rows += cells + "\n"
		}
	}
	return rows + format.WriteGoal(t)
}
