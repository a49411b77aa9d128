package testset

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"valet/solver/internal/testcase"
)

var seeds = flag.Int("seeds", 1, "how many test sets to try each wrong program on")

var mistakes = []string{
	// In reading.
	"the lot is square", "the lot is no wider than tall", "the lot is no taller than wide", "the lot is 6×6", "there are at most 32 rows", "there are at most 32 columns", "there are at most 256 cells", "there are at most 32 cars",
	"only dots are empty", "only spaces are empty", "o is empty", "0 is empty", "x is a wall", "X is the target", "a is the target", "names ignore case",
	"digits are not cars", "small letters are not cars", "n, s, w and e are not cars", "the first car is the target", "cars that touch in a lane are one",
	"cars across are at most 4 long", "cars down are at most 4 long", "the target is at most 3 long",
	"the exit is not in the north", "the exit is not in the south", "the exit is not in the west", "the exit is not in the east",
	// In the rules.
	"any car in the lane means NO", "any car may take the exit", "cars vanish at the exit", "the exit's wall is the goal", "next to the exit is the goal", "the last step is left out",
	"the start is not a step from the goal", "cars move sideways", "cars drive through each other", "NO is never printed",
	// In the search.
	"the target never reverses", "the target never passes its start", "a target across never reverses", "a target down never reverses", "no car turns back", "no car moves twice in a row",
	"cars go at most 4 cells", "cars in the lane stay put", "only cars that cross the lane move", "the last car never moves", "the target advances whenever it can",
	"gives up past 100 steps", "gives up past 50 slides", "gives up past 20,000 states", "minimises slides", "searches depth first",
	"A* weighted by 1.5", "A* weighted by 2", "searches greedily",
	"forgets which car is where", "remembers cells and the target", "remembers the sum of the places", "forgets the target",
}

type point struct{ row, col int }

func (p point) plus(dir point) point { return point{p.row + dir.row, p.col + dir.col} }

// program is a student's program with one mistake, or none. It reads the lot's text,
// and shares no code with the search that made the lot.
type program struct {
	mistake string
	rows    []string
	exit    point
	names   []byte    // in reading order
	cells   [][]point // at the start
	target  int
}

func (p *program) is(mistakes ...string) bool { return slices.Contains(mistakes, p.mistake) }

func (p *program) down(car int) bool { return p.cells[car][0].col == p.cells[car][1].col }

// read reports whether the program can take the lot in.
func (p *program) read(text string) bool {
	misread := map[string][]string{
		"only dots are empty": {" ", "*"}, "only spaces are empty": {".", "*"}, "o is empty": {"o", "."}, "0 is empty": {"0", "."}, "x is a wall": {"x", "*"},
		"n, s, w and e are not cars": {"n", ".", "s", ".", "w", ".", "e", "."},
	}
	p.rows = strings.Split(strings.TrimSuffix(strings.NewReplacer(misread[p.mistake]...).Replace(text), "\n"), "\n")
	for row, line := range p.rows {
		for col, name := range []byte(line) {
			switch {
			case name == '^':
				p.exit = point{row, col}
			case name < '0', p.is("digits are not cars") && name <= '9', p.is("small letters are not cars") && name >= 'a':
			default:
				if !slices.Contains(p.names, name) {
					p.names, p.cells = append(p.names, name), append(p.cells, nil)
				}
				car := slices.Index(p.names, name)
				p.cells[car] = append(p.cells[car], point{row, col})
			}
		}
	}
	p.target = slices.Index(p.names, 'A')
	if rival := slices.Index(p.names, map[string]byte{"X is the target": 'X', "a is the target": 'a', "the first car is the target": p.names[0]}[p.mistake]); rival >= 0 {
		p.target = rival
	}
	width, height := len(p.rows[0])-2, len(p.rows)-2
	for car, cells := range p.cells {
		inLane := car != p.target && p.inLane(car)
		if map[string]bool{
			"cars across are at most 4 long": !p.down(car) && len(cells) > 4, "cars down are at most 4 long": p.down(car) && len(cells) > 4,
			"the target is at most 3 long": car == p.target && len(cells) > 3, "any car in the lane means NO": inLane,
			"names ignore case": p.names[car] >= 'a' && slices.Contains(p.names, p.names[car]-'a'+'A'),
		}[p.mistake] {
			return false
		}
	}
	return !map[string]bool{
		"the lot is square": width != height, "the lot is no wider than tall": width > height, "the lot is no taller than wide": height > width,
		"the lot is 6×6": width != 6 || height != 6, "there are at most 32 rows": height > 32, "there are at most 32 columns": width > 32, "there are at most 256 cells": width*height > 256,
		"there are at most 32 cars": len(p.names) > 32, "the exit is not in the north": p.exit.row == 0, "the exit is not in the south": p.exit.row > height,
		"the exit is not in the west": p.exit.col == 0, "the exit is not in the east": p.exit.col > width,
	}[p.mistake]
}

