package judge

import (
	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

// player plays an answer a move at a time.
type player struct {
	*Reader
	Answer
	past int // steps taken after the goal
}

func (r *Reader) newPlayer() *player { return &player{Reader: r, Answer: Answer{End: r.start}} }

// LastMove finds a move that would solve a position.
func LastMove(from plugin.Position) (puzzle.Move, bool) {
	for _, m := range from.Moves() {
		if end, _ := from.Play(m); end.Solved() {
			return m, true
		}
	}
	return puzzle.Move{}, false
}

// finished reports whether an answer may end in a position.
func (r *Reader) finished(position plugin.Position) bool {
	last, ok := LastMove(position)
	return position.Solved() || ok && last.Count <= -r.least
}

// step plays a move that was written somewhere. One that goes past the goal, where
// it may, counts up to there.
func (p *player) step(m puzzle.Move, at span) {
	end, err := p.End.Play(m)
	switch {
	case err == nil && p.most < 0 && end.Solved():
		err = message.Fail("{} goes on to the exit, but this answer must end at the edge.", m.Piece)
	case err == nil:
		p.Moves, p.End = append(p.Moves, m), end
		return
	case p.drivesOut(m):
		return
	}
	p.Fault, p.Illegal = at.fail("{}", err.Error()), new(m)
}

// drivesOut plays a move that goes past the goal, and reports whether it may.
func (p *player) drivesOut(m puzzle.Move) bool {
	last, _ := LastMove(p.End)
	if n := len(p.Moves); p.End.Solved() && n > 0 {
		last = p.Moves[n-1]
		last.Count = 0
	}
	past := m.Count - last.Count
	if last.Piece != m.Piece || last.Dir != m.Dir || past < 1 || p.past+past > p.most {
		return false
	}
	p.past += past
	p.finish()
	return true
}

// finish plays the move that solves the puzzle, if one is needed.
func (p *player) finish() {
	if !p.End.Solved() {
		last, _ := LastMove(p.End)
		p.End, _ = p.End.Play(last)
		p.Moves = append(p.Moves, last)
	}
}

// play plays a written move, and reports whether it could.
func (p *player) play(w written) bool {
	switch {
	case w.unread || p.Named && w.Piece == "":
		p.Fault = w.unreadable("{} is not a move; write {}.", p.Example(p.start))
	case w.Count == 0:
		p.Fault = w.fail("A move must go at least one cell.")
	}
	for left := w.Move; p.Fault == nil; {
		m, err := p.Move(p.End, left)
		if err != nil {
			p.Fault = w.fail("{}", err.Error())
			break
		}
		p.step(m, w.span)
		if left.Count -= m.Count; left.Count <= 0 {
			break
		}
	}
	return p.played(w.line.Number)
}

// played records the last line that was played, and reports whether the answer may go on.
func (p *player) played(line int) bool {
	if p.Fault == nil && !p.solved {
		p.lastLine, p.solved = line, p.End.Solved() && p.past >= p.most
	}
	return p.Fault == nil
}

// reach plays the move that leads to a board, if one is needed.
func (p *player) reach(e *entry) bool {
	switch parts := p.moveTo(p.End, e); {
	case parts != nil:
		for _, m := range parts {
			p.step(m, e.whole())
		}
	case p.shows(p.End, e):
	case e.cells == nil:
		p.Fault = e.whole().unreadable("The board that begins {} is in no format of this puzzle.")
	default:
		p.Fault = e.line.fail("", "No one legal move leads to this board.")
	}
	return p.played(e.line.Number + e.height() - 1)
}

// end gives the answer, with the last step if it was allowed to stop short.
func (p *player) end() Answer {
	if p.Solves = p.Fault == nil && p.finished(p.End); p.Solves {
		p.finish()
	}
	return p.Answer
}

// playBoth plays the written moves, which must pass through every board. If they
// do not, they may still be captions, which say less than the boards do.
func (r *Reader) playBoth(moves []written, boards []*entry) Answer {
	p, unseen := r.newPlayer(), boards
	skipShown := func() {
		for len(unseen) > 0 && r.shows(p.End, unseen[0]) {
			p.lastLine = max(p.lastLine, unseen[0].line.Number+unseen[0].height()-1)
			unseen = unseen[1:]
		}
	}
	skipShown()
	for i := 0; i < len(moves) && p.play(moves[i]); i++ {
		skipShown()
	}
	a := p.end()
	if r.most >= 0 {
		skipShown()
	}
	if len(unseen) == 0 && a.Fault == nil {
		return a
	}

	p = r.newPlayer()
	for i := 0; i < len(boards) && p.reach(boards[i]); {
		i++
	}
	half := len(moves) / 2 // for a list of the moves, and then their captions
	switch twice := half > 1 && r.captions(moves[:half], p.Moves) && r.captions(moves[half:], p.Moves); {
	case len(moves) == 0 || p.Fault == nil && (twice || r.captions(moves, p.Moves)):
		return p.end()
	case a.Fault == nil:
		a.Solves, a.Fault = false, unseen[0].line.fail("", "The moves do not lead to this board.")
	case p.Fault != nil && len(p.Moves) > len(a.Moves):
		return p.Answer
	}
	return a
}

// captions reports whether the written moves describe the moves between the boards, one
// for each. A caption may leave out the piece, the direction or the distance, but what it
// says must be true. Where no piece need be named, the directions may describe the blank.
func (r *Reader) captions(captions []written, moves []puzzle.Move) bool {
	if len(captions) != len(moves) {
		return false
	}
	same, opposite := true, !r.Named
	for i, w := range captions {
		m := moves[i]
		over := w.Count - m.Count
		far := over == 0 || i == len(moves)-1 && over >= r.least && over <= r.most
		if w.unread && !r.namesInOtherWords(w, m.Piece) || w.Piece != "" && w.Piece != m.Piece || w.counted && (w.Dir == "" || !far) {
			return false
		}
		same = same && (w.Dir == "" || w.Dir == m.Dir)
		opposite = opposite && puzzle.Cell{}.Step(w.Dir, 1) == puzzle.Cell{}.Step(m.Dir, -1)
	}
	return same || opposite
}

// namesInOtherWords recognises a caption such as "D hoch": a piece's name, and a word
// that is no direction known to Valet, and so cannot contradict the boards.
func (r *Reader) namesInOtherWords(w written, piece string) bool {
	words := lex(nil, w.text)
	return r.Named && len(words) == 2 && words[0].text == piece && r.isProse(words[1])
}
