package solver

import (
	"context"
	"slices"
	"strings"

	"valet/solver/internal/judge"
	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Check judges an answer to a text that holds one puzzle.
func Check(ctx context.Context, board, answer string, opts Options) Verdict {
	p, err := parseOne(board, opts, "check takes one")
	if err != nil {
		return unreadable(err)
	}
	return p.Check(ctx, answer, opts)
}

// Check plays an answer from this position, and compares it with its own.
func (p Puzzle) Check(ctx context.Context, answer string, opts Options) Verdict {
	return p.Checker(opts)(ctx, answer)
}

// Checker gives [Puzzle.Check] as a function that solves the puzzle only once,
// however many answers it judges. Calls of that function must not overlap.
func (p Puzzle) Checker(opts Options) func(ctx context.Context, answer string) Verdict {
	only := []*question{newQuestion(p, p.ready(&opts), 0, opts)}
	return func(ctx context.Context, answer string) Verdict { return mark(ctx, only, answer)[0] }
}

// CheckAll judges texts of answers, such as those of a class, against the same
// puzzles, and solves each puzzle once. For each text it gives a verdict for
// each puzzle, in the order of [ParseAll]. With too few answers, the verdicts
// without one have an error with [puzzle.CodeMissingAnswer]. With too many, one
// more verdict follows, with [puzzle.CodeExtraAnswer].
func CheckAll(ctx context.Context, boards string, answers []string, opts Options) [][]Verdict {
	var questions []*question
	for p, err := range ParseAll(strings.NewReader(boards), opts) {
		questions = append(questions, newQuestion(p, err, len(questions), opts))
	}
	verdicts := make([][]Verdict, len(answers))
	for i, answer := range answers {
		verdicts[i] = mark(ctx, questions, answer)
	}
	return verdicts
}

func unreadable(err error) Verdict {
	return Verdict{Status: Unreadable, Message: err.Error(), Error: message.AsError(err)}
}

// question is a puzzle whose answers are to be judged.
type question struct {
	puzzle Puzzle
	err    error // if there is none
	opts   Options
	reader *judge.Reader
	own    map[string]*Result // by metric, once it has been needed
}

func newQuestion(p Puzzle, err error, index int, opts Options) *question {
	if err != nil {
		return &question{err: err, reader: new(judge.Reader)}
	}
	if report := opts.OnProgress; report != nil {
		opts.OnProgress = func(progress Progress) {
			progress.Index = index
			report(progress)
		}
	}
	reader := judge.NewReader(p.kind.Judging, p.kind.Metrics, p.position, opts.Finish, p.boardReader(opts))
	return &question{p, nil, opts, reader, map[string]*Result{}}
}

// boardReader reads the boards that an answer to this puzzle shows, in this
// puzzle's formats alone.
func (p Puzzle) boardReader(opts Options) judge.BoardReader {
	opts.Puzzle, opts.Target, opts.Goal = p.kind.Name, p.Layout().Target, ""
	own, flags := []text.Kind[plugin.Position]{p.kind.Reading()}, opts.settings().ByName()
	return func(board string) (only plugin.Position) {
		for found := range text.Read(text.NewSource(strings.NewReader(board)), own, flags) {
			if found.Err != nil || only != nil {
				return nil
			}
			only = found.Puzzle
		}
		return only
	}
}

func (q *question) solve(ctx context.Context, metric string) *Result {
	if q.own[metric] == nil {
		opts := q.opts
		opts.Metric, opts.Explain, opts.ByRows = metric, false, false
		q.own[metric] = new(q.puzzle.Solve(ctx, opts))
	}
	return q.own[metric]
}

// mark judges one text of answers.
func mark(ctx context.Context, questions []*question, answer string) (verdicts []Verdict) {
	readers := make([]*judge.Reader, len(questions))
	for i, q := range questions {
		readers[i] = q.reader
	}
	decoded, err := Decode(strings.NewReader(answer))
	answers, extra := judge.Read(decoded, readers)
	if err != nil {
		answers = judge.Refuse(err, len(readers))
	}
	for i, q := range questions {
		verdicts = append(verdicts, q.verdict(ctx, &answers[i]))
	}
	// Of puzzles that cannot be read, not even the number is known.
	if extra != nil && !slices.ContainsFunc(questions, func(q *question) bool { return q.err != nil }) {
		verdicts = append(verdicts, Verdict{Status: Wrong, Message: extra.Message, Error: extra})
	}
	return verdicts
}

func (q *question) verdict(ctx context.Context, a *judge.Answer) Verdict {
	if q.err != nil {
		return unreadable(q.err)
	}
	kind := q.puzzle.kind
	v := Verdict{
		Metric: kind.Metric(q.opts.Metric), Moves: a.Moves, Steps: puzzle.Length(a.Moves, Steps), Slides: puzzle.Length(a.Moves, Slides),
		Move: a.Illegal, Error: a.Fault, Ignored: a.Ignored,
	}
	switch {
	case kind.Move == nil || a.Claim != "" && a.Fault == nil:
		q.judgeClaim(ctx, a, &v)
	case a.Fault != nil && a.Fault.Code == "":
		v.Status, v.Message = Illegal, message.Text("Move {} is illegal. {}", len(v.Moves)+1, a.Fault.Message)
	case a.Fault != nil && (a.Fault.Code == puzzle.CodeEmptyAnswer || a.Fault.Code == puzzle.CodeMissingAnswer):
		v.Status, v.Message = Unfinished, a.Fault.Message
	case a.Fault != nil && a.Fault.Code == puzzle.CodeUnreadableAnswer:
		v.Status, v.Message = Illegal, "The answer cannot be read. "+a.Fault.Message
	case a.Fault != nil:
		v.Status, v.Message = Illegal, a.Fault.Message
	case !a.Solves:
		v.Status, v.Message = Unfinished, "Every move is legal, but the puzzle is not solved at the end."
		if last, ok := judge.LastMove(a.End); ok && kind.StopsShort != nil {
			v.Message = "Every move is legal, but " + kind.StopsShort(last) + "."
		}
	default:
		q.compare(ctx, &v)
	}
	return v
}

// judgeClaim judges an answer that is a statement, and not moves.
func (q *question) judgeClaim(ctx context.Context, a *judge.Answer, v *Verdict) {
	own := q.solve(ctx, v.Metric)
	v.Expected = own
	switch {
	case own.Status == Undecided:
		v.Status, v.Message = Unsettled, "Valet could not settle this puzzle. "+own.Reason
	case own.Status == Unsolvable:
		v.Status, v.Message = Shortest, "Right: there is no answer. "+own.Reason
	case own.Status == Solved:
		v.Best, v.LowerBound = own.Length(), own.LowerBound
		v.Status, v.Message = Wrong, "Wrong: it can be solved in "+q.counted(v.Best, v.Metric)+"."
	case a.Claim == strings.ToLower(own.Text): // even if it runs over several lines
		v.Status, v.Message, v.Error = Shortest, "Right: "+own.Text+".", nil
	case a.Fault != nil:
		v.Status, v.Message = Wrong, a.Fault.Message+` The outcome is "`+own.Text+`".`
	default:
		v.Status, v.Message = Wrong, `Wrong: the outcome is "`+own.Text+`".`
	}
}

// compare grades a right answer by Valet's own.
func (q *question) compare(ctx context.Context, v *Verdict) {
	own := q.solve(ctx, v.Metric)
	v.Best, v.LowerBound = own.Length(), own.LowerBound
	length := v.Length()
	right, also := "Right, in "+q.counted(length, v.Metric), ""
	for _, other := range q.puzzle.kind.Metrics {
		if other == v.Metric {
			continue
		}
		n := puzzle.Length(v.Moves, other)
		right += " (" + q.counted(n, other) + ")"
		// A second search is worth it only if the first was easy, and leaves the question open.
		if own.Optimal && length > v.Best && n <= puzzle.Length(own.Moves, other) && n == q.solve(ctx, other).LowerBound {
			also = " Counted in " + q.unit(other) + "s, it is shortest."
		}
	}
	switch {
	case own.Status == Solved && length == own.LowerBound:
		v.Status, v.Message = Shortest, right+", which is proven shortest."
	case own.Status == Solved && length > v.Best && own.Optimal:
		v.Status, v.Message = Longer, message.Text("{}, which is {} more than the shortest, {}.{}", right, length-v.Best, v.Best, also)
	case own.Status == Solved && length > v.Best:
		v.Status, v.Message = Longer, message.Text("{}, but {} are enough, and perhaps fewer.", right, v.Best)
	default:
		v.Status, v.Message = Unproven, right+". Valet found nothing shorter, but has not proven that there is none."
	}
}

func (q *question) counted(n int, metric string) string { return message.Count(n, q.unit(metric)) }

// unit is the player's word for what a metric counts. That is a move, but for
// steps in a puzzle that can be counted in two ways.
func (q *question) unit(metric string) string {
	if metric == Steps && len(q.puzzle.kind.Metrics) > 1 {
		return "step"
	}
	return "move"
}
