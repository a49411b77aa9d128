package explain

import (
	"strings"

	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// directions has the words for each way that a car can go.
var directions = map[string]struct{ way, side, edge, line string }{
	"n": {"up", "above", "the top", "the top row"},
	"s": {"down", "below", "the bottom", "the bottom row"},
	"w": {"left", "on its left", "the far left", "the left column"},
	"e": {"right", "on its right", "the far right", "the right column"},
}

// sentence fills each {} with the next car's name.
func sentence(words string, cars ...string) puzzle.Sentence {
	var parts []string
	for _, car := range cars {
		before, after, _ := strings.Cut(words, "{}")
		parts, words = append(parts, before, car), after
	}
	parts = append(parts, words)
	return puzzle.Sentence{Text: strings.Join(parts, ""), Parts: parts}
}

// reason says what a move is for.
func (p *plan) reason(i int) puzzle.Sentence {
	if i == p.last() {
		return sentence("Drives out.")
	}
	s := &p.slides[i]
	served, named := &p.slides[s.serves.move], &p.slides[s.purpose().move]
	words := "Makes room for {} to " + p.action(named)
	switch {
	case s.clears.move == none:
		words = "Gets past before {} closes the way"
	case s.passes():
		return sentence("Gets past before {} closes the way, and makes room for {} to "+p.action(named)+".", served.Piece, named.Piece)
	case s.clears.move == p.last():
		words = "Gets out of {}'s way to the exit"
	}
	if p.blocksExit(s.after, s.target) && !p.blocksExit(s.before, s.target) {
		return sentence(words+", though it blocks {} for now.", named.Piece, s.target.Name)
	}
	return sentence(words+".", named.Piece)
}

// action says what a car does, in words that follow "to".
func (p *plan) action(s *slide) string {
	switch {
	case !p.isTarget(s):
		return "go " + directions[s.Dir].way
	case s.Dir == p.slides[p.last()].Dir:
		return "go forward"
	}
	return "back up"
}

// hint says what move i leads to, by way of the later move that is its aim.
func (p *plan) hint(i, aim int) puzzle.Sentence {
	if i == p.last() {
		return sentence("The way out is clear.")
	}
	s := &p.slides[aim]
	task, user := "get out of {}'s way", p.slides[s.serves.move].Piece
	if s.passes() {
		task = "get across {}'s lane"
	}
	if aim == i {
		return sentence("Find a car that can "+task+".", user)
	}
	room := "room " + directions[s.Dir].side
	if p.atEdge(s) {
		room = directions[s.Dir].line
	}
	return sentence("{} has to "+task+"; it needs "+room+".", s.Piece, user)
}

// stageName says what a stage's last move achieves.
func (p *plan) stageName(from, last int) puzzle.Sentence {
	s := &p.slides[last]
	switch {
	case from == p.last():
		return sentence("Drive {} out", s.Piece)
	case last == p.last():
		return sentence("Clear the way and drive {} out", s.Piece)
	}
	where, purpose := directions[s.Dir].way, ", out of {}'s way"
	if p.atEdge(s) {
		where = "to " + directions[s.Dir].edge
	}
	if s.passes() {
		purpose = ", across {}'s lane"
	}
	return sentence("Get {} "+where+purpose, s.Piece, p.slides[s.serves.move].Piece)
}

func (p *plan) isTarget(s *slide) bool { return s.Piece == p.lot.Cars[0].Name }

// atEdge reports whether a move ends against the frame.
func (p *plan) atEdge(s *slide) bool {
	front, _ := ends(s.after, s.Dir)
	return !front.Step(s.Dir, 1).Inside(p.lot.Width, p.lot.Height)
}

// blocksExit reports whether a car stands between the target and the exit.
func (p *plan) blocksExit(car, target puzzle.Piece) bool {
	dir := p.slides[p.last()].Dir
	front, _ := ends(target, dir)
	for cell := front.Step(dir, 1); car.Name != target.Name && p.lot.Open(cell); cell = cell.Step(dir, 1) {
		if lot.Covers(car, cell) {
			return true
		}
	}
	return false
}
