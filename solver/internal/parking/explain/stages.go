package explain

import "valet/solver/internal/parking/lot"

// A stage longer than longestStage is split, into parts of at least shortestPart moves.
const longestStage, shortestPart = 8, 3

// milestones gives the last move of each stage. A stage ends with each car that leaves
// the target's way to the exit. Those at the end that can simply drive aside share
// the last stage with the target.
func (p *plan) milestones() (lasts []int) {
	opensExit := func(i int) bool { return i < 0 || p.slides[i].serves.move == p.last() }
	final := p.last()
	for final > 0 && opensExit(final-1) && opensExit(final-2) {
		final--
	}
	from := 0
	for i := range final {
		if opensExit(i) {
			lasts, from = p.split(lasts, from, i), i+1
		}
	}
	return append(lasts, p.last())
}

// split appends the milestones of a run of moves that all lead to its last. A long run
// is cut at a notable move near its middle, to which all the moves before it lead.
func (p *plan) split(lasts []int, from, last int) []int {
	splitAt, best, furthest := none, 0, 0
	for i := from; i < last && last-from >= longestStage; i++ {
		if part := min(i+1-from, last-i); furthest <= i && part >= shortestPart && part*p.prominence(i) > best {
			splitAt, best = i, part*p.prominence(i)
		}
		furthest = max(furthest, p.slides[i].serves.move)
	}
	if splitAt == none {
		return append(lasts, last)
	}
	return p.split(p.split(lasts, from, splitAt), splitAt+1, last)
}

// prominence is how memorable a move is. A person remembers a long vehicle going a long
// way, and above all one that lets the target move or leaves its way.
func (p *plan) prominence(i int) int {
	s := &p.slides[i]
	prominence := s.Count * lot.Length(s.before)
	if p.isTarget(&p.slides[s.serves.move]) || p.unblocks(s) {
		prominence *= 2
	}
	return prominence
}

// aim chooses the move that a hint for move i speaks of. It is one that i leads to in
// the same stage, and whose car already stands where it will start from, so that the
// hint fits the lot as it is. Of those it is the first that leaves the target's way, a
// need that anyone can see, or else the furthest. It is i itself if there is none.
func (p *plan) aim(i, milestone int) int {
	aim, furthest := i, min(milestone, p.last()-1)
	for later := i; later != none && later <= furthest && !p.unblocks(&p.slides[aim]); later = p.slides[later].serves.move {
		if p.slides[later].previous < i {
			aim = later
		}
	}
	return aim
}

// leadsTo reports whether move i is a later one, or serves it by way of any others.
func (p *plan) leadsTo(i, later int) bool {
	for i != none && i < later {
		i = p.slides[i].serves.move
	}
	return i == later
}
