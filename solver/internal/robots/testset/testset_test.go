package testset

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver/internal/testcase"
)

var seeds = flag.Int("seeds", 3, "how many test sets to try each wrong program on")

var mistakes = []string{
	"an array that ends at the north wall", "an array that ends at the east wall", "an array that ends at the south wall", "an array that ends at the west wall",
	"a floor that starts at 0", "a floor one cell short to the north", "a floor one cell short to the east", "a floor that starts at 2",
	"a square floor of the width", "a square floor of the height", "a square floor of the longer side", "a square floor of the shorter side", "width and height swapped",
	"north is down", "L and R swapped", "L turns once", "R turns once", "at most 4 turns", "no turn for a multiple of 4 is a turn", "L goes negative", "repeats have 2 digits",
	"F moves once", "F repeats modulo 4", "only the last cell is checked", "the last cell is not checked", "the first cell is not checked",
	"the wall comes before robots", "the lowest robot in the way is hit", "the highest robot in the way is hit", "robots behind are hit",
	"to touch is to crash", "a starting cell stays taken", "a cell of a pause stays taken", "robots leave trails", "only starting cells are taken", "a robot counts once it has moved",
	"a robot hits its own start", "robot 1 is an empty cell", "the last robot is not looked at", "the two robots are swapped", "the lower robot is named first",
	"the last crash is reported", "every crash is reported", "walls are checked at the end", "a crash into a robot outranks an earlier wall",
	"orders are run robot by robot", "the last order is skipped", "99 orders at most", "99 robots at most", "robots have one digit", "a heading lasts for one order",
	"cells are keyed by 10x+y", "cells are keyed by their digits", "an index of -1 wraps round", "rows run into each other", "the floor is not cleared between cases",
}

// program is a student's program with one mistake, or none. It reads the input's text.
type program struct {
	mistake string
	grid    map[any]int // robots' numbers, from 1
}

type testRobot struct {
	x, y, heading int
	startX        int
	startY        int
}

func (p program) is(mistakes ...string) bool { return slices.Contains(mistakes, p.mistake) }

func (p program) key(x, y int) any {
	switch {
	case p.is("cells are keyed by 10x+y"):
		return 10*x + y
	case p.is("cells are keyed by their digits"):
		return fmt.Sprint(x) + fmt.Sprint(y)
	}
	return [2]int{x, y}
}

func (p program) run(input string) (lines []string) {
	in := strings.NewReader(input)
	scan := func(values ...any) { _, _ = fmt.Fscan(in, values...) }
	var cases int
	for scan(&cases); cases > 0; cases-- {
		var width, height, n, m int
		scan(&width, &height, &n, &m)
		if p.grid == nil || !p.is("the floor is not cleared between cases") {
			p.grid = map[any]int{}
		}
		robots, orders := make([]testRobot, n+1), make([]order, m)
		for i := 1; i <= n; i++ {
			var r testRobot
			var heading string
			scan(&r.x, &r.y, &heading)
			robots[i] = testRobot{r.x, r.y, strings.Index("NESW", heading), r.x, r.y}
			if !p.is("a robot counts once it has moved") {
				p.grid[p.key(r.x, r.y)] = i
			}
		}
		for i := range orders {
			var action string
			scan(&orders[i].robot, &action, &orders[i].repeat)
			orders[i].action = action[0]
		}
		lines = append(lines, p.outcome(width, height, robots, orders))
	}
	return lines
}

func (p program) outcome(width, height int, robots []testRobot, orders []order) string {
	switch {
	case p.is("orders are run robot by robot"):
		slices.SortStableFunc(orders, func(a, b order) int { return a.robot - b.robot })
	case p.is("the last order is skipped"), p.is("99 orders at most") && len(orders) > 99:
		orders = orders[:len(orders)-1]
	}
	var crashes []string
	for _, o := range orders {
		if p.is("robots have one digit") {
			o.robot = int(fmt.Sprint(o.robot)[0] - '0')
		}
		if p.is("repeats have 2 digits") && o.repeat == 100 {
			o.repeat = 10
		}
		if o.action != 'F' {
			p.turn(&robots[o.robot], o)
		} else if crash := p.forward(width, height, robots, o); crash != "" {
			crashes = append(crashes, crash)
		}
	}
	for i, r := range robots {
		if i > 0 && p.is("walls are checked at the end") && p.outside(width, height, r.x, r.y) {
			crashes = append(crashes, fmt.Sprintf("Robot %d crashes into the wall", i))
		}
	}
	switch collision := slices.IndexFunc(crashes, func(crash string) bool { return !strings.HasSuffix(crash, "wall") }); {
	case len(crashes) == 0:
		return "OK"
	case p.is("the last crash is reported"):
		return crashes[len(crashes)-1]
	case p.is("every crash is reported"):
		return strings.Join(crashes, "\n")
	case p.is("a crash into a robot outranks an earlier wall") && collision >= 0:
		return crashes[collision]
	}
	return crashes[0]
}

