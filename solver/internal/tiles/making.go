package tiles

import (
	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/format"
	"valet/solver/puzzle"
)

var making = plugin.Making{
	Draw: func(layout puzzle.Layout) (plugin.Position, error) { return positionOf(board.Draw(layout)) },
	Generate: func(recipe puzzle.Recipe, settings plugin.Settings, _ *search.Search) (plugin.Position, error) {
		if recipe.LastSlides != 0 || recipe.Box {
			return nil, message.Fail("Tiles are shuffled at random; a range of slides and the box apply to parking only.")
		}
		goal, _ := format.ReadGoal(settings.Goal)
		return positionOf(board.Shuffle(recipe, goal))
	},
	Recipe: puzzle.Recipe{Width: 3, Height: 3},
}
