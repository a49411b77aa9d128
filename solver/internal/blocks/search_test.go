package blocks

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver/internal/blocks/tray"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

const (
	classic = "BAAC/BAAC/DEEF/DGHF/I..J"
	wide    = "AABBCD/AAEECD/FF..GG/HIJKLM/HINOLM/Goal/....../....../....../....AA/....AA"
)

func read(t testing.TB, rows string) *tray.Tray {
	t.Helper()
	for found := range text.Read(text.NewSource(strings.NewReader(strings.ReplaceAll(rows, "/", "\n"))), []text.Kind[plugin.Position]{Kind.Reading()}, nil) {
		if found.Err != nil {
			t.Fatal(found.Err)
		}
		return found.Puzzle.(position).Tray
	}
	return nil
}

func solveWithin(t testing.TB, start *tray.Tray, metric string, limits search.Limits) puzzle.Result {
	s := search.New(t.Context(), search.Objective{Metric: metric}, limits)
	defer s.Close()
	return solve(start, s)
}

// plainSearch knows nothing of the engine or of tray's rules. It tells every block from
// every other, and gives -1 for no answer, and false if there are too many positions.
func plainSearch(t *tray.Tray, metric string) (fewest int, ok bool) {
	const most = 600
	fits := func(at []byte, i int) bool {
		a, cell := t.Blocks[i], puzzle.Cell{Row: int(int8(at[2*i])), Col: int(int8(at[2*i+1]))}
		for j, b := range t.Blocks {
			row, col := int(at[2*j]), int(at[2*j+1])
			if j != i && cell.Row < row+b.Height && row < cell.Row+a.Height && cell.Col < col+b.Width && col < cell.Col+a.Width {
				return false
			}
		}
		return cell.Inside(t.Width-a.Width+1, t.Height-a.Height+1)
	}
	var start, goal []byte
	for _, b := range t.Blocks {
		if start = append(start, byte(b.Row), byte(b.Col)); b.Home != nil {
			goal = append(goal, byte(b.Home.Row), byte(b.Home.Col))
		}
	}
	depth := map[string]int{string(start): 0}
	for queue := []string{string(start)}; len(queue) > 0; queue = queue[1:] {
		if strings.HasPrefix(queue[0], string(goal)) || len(depth) > most {
			return depth[queue[0]], len(depth) <= most
		}
		for i := range t.Blocks {
			places := []string{queue[0]}
			for n := 0; n < len(places) && (n == 0 || metric == puzzle.Moves); n++ {
				for dir := range 4 {
					at := []byte(places[n])
					if at[2*i+dir/2] += byte(dir%2*2 - 1); fits(at, i) && !slices.Contains(places, string(at)) {
						places = append(places, string(at))
					}
				}
			}
			for _, place := range places {
				if _, seen := depth[place]; !seen {
					depth[place], queue = depth[queue[0]]+1, append(queue, place)
				}
			}
		}
	}
	return -1, true
}

// randomTray is crowded, and has from one to all of its blocks in the goal. Their homes
// are where some random moves take them, or else one home is anywhere.
func randomTray(random *rand.Rand) *tray.Tray {
	sizes := [][2]int{{3, 3}, {4, 3}, {4, 4}, {4, 5}, {2, 7}, {6, 5}, {6, 6}, {8, 8}, {32, 2}, {2, 32}}
	size := sizes[random.IntN(len(sizes))]
	layout, empty := puzzle.Layout{Width: size[0], Height: size[1]}, 1+random.IntN(4)
	var t *tray.Tray
	for tries, left := 0, size[0]*size[1]; tries < 400 && left > empty; tries++ {
		longest := 3 - tries/150
		block := puzzle.Piece{Cell: puzzle.Cell{Row: random.IntN(size[1]), Col: random.IntN(size[0])}, Width: 1 + random.IntN(longest), Height: 1 + random.IntN(longest)}
		block.Home = &block.Cell
		more := layout
		more.Pieces = append(more.Pieces, block)
		if drawn, err := tray.Draw(more); err == nil {
			t, layout, left = drawn, more, left-block.Width*block.Height
		}
	}
	end := t
	for range 30 {
		if moves := end.Moves(); moves != nil {
			end, _ = end.Play(moves[random.IntN(len(moves))])
		}
	}
	layout = t.Layout()
	named := []int{1, 1, 2, len(t.Blocks)}[random.IntN(4)]
	for i := range layout.Pieces {
		if layout.Pieces[i].Home = nil; i < named {
			layout.Pieces[i].Home = &end.Blocks[i].Cell
		}
	}
	if first := &layout.Pieces[0]; named == 1 {
		first.Home = &puzzle.Cell{Row: random.IntN(t.Height - first.Height + 1), Col: (t.Width - first.Width) / 2}
	}
	t, _ = tray.Draw(layout)
	return t
}

