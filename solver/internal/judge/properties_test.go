package judge_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver"
)

// styles write move number i, by a piece, in a direction, so far.
var styles = map[string][]string{
	solver.Parking: {
		"%[2]s%.1[3]s%[4]d ", "%[2]s %[3]s %[4]d\n", "%[2]s,%[3]s,%[4]d\n", "%[1]d. %[2]s-%[3]s (%[4]d)\n", "('%[2]s', '%[3]s', %[4]d), ",
		"Step %[1]d: move car %[2]s %[4]d cells %[3]s\n", "Move %[2]s %[3]s by %[4]d; ", "%[1]d) %[2]s goes %[3]s %[4]d, cost: 7\n",
		"{car: %[2]s, dir: %[3]s, steps: %[4]d}\n", "%[2]s %[3]s %[4]d moves\n", "%[3]s %[2]s %[4]d\n", "%[1]d: %[2]s %[4]d %[3]s\n",
	},
	solver.Tiles: {
		"%[2]s %[3]s\n", "%[1]d. Slide tile %[2]s %[3]s\n", "(%[2]s, '%[3]s'), ", "%[2]s%.1[3]s ", "Move %[1]d: %[2]s\n", "Step %[1]d: %[2]s\n",
		"%[2]s, ", "%[2]s ", "%[2]s -> ",
	},
}

var directionWords = map[string]string{"n": "up", "s": "down", "w": "left", "e": "right"}

// trial is a puzzle and a shortest answer to it.
type trial struct {
	*rand.Rand
	solver.Puzzle
	own solver.Result
}

func (tr trial) pick(choices ...string) string { return choices[tr.IntN(len(choices))] }

// write writes moves in a style, among some remarks.
func (tr trial) write(style string, moves []solver.Move) string {
	answer := tr.pick("", "Solution: ", "Solved in 7 moves\n", "Nodes: 41\n\nPath:\n", "An optimal plan:\n")
	for i, m := range moves {
		answer += fmt.Sprintf(style, i+1, m.Piece, cmp.Or(directionWords[m.Dir], m.Dir), m.Count)
	}
	return answer + tr.pick("", "\nTotal moves: 7", "\nDone in 0.5 s\n", "\nNodes left: 0")
}

// spoil leaves a move out, or adds one that cannot be played.
func (tr trial) spoil() []solver.Move {
	moves := slices.Clone(tr.own.Moves)
	for {
		at, bad := tr.IntN(len(moves)+1), moves[tr.IntN(len(moves))]
		switch tr.IntN(5) {
		case 0:
			at = tr.IntN(len(moves) - 1) // without its last step, an answer may stop at the edge
			return slices.Delete(moves, at, at+1)
		case 1:
			bad.Piece = tr.pick("Z", "q", "9", "ZZ", "77")
		case 2:
			bad.Dir = tr.pick("dwon", "x", "sideways", "?")
		case 3:
			bad.Count = 9
		}
		// The target may drive right out, and a tile's number is a move by itself.
		before, _ := tr.Play(moves[:at]...)
		isFree := slices.ContainsFunc(before.Moves(), func(m solver.Move) bool { return m.Piece == bad.Piece })
		if _, err := before.Play(bad); err != nil && bad.Piece != tr.Layout().Target && (tr.own.Puzzle == solver.Parking || !isFree) {
			return slices.Insert(moves, at, bad)
		}
	}
}

func trials(t *testing.T) (all []trial) {
	rng := rand.New(rand.NewPCG(1, 2))
	lot := answerFile(t, "lot.txt")
	digitsAndSmall := strings.NewReplacer("O", "1", "C", "i", "D", "e", "E", "2", "B", "a", "X", "A").Replace(lot)
	boards := []string{lot, digitsAndSmall, framed, table, eight, "5 1 3 4 2 0 7 8 9 6 10 12 13 14 11 15", "2 3 4 1 5 x 7 6 8", "8 1 3 4 0 2 7 6 5"}
	for _, board := range boards {
		p, err := solver.Parse(board, solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, trial{rng, p, p.Solve(t.Context(), solver.Options{Metric: solver.Slides})})
	}
	return all
}

func passes(v solver.Verdict) bool { return v.Status == solver.Shortest || v.Status == solver.Longer }

func TestRightAnswersPassInEveryStyleAndSpoiltOnesInNone(t *testing.T) {
	for _, tr := range trials(t) {
		check := tr.Checker(solver.Options{Metric: solver.Slides})
		for _, style := range styles[tr.own.Puzzle] {
			for range 8 {
				if right := tr.write(style, tr.own.Moves); check(t.Context(), right).Status != solver.Shortest {
					t.Errorf("%q: %s", right, check(t.Context(), right).Message)
				}
				if wrong := tr.write(style, tr.spoil()); passes(check(t.Context(), wrong)) {
					t.Errorf("%q passes", wrong)
				}
			}
		}
	}
}

func TestBoardsPassUnlessOneIsLeftOut(t *testing.T) {
	for _, tr := range trials(t) {
		if strings.HasPrefix(tr.String(), "car,") {
			continue // a table is not a drawing
		}
		check := tr.Checker(solver.Options{Metric: solver.Slides})
		boards := []string{tr.String()}
		for i := range tr.own.Moves {
			next, _ := tr.Play(tr.own.Moves[:i+1]...)
			boards = append(boards, next.String())
		}
		for _, between := range []string{"", "\n", "\nNext board\n"} {
			if v := check(t.Context(), strings.Join(boards, between)); v.Status != solver.Shortest {
				t.Errorf("%s%s", strings.Join(boards, between), v.Message)
			}
			gone := 1 + tr.IntN(len(boards)-2)
			if wrong := strings.Join(slices.Delete(slices.Clone(boards), gone, gone+1), between); passes(check(t.Context(), wrong)) {
				t.Errorf("this passes:\n%s", wrong)
			}
		}
	}
}

// AD is a car here, and not A going down.
func TestNamesThatHoldADirection(t *testing.T) {
	const lot = "car,orientation,col,row,length\nX,H,1,2,2\nAD,V,3,2,2\nA,V,4,3,2\nB,H,4,6,3\n"
	for _, answer := range []string{"AD,1\nX,4", "AD,2\nAD,-1\nX,4", "AD 1 down\nX 4 right", "AD down, X right 4", "ADs Xe4"} {
		if v := solver.Check(t.Context(), lot, answer, solver.Options{}); !passes(v) {
			t.Errorf("%q: %s", answer, v.Message)
		}
	}
}

// Answers that nothing parts are cut where each puzzle is solved, however long they are.
func TestAnswersStraightAfterOneAnother(t *testing.T) {
	answers := strings.Repeat("u\nd\n", 40) + "u\nu\nr\nd\nd\nr\n" + strings.Repeat("Be\nBw\n", 40) + "Cs\nAe3\n" + "u\nu\nr\nd\nd\nr\n"
	expectVerdicts(t, notation{eight + "\n" + framed + "\n" + eight, answers, []string{"longer", "longer", "shortest"}}, solver.Options{})
}