func (p *program) inLane(car int) bool {
	a, b := p.cells[car][0], p.cells[p.target][0]
	return p.down(car) == p.down(p.target) && (p.down(car) && a.col == b.col || !p.down(car) && a.row == b.row)
}

func (p *program) touches(car int) bool {
	for other, cells := range p.cells {
		gap := func(a, b point) int { return max(a.row-b.row, b.row-a.row) + max(a.col-b.col, b.col-a.col) }
		own := p.cells[car]
		if other != car && other != p.target && p.down(other) == p.down(car) && (own[0].row == cells[0].row) != p.down(car) && (own[0].col == cells[0].col) == p.down(car) &&
			(gap(own[len(own)-1], cells[0]) == 1 || gap(own[0], cells[len(cells)-1]) == 1) {
			return true
		}
	}
	return false
}

// position has how far each car is from its start.
type position struct {
	offsets       []point
	steps, slides int
	car           int // that moved last
	dir           point
}

func (p *program) toExit(at point) int {
	return max(at.row-p.exit.row, p.exit.row-at.row) + max(at.col-p.exit.col, p.exit.col-at.col)
}

// tries reports whether the program thinks of a move.
func (p *program) tries(from position, car int, dir point) bool {
	start, offset := p.cells[car][0], from.offsets[car].plus(dir)
	target, backs := car == p.target, p.toExit(start.plus(offset)) > p.toExit(start.plus(from.offsets[car]))
	switch p.mistake {
	case "cars move sideways":
		return true
	case "the target never reverses", "a target across never reverses", "a target down never reverses":
		return p.down(car) == (dir.col == 0) && (!target || !backs || p.is(map[bool]string{true: "a target across never reverses", false: "a target down never reverses"}[p.down(car)]))
	}
	var barred bool
	switch p.mistake {
	case "the target never passes its start":
		barred = target && p.toExit(start.plus(offset)) > p.toExit(start)
	case "no car turns back":
		barred = from.offsets[car].row*dir.row+from.offsets[car].col*dir.col < 0
	case "no car moves twice in a row":
		barred = !target && car == from.car
	case "cars go at most 4 cells":
		barred = !target && offset.row*offset.row+offset.col*offset.col > 16
	case "cars in the lane stay put":
		barred = !target && p.inLane(car)
	case "only cars that cross the lane move":
		barred = !target && p.down(car) == p.down(p.target)
	case "cars that touch in a lane are one":
		barred = !target && p.touches(car)
	case "the last car never moves":
		barred = car == len(p.cells)-1
	case "the target advances whenever it can":
		barred = target && backs && from.car != car
	}
	return !barred && p.down(car) == (dir.col == 0)
}

func (p *program) wins(car int, at point) bool {
	switch {
	case car != p.target:
		return at == p.exit && p.is("any car may take the exit", "cars vanish at the exit")
	case p.is("next to the exit is the goal"):
		return p.toExit(at) == 0 || p.toExit(at) == 1 && p.down(car) != (at.col == p.exit.col)
	case p.is("the exit's wall is the goal"):
		return p.down(car) && at.row == p.exit.row && at.row%(len(p.rows)-1) == 0 || !p.down(car) && at.col == p.exit.col && at.col%(len(p.rows[0])-1) == 0
	}
	return at == p.exit
}

