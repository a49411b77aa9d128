package solver

import (
	"valet/solver/internal/message"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
)

// find runs the search that the options ask for.
func (p Puzzle) find(s *search.Search, opts *Options) Result {
	if opts.Explain && s.OnProgress != nil {
		s.OnProgress = p.explaining(s.OnProgress)
	}
	var result Result
	if opts.ByRows && p.kind.ByRows != nil {
		result = p.kind.ByRows(p.position, s)
	} else {
		result = p.position.Solve(s)
	}
	if opts.Explain {
		return p.explain(result)
	}
	return result
}

// explain adds the reasons for an answer's moves, or a note that there are none.
func (p Puzzle) explain(result Result) Result {
	switch {
	case p.kind.Explain == nil:
		result.Note = text.Sentences(result.Note, message.Text("Valet has no reasons to give for the moves of {}.", p.kind.Noun))
	case result.Status == Solved:
		result = p.kind.Explain(p.position, result)
	}
	return result
}

// explaining wraps a progress callback, so that the best answer that it gets has its
// reasons.
func (p Puzzle) explaining(report func(Progress)) func(Progress) {
	var plain, explained *Result
	return func(progress Progress) {
		if progress.Best != plain {
			plain, explained = progress.Best, new(p.explain(*progress.Best))
		}
		progress.Best = explained
		report(progress)
	}
}
