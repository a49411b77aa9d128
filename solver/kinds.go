package solver

import (
	"valet/solver/internal/parking"
	"valet/solver/internal/plugin"
	"valet/solver/internal/robots"
	"valet/solver/internal/say"
	"valet/solver/internal/tiles"
)

// kinds is the table of puzzles, in the order in which sentences list them.
var kinds = []*plugin.Kind{
	parking.Kind,
	tiles.Kind,
	robots.Kind,
}

// Kind describes one of the puzzles that Valet knows.
type Kind struct {
	Name       string // in options and results: "parking"
	Noun       string // in a sentence: "a parking lot"
	Generates  bool   // [Generate] can make one
	HasContest bool   // [ContestOf] can make test sets
}

// Kinds lists the puzzles. The first is the default, where one is needed.
func Kinds() (all []Kind) {
	for _, k := range kinds {
		all = append(all, Kind{k.Name, k.Noun, k.Generate != nil, k.Contest != nil})
	}
	return all
}

func kindNamed(name string) *plugin.Kind {
	for _, k := range kinds {
		if k.Name == name {
			return k
		}
	}
	return nil
}

// oneOfKinds lists what word gives for each kind, but for "": "a, b or c".
func oneOfKinds(word func(*plugin.Kind) string) string {
	var words []string
	for _, k := range kinds {
		if w := word(k); w != "" {
			words = append(words, w)
		}
	}
	return say.Choice(words)
}
