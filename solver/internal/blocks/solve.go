package blocks

import (
	"slices"

	"valet/solver/internal/blocks/bfs"
	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/message"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// solve answers a tray in the search's metric.
func solve(t *tray.Tray, s *search.Search) puzzle.Result {
	if t.Solved() {
		s.Offer(solved(nil, s.Metric))
	} else if hops := bfs.Shortest(t, s); hops != nil {
		s.Offer(solved(movesOf(groupByBlock(legsOf(t, hops))), s.Metric))
	} else if !s.Stopped() {
		return unsolvable(t)
	}
	result := s.Result(tray.Name)
	if result.Status == puzzle.Undecided {
		result.Reason = text.Sentences(message.Text("No answer has fewer than {} {}.", s.Bound(), s.Metric), result.Reason)
	}
	return result
}

func solved(moves []puzzle.Move, metric string) puzzle.Result {
	return puzzle.Result{
		Puzzle: tray.Name, Status: puzzle.Solved, Text: tray.Write(moves), Metric: metric, Moves: moves, Steps: puzzle.Length(moves, puzzle.Steps),
	}
}

func unsolvable(t *tray.Tray) puzzle.Result {
	var names []string
	for _, block := range t.GoalBlocks() {
		names = append(names, block.Name)
	}
	reason := message.Text("Every position that the blocks can reach was tried, and none has {} at the goal.", message.List(names))
	return puzzle.Result{Puzzle: tray.Name, Status: puzzle.Unsolvable, Text: "NO", Reason: reason}
}

// leg is a hop, with the block that makes it and the cells that it touches.
type leg struct {
	block int
	moves []puzzle.Move
	swept tray.Cells
}

// legsOf finds the way that each hop goes.
func legsOf(t *tray.Tray, hops []bfs.Hop) (legs []leg) {
	for _, hop := range hops {
		from, to := t.CellAt(int(hop.From)), t.CellAt(int(hop.To))
		block := slices.IndexFunc(t.Blocks, func(b puzzle.Piece) bool { return b.Cell == from })
		routes := t.RoutesOf(block)
		moves := routes[slices.IndexFunc(routes, func(r puzzle.Route) bool { return r.To == to })].Moves
		legs = append(legs, leg{block, moves, t.Swept(t.Blocks[block], moves...)})
		t, _ = t.Play(moves...)
	}
	return legs
}

// groupByBlock keeps a block's steps together. A leg moves back to just after its block's
// previous leg, if none in between touches the same cells. A second pass does the same
// forwards.
func groupByBlock(legs []leg) []leg {
	for range 2 {
		var sorted []leg
		for _, next := range legs {
			at := len(sorted)
			for at > 0 && sorted[at-1].swept&next.swept == 0 {
				at--
			}
			if at == 0 || sorted[at-1].block != next.block {
				at = len(sorted)
			}
			sorted = slices.Insert(sorted, at, next)
		}
		slices.Reverse(sorted)
		legs = sorted
	}
	return legs
}

func movesOf(legs []leg) (moves []puzzle.Move) {
	for _, leg := range legs {
		for _, move := range leg.moves {
			moves = tray.Join(moves, move)
		}
	}
	return moves
}
