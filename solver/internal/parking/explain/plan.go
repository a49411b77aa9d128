package explain

import (
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/puzzle"
)

// plan is an answer, with what each of its moves needs of the others.
type plan struct {
	lot    *lot.Lot
	slides []slide
}

// slide is one move of a plan. It refers to other moves by their index.
type slide struct {
	puzzle.Move
	before, after puzzle.Piece
	target        puzzle.Piece // where it stands meanwhile

	previous, next int   // the same car's moves before and after this one
	needs          []int // the other cars' moves that last left the cells that this one enters
	depth          int   // of the longest chain of moves that must come first

	serves use // the first move that needs a cell which this one leaves
	clears use // the first that needs one which this car stood on, before it moves again
}

// use is a later move, and the cells that it needs of an earlier one.
type use struct {
	move  int
	cells []puzzle.Cell
}

// add notes a cell, unless an earlier move has already made use of one.
func (u *use) add(move int, cell puzzle.Cell) {
	if u.move == none || u.move == move {
		u.move, u.cells = move, append(u.cells, cell)
	}
}

// none stands for no move.
const none = -1

// trace plays legal moves, and notes which of them last left each cell.
func trace(l *lot.Lot, moves []puzzle.Move) *plan {
	p := &plan{l, make([]slide, len(moves))}
	cars, lastMoved := slices.Clone(l.Cars), slices.Repeat([]int{none}, len(l.Cars))
	lastLeft := slices.Repeat([]int{none}, len(l.Walls))
	for i, move := range moves {
		car := l.Find(move.Piece)
		s := &p.slides[i]
		*s = slide{Move: move, before: cars[car], target: cars[0], previous: lastMoved[car], next: none}
		s.serves.move, s.clears.move = none, none
		cars[car].Cell = cars[car].Step(move.Dir, move.Count)
		s.after, lastMoved[car] = cars[car], i
		if s.previous != none {
			p.slides[s.previous].next, s.depth = i, p.slides[s.previous].depth+1
		}
		front, rear := ends(s.before, move.Dir)
		for step := range move.Count {
			if entered := front.Step(move.Dir, step+1); l.Open(entered) {
				p.link(lastLeft[l.Index(entered)], i, entered)
			}
			lastLeft[l.Index(rear.Step(move.Dir, step))] = i
		}
	}
	return p
}

// ends gives a car's front and rear cells as it goes one way.
func ends(car puzzle.Piece, dir string) (front, rear puzzle.Cell) {
	first, last := car.Cell, lot.CellOf(car, lot.Length(car)-1)
	if dir == lot.Dirs(car)[0] {
		return first, last
	}
	return last, first
}

// link notes that one move enters a cell which another was the last to leave.
func (p *plan) link(left, enters int, cell puzzle.Cell) {
	if left == none || p.slides[left].Piece == p.slides[enters].Piece {
		return
	}
	earlier, later := &p.slides[left], &p.slides[enters]
	later.needs, later.depth = append(later.needs, left), max(later.depth, earlier.depth+1)
	earlier.serves.add(enters, cell)
	if earlier.next == none && lot.Covers(earlier.before, cell) {
		earlier.clears.add(enters, cell)
		// This link counts double, so that a car that was blocked goes before one that was only passed.
		later.depth = max(later.depth, earlier.depth+2)
	}
}

// purpose is the use that a person would name. Being in a car's way is a plainer
// reason to move than having to get past one.
func (s *slide) purpose() use {
	if s.clears.move != none {
		return s.clears
	}
	return s.serves
}

// passes reports whether the first move that needs this one was not blocked by its car,
// which only had to drive by first.
func (s *slide) passes() bool { return s.serves.move != s.clears.move }

// last is the index of the move that drives the target out.
func (p *plan) last() int { return len(p.slides) - 1 }

// byPurpose lists the moves that the last one depends on, each as close as it can be to
// the move that it serves. It is a depth-first search from the last move that takes the
// longest chain first, so that short chains are left until they are needed.
//
// A move that no other car needs in time comes to stand just before its own car's
// next, and the two become one. That happens only in a plan that has slides to spare.
func (p *plan) byPurpose() (moves []puzzle.Move) {
	for i := range p.slides {
		slices.SortStableFunc(p.slides[i].needs, func(a, b int) int { return p.slides[b].depth - p.slides[a].depth })
	}
	listed := make([]bool, len(p.slides))
	due := func(i int) bool { return i != none && !listed[i] }
	for stack := []int{p.last()}; len(stack) > 0; {
		top := stack[len(stack)-1]
		s := &p.slides[top]
		if need := slices.IndexFunc(s.needs, due); need >= 0 {
			stack = append(stack, s.needs[need])
		} else if due(s.previous) {
			stack = append(stack, s.previous)
		} else {
			moves, listed[top], stack = join(moves, s.Move), true, stack[:len(stack)-1]
		}
	}
	return moves
}

// join appends a move, or makes one move of it and the last if they are the same car's.
func join(moves []puzzle.Move, next puzzle.Move) []puzzle.Move {
	if len(moves) == 0 || moves[len(moves)-1].Piece != next.Piece {
		return append(moves, next)
	}
	moves, last := moves[:len(moves)-1], moves[len(moves)-1]
	switch {
	case last.Dir == next.Dir:
		last.Count += next.Count
	case last.Count > next.Count:
		last.Count -= next.Count
	case last.Count < next.Count:
		last.Dir, last.Count = next.Dir, next.Count-last.Count
	default:
		return moves
	}
	return append(moves, last)
}
