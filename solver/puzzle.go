package solver

import (
	"bytes"
	"context"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Puzzle is one position of a puzzle, as [Parse], [Draw] or [Generate] make
// it. It never changes. The zero Puzzle, and one that comes with an error, has
// no position: it cannot be played, and its result is [Invalid].
type Puzzle struct {
	kind        *plugin.Kind
	position    plugin.Position
	format      string
	note        string
	first, last int
}

func noPosition() error {
	return &Error{Code: puzzle.CodeNoPuzzle, Message: "There is no puzzle here; read, draw or generate one first."}
}

// at is the same puzzle in another position.
func (p Puzzle) at(position plugin.Position, err error) (Puzzle, error) {
	if err != nil {
		return Puzzle{}, err
	}
	p.position = position
	return p, nil
}

// Format names the format that the puzzle was read in, for a person.
func (p Puzzle) Format() string { return p.format }

// Note says what had to be assumed to read the puzzle, if anything. The Note of
// its result begins with it.
func (p Puzzle) Note() string { return p.note }

// Lines says where the puzzle stands in its text, with its size, header and
// goal, but without a title, or a count of cases that it shares with others.
func (p Puzzle) Lines() (first, last int) { return p.first, p.last }

// String writes the puzzle as text, with its own names. In any position it reads
// back the same, given the options of [Puzzle.ReadBack].
func (p Puzzle) String() string {
	if p.position == nil {
		return ""
	}
	return p.position.String()
}

// ReadBack gives the options with which String reads back as this puzzle. They
// are the zero Options if the text says it all.
func (p Puzzle) ReadBack() (opts Options) {
	if p.position == nil || p.kind.ReadBack == nil {
		return opts
	}
	written, layout := p.String(), p.Layout().AppendJSON(nil)
	for _, settings := range p.kind.ReadBack(p.position) {
		opts = Options{Target: settings.Target, Goal: settings.Goal}
		if again, _ := Parse(written, opts); bytes.Equal(again.Layout().AppendJSON(nil), layout) {
			break
		}
	}
	return opts
}

// Convert writes the puzzle so that it reads back with no options, which may
// rename its cars. A lot can be "framed", "line", "grid" or "table", and tiles
// "line" or "grid"; "" is the usual format. The error says why a format cannot
// hold the puzzle.
func (p Puzzle) Convert(format string) (string, error) {
	switch converter, ok := p.position.(plugin.Converter); {
	case p.position == nil:
		return "", noPosition()
	case ok:
		return converter.Convert(format)
	case format != "":
		return "", message.Fail("There is only one way to write {}.", p.kind.Noun)
	}
	return p.String(), nil
}

// Layout says what to draw.
func (p Puzzle) Layout() Layout {
	if p.position == nil {
		return Layout{}
	}
	return p.position.Layout()
}

// Moves lists the longest legal move of each piece in each direction.
func (p Puzzle) Moves() []Move {
	if p.position == nil {
		return nil
	}
	return p.position.Moves()
}

// Routes lists a shortest way to each place that a piece can reach while the others
// stand still. It is nil for a puzzle whose pieces turn no corners: see [Puzzle.Moves].
func (p Puzzle) Routes() []Route {
	if router, ok := p.position.(plugin.Router); ok {
		return router.Routes()
	}
	return nil
}

// Solved reports whether the goal is reached.
func (p Puzzle) Solved() bool { return p.position != nil && p.position.Solved() }

// Play returns the position after some moves, or why one of them is illegal.
func (p Puzzle) Play(moves ...Move) (Puzzle, error) {
	if p.position == nil {
		return Puzzle{}, noPosition()
	}
	return p.at(p.position.Play(moves...))
}

// Write spells moves from this position as the Text of a [Result] does, or says
// why one of them is illegal.
func (p Puzzle) Write(moves ...Move) (string, error) {
	if _, err := p.Play(moves...); err != nil {
		return "", err
	}
	if p.kind.Write == nil {
		return "", message.Fail("There are no moves to write for {}.", p.kind.Noun)
	}
	return p.kind.Write(moves), nil
}

// Solve answers the puzzle from this position. A Puzzle has had its target and
// goal since it was made, so the options Puzzle, Target and Goal change nothing
// here: give them to [Parse].
func (p Puzzle) Solve(ctx context.Context, opts Options) Result {
	if err := p.ready(&opts); err != nil {
		return Refusal(err)
	}
	return p.solve(search.New(ctx, opts.objective(), opts.limits()), &opts)
}

// ready says what keeps a search from starting.
func (p Puzzle) ready(opts *Options) error {
	if p.position == nil {
		return noPosition()
	}
	return opts.check()
}

func (p Puzzle) solve(s *search.Search, opts *Options) Result {
	defer s.Close()
	s.Metric = p.kind.Metric(s.Metric)
	result := p.find(s, opts)
	result.Note = text.Sentences(p.note, result.Note)
	if result.Status != Solved {
		return result
	}
	if end, err := p.position.Play(result.Moves...); err != nil || !end.Solved() || result.LowerBound > result.Length() {
		return Result{Puzzle: result.Puzzle, Status: Undecided, Reason: "The answer failed its replay, which is a fault in Valet; please report this board."}
	}
	return result
}
