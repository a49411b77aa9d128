package explain

import (
	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// directions has the words for each way that a car can go.
var directions = map[string]struct{ direction, side, edge, line string }{
	"n": {"up", "above", "the top", "the top row"},
	"s": {"down", "below", "the bottom", "the bottom row"},
	"w": {"left", "on its left", "the far left", "the left edge"},
	"e": {"right", "on its right", "the far right", "the right edge"},
}

// reason says what a move is for.
func (p *plan) reason(i int) puzzle.Sentence {
	if i == p.last() {
		return message.Sentence("Drives out.")
	}
	s := &p.slides[i]
	served, named := &p.slides[s.serves.move], &p.slides[s.purpose().move]
	words := "Makes room for {} to " + p.action(named)
	switch {
	case s.clears.move == none:
		words = "Gets past before {} closes the way"
	case s.passes() && p.isTarget(named):
		return message.Sentence("Gets out of {}'s way before {} shuts it in.", named.Piece, served.Piece)
	case s.passes():
		return message.Sentence("Gets past before {} closes the way; {} needs the room later.", served.Piece, named.Piece)
	case s.clears.move == p.last():
		words = "Gets out of {}'s way to the exit"
	case p.unblocks(s) && !p.isTarget(named):
		return message.Sentence("Gets out of {}'s way, and lets {} "+p.action(named)+".", s.target.Name, named.Piece)
	}
	if p.blocksExit(s.after, s.target) && !p.blocksExit(s.before, s.target) {
		return message.Sentence(words+", though it blocks {} for now.", named.Piece, s.target.Name)
	}
	return message.Sentence(words+".", named.Piece)
}

// action says what a car does, in words that follow "to".
func (p *plan) action(s *slide) string {
	switch {
	case !p.isTarget(s):
		return "go " + directions[s.Dir].direction
	case s.Dir == p.slides[p.last()].Dir:
		return "go forward"
	}
	return "back up"
}

// hint says what move i leads to, by way of the later move that is its aim. If the
// last hint had the same aim, it adds what has to happen next.
func (p *plan) hint(i, aim int, held bool) puzzle.Sentence {
	if i == p.last() {
		return message.Sentence("The way out is clear.")
	}
	s := &p.slides[aim]
	task, user := p.task(s)
	room := "room " + directions[s.Dir].side
	if p.atEdge(s) {
		room = directions[s.Dir].line
	}
	next := &p.slides[p.slides[i].serves.move]
	switch {
	case aim == i:
		return message.Sentence("Find a car that can get "+task+".", user)
	case !held:
		return message.Sentence("{} has to get "+task+"; it needs "+room+".", s.Piece, user)
	case p.slides[i].passes():
		return message.Sentence("{} still needs "+room+"; first get a car across {}'s lane.", s.Piece, next.Piece)
	case next == s:
		return message.Sentence("{} still needs "+room+"; move a car that is in its way.", s.Piece)
	}
	return message.Sentence("{} still needs "+room+"; make room for {} next.", s.Piece, next.Piece)
}

// task says where a move gets its car, and for which other car's sake.
func (p *plan) task(s *slide) (words, user string) {
	switch {
	case p.unblocks(s):
		return "out of {}'s way", s.target.Name
	case s.passes():
		return "across {}'s lane", p.slides[s.serves.move].Piece
	}
	return "out of {}'s way", p.slides[s.serves.move].Piece
}

// stageName says what a stage's last move achieves.
func (p *plan) stageName(from, last int) puzzle.Sentence {
	s := &p.slides[last]
	switch {
	case from == p.last():
		return message.Sentence("Drive {} out", s.Piece)
	case last == p.last():
		return message.Sentence("Clear the way and drive {} out", s.Piece)
	}
	where := directions[s.Dir].direction
	if p.atEdge(s) {
		where = "to " + directions[s.Dir].edge
	}
	first := s
	for first.previous >= from {
		first = &p.slides[first.previous]
	}
	if first.before.Cell == s.after.Cell {
		where = "back " + where
	}
	task, user := p.task(s)
	return message.Sentence("Get {} "+where+", "+task, s.Piece, user)
}

func (p *plan) isTarget(s *slide) bool { return s.Piece == p.lot.Cars[0].Name }

// atEdge reports whether a move ends against the frame.
func (p *plan) atEdge(s *slide) bool {
	front, _ := ends(s.after, s.Dir)
	return !front.Step(s.Dir, 1).Inside(p.lot.Width, p.lot.Height)
}

// unblocks reports whether a move takes a car from between the target and the exit.
func (p *plan) unblocks(s *slide) bool {
	return p.blocksExit(s.before, s.target) && !p.blocksExit(s.after, s.target)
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
