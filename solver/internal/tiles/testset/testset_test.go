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

var seeds = flag.Int("seeds", 2, "how many test sets to try each wrong program on")

const solved = "12345678x"

// program is a student's program: A* with the Manhattan distance, after a test of
// parity. Each field that is set is a mistake.
type program struct {
	odd      func(b string) bool        // its test of parity
	done     func(b string) bool        // its test of the goal
	estimate func(b string) int         // its heuristic
	step     func(from, by int) int     // where the blank goes, or -1
	limit    func(depth, seen int) bool // when it gives up
	printed  func(answer string) string // what it makes of its answer
	hasty    bool                       // it marks a board as seen when it queues it
	newest   bool                       // no mistake: how it breaks ties
}

func inversions(b string) (count int) {
	for i := range b {
		for _, later := range []byte(b[i+1:]) {
			if later < b[i] {
				count++
			}
		}
	}
	return count
}

func tilesOf(b string) string { return strings.Replace(b, "x", "", 1) }

func distances(b string) (sum int) {
	for cell := range b {
		if b[cell] != 'x' {
			sum += distance(cell, strings.IndexByte(solved, b[cell]))
		}
	}
	return sum
}

func step(from, by int) int {
	if to := from + by; to >= 0 && to < 9 && distance(from, to) == 1 {
		return to
	}
	return -1
}

func (p program) answer(start string) string {
	if p.odd == nil && inversions(tilesOf(start))%2 == 1 || p.odd != nil && p.odd(start) {
		return "unsolvable"
	}
	if p.step == nil {
		p.step = step
	}
	if p.estimate == nil {
		p.estimate = distances
	}
	type node struct{ board, path string }
	queues, seen := [200][]node{{{start, ""}}}, map[string]bool{}
	for cost := 0; cost < len(queues); cost++ {
		if len(queues[cost]) == 0 {
			continue
		}
		n, rest := queues[cost][0], queues[cost][1:]
		if p.newest {
			n, rest = queues[cost][len(rest)], queues[cost][:len(rest)]
		}
		queues[cost], cost = rest, -1
		switch {
		case seen[n.board] && !p.hasty, p.limit != nil && p.limit(len(n.path), len(seen)):
			continue
		case p.done == nil && n.board == solved, p.done != nil && p.done(n.board):
			if p.printed != nil {
				return p.printed(n.path)
			}
			return n.path
		}
		seen[n.board] = true
		for dir, by := range []int{-3, 3, -1, 1} {
			from, next := strings.IndexByte(n.board, 'x'), []byte(n.board)
			if to := p.step(from, by); to >= 0 {
				next[from], next[to] = next[to], 'x'
				if seen[string(next)] {
					continue
				}
				if p.hasty {
					seen[string(next)] = true
				}
				at := len(n.path) + 1 + p.estimate(string(next))
				queues[at] = append(queues[at], node{string(next), n.path + "udlr"[dir:dir+1]})
			}
		}
	}
	return "unsolvable"
}

// shortest replays an answer.
func (c testCase) shortest(answer string) bool {
	moves, solvable := c.moves[c.board]
	if answer == "unsolvable" || !solvable {
		return answer == "unsolvable" && !solvable
	}
	b := c.board
	for _, dir := range answer {
		to := step(b.find(blank), []int{-3, 3, -1, 1}[strings.IndexRune("udlr", dir)])
		if to < 0 {
			return false
		}
		b = b.swapped(b.find(blank), to)
	}
	return b == goal() && len(answer) == moves
}

// jumps is a program whose blank can also go from some cells by some offset. It
// searches with no estimate but a weak one, which such jumps cannot make too high.
func jumps(by int, cells ...int) program {
	return program{
		estimate: func(b string) int { return distances(b) / 4 },
		step: func(from, offset int) int {
			if offset == by && slices.Contains(cells, from) {
				return (from + by + 9) % 9
			}
			return step(from, offset)
		},
	}
}

func wrongPrograms() map[string]program {
	odd := func(count func(b string) int) program {
		return program{odd: func(b string) bool { return count(b)%2 == 1 || inversions(tilesOf(b))%2 == 1 }}
	}
	twice := func(b string) int { return 2 * distances(b) }
	return map[string]program{
		"parity counts the blank as 9":      odd(inversions),
		"parity counts the blank as 0":      odd(func(b string) int { return inversions(strings.Replace(b, "x", "0", 1)) }),
		"parity adds the blank's row":       odd(func(b string) int { return strings.Index(b, "x") / 3 }),
		"parity adds the blank's column":    odd(func(b string) int { return strings.Index(b, "x") % 3 }),
		"parity leaves out the first cell":  odd(func(b string) int { return inversions(tilesOf(b[1:])) }),
		"parity leaves out the last cell":   odd(func(b string) int { return inversions(tilesOf(b[:8])) }),
		"parity compares only neighbours":   odd(func(b string) int { return descents(board([]byte(b))) }),
		"the goal is no inversions":         {done: func(b string) bool { return inversions(tilesOf(b)) == 0 }},
		"the goal is the first two rows":    {done: func(b string) bool { return b[:6] == solved[:6] }},
		"the goal has the blank first":      {done: func(b string) bool { return b == "x12345678" }},
		"right runs into the next row":      jumps(1, 2, 5),
		"left runs into the row before":     jumps(-1, 3, 6),
		"up from the top wraps round":       jumps(-3, 0, 1, 2),
		"down from the bottom wraps round":  jumps(3, 6, 7, 8),
		"an index of -1 wraps round":        jumps(-1, 0),
		"the blank never enters cell 0":     {step: func(from, by int) int { return cmp.Or(step(from, by), -1) }},
		"the estimate is doubled":           {estimate: twice},
		"doubled, newest first":             {estimate: twice, newest: true},
		"boards are marked when queued":     {hasty: true},
		"marked when queued, newest first":  {hasty: true, newest: true},
		"gives up past 30 moves":            {limit: func(depth, _ int) bool { return depth > 30 }, newest: true},
		"gives up past 5,000 states":        {limit: func(_, seen int) bool { return seen > 5000 }, newest: true},
		"an empty answer is no answer":      {printed: func(answer string) string { return cmp.Or(answer, "unsolvable") }},
		"the start is not tested":           {printed: func(answer string) string { return cmp.Or(answer, "ud") }},
		"directions are the tile's":         {printed: strings.NewReplacer("u", "d", "d", "u", "l", "r", "r", "l").Replace},
		"the last move is left out":         {printed: func(answer string) string { return answer[:max(0, len(answer)-1)] }},
		"there is room for only 30 letters": {printed: func(answer string) string { return answer[:min(30, len(answer))] }, newest: true},
	}
}

func TestEverySetFailsEveryWrongProgram(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("test sets are not part of the module")
	}
	table := newTable()
	if len(table.recipes()) != testcase.SetSize {
		t.Fatalf("there are %d recipes", len(table.recipes()))
	}
	for seed := range uint64(*seeds) {
		random := testcase.Random{Rand: rand.New(rand.NewPCG(seed, 0))}
		var set []testCase
		for _, r := range table.recipes() {
			set = append(set, testCase{table.pick(random, r), table})
		}
		fails := func(p program) bool {
			return slices.ContainsFunc(set, func(c testCase) bool { return !c.shortest(p.answer(string(c.board[:]))) })
		}
		if fails(program{newest: true}) {
			t.Errorf("seed %d: a right program fails", seed)
		}
		for mistake, p := range wrongPrograms() {
			if !fails(p) {
				t.Errorf("seed %d: full marks for %s", seed, mistake)
			}
		}
	}
}
