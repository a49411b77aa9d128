package testset

import (
	"slices"

	"valet/solver/internal/contest"
)

// script writes a programme order by order, and carries each out as it goes. A
// step that cannot be done spoils it, and the caller tries again.
type script struct {
	contest.Dice
	floor           // with the robots where they are now
	start   []robot // where they began
	trodden map[place]bool
	spoilt  bool
}

// anywhere picks a cell. Those at the walls and corners are likely.
func (s *script) anywhere() (p place) {
	for axis, side := range s.size {
		p[axis] = s.Pick(1, side, s.Between(1, side), s.Between(1, side), s.Between(1, side))
	}
	return p
}

// add gives the number of a new robot. It has stood there from the start, so its
// cell must be one that no other has crossed.
func (s *script) add(p place) int {
	s.spoilt = s.spoilt || !s.has(p) || s.trodden[p]
	s.trodden[p] = true
	r := robot{p, s.IntN(4)}
	s.start, s.robots = append(s.start, r), append(s.robots, r)
	return len(s.robots) - 1
}

// crowd adds robots wherever there is room, until there are so many.
func (s *script) crowd(robots int) {
	for tries := 0; tries < 10*robots && len(s.robots) < robots; tries++ {
		if p := s.anywhere(); !s.trodden[p] {
			s.add(p)
		}
	}
}

// face turns a robot to a heading, left or right, often by way of whole turns.
func (s *script) face(i, heading int) {
	o := order{i, 'R', (heading-s.robots[i].heading+3)%4 + 1}
	if s.IntN(2) == 0 {
		o.action, o.repeat = 'L', (s.robots[i].heading-heading+3)%4+1
	}
	o.repeat += 4 * s.Pick(0, 1, s.IntN(most/4), most/4-1)
	s.give(o)
}

// drive moves a robot, which must not crash.
func (s *script) drive(i, heading, steps int) {
	s.face(i, heading)
	s.forward(i, steps)
}

func (s *script) forward(i, steps int) {
	if room, _ := s.clearance(s.robots[i]); steps < 1 || steps > room {
		s.spoilt = true
		return
	}
	for k := range steps {
		s.trodden[s.robots[i].at.step(s.robots[i].heading, k+1)] = true
	}
	s.give(order{i, 'F', steps})
}

// wander gives a robot some orders that keep clear of a crash. Random ones would
// end in one at once.
func (s *script) wander(i, orders int) {
	for range orders {
		if room, _ := s.clearance(s.robots[i]); room > 0 && s.IntN(4) > 0 {
			s.forward(i, s.Between(1, room))
		} else {
			s.face(i, s.IntN(4))
		}
	}
}

// mill has the robots wander in turns, until there are so many orders.
func (s *script) mill(orders int) {
	for len(s.orders) < orders {
		s.wander(s.IntN(len(s.robots)), min(s.Between(1, 3), orders-len(s.orders)))
	}
}

// crash drives a robot into a wall or else a robot, with some steps to spare.
func (s *script) crash(i, heading int, intoRobot bool, spare int) {
	s.face(i, heading)
	room, hits := s.clearance(s.robots[i])
	s.spoilt = s.spoilt || hits != intoRobot
	for k := range room {
		s.trodden[s.robots[i].at.step(heading, k+1)] = true
	}
	s.orders = append(s.orders, order{i, 'F', min(room+1+spare, most)})
}

// afterwards adds orders that are never carried out. The robot that crashed goes
// back the way it came, and then others crash too.
func (s *script) afterwards() {
	last := s.orders[len(s.orders)-1]
	s.orders = append(s.orders, order{last.robot, 'L', 2}, last)
	for range s.Between(1, 3) {
		s.orders = append(s.orders, order{(last.robot + s.Between(1, max(1, len(s.robots)-1))) % len(s.robots), 'F', most})
	}
}

// renumber swaps the numbers of two robots.
func (s *script) renumber(i, j int) {
	s.start[i], s.start[j] = s.start[j], s.start[i]
	s.robots[i], s.robots[j] = s.robots[j], s.robots[i]
	for k, o := range s.orders {
		if o.robot == i || o.robot == j {
			s.orders[k].robot = i + j - o.robot
		}
	}
}

// write plays a scene until it comes off, and gives its floor as it began.
func write(dice contest.Dice, scene func(*script)) floor {
	for {
		s := script{Dice: dice, trodden: map[place]bool{}}
		if scene(&s); !s.spoilt && len(s.orders) <= most {
			return floor{s.size, s.start, slices.Clip(s.orders)}
		}
	}
}
