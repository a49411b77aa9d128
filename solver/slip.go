package solver

import (
	"context"

	"valet/solver/internal/message"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// FirstSlip finds the first move of a game from this position that lost ground in
// the metric, or nil if none did. The limits are for the whole call. The error says
// which move is illegal, or wraps [ErrNotFound] if a limit ran out before a proof.
func (p Puzzle) FirstSlip(ctx context.Context, game []Move, opts Options) (*Slip, error) {
	if err := p.ready(&opts); err != nil {
		return nil, err
	}
	if len(p.kind.Metrics) == 0 {
		return nil, message.Fail("There are no moves to choose in {}.", p.kind.Noun)
	}
	if _, err := p.Play(game...); err != nil {
		return nil, err
	}
	opts.Metric, opts.Quick = p.kind.Metric(opts.Metric), false
	r := &review{start: p, game: game, search: search.New(ctx, opts.objective(), opts.limits())}
	defer r.search.Close()
	return r.firstSlip()
}

// review looks back over one game.
type review struct {
	start  Puzzle
	game   []Move
	search *search.Search // pays for the search from each position
}

// checkpoint is a place in a game, between two moves that count separately.
type checkpoint struct {
	moves, cost int // so far
}

func (r *review) checkpoints() []checkpoint {
	points := []checkpoint{{}}
	for at := (checkpoint{}); at.moves < len(r.game); points = append(points, at) {
		move := r.firstMove(r.game[at.moves:])
		at = checkpoint{at.moves + len(move), at.cost + puzzle.Length(move, r.search.Metric)}
	}
	return points
}

// firstMove gives the first of some moves, with those that the metric counts as part of it.
func (r *review) firstMove(moves []Move) []Move {
	n := 1
	for n < len(moves) && moves[n].Continues(moves[n-1], r.search.Metric) {
		n++
	}
	return moves[:n]
}

// firstSlip bisects the game, since ground that is lost is never won back. It begins
// with strides that double, so that it solves no position much harder than the first.
func (r *review) firstSlip() (*Slip, error) {
	points := r.checkpoints()
	rest, err := r.shortestFrom(points[0])
	if err != nil {
		return nil, err
	}
	fewest, lost := rest.Length(), 0
	good, bad := 0, len(points)
	for bad-good > 1 {
		probe := min(2*good+1, (good+bad)/2)
		result, err := r.shortestFrom(points[probe])
		if err != nil {
			return nil, err
		}
		if extra := points[probe].cost + result.Length() - fewest; extra > 0 {
			bad, lost = probe, extra
		} else {
			good, rest = probe, result
		}
	}
	if lost == 0 {
		return nil, nil
	}
	if len(rest.Moves) == 0 {
		return nil, message.Fail("No move lost ground until the puzzle was solved, but the game went on.")
	}
	slip := &Slip{Index: points[good].moves, Lost: lost, Better: rest.Moves[0]}
	slip.Rest = append(slip.Rest, r.firstMove(rest.Moves)[1:]...)
	return slip, nil
}

// shortestFrom proves the shortest way to finish from a checkpoint.
func (r *review) shortestFrom(point checkpoint) (result Result, err error) {
	at, err := r.start.Play(r.game[:point.moves]...)
	if err != nil {
		return result, err
	}
	r.search.Trial(r.search.Metric, 0, func(s *search.Search) { result = at.position.Solve(s) })
	switch {
	case result.Status == Unsolvable:
		return result, message.Fail("No move can lose ground, because this puzzle has no answer.")
	case result.Optimal:
		return result, nil
	case r.search.Stopped():
		result = r.search.Result(result.Puzzle) // which names the limit
	}
	return result, message.NotFound("Valet could not prove which move first lost ground. " + result.Reason)
}
