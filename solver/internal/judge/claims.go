package judge

import (
	"slices"
	"strings"

	"valet/solver/puzzle"
)

// phrases are what a line may say in place of moves, without its padding.
var phrases = func() map[string]kind {
	phrases := map[string]kind{}
	for k, list := range map[kind]string{
		claim: "unsolvable,unsolveable,insolvable,insoluble,not solvable,isn t solvable,not possible,impossible to solve," +
			"no solution,no solutions,no path,no answer,no way,no way out,no possible solution,no valid solution,no solution possible," +
			"no solution could be,solution not,path not,solution does not,does not have solution,could not find solution," +
			"cannot be solved,can t be solved,can not be solved,could not be solved,cannot solve,can t solve," +
			"goal unreachable,goal not reachable,goal cannot be reached," +
			"tidak ada solusi,tidak ditemukan solusi,solusi tidak ditemukan,tidak ada solusi ditemukan,无解",
		nothing:  "already solved,0 moves,0 steps,solved in 0 moves,solved in 0 steps,no moves needed",
		doubtful: "invalid,undecided", // Valet's own, for a puzzle of a batch that it has no answer to
	} {
		for phrase := range strings.SplitSeq(list, ",") {
			phrases[phrase] = k
		}
	}
	return phrases
}()

var (
	// padding adds nothing to a phrase: "Sorry, there is no solution for this puzzle".
	padding = vocabularyOf(`sorry the this that given initial input there it a is was has for
		puzzle board lot game problem state configuration found exists exist available yang`)
	// denials say "no solution" only alone, or after a label for the answer.
	denials = vocabularyOf("no none null nil false failure impossible infeasible unreachable")
	// verdicts are such labels, besides titles and tallies.
	verdicts = vocabularyOf("solvable status cost depth goal")
	// excuses in a label show that the program gave up.
	excuses = vocabularyOf("not limit timeout timed memory panic exception")
)

// phraseOf says which phrase some words are, or gives blank.
func phraseOf(words []word) kind {
	const longest = 20
	var said []string
	for _, w := range words[:min(len(words), longest)] {
		if !padding.has(w) {
			said = append(said, w.lower)
		}
	}
	return phrases[strings.Join(said, " ")]
}

// claimOf recognises a line that says something in place of moves. The words
// are the entry's label and its own.
func (r *Reader) claimOf(e *entry, words []word) (k kind, ok bool) {
	said, named := e.words, last(e.label)
	ofAnswer := len(e.label) == 0 || named.isNumber() ||
		some(e.label, func(w word) bool { return titles.has(w) || tallies.has(w) || verdicts.has(w) })
	switch k = phraseOf(said); {
	case k == doubtful:
		return k, true
	case r.Move == nil:
		return r.outcomeOf(e, words), true
	case k == claim, isDenial(said) && ofAnswer:
		return claim, !some(e.label, excuses.has) && (named.endsLabel() || len(e.label) == 0)
	case len(said) == 0: // "Solution:", "[]" or "2."
		return nothing, r.needsNoMove() && ofAnswer && len(e.tail) == 0 && strings.Trim(e.line.Text, " -=*+|_") != ""
	}
	return nothing, r.needsNoMove() && (k == nothing || ofAnswer && len(said) == 1 && said[0].text == "0")
}

// isDenial recognises "None", "-1" and "It is impossible".
func isDenial(words []word) bool {
	w := last(words)
	return denials.has(w) && all(words[:len(words)-1], padding.has) || len(words) == 1 && w.text == "1" && w.negative()
}

// outcomeOf takes a line that has a word of an outcome as a claim, for the caller
// to compare. For a puzzle that could not be read, any line with no label is one.
func (r *Reader) outcomeOf(e *entry, words []word) kind {
	if !titles.has(last(e.label)) {
		e.words = words
	}
	marks := func(w word) bool { return slices.Contains(r.Outcome, w.lower) }
	if some(e.words, marks) || phraseOf(e.words) == claim || r.Outcome == nil && len(e.words) > 0 && !e.words[0].endsLabel() {
		return claim
	}
	return remark
}

// followClaims judges an answer in words, which must not have moves as well.
func (r *Reader) followClaims(claims, entries []*entry) (a Answer) {
	var ignored []span
	var said []string
	for _, e := range entries {
		switch {
		case e.kind == claim:
			said = append(said, strings.Fields(strings.ToLower(e.span(e.words).text))...)
		case e.kind == board && r.shows(r.start, e):
		case e.kind > claim:
			return Answer{Fault: claims[0].whole().unreadable("It says {}, but line {} may have a move.", e.line.Number)}
		default:
			ignored = append(ignored, e.whole())
		}
	}
	// A program may say "no solution" twice over, in other words.
	if len(claims) > 1 && (r.Move == nil || claims[0].line.Text == claims[1].line.Text) {
		a.Fault = claims[1].line.fail(puzzle.CodeExtraAnswer, "This is a second answer to one puzzle.")
	}
	if r.Move == nil {
		a.Outcome = strings.Join(said, " ")
	}
	a.Impossible, a.Ignored = r.Move != nil && a.Fault == nil, list(ignored)
	return a
}
