package parking

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/puzzle"
)

// mustExplain explains an answer, and holds each reason to a replay by the rules.
func mustExplain(t *testing.T, l *lot.Lot, answer puzzle.Result) puzzle.Result {
	t.Helper()
	r := explained(position{l}, answer)
	replay(t, l, r.Moves)
	fail := func(i int, fault string) {
		t.Helper()
		t.Fatalf("move %d of %v %s in\n%v", i, r.Moves, fault, format.Write(l))
	}
	if r.Steps > answer.Steps || r.Slides > answer.Slides || len(r.Why) != len(r.Moves) {
		fail(0, "begins a longer answer, or one that lacks reasons")
	}
	// covered has the moving car's cells at each step of each move, from where it stood.
	var covered [][]puzzle.Piece
	for at, i := l, 0; i < len(r.Moves); i++ {
		move, car := r.Moves[i], l.Find(r.Moves[i].Piece)
		covered = append(covered, []puzzle.Piece{at.Cars[car]})
		for range move.Count {
			at, _ = at.Play(puzzle.Move{Piece: move.Piece, Dir: move.Dir, Count: 1})
			covered[i] = append(covered[i], at.Cars[car])
		}
	}
	touches := func(i int, cell puzzle.Cell) bool {
		return slices.ContainsFunc(covered[i], func(car puzzle.Piece) bool { return lot.Covers(car, cell) })
	}
	for i, why := range r.Why {
		if stage := r.Stages[why.Stage]; i < stage.From || i >= stage.To || why.Hint.Text == "" || strings.Join(why.Parts, "") != why.Text {
			fail(i, "is outside its stage, or lacks words")
		}
		if i == len(r.Why)-1 {
			break
		}
		j := why.For
		if j <= i || r.Moves[j].Piece == r.Moves[i].Piece || len(why.Cells) == 0 || *why.Ghost != covered[j][r.Moves[j].Count] || !slices.Contains(why.Parts, r.Moves[j].Piece) {
			fail(i, "is for no later move of another car")
		}
		for _, cell := range why.Cells {
			for k := i; k <= j; k++ {
				if touches(k, cell) != (k == i || k == j) {
					fail(i, "does not free a cell for the move that it names")
				}
			}
			if inWay := lot.Covers(covered[i][0], cell); inWay != (strings.Contains(why.Text, " room") || strings.Contains(why.Text, "out of")) {
				fail(i, "has the wrong words")
			}
		}
	}
	return r
}

func TestReasonsAreTrueOfShortestAnswers(t *testing.T) {
	for _, k := range knownLots() {
		if k.length != noAnswer {
			if r := mustExplain(t, k.Lot, portfolio.Solve(k.Lot, newSearch(k.metric, 0))); !r.Optimal || r.Length() != k.length {
				t.Fatalf("the explained answer takes %d %s, not %d, in\n%v", r.Length(), k.metric, k.length, k)
			}
		}
	}
}

// wandering is an answer that begins with random moves.
func wandering(l *lot.Lot, random *rand.Rand, count int) puzzle.Result {
	var moves []puzzle.Move
	for ; count > 0 && !l.Solved(); count-- {
		legal := l.Moves()
		move := legal[random.IntN(len(legal))]
		move.Count = 1 + random.IntN(move.Count)
		l, _ = l.Play(move)
		moves = append(moves, move)
	}
	s := newSearch(puzzle.Slides, 0)
	s.Quick = true
	return portfolio.Solved(append(moves, portfolio.Solve(l, s).Moves...), puzzle.Slides)
}

func TestReasonsAreTrueOfWanderingAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(*lotSeed, 23))
	for _, k := range knownLots() {
		if k.length > 0 {
			mustExplain(t, k.Lot, wandering(k.Lot, random, 30))
		}
	}
}

func TestExplanationReadsAsAPersonWouldGiveIt(t *testing.T) {
	l := mustRead(t, "********\n*......*\n*......*\n*..AAB.^\n*.CCDB.*\n*..EDB.*\n*..EDFF*\n********")
	r := mustExplain(t, l, portfolio.Solve(l, newSearch(puzzle.Slides, 0)))
	var got strings.Builder
	for i, why := range r.Why {
		if stage := r.Stages[why.Stage]; stage.From == i {
			got.WriteString("\n" + stage.Text + " / " + why.Hint.Text)
		}
		got.WriteString("\n" + r.Moves[i].Piece + r.Moves[i].Dir + " " + why.Text)
	}
	// F both clears B's way and gets past D; the first is why it moves.
	const want = `
Get B to the bottom, out of A's way / B has to get out of A's way; it needs the bottom row.
Aw Makes room for D to go up.
Dn Makes room for F to go left, though it blocks A for now.
Cw Makes room for E to go up.
En Makes room for F to go left.
Fw Makes room for B to go down.
Bs Gets out of A's way to the exit.
Clear the way and drive A out / Find a car that can get out of A's way.
Ds Gets out of A's way to the exit.
Ae Drives out.`
	if got.String() != want {
		t.Errorf("got%s", got.String())
	}
}

func TestAnAimIsInPlainSightAndHoldsUntilItIsReached(t *testing.T) {
	l := mustRead(t, "********\n*BBBC..*\n*..DCEE*\n*AADC..^\n*F..GGH*\n*F.IJJH*\n*F.I...*\n********")
	r := mustExplain(t, l, portfolio.Solve(l, newSearch(puzzle.Slides, 0)))
	for i, want := range []string{
		"C has to get out of A's way; it needs the bottom row.",
		"C still needs the bottom row; move a car that is in its way.",
		"C still needs the bottom row; move a car that is in its way.",
		"Find a car that can get out of A's way.",
	} {
		if got := r.Why[i].Hint.Text; got != want {
			t.Errorf("hint %d is %q, not %q", i, got, want)
		}
	}
	if got := r.Why[3].Text; got != "Gets out of A's way, and lets B go right." {
		t.Errorf("the reason for C's move is %q", got)
	}
}

func TestAStageSaysThatItsCarComesBack(t *testing.T) {
	l := mustRead(t, "********\n*..BBBC*\n*..D..C*\n*AADE..^\n*..FE..*\n*..F..G*\n*..F..G*\n********")
	r := mustExplain(t, l, portfolio.Solve(l, newSearch(puzzle.Slides, 0)))
	if got := r.Stages[0].Text; got != "Get C back to the top, out of A's way" {
		t.Errorf("the first stage is %q", got)
	}
}

func BenchmarkExplain(b *testing.B) {
	for _, side := range []int{12, 16} {
		random := rand.New(rand.NewPCG(1, 1))
		l := fullLot(random, side, side, 0, 0.6)
		answer := wandering(l, random, 10_000)
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			var r puzzle.Result
			for b.Loop() {
				r = explained(position{l}, answer)
			}
			b.ReportMetric(float64(answer.Slides), "slides-before")
			b.ReportMetric(float64(r.Slides), "slides-after")
		})
	}
}
