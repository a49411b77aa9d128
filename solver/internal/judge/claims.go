package judge

import (
	"cmp"
	"slices"
	"strings"

	"valet/solver/puzzle"
)

// phrases are what a line may say in place of moves, without their fillers and with "not"
// for each negation.
var phrases = func() map[string]kind {
	phrases := map[string]kind{}
	for k, list := range map[kind]string{
		claim: "unsolvable,unsolveable,insolvable,insoluble,impossible solve,impossible reach,not possible solve,not possible reach," +
			"not solvable,not solveable,not possible,not reachable,not solve,not be solved,not reach,not be reached," +
			"no solution,no solutions,no path,no answer,no way,no way out,no way solve,no way reach,no solution be," +
			"no possible solution,no possible solutions,no solution possible," +
			"not solution,solution not,solution not be,solution not possible,path not," +
			"tidak ada solusi,tidak solusi,solusi tidak,tidak dapat diselesaikan,无解",
		alreadySolved: "already,already solved,0 moves,0 steps,solved 0 moves,solved 0 steps,solution 0 moves,solution 0 steps,no moves needed,no moves required",
		doubtful:      "invalid,undecided", // Valet's own, for a puzzle of a batch that it has no answer to
	} {
		for phrase := range strings.SplitSeq(list, ",") {
			phrases[phrase] = k
		}
	}
	return phrases
}()

var (
	// fillers add nothing to a phrase: "Sorry, there is no solution for this puzzle".
	fillers = vocabularyOf(`sorry oops unfortunately the this that given initial input there it s a any is was has have for to in
		can could does isn doesn couldn puzzle board lot game problem state configuration goal valid
		find found exists exist available yang ditemukan`)
	// negations include the end of "can't".
	negations = map[string]string{"cannot": "not", "t": "not", "unable": "not"}
	// denials say "no solution" only alone, or after a label for the answer.
	denials = vocabularyOf("no none null nil false failure impossible infeasible unreachable")
	// statusLabels are labels for the answer, as answerLabels and countLabels are.
	statusLabels = vocabularyOf("solvable status cost depth goal")
	// gaveUpWords in a label show that the program gave up.
	gaveUpWords = vocabularyOf("not limit timeout timed memory panic exception gave cutoff aborted max maximum")
)

// phraseOf says which phrase some words are, or gives blank.
func phraseOf(words []word) kind {
	const longest = 20
	said := make([]string, 0, longest)
	for _, w := range words[:min(len(words), longest)] {
		if !fillers.has(w) {
			said = append(said, cmp.Or(negations[w.lower()], w.lower()))
		}
	}
	return phrases[strings.Join(said, " ")]
}

// statementOf recognises a line that says something in place of moves, and gives
// the words that say it. For any other line it gives blank.
func (r *Reader) statementOf(l *line, s sentence) (kind, []word) {
	named := last(s.label)
	ofAnswer := len(s.label) == 0 || named.isNumber() || some(s.label, (answerLabels|countLabels|statusLabels).has)
	k, holds := phraseOf(s.said), true
	switch {
	case k == doubtful:
	case r.Move == nil:
		return r.outcomeOf(s)
	case k == claim, isDenial(s.said) && ofAnswer && !s.isStep:
		k, holds = claim, !some(s.label, gaveUpWords.has)
	case len(s.said) == 0: // "Solution:", "[]" or "2."
		k, holds = alreadySolved, r.startsSolved && ofAnswer && len(s.tail) == 0 && strings.Trim(l.Text, " -=*+|_") != ""
	default:
		k, holds = alreadySolved, r.startsSolved && (k == alreadySolved || ofAnswer && len(s.said) == 1 && s.said[0].text == "0")
	}
	if !holds {
		return blank, nil
	}
	return k, s.said
}

// isDenial recognises "None", "-1" and "It is impossible".
func isDenial(words []word) bool {
	w := last(words)
	return denials.has(w) && all(words[:len(words)-1], fillers.has) || len(words) == 1 && w.text == "1" && w.negative()
}

// outcomeOf takes a line that has a word of an outcome as a claim, for the caller
// to compare. For a puzzle that could not be read, any line with no label is one.
func (r *Reader) outcomeOf(s sentence) (kind, []word) {
	words := s.words
	if answerLabels.has(last(s.label)) {
		words = s.said
	}
	marks := func(w word) bool { return slices.Contains(r.Outcome, w.lower()) }
	if some(words, marks) || phraseOf(words) == claim || r.Outcome == nil && len(words) > 0 && !words[0].endsLabel() {
		return claim, words
	}
	return remark, nil
}

// judgeClaims judges an answer in words, which must not have moves as well.
func (r *Reader) judgeClaims(claims, entries []*entry) (a Answer) {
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
	a.Claim, a.Ignored = strings.Join(said, " "), listIgnored(ignored)
	return a
}
