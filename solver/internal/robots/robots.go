// Package robots is Crashing Robots: run a programme and name its first crash.
// It may use the shared packages, and no other puzzle.
package robots

import (
	"valet/solver/internal/plugin"
	"valet/solver/internal/robots/testset"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Kind is Crashing Robots.
var Kind = &plugin.Kind{
	Name: puzzle.Robots,
	Noun: "a robot programme",
	Reading: func() text.Kind[plugin.Position] {
		return text.Kind[plugin.Position]{Formats: []text.Format[plugin.Position]{{Read: read, Distinctive: true}}, Counted: true}
	},
	Judging: judging,
	TestSet: testset.Generator{},
}
