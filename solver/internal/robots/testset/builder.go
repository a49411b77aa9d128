package testset

import (
	"slices"

	"valet/solver/internal/testcase"
)

// builder writes a programme order by order, and carries each out as it goes. An order
// that cannot be carried out sets failed, and the caller starts again.
type builder struct {
	testcase.Random
	floor           // with the robots where they are now
	start   []robot // where they began
	visited map[place]bool
	failed  bool
}

// anywhere picks a cell. Those at the walls and corners are likely.
func (s *builder) anywhere() (p place) {
	for axis, side := range s.size {
		p[axis] = s.Pick(1, side, s.Between(1, side), s.Between(1, side), s.Between(1, side))
	}
	return p
}

// add gives the number of a new robot. It has stood there from the start, so its
// cell must be one that no other has crossed.
func (s *builder) add(p place) int {
	s.failed = s.failed || !s.has(p) || s.visited[p]
	s.visited[p] = true
	r := robot{p, s.IntN(4)}
	s.start, s.robots = append(s.start, r), append(s.robots, r)
	return len(s.robots) - 1
}

// addRobots adds robots wherever there is room, until there are so many.
func (s *builder) addRobots(robots int) {
	for tries := 0; tries < 10*robots && len(s.robots) < robots; tries++ {
		if p := s.anywhere(); !s.visited[p] {
			s.add(p)
		}
	}
}

// face turns a robot to a heading, left or right, often by way of whole turns.
func (s *builder) face(i, heading int) {
	o := order{i, 'R', (heading-s.robots[i].heading+3)%4 + 1}
	if s.IntN(2) == 0 {
		o.action, o.repeat = 'L', (s.robots[i].heading-heading+3)%4+1
	}
	o.repeat += 4 * s.Pick(0, 1, s.IntN(most/4), most/4-1)
	s.give(o)
}

// drive moves a robot, which must not crash.
func (s *builder) drive(i, heading, steps int) {
	s.face(i, heading)
	s.forward(i, steps)
}

func (s *builder) forward(i, steps int) {
	if room, _ := s.clearance(s.robots[i]); steps < 1 || steps > room {
		s.failed = true
		return
	}
	for k := range steps {
		s.visited[s.robots[i].at.step(s.robots[i].heading, k+1)] = true
	}
	s.give(order{i, 'F', steps})
}

// wander gives a robot some orders that keep clear of a crash. Random ones would
// end in one at once.
func (s *builder) wander(i, orders int) {
	for range orders {
		if room, _ := s.clearance(s.robots[i]); room > 0 && s.IntN(4) > 0 {
			s.forward(i, s.Between(1, room))
		} else {
			s.face(i, s.IntN(4))
		}
	}
}

// wanderAll has the robots wander in turns, until there are so many orders.
func (s *builder) wanderAll(orders int) {
	for len(s.orders) < orders {
		s.wander(s.IntN(len(s.robots)), min(s.Between(1, 3), orders-len(s.orders)))
	}
}

// crash drives a robot into a wall or else a robot, with some steps to spare.
func (s *builder) crash(i, heading int, intoRobot bool, spare int) {
	s.face(i, heading)
	room, hits := s.clearance(s.robots[i])
	s.failed = s.failed || hits != intoRobot
	for k := range room {
		s.visited[s.robots[i].at.step(heading, k+1)] = true
	}
	s.orders = append(s.orders, order{i, 'F', min(room+1+spare, most)})
}

// afterwards adds orders that are never carried out. The robot that crashed goes
// back the way it came, and then others crash too.
func (s *builder) afterwards() {
	last := s.orders[len(s.orders)-1]
	s.orders = append(s.orders, order{last.robot, 'L', 2}, last)
	for range s.Between(1, 3) {
		s.orders = append(s.orders, order{(last.robot + s.Between(1, max(1, len(s.robots)-1))) % len(s.robots), 'F', most})
	}
}

// renumber swaps the numbers of two robots.
func (s *builder) renumber(i, j int) {
	s.start[i], s.start[j] = s.start[j], s.start[i]
	s.robots[i], s.robots[j] = s.robots[j], s.robots[i]
	for k, o := range s.orders {
		if o.robot == i || o.robot == j {
			s.orders[k].robot = i + j - o.robot
		}
	}
}

// build runs a scenario until one try succeeds, and gives its floor as it began.
func build(random testcase.Random, scenario func(*builder)) floor {
	for {
		s := builder{Random: random, visited: map[place]bool{}}
		if scenario(&s); !s.failed && len(s.orders) <= most {
			return floor{s.size, s.start, slices.Clip(s.orders)}
		}
	}
}
