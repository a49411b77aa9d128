package explain

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// direction says where one cell is from another: "down and left".
func direction(from, to puzzle.Cell) string {
	var words []string
	add := func(distance int, back, forth string) {
		if distance < 0 {
			words = append(words, back)
		} else if distance > 0 {
			words = append(words, forth)
		}
	}
	add(to.Row-from.Row, "up", "down")
	add(to.Col-from.Col, "left", "right")
	return strings.Join(words, " and ")
}

// action says what a move does, in words that follow "to".
func action(m *move) string {
	if isHome(m.after) {
		return "reach its goal"
	}
	return "go " + direction(m.before.Cell, m.after.Cell)
}

// advances reports whether a move takes a block nearer to its home.
func advances(m *move) bool {
	distance := func(block puzzle.Piece) int {
		rows, cols := block.Row-block.Home.Row, block.Col-block.Home.Col
		return max(rows, -rows) + max(cols, -cols)
	}
	return m.after.Home != nil && distance(m.after) < distance(m.before)
}

// reason says what a move is for.
func reason(m *move) puzzle.Sentence {
	switch {
	case isHome(m.after):
		return message.Sentence("Reaches its goal.")
	case m.use == nil:
		return message.Sentence("Gets into place for its own next move.")
	case !m.use.blocked:
		return message.Sentence("Gets past before {} closes the way.", m.use.by.before.Name)
	case advances(m):
		return message.Sentence("Gets nearer its goal, and makes room for {} to "+action(m.use.by)+".", m.use.by.before.Name)
	}
	return message.Sentence("Makes room for {} to "+action(m.use.by)+".", m.use.by.before.Name)
}

// hint says what the next move of a stage leads to, without naming its block.
func hint(stage []move, last bool) puzzle.Sentence {
	m, aim := &stage[0], &stage[len(stage)-1]
	switch {
	case last:
		return message.Sentence("The way to the goal is clear.")
	case isHome(m.after):
		return message.Sentence("Find a block that can reach its goal.")
	case m.use == nil:
		return message.Sentence("Find a block that can " + action(m) + ".")
	case !m.use.blocked:
		return message.Sentence("Find a block that has to get past before {} moves.", m.use.by.before.Name)
	case m.use.by.sameBlock(*aim) || slices.ContainsFunc(stage[:len(stage)-1], aim.sameBlock) || m == aim:
		return message.Sentence("Find a block that can make room for {} to "+action(m.use.by)+".", m.use.by.before.Name)
	}
	return message.Sentence("{} has to "+action(aim)+"; start by making room for {}.", aim.before.Name, m.use.by.before.Name)
}

// stageName says what becomes of the block that makes a stage's last move.
func stageName(stage []move) puzzle.Sentence {
	last := &stage[len(stage)-1]
	first := &stage[slices.IndexFunc(stage, last.sameBlock)]
	switch {
	case isHome(last.after):
		return message.Sentence("Get {} to its goal", last.after.Name)
	case first.before.Cell == last.after.Cell:
		return message.Sentence("Move {} aside and back", last.after.Name)
	}
	return message.Sentence("Get {} "+direction(first.before.Cell, last.after.Cell), last.after.Name)
}
