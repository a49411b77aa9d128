package robots

import (
	"slices"
	"strconv"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// The limits of a programme. Those of the original exercise, POJ 2632, are all 100.
const (
	MaxSide   = 1_000_000_000 // also of a repeat count
	MaxRobots = 10_000
	MaxOrders = 100_000
)

// compass lists the headings clockwise.
const compass = "nesw"

type robot struct {
	puzzle.Cell
	heading int // index in compass
}

func (r robot) dir() string { return compass[r.heading : r.heading+1] }

type order struct {
	robot  int // from 0
	action byte
	repeat int
}

// Floor is a floor, its robots and their orders.
type Floor struct {
	width, height int
	robots        []robot
	orders        []order
}

func name(robot int) string { return strconv.Itoa(robot + 1) }

// Solve runs the orders up to the first crash. Each gives one move, and the
// last includes the step that crashes.
func (f *Floor) Solve(s *search.Search) puzzle.Result {
	// An order is held with its move, and perhaps that move's JSON. A robot is in
	// several maps, which are left half empty as it moves.
	const bytesPerOrder, bytesPerRobot = 240, 480
	if !s.Reserve(bytesPerOrder*len(f.orders) + bytesPerRobot*len(f.robots)) {
		return s.Result(puzzle.Robots)
	}
	result := puzzle.Result{Puzzle: puzzle.Robots, Status: puzzle.OK, Text: "OK", Moves: make([]puzzle.Move, 0, len(f.orders))}
	robots := slices.Clone(f.robots)
	// Only robots in the same row or column can be in the way, so an order
	// costs as much on a vast floor as on a small one.
	lanes := map[lane][]int{}
	for i, r := range robots {
		for _, l := range []lane{r.along(), r.crossing()} {
			lanes[l] = append(lanes[l], i)
		}
	}
	for _, o := range f.orders {
		r := &robots[o.robot]
		move := puzzle.Move{Piece: name(o.robot), Dir: r.dir(), Count: o.repeat}
		work := 100
		switch o.action {
		case 'L':
			move.Dir, r.heading = "left", (r.heading+3*(o.repeat%4))%4
		case 'R':
			move.Dir, r.heading = "right", (r.heading+o.repeat%4)%4
		default:
			if steps, obstacle := f.firstObstacle(*r, robots, lanes[r.along()]); steps <= o.repeat {
				move.Count = steps
				result.Status, result.Text = puzzle.Crash, "Robot "+move.Piece+" crashes into "+obstacle
				result.Moves = append(result.Moves, move)
				return result
			}
			left := lanes[r.crossing()]
			work += 2 * (len(left) + len(lanes[r.along()]))
			lanes[r.crossing()] = slices.DeleteFunc(left, func(i int) bool { return i == o.robot })
			r.Cell = r.Step(move.Dir, o.repeat)
			lanes[r.crossing()] = append(lanes[r.crossing()], o.robot)
		}
		result.Moves = append(result.Moves, move)
		if !s.Spend(work) {
			return s.Result(puzzle.Robots)
		}
	}
	return result
}

// lane is a row or a column.
type lane struct {
	isRow bool
	index int
}

func (r robot) along() lane {
	if r.heading%2 == 1 {
		return lane{true, r.Row}
	}
	return lane{false, r.Col}
}

func (r robot) crossing() lane { return robot{r.Cell, r.heading ^ 1}.along() }

// firstObstacle says what a robot would hit, and on which step.
func (f *Floor) firstObstacle(r robot, robots []robot, sameLane []int) (steps int, obstacle string) {
	steps = [...]int{r.Row + 1, f.width - r.Col, f.height - r.Row, r.Col + 1}[r.heading]
	ahead, hit := puzzle.Cell{}.Step(r.dir(), 1), -1
	for _, i := range sameLane {
		if distance := (robots[i].Row-r.Row)*ahead.Row + (robots[i].Col-r.Col)*ahead.Col; distance > 0 && distance < steps {
			steps, hit = distance, i
		}
	}
	if hit < 0 {
		return steps, "the wall"
	}
	return steps, "robot " + name(hit)
}

// Layout gives the robots where they start, and their orders.
func (f *Floor) Layout() puzzle.Layout {
	layout := puzzle.Layout{Puzzle: puzzle.Robots, Width: f.width, Height: f.height, Orders: []puzzle.Order{}}
	for i, r := range f.robots {
		layout.Pieces = append(layout.Pieces, puzzle.Piece{Name: name(i), Cell: r.Cell, Width: 1, Height: 1, Heading: r.dir()})
	}
	for _, o := range f.orders {
		layout.Orders = append(layout.Orders, puzzle.Order{Piece: name(o.robot), Action: string(o.action), Count: o.repeat})
	}
	return layout
}

// String writes the case in the puzzle's own format, without the number of cases.
func (f *Floor) String() string {
	var text strings.Builder
	text.WriteString(message.Text("{} {}\n{} {}\n", f.width, f.height, len(f.robots), len(f.orders)))
	for _, r := range f.robots {
		text.WriteString(message.Text("{} {} {}\n", r.Col+1, f.height-r.Row, strings.ToUpper(r.dir())))
	}
	for _, o := range f.orders {
		text.WriteString(message.Text("{} {} {}\n", o.robot+1, string(o.action), o.repeat))
	}
	return text.String()
}

// Alone writes the case under a count of 1.
func (f *Floor) Alone() string { return "1\n" + f.String() }

var errNoChoice = message.Fail("Robots follow their orders; there are no moves to choose.")

// Moves is empty: robots leave a player no choice.
func (f *Floor) Moves() []puzzle.Move { return nil }

// Play refuses every move.
func (f *Floor) Play(moves ...puzzle.Move) (plugin.Position, error) {
	if len(moves) > 0 {
		return nil, errNoChoice
	}
	return f, nil
}

// Solved is false: a programme has an outcome, but no goal.
func (f *Floor) Solved() bool { return false }