func TestAgainstPlainSearch(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(1, 0)), map[puzzle.Status]int{}
	for range 150 {
		start := randomTray(random)
		if again := read(t, position{start}.String()); string(again.Layout().AppendJSON(nil)) != string(start.Layout().AppendJSON(nil)) {
			t.Fatalf("%s reads back as %s", position{start}, position{again})
		}
		for _, metric := range Kind.Metrics {
			want, ok := plainSearch(start, metric)
			if !ok {
				break
			}
			r := solveWithin(t, start, metric, search.Limits{})
			counts[r.Status]++
			if want < 0 && r.Status == puzzle.Unsolvable {
				continue
			}
			if end, err := start.Play(r.Moves...); err != nil || !end.Solved() || !r.Optimal || r.Length() != want {
				t.Fatalf("%s takes %d %s, but the result is %+v (%v)", position{start}, want, metric, r, err)
			}
			checkReasons(t, start, r)
		}
	}
	if counts[puzzle.Solved] < 60 || counts[puzzle.Unsolvable] < 30 {
		t.Errorf("too few trays were compared: %v", counts)
	}
}

// checkReasons replays an explained answer, and checks what each reason claims.
func checkReasons(t *testing.T, start *tray.Tray, plain puzzle.Result) {
	t.Helper()
	r := Kind.Explain(position{start}, plain)
	swept, at := make([]tray.Cells, len(r.Moves)), start
	for i, move := range r.Moves {
		swept[i] = at.Swept(at.Blocks[at.Find(move.Piece)], move)
		at, _ = at.Play(move)
	}
	if len(r.Why) != len(r.Moves) {
		t.Fatalf("%s has %d reasons for %d moves", position{start}, len(r.Why), len(r.Moves))
	}
	for i, why := range r.Why {
		if stage := r.Stages[why.Stage]; i < stage.From || i >= stage.To || why.Text == "" || why.Hint.Text == "" {
			t.Errorf("%s: move %d has %+v in %+v", position{start}, i, why, stage)
		}
		if why.Ghost == nil {
			continue
		}
		needed := slices.ContainsFunc(why.Cells, func(c puzzle.Cell) bool { return swept[why.For]>>start.Index(c)&1 == 1 })
		if user := r.Moves[why.For].Piece; why.For <= i || user == r.Moves[i].Piece || user != why.Ghost.Name || !needed {
			t.Errorf("%s: move %d is not for %+v", position{start}, i, why)
		}
	}
}

// These are large enough for the table to forget its older layers, and to grow.
func TestKnownLengths(t *testing.T) {
	for _, c := range []struct {
		rows, metric string
		fewest       int
	}{{classic, puzzle.Moves, 81}, {classic, puzzle.Steps, 116}, {wide, puzzle.Moves, 48}} {
		start := read(t, c.rows)
		r := solveWithin(t, start, c.metric, search.Limits{})
		if end, err := start.Play(r.Moves...); err != nil || !end.Solved() || !r.Optimal || r.Length() != c.fewest {
			t.Errorf("%s takes %d %s, not %d (%v)", c.rows, c.fewest, c.metric, r.Length(), err)
		}
		checkReasons(t, start, r)
	}
	if r := solveWithin(t, read(t, "BAAC/BAAC/DEFG/DEHG/I..J"), puzzle.Moves, search.Limits{}); r.Text != "NO" {
		t.Errorf("a layout with no answer gave %+v", r)
	}
}

func TestAStepWaitsUntilItIsNeeded(t *testing.T) {
	r := solveWithin(t, read(t, "UFFI/UFFR/UPTT/.KE./Goal/..../..../..../...P"), puzzle.Steps, search.Limits{})
	if last := r.Moves[len(r.Moves)-1]; last != (puzzle.Move{Piece: "P", Dir: "e", Count: 2}) {
		t.Errorf("P's last two steps are apart in %v", r.Moves)
	}
}

func TestBlocksGoNoFurtherThanTheyMust(t *testing.T) {
	if r := solveWithin(t, read(t, "B..C/BDDC/AAE./AAF./G.F."), puzzle.Moves, search.Limits{}); r.Steps != 4 {
		t.Errorf("three moves take %d steps: %v", r.Steps, r.Moves)
	}
}

func TestLimitsNeverSayNo(t *testing.T) {
	for limit, limits := range map[puzzle.Limit]search.Limits{
		puzzle.LimitWork: {Work: 1_000_000}, puzzle.LimitMemory: {Memory: search.NewMemory(300_000)},
	} {
		r := solveWithin(t, read(t, wide), puzzle.Moves, limits)
		if r.Status != puzzle.Undecided || r.Limit != limit || !strings.HasPrefix(r.Reason, "No answer has fewer than ") {
			t.Errorf("at the %s limit: %+v", limit, r)
		}
	}
}

func TestRoutesGoRoundCorners(t *testing.T) {
	var got []string
	for _, route := range read(t, "A.B/C.B/C../Goal/.../.../..A").RoutesOf(0) {
		got = append(got, fmt.Sprint(route.To, route.Moves))
	}
	want := []string{"{0 1} [{A e 1}]", "{1 1} [{A e 1} {A s 1}]", "{2 1} [{A e 1} {A s 2}]", "{2 2} [{A e 1} {A s 2} {A e 1}]"}
	if !slices.Equal(got, want) {
		t.Errorf("the routes are %q", got)
	}
}

func BenchmarkSolve(b *testing.B) {
	for name, rows := range map[string]string{"classic": classic, "6x5": wide} {
		b.Run(name, func(b *testing.B) {
			for start := read(b, rows); b.Loop(); {
				solveWithin(b, start, puzzle.Moves, search.Limits{})
			}
		})
	}
}
