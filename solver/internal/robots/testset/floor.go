package testset

import (
	"slices"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/testcase"
)

// most is the exercise's limit on every number.
const most = 100

// compass has the letters of the headings.
const compass = "NESW"

const (
	north = iota
	east
	south
	west
)

// place is X and Y, so that code can treat the two alike.
type place [2]int

func (p place) step(heading, steps int) place {
	if heading >= south {
		steps = -steps
	}
	p[1-heading%2] += steps
	return p
}

type robot struct {
	at      place
	heading int
}

type order struct {
	robot  int // from 0
	action byte
	repeat int
}

type floor struct {
	size   place
	robots []robot
	orders []order
}

func (f floor) String() string {
	var out strings.Builder
	out.WriteString(message.Text("{} {}\n{} {}\n", f.size[0], f.size[1], len(f.robots), len(f.orders)))
	for _, r := range f.robots {
		out.WriteString(message.Text("{} {} {}\n", r.at[0], r.at[1], compass[r.heading:][:1]))
	}
	for _, o := range f.orders {
		out.WriteString(message.Text("{} {} {}\n", o.robot+1, string(o.action), o.repeat))
	}
	return out.String()
}

func (f floor) clone() floor { return floor{f.size, slices.Clone(f.robots), slices.Clone(f.orders)} }

func (f floor) has(p place) bool {
	return min(p[0], p[1]) >= 1 && p[0] <= f.size[0] && p[1] <= f.size[1]
}

func (f floor) taken(p place) bool {
	return slices.ContainsFunc(f.robots, func(r robot) bool { return r.at == p })
}

// clearance is how far a robot can go, and whether another robot stops it.
func (f floor) clearance(r robot) (steps int, hits bool) {
	for p := r.at; ; steps++ {
		p = p.step(r.heading, 1)
		if !f.has(p) || f.taken(p) {
			return steps, f.has(p)
		}
	}
}

// give adds an order that is no crash, and carries it out.
func (f *floor) give(o order) {
	r := &f.robots[o.robot]
	switch o.action {
	case 'L':
		r.heading = (r.heading + 3*o.repeat) % 4
	case 'R':
		r.heading = (r.heading + o.repeat) % 4
	default:
		r.at = r.at.step(r.heading, o.repeat)
	}
	f.orders = append(f.orders, o)
}

// Fair reports whether the floor has an order, as the exercise promises.
func (f floor) Fair() bool { return len(f.orders) > 0 }

// Simpler has floors with fewer orders, robots, rows, columns or repeats.
func (f floor) Simpler() (all []testcase.Case) {
	for orders := range testcase.Shorter(f.orders) {
		all = append(all, floor{f.size, f.robots, orders})
	}
	numbers := make([]int, len(f.robots))
	for i := range numbers {
		numbers[i] = i
	}
	for kept := range testcase.Shorter(numbers) {
		all = append(all, f.only(kept))
	}
	all = append(all, f.afterFirstOrder())
	for axis, side := range f.size {
		occupied := []int{0, side + 1} // the walls, and then the robots
		for _, r := range f.robots {
			occupied = append(occupied, r.at[axis])
		}
		slices.Sort(occupied)
		for i, from := range occupied[:len(occupied)-1] {
			for removed := occupied[i+1] - from - 1; removed > 0; removed /= 2 {
				all = append(all, f.narrowed(axis, from, removed, 0), f.narrowed(axis, from, removed, removed))
			}
		}
	}
	for i, o := range f.orders {
		for _, repeat := range slices.Compact([]int{1, o.repeat%4 + 4, o.repeat / 2, o.repeat - 4, o.repeat - 1}) {
			if repeat >= 1 && repeat < o.repeat {
				fewer := f.clone()
				fewer.orders[i].repeat = repeat
				all = append(all, fewer)
			}
		}
	}
	return all
}

// narrowed removes so many empty rows or columns after a given one, and takes fewerSteps
// off each forward order that is longer than that.
func (f floor) narrowed(axis, after, removed, fewerSteps int) floor {
	g := f.clone()
	g.size[axis] -= removed
	for i, r := range g.robots {
		if r.at[axis] > after {
			g.robots[i].at[axis] -= removed
		}
	}
	for i, o := range g.orders {
		if o.action == 'F' && o.repeat > fewerSteps {
			g.orders[i].repeat -= fewerSteps
		}
	}
	return g
}

// only keeps some robots, and their orders.
func (f floor) only(kept []int) floor {
	g := floor{size: f.size}
	for _, i := range kept {
		g.robots = append(g.robots, f.robots[i])
	}
	for _, o := range f.orders {
		o.robot = slices.Index(kept, o.robot)
		if o.robot >= 0 {
			g.orders = append(g.orders, o)
		}
	}
	return g
}

// afterFirstOrder is the floor once its first order is carried out. It has no orders if
// that one crashes.
func (f floor) afterFirstOrder() floor {
	g, first := floor{f.size, slices.Clone(f.robots), nil}, f.orders[0]
	if steps, _ := g.clearance(g.robots[first.robot]); first.action != 'F' || first.repeat <= steps {
		g.give(first)
		g.orders = f.orders[1:]
	}
	return g
}