func (p program) turn(r *testRobot, o order) {
	switch {
	case p.is("L turns once") && o.action == 'L', p.is("R turns once") && o.action == 'R', p.is("no turn for a multiple of 4 is a turn") && o.repeat%4 == 0:
		o.repeat = 1
	case p.is("at most 4 turns"):
		o.repeat = min(o.repeat, 4)
	case p.is("a heading lasts for one order"):
		return
	}
	if (o.action == 'L') != p.is("L and R swapped") {
		o.repeat = -o.repeat
	}
	if p.is("L goes negative") { // and is mended by its absolute value
		r.heading = max(r.heading+o.repeat+4, -r.heading-o.repeat-4) % 4
	} else {
		r.heading = (r.heading + o.repeat + 100) % 4
	}
}

func (p program) outside(width, height, x, y int) bool {
	low := 1
	switch p.mistake {
	case "a floor that starts at 0":
		low = 0
	case "a floor that starts at 2":
		low = 2
	case "a floor one cell short to the north":
		height--
	case "a floor one cell short to the east":
		width--
	case "a square floor of the width":
		height = width
	case "a square floor of the height":
		width = height
	case "a square floor of the longer side":
		width, height = max(width, height), max(width, height)
	case "a square floor of the shorter side":
		width, height = min(width, height), min(width, height)
	case "width and height swapped":
		width, height = height, width
	}
	if side, ok := strings.CutPrefix(p.mistake, "an array that ends at the "); ok && width == 100 && height == 100 &&
		map[string]bool{"north wall": y == 101, "east wall": x == 101, "south wall": y == 0, "west wall": x == 0}[side] {
		return false
	}
	return x < low || y < low || x > width || y > height
}

// occupant is the robot that the program takes to be on a cell, or 0.
func (p program) occupant(width, height, robots, x, y int) int {
	switch {
	case p.is("an index of -1 wraps round") && min(x, y) == 0:
		x, y = (x+width-1)%width+1, (y+height-1)%height+1
	case p.is("rows run into each other") && x == width+1:
		x, y = 1, y+1
	}
	i := p.grid[p.key(x, y)]
	if p.is("robot 1 is an empty cell") && i == 1 || p.is("the last robot is not looked at") && i == robots || p.is("99 robots at most") && i == 100 {
		return 0
	}
	return i
}

func (p program) forward(width, height int, robots []testRobot, o order) string {
	r := &robots[o.robot]
	dx, dy := []int{0, 1, 0, -1}[r.heading], []int{1, 0, -1, 0}[r.heading]
	first, last := 1, o.repeat
	switch p.mistake {
	case "north is down":
		dy = -dy
	case "F moves once":
		o.repeat, last = 1, 1
	case "F repeats modulo 4":
		o.repeat, last = o.repeat%4, o.repeat%4
	case "only the last cell is checked":
		first = last
	case "the last cell is not checked":
		last--
	case "the first cell is not checked":
		first++
	case "robots behind are hit":
		first = -1
	case "to touch is to crash":
		last++
	}
	var hits []int
	for step := first; step <= last; step++ {
		x, y := r.x+step*dx, r.y+step*dy
		i := p.occupant(width, height, len(robots)-1, x, y)
		if p.is("a robot hits its own start") && x == r.startX && y == r.startY {
			hits = append(hits, o.robot)
		} else if i != 0 && i != o.robot {
			hits = append(hits, i)
		}
		if p.is("robots leave trails") {
			p.grid[p.key(x-dx, y-dy)] = o.robot
		}
	}
	atStart := r.x == r.startX && r.y == r.startY
	if !p.is("robots leave trails", "only starting cells are taken", map[bool]string{true: "a starting cell stays taken", false: "a cell of a pause stays taken"}[atStart]) {
		delete(p.grid, p.key(r.x, r.y))
	}
	r.x, r.y = r.x+o.repeat*dx, r.y+o.repeat*dy
	if !p.is("only starting cells are taken") && !p.outside(width, height, r.x, r.y) {
		p.grid[p.key(r.x, r.y)] = o.robot
	}
	if p.outside(width, height, r.x, r.y) && !p.is("walls are checked at the end") && (hits == nil || p.is("the wall comes before robots")) {
		return fmt.Sprintf("Robot %d crashes into the wall", o.robot)
	}
	if hits == nil {
		return ""
	}
	pair := []int{o.robot, hits[0]}
	switch p.mistake {
	case "the lowest robot in the way is hit":
		pair[1] = slices.Min(hits)
	case "the highest robot in the way is hit":
		pair[1] = slices.Max(hits)
	case "the two robots are swapped":
		slices.Reverse(pair)
	case "the lower robot is named first":
		slices.Sort(pair)
	}
	return fmt.Sprintf("Robot %d crashes into robot %d", pair[0], pair[1])
}

func TestEverySetFailsEveryWrongProgram(t *testing.T) {
	if len(scenarios(0)) != testcase.SetSize {
		t.Fatalf("there are %d scenes", len(scenarios(0)))
	}
	for seed := range uint64(*seeds) {
		var set []testcase.Case
		for one := range (Generator{}).Cases(testcase.Random{Rand: rand.New(rand.NewPCG(seed, 0))}) {
			if set = append(set, one); len(set) == testcase.SetSize {
				break
			}
		}
		input := Generator{}.Input(set)
		right := program{}.run(input)
		for _, mistake := range mistakes {
			if slices.Equal(program{mistake: mistake}.run(input), right) {
				t.Errorf("seed %d: full marks for %s", seed, mistake)
			}
		}
	}
}
