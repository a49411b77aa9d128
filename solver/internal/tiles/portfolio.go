package tiles

import (
	"valet/solver/internal/search"
	"valet/solver/internal/tiles/beam"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/ida"
	"valet/solver/puzzle"
)

// Solve settles by parity whether there is an answer. It looks a tiny board up;
// on any other, IDA* raises the bound while beams shorten the answer.
func Solve(b *board.Board, s *search.Search) puzzle.Result {
	switch {
	case !b.Solvable():
		return b.Unsolvable()
	case max(b.Width, b.Height) <= lookupSide:
		return b.Shortest(lookUp(b, make([]board.Direction, 0, 32)))
	}
	r := &portfolio{Search: s, board: b, start: b.Position()}
	s.TakeTurns(
		search.Engine{Run: r.prove, Share: r.idaShare},
		search.Engine{Run: r.shorten, Share: func() int { return beamShare }},
	)
	if r.proven {
		return b.Shortest(r.path)
	}
	return s.Result(puzzle.Tiles)
}

// portfolio is IDA* and the beams at work on one board.
type portfolio struct {
	*search.Search
	board  *board.Board
	start  *board.Position
	path   []board.Direction // the answer of IDA*, once it is proven
	proven bool
}

const (
	beamShare = 16
	// withinReach is the widest gap between bound and answer that a proof
	// without tables is likely to close.
	withinReach = 8
	firstWidth  = 16
	widestBeam  = 1 << 20
)

// hasTables reports whether IDA*'s speed depends on what earlier boards
// left in the cache. Then so does which ends first, and for a proven answer to
// be always the same, it must be that of IDA*: the bound is kept below a beam's.
func (r *portfolio) hasTables() bool { return r.start.Cells() <= ida.MaxPatternCells }

func (r *portfolio) raise(bound int) {
	if best, found := r.Best(); found && r.hasTables() {
		bound = min(bound, best-1)
	}
	r.Raise(bound)
}

func (r *portfolio) offer(path []board.Direction) {
	if best, found := r.Best(); found && best <= len(path) || r.hasTables() && len(path) == r.Bound() {
		return
	}
	r.Offer(r.board.Result(path))
}

func (r *portfolio) prove() {
	r.path, r.proven = ida.Solve(r.start, &r.Budget, r.raise)
	if r.proven {
		r.Finish()
	}
}

func (r *portfolio) idaShare() int {
	switch best, found := r.Best(); {
	case r.hasTables():
		return 32 * beamShare
	case found && best-r.Bound() <= withinReach:
		return 2 * beamShare
	}
	return 1
}

// shorten offers the row-by-row answer, and then those of ever wider beams. Where
// the first answer is to be the last, it waits for the first beam.
func (r *portfolio) shorten() {
	shortest := beam.RowByRow(r.start)
	if !r.Quick {
		r.offer(shortest)
	}
	r.Spend(beam.RowByRowWork * len(shortest))
	estimator := beam.Estimator(r.start)
	for width := firstWidth; width <= widestBeam && !r.Stopped(); width *= 2 {
		bytes := width * beam.Bytes(r.start.Grid)
		if width > firstWidth && int64(bytes) > r.Room()/8 || !r.Reserve(bytes) {
			return
		}
		if path, ok := beam.Search(r.start, estimator, &r.Budget, width); ok && len(path) < len(shortest) {
			shortest = path
		}
		r.offer(shortest)
		r.Release(bytes)
	}
}