// draw has the number of the car on each cell, from 1.
func (p *program) draw(offsets []point) []byte {
	grid := make([]byte, len(p.rows)*len(p.rows[0]))
	for car, cells := range p.cells {
		for _, cell := range cells {
			at := cell.plus(offsets[car])
			grid[at.row*len(p.rows[0])+at.col] = byte(car + 1)
		}
	}
	return grid
}

func (p *program) key(offsets []point) string {
	if p.is("forgets which car is where", "remembers cells and the target") {
		grid := p.draw(offsets)
		for i, car := range grid {
			if car > 0 && (int(car-1) != p.target || p.is("forgets which car is where")) {
				grid[i] = '#'
			}
		}
		return string(grid)
	}
	key, sum := make([]byte, 0, 2*len(offsets)), 0
	for car, offset := range offsets {
		if sum += offset.row + offset.col; car != p.target || !p.is("forgets the target") {
			key = append(key, byte(offset.row), byte(offset.col))
		}
	}
	if p.is("remembers the sum of the places") {
		return string([]byte{byte(sum)})
	}
	return string(key)
}

// cost is what a best-first search with some weight makes of a position: its
// steps, and the cells and cars between the target and the exit.
func (p *program) cost(at position, weight float64) float64 {
	grid, cells := p.draw(at.offsets), p.cells[p.target]
	front := slices.MinFunc(cells, func(a, b point) int { return p.toExit(a) - p.toExit(b) }).plus(at.offsets[p.target])
	dir, estimate := point{cmp.Compare(p.exit.row, front.row), cmp.Compare(p.exit.col, front.col)}, p.toExit(front)
	for cell := front.plus(dir); p.rows[cell.row][cell.col] != '*' && cell != p.exit; cell = cell.plus(dir) {
		estimate += min(1, int(grid[cell.row*len(p.rows[0])+cell.col]))
	}
	return float64(at.steps) + weight*float64(estimate)
}

// bestFirst is answer for a program that has an estimate.
func (p *program) bestFirst(text string, weight float64) (steps int) {
	type entry struct {
		position
		cost float64
	}
	p.read(text)
	queue, seen := []entry{{position: position{offsets: make([]point, len(p.cells))}}}, map[string]bool{}
	for len(queue) > 0 {
		from := queue[len(queue)-1] // the cheapest, and the oldest of those
		if queue = queue[:len(queue)-1]; seen[p.key(from.offsets)] {
			continue
		}
		seen[p.key(from.offsets)] = true
		grid := p.draw(from.offsets)
		for car := range p.cells {
			for _, dir := range []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				if !p.tries(from.position, car, dir) {
					continue
				}
				next := entry{position: position{offsets: slices.Clone(from.offsets), steps: from.steps + 1}}
				next.offsets[car] = next.offsets[car].plus(dir)
				if fits, won := p.fits(grid, car, next.offsets[car]); won {
					return next.steps
				} else if fits {
					next.cost = p.cost(next.position, weight)
					i, _ := slices.BinarySearchFunc(queue, next, func(a, b entry) int { return cmp.Compare(b.cost, a.cost) })
					queue = slices.Insert(queue, i, next)
				}
			}
		}
	}
	return 0
}

