// Package testset makes robot programmes that expose the mistakes in other
// people's programs. Each follows a scenario, whose details are random. It may use
// testcase and message.
package testset

import (
	"iter"

	"valet/solver/internal/message"
	"valet/solver/internal/testcase"
)

// Generator makes inputs for Crashing Robots, as the exercise POJ 2632 has them.
type Generator struct{}

// PerInput is enough to expose a program that keeps state from one case to the next.
func (Generator) PerInput() int { return 5 }

// Input begins with the number of cases.
func (Generator) Input(cases []testcase.Case) string {
	return message.Text("{}\n", len(cases)) + testcase.Join(cases, "")
}

// Cases yields a floor for each scenario, and then random ones.
func (Generator) Cases(random testcase.Random) iter.Seq[testcase.Case] {
	return func(yield func(testcase.Case) bool) {
		for _, scenario := range scenarios(random.IntN(4)) {
			if !yield(build(random, scenario)) {
				return
			}
		}
		for yield(build(random, randomFloor)) {
			continue
		}
	}
}

// scenarios are the floors of a set, roughly from small to large. Those that end in
// a collision take the headings in turn, from a first one.
func scenarios(first int) []func(*builder) {
	heading := func(i int) int { return (first + i) % 4 }
	return []func(*builder){
		oneCell, collision(heading(0), 0), collision(heading(1), 2), threeInLine(heading(2), true), threeInLine(heading(3), false),
		follow, turns('L'), turns('R'),
		lap(12, 5), lap(5, 12), narrow(north), narrow(east),
		wall(north), wall(east), wall(south), wall(west),
		lap(most, most), farCorner, full(true), full(false),
	}
}

func (s *builder) smallFloor() { s.size = place{s.Between(5, 9), s.Between(5, 9)} }

// oneCell has a crash on the first order, on the least floor there is.
func oneCell(s *builder) {
	s.size = place{1, 1}
	s.orders = []order{{s.add(place{1, 1}), 'F', s.Between(1, most)}}
}

// collision has robot 1 hit where it has moved to, with some steps to spare: with
// none it is the last step that crashes, and with some the order ends on a free
// cell. A grid of robots' numbers may take robot 1 for an empty cell.
func collision(heading, spare int) func(*builder) {
	return func(s *builder) {
		s.smallFloor()
		victim := s.add(s.anywhere())
		s.drive(victim, (heading+s.Pick(1, 3))%4, s.Between(1, 4))
		at := s.robots[victim].at
		s.failed = s.failed || !s.has(at.step(heading, spare))
		s.crash(s.add(at.step(heading, -s.Between(2, 4))), heading, true, spare)
		s.afterwards()
	}
}

// threeInLine has an order that would pass three robots and then the wall. The
// nearest is hit, which is neither the first nor the last by number. It has had
// no order, and perhaps stands right in front.
func threeInLine(heading int, touching bool) func(*builder) {
	return func(s *builder) {
		s.smallFloor()
		from, gap := s.anywhere(), s.Between(2, 3)
		if touching {
			gap = 1
		}
		mover := s.add(from)
		for _, beyond := range []int{1, 0, 2} {
			s.add(from.step(heading, gap+beyond))
		}
		s.add(from.step(heading, -1)) // and one behind, which is no obstacle
		s.crash(mover, heading, true, s.Between(10, most))
	}
}

// follow has a robot cross the cells where another began, passed and paused, and
// stop just short of it. Then the first goes on: none of those cells is taken.
func follow(s *builder) {
	s.size = place{s.Between(9, 14), s.Between(9, 14)}
	from, heading, first, second := s.anywhere(), s.IntN(4), s.Between(2, 3), s.Between(2, 3)
	leader, follower := s.add(from), s.add(from.step(heading, -1))
	s.drive(leader, heading, first)
	s.drive(follower, heading, 1)
	s.forward(leader, second)
	s.forward(follower, first+second-1)
	s.forward(leader, 1)
}

// turns has a robot turn one way by 1, 2, 3 and 4 quarters, each with whole turns
// or without, and drive after each. It hits the other only if all were right.
func turns(action byte) func(*builder) {
	return func(s *builder) {
		s.size = place{s.Between(30, 60), s.Between(30, 60)}
		mover := s.add(place{s.size[0] / 2, s.size[1] / 2})
		repeats := []int{1, 2, 3, 4, most}
		for quarters := range 3 {
			repeats = append(repeats, 4*s.Between(3, most/4-1)+quarters+1)
		}
		s.Shuffle(len(repeats), func(i, j int) { repeats[i], repeats[j] = repeats[j], repeats[i] })
		for i, steps := range s.Perm(len(repeats)) {
			s.give(order{mover, action, repeats[i]})
			s.forward(mover, steps+1)
		}
		r, steps := s.robots[mover], s.Between(1, 3)
		s.add(r.at.step(r.heading, steps))
		s.orders = append(s.orders, order{mover, 'F', steps})
	}
}

