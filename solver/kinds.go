package solver

import (
	"cmp"
	"slices"

	"valet/solver/internal/blocks"
	"valet/solver/internal/message"
	"valet/solver/internal/parking"
	"valet/solver/internal/plugin"
	"valet/solver/internal/robots"
	"valet/solver/internal/tiles"
)

// kinds is the table of puzzles, in the order in which sentences list them.
var kinds = []*plugin.Kind{
	parking.Kind,
	tiles.Kind,
	robots.Kind,
	blocks.Kind,
}

// Kind describes one of the puzzles that Valet knows.
type Kind struct {
	Name          string // in options and results: "parking"
	Noun          string // in a sentence: "a parking lot"
	Generates     bool   // [Generate] can make one
	HasTestSet    bool   // [TestSetOf] gives test cases
	ReadsPictures bool   // [ReadPicture] can read one
}

// Kinds lists the puzzles. The first is the default, where one is needed.
func Kinds() (all []Kind) {
	for _, k := range kinds {
		all = append(all, Kind{k.Name, k.Noun, k.Generate != nil, k.TestSet != nil, k.Pictures != nil})
	}
	return all
}

// Metrics lists what an answer to this puzzle can minimise, the default first.
func (k Kind) Metrics() []string {
	if kind := kindNamed(k.Name); kind != nil {
		return slices.Clone(kind.Metrics)
	}
	return nil
}

// metrics are those of all the puzzles.
var metrics = func() (all []string) {
	for _, k := range kinds {
		for _, metric := range k.Metrics {
			if !slices.Contains(all, metric) {
				all = append(all, metric)
			}
		}
	}
	return all
}()

// kindOrDefault is the puzzle with a name, or the first for "".
func kindOrDefault(name string) (*plugin.Kind, error) {
	if k := kindNamed(cmp.Or(name, kinds[0].Name)); k != nil {
		return k, nil
	}
	return nil, unknownPuzzle(name)
}

func unknownPuzzle(name string) error {
	return message.Fail("There is no puzzle called {}.", message.Quote(name))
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
	return message.Choice(words)
}