// answer gives the length of the program's answer in steps, or 0 for NO, and how
// many states it saw. An answer of another length than the right one is a failure.
func (p *program) answer(text string) (steps, states int) {
	if !p.read(text) {
		return 0, 0
	}
	queue := []position{{offsets: make([]point, len(p.cells)), car: -1}}
	seen, bySlides := map[string]bool{p.key(queue[0].offsets): true}, p.is("minimises slides", "gives up past 50 slides")
	for len(queue) > 0 && (len(seen) <= 20_000 || !p.is("gives up past 20,000 states")) {
		from := queue[0]
		if p.is("searches depth first") {
			from, queue = queue[len(queue)-1], queue[:len(queue)-1]
		} else {
			queue = queue[1:]
		}
		if p.is("gives up past 100 steps") && from.steps == 100 || p.is("gives up past 50 slides") && from.slides == 50 {
			break
		}
		grid := p.draw(from.offsets)
		for car := range p.cells {
			for _, dir := range []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				for next, more := from, true; more && p.tries(next, car, dir); more = bySlides {
					fits, won := p.fits(grid, car, next.offsets[car].plus(dir))
					if won {
						return next.steps + 1, len(seen)
					}
					if !fits {
						break
					}
					next = position{slices.Clone(next.offsets), next.steps + 1, from.slides + 1, car, dir}
					next.offsets[car] = next.offsets[car].plus(dir)
					if key := p.key(next.offsets); !seen[key] {
						seen[key], queue = true, append(queue, next)
					}
				}
			}
		}
	}
	return 0, len(seen)
}

func (p *program) fits(grid []byte, car int, offset point) (fits, won bool) {
	for _, cell := range p.cells[car] {
		at := cell.plus(offset)
		other, mark := int(grid[at.row*len(p.rows[0])+at.col])-1, p.rows[at.row][at.col]
		if p.wins(car, at) {
			won = true
		} else if mark == '*' || mark == '^' || other >= 0 && other != car && !p.is("cars drive through each other") {
			return false, false
		}
	}
	return true, won
}

// fails reports whether a program's answer to a lot is not the right one.
func fails(mistake, text string, right int) bool {
	if weight, ok := map[string]float64{"A* weighted by 1.5": 1.5, "A* weighted by 2": 2, "searches greedily": 1000}[mistake]; ok {
		return right > 0 && new(program).bestFirst(text, weight) != right
	}
	steps, _ := (&program{mistake: mistake}).answer(text)
	switch mistake {
	case "NO is never printed":
		return steps == 0
	case "the start is not a step from the goal":
		return steps == 1
	case "the last step is left out":
		return steps > 0
	case "gives up past 50 slides": // which is not out to minimise steps
		return steps == 0 && right > 0
	}
	return steps != right
}

func TestModelsHaveTheirProperties(t *testing.T) {
	if len(recipes()) != testcase.SetSize {
		t.Errorf("there are %d recipes", len(recipes()))
	}
	for i, r := range recipes() {
		for _, picture := range r.models {
			if ok, _ := r.holds(parseLot(picture)); !ok || !parseLot(picture).valid() {
				t.Errorf("recipe %d: %s", i, picture)
			}
		}
	}
}

func TestEverySetFailsEveryWrongProgram(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("test sets are not part of the module")
	}
	for seed := range uint64(*seeds) {
		unexposed, made := slices.Clone(mistakes), 0
		for one := range (Generator{}).Cases(testcase.Random{Rand: rand.New(rand.NewPCG(seed, 0))}) {
			right, states := new(program).answer(one.String())
			if want := one.(lot).search(rules{stopsAtAnswer: true}, mostStates).length; right != want || states > mostStates {
				t.Errorf("seed %d: a right program takes %d steps for %d, and %d states, on\n%v", seed, right, want, states, one)
			}
			if states < usualStates && right > 0 && new(program).bestFirst(one.String(), 1) != right {
				t.Errorf("seed %d: a right A* fails on\n%v", seed, one)
			}
			unexposed = slices.DeleteFunc(unexposed, func(mistake string) bool { return fails(mistake, one.String(), right) })
			if made++; made == testcase.SetSize {
				break
			}
		}
		if len(unexposed) > 0 {
			t.Errorf("seed %d: full marks for %q", seed, unexposed)
		}
	}
}

func BenchmarkSet(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		random := testcase.Random{Rand: rand.New(rand.NewPCG(seed, 0))}
		for _, r := range recipes() {
			r.make(random)
		}
	}
}