// lap has a robot go right round the walls and back to its own cell, past robots
// just inside them. Nothing crashes, unless the floor is a cell too small, or
// lies the wrong way round, or two cells share a key such as 10x+y.
func lap(width, height int) func(*builder) {
	return func(s *builder) {
		s.size = place{width, height}
		if width < most {
			s.size = place{width + s.IntN(4), height + s.IntN(4)}
		}
		corners := []place{{1, 1}, {1, s.size[1]}, s.size, {s.size[0], 1}}
		first := s.IntN(4)
		mover := s.add(corners[first])
		for side := range 4 {
			heading := (first + side) % 4
			s.drive(mover, heading, s.size[1-heading%2]-1)
			s.add(s.robots[mover].at.step(heading, -s.Between(1, s.size[1-heading%2]-2)).step((heading+1)%4, 1))
		}
		if width == most { // as "1" and "23" are written, so are "12" and "3"
			s.add(place{s.Between(11, 19), s.Between(2, 9)})
		}
	}
}

// narrow has a crash into the nearer of the far walls of an oblong floor.
func narrow(heading int) func(*builder) {
	return func(s *builder) {
		s.size[heading%2], s.size[1-heading%2] = s.Between(20, most), s.Between(2, 9)
		s.addRobots(s.Between(2, 5))
		s.wanderAll(s.Between(5, 12))
		s.crash(s.IntN(len(s.robots)), heading, false, 0)
		s.afterwards()
	}
}

// wall has a crash by one step into a wall of the largest floor, where an array
// of 100 or 101 ends. Robots stand where an index that wraps round would look.
func wall(heading int) func(*builder) {
	return func(s *builder) {
		s.size = place{most, most}
		mover := s.add(s.anywhere())
		s.wander(mover, s.Between(2, 8))
		s.crash(mover, heading, false, 0)
		room, _ := s.clearance(s.robots[mover])
		opposite := s.robots[mover].at.step(heading, room+1-most)
		for aside := -1; aside <= 1; aside++ {
			s.add(opposite.step((heading+1)%4, aside))
		}
		s.crash(mover+1, (heading+1)%4, true, 0) // which comes too late
	}
}

// farCorner has the longest order there is, and a crash at the last cell of any array.
func farCorner(s *builder) {
	s.size = place{most, most}
	mover := s.add(place{s.Between(1, most-1), 1})
	s.drive(mover, east, most-s.robots[mover].at[0])
	s.crash(mover, north, false, 0)
	s.addRobots(s.Between(2, 20))
	s.renumber(mover, s.IntN(len(s.robots)))
}

// full has 100 robots and 100 orders, of which the last is a collision. Robot 100
// either hits or is hit by one with two digits, after both have moved.
func full(lastHits bool) func(*builder) {
	return func(s *builder) {
		s.size = place{most, most}
		if lastHits {
			s.size = place{s.Between(20, 30), s.Between(20, 30)}
		}
		s.addRobots(12)
		s.wanderAll(most - 4)
		mover, heading := s.IntN(len(s.robots)), s.IntN(4)
		at, aside := s.robots[mover].at.step(heading, s.Between(1, 9)), s.Between(1, 5)
		victim := s.add(at.step((heading+1)%4, aside))
		s.drive(victim, (heading+3)%4, aside)
		room, _ := s.clearance(robot{s.robots[mover].at, heading})
		s.crash(mover, heading, true, 0)
		s.addRobots(most)
		if s.failed = s.failed || s.robots[mover].at.step(heading, room+1) != at || len(s.robots) < most; s.failed {
			return
		}
		if lastHits {
			mover, victim = victim, mover
		}
		s.renumber(mover, s.Between(20, most-2))
		s.renumber(victim, most-1)
	}
}

// randomFloor is a floor of any size, with any ending.
func randomFloor(s *builder) {
	side := func() int { return s.Pick(1, s.Between(2, 6), s.Between(2, 6), s.Between(2, most), most) }
	s.size = place{side(), side()}
	s.addRobots(s.Pick(1, 2, s.Between(2, 8), s.Between(2, most)))
	s.wanderAll(s.Pick(s.Between(1, 6), s.Between(1, 20), s.Between(1, most-7)))
	if ending := s.IntN(4); ending > 0 {
		s.crash(s.IntN(len(s.robots)), s.IntN(4), ending > 1, s.Pick(0, 0, s.IntN(most)))
		if s.IntN(2) == 0 {
			s.afterwards()
		}
	}
}
