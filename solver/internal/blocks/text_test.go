package blocks_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"valet/solver"
)

const (
	classic = "BAAC/BAAC/DEEF/DGHF/I..J"
	small   = "A.B/C.B/C../Goal/.../.../..A"
)

func lines(rows string) string { return strings.ReplaceAll(rows, "/", "\n") + "\n" }

// readings has texts, and how each is written back.
var readings = map[string]string{
	classic:           classic,
	"Easy/" + classic: classic,
	"B A A C/B A A C/D E E F/D G H F/I _ _ J":                        classic,
	"B,A,A,C/B,A,A,C/D,E,E,F/D,G,H,F/I,,,J":                          classic,
	"BAAC/BAAC//DEEF/DGHF/I..J":                                      classic,
	"AABC/AA.C//Goal/..AA/..AA":                                      "AABC/AA.C/Goal/..AA/..AA",
	"BAAC//BAAC/DEEF/DGHF/I..J":                                      classic,
	"Title,,,,/,,,,/B,A,A,C,/B,A,A,C,/D,E,E,F,/D,G,H,F,/I,,,J,/,,,,": classic,
	"BAAC//BAAC//DEEF//DGHF//I00J":                                   classic,
	`["BAAC",/ "BAAC",/ "DEEF",/ "DGHF",/ "I..J"]`:                   classic,
	"^11^/v11v/^<>^/v22v/2..2":                                       classic,
	"2112/2112/2332/2442/4004":                                       classic,
	"[[2,1,1,2],/ [2,1,1,2],/ [2,3,3,2],/ [2,4,4,2],/ [4,0,0,4]]":    classic,
	classic + "/Goal/..../..../..../.AA./.AA.":                       classic,
	classic + "//Goal://AA../AA../..../..../....":                    classic + "/Goal/AA../AA../..../..../....",
	"Start/A.B/C.B/C../# goal/.../.../..A":                           small,
	"11^/11v/2../Goal/.../.11/.11":                                   "AAB/AAB/C../Goal/.../.AA/.AA",
	"A.B/C.B/C..//Goal/.../.../..A":                                  small,
	"A,.,B/C,.,B/C,.,.//# Goal//.,.,./.,.,./.,.,A":                   small,
	"AB/C./Goal/CA/B.":                                               "AB/C./Goal/CA/B.",
	"Puzzle: blocks/1 2/3 ./Goal/3 1/2 .":                            "Puzzle: blocks/1 2/3 ./Goal/3 1/2 .",
	"2 1 1 3/2 1 1 3/4 5 5 6/4 7 8 6/9 0 0 10":                       "Puzzle: blocks/2 1 1 3/2 1 1 3/4 5 5 6/4 7 8 6/9 . . 10/Goal/. . . ./. . . ./. . . ./. 1 1 ./. 1 1 .",
}

func TestReading(t *testing.T) {
	for text, want := range readings {
		if p, err := solver.Parse(lines(text), solver.Options{}); err != nil || p.String() != lines(want) {
			t.Errorf("%s is read as %q: %v", text, p, err)
		}
	}
}

func TestFaultsComeOnceAndNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"BAAC/BAAC/DEEF/D..F":                     "put the line Goal under the grid",
		"Puzzle: blocks/BAAC/BAAC/DEEF/D..F":      "line 2: Only a tray 4 wide and 5 tall",
		"Puzzle: blocks/BAAC/BAAC/DEEF/DGHF/B..J": "line 6, column 1: Block B is not one rectangle",
		"BAAC/BAAC/DEEF/DGHF/B..J":                "line 5, column 1: Block B is not one rectangle",
		"^11^/v11v/^<2^/v22v/2..2":                `line 3, column 2: This "<" is not part of a whole block`,
		"A.B/C.B/C./Goal/.../.../..A":             "line 3: This row has 2 cells",
		"A.B/C?B/C../Goal/.../.../..A":            "line 2",
		"A.B/C.B/C../Goal/.../..A":                "line 5: The goal has 2 rows",
		"A.B/C.B/C../Goal/.../.../..Z":            "line 7, column 3: The goal shows block Z",
		"A.B/C.B/C../Goal/.../.../.BB":            "Block B is 2×1 in the goal, but 1×2",
		"A.B/C.B/C../Goal/.../.../...":            "The goal shows no block",
		"AAB/CDB/Goal/.AA/...":                    "no empty cell",
		"11^/11v/22./Goal/2../.../...":            "Several blocks are marked 2",
		classic + "/Goal":                         "line 6: No grid follows",
		"AA......./AA......./" + strings.Repeat("........./", 6) + "Goal/AA......./AA......./": "at most 64 cells",
	} {
		var errs []error
		for _, err := range solver.ParseAll(strings.NewReader(lines(text)), solver.Options{}) {
			errs = append(errs, err)
		}
		if len(errs) != 1 || errs[0] == nil || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%s gave %q, want %q", text, errs, want)
		}
	}
}

func TestAGoalIsNeverAnsweredAsALot(t *testing.T) {
	for _, text := range []string{"BB.C/AA.C/..../....//Goal/..../..AA/..../....", "...../AA.../Bcccc/Goal/...../...AA/....."} {
		var last error
		for _, err := range solver.ParseAll(strings.NewReader(lines(text)), solver.Options{}) {
			last = err
		}
		if last == nil || !strings.Contains(last.Error(), "This goal has no tray") {
			t.Errorf("%s ends with %v", text, last)
		}
	}
}

func TestNoSlipMakesBlocksOfAnotherPuzzle(t *testing.T) {
	for _, text := range []string{
		"BB.C../D..C.E/DAAC.E/D....E/.FF.../GG....", "BBoC/oooC/AAoC/ooxx/DDxx", "BB.C/...C/AA.C/D.../D.EE",
		"****/*B.*/*B.*/AA.^/****", "1 2 3/4 5 6/7 0 8/Goal/1 2 3/4 5 6/7 8 0",
	} {
		text = lines(text)
		for i := range text {
			for _, slip := range []string{"", "A", "B", "1", ".", "\n"} {
				mistyped := text[:i] + slip + text[i+1:]
				for p, err := range solver.ParseAll(strings.NewReader(mistyped), solver.Options{}) {
					if err == nil && p.Layout().Puzzle == "blocks" {
						t.Errorf("%q is read as blocks", mistyped)
					}
				}
			}
		}
	}
}

// randomLot gives the rows of a lot, with the target across the middle.
func randomLot(random *rand.Rand) [][]byte {
	width, height := 4+random.IntN(3), 4+random.IntN(3)
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte("."), width)
	}
	copy(rows[(height-1)/2], "AA")
	for name := byte('B'); name < 'W'; name++ {
		x, y, down := random.IntN(width-1), random.IntN(height-1), random.IntN(2)
		if head, tail := &rows[y][x], &rows[y+down][x+1-down]; *head == '.' && *tail == '.' {
			*head, *tail = name, name
		}
	}
	return rows
}

// A doubled row, or two cars with one name, can make the customary tray with its square.
// That alone may be read as blocks, and only with a note.
func TestMistypedLotsStayLots(t *testing.T) {
	random, noted := rand.New(rand.NewPCG(1, 0)), 0
	for range 3000 {
		rows := randomLot(random)
		y, x := random.IntN(len(rows)-1), random.IntN(len(rows[0]))
		other, slip := rows[y+1][x], random.IntN(5)
		switch slip {
		case 0:
			rows[y][x] = other
		case 1:
			rows[y] = slices.Insert(rows[y], x, other)
		case 2:
			rows = slices.Delete(rows, y, y+1)
		case 3:
			rows = slices.Insert(rows, y, rows[y])
		}
		text := string(bytes.Join(rows, []byte("\n")))
		if slip == 4 && rows[y][x] != '.' {
			text = strings.ReplaceAll(text, string(rows[y][x]), string(other))
		}
		for p, err := range solver.ParseAll(strings.NewReader(text), solver.Options{}) {
			if tray := p.Layout(); err == nil && tray.Puzzle == "blocks" {
				if noted++; slip < 3 || tray.Width != 4 || tray.Height != 5 || !strings.Contains(p.Note(), "not as a lot") {
					t.Fatalf("%q is read as blocks, with the note %q", text, p.Note())
				}
			}
		}
	}
	if noted == 0 {
		t.Error("no slip made a square")
	}
}

func TestASquareOfWallsIsNoBlock(t *testing.T) {
	if p, err := solver.Parse(lines("Marks: wall=W/WW.B/WW.B/AA../..../CC.."), solver.Options{}); err != nil || p.Layout().Puzzle != solver.Parking {
		t.Errorf("it is read as %q: %v", p, err)
	}
}

func TestChecking(t *testing.T) {
	for answer, want := range map[string]string{
		"Ae As As Ae":                      "Right, in 1 move (4 steps), which is proven shortest.",
		"1/A right 1, A down 2, A right 1": "Right, in 1 move (4 steps), which is proven shortest.",
		"A.B/C.B/C..//..B/C.B/C.A":         "Right, in 1 move (4 steps), which is proven shortest.",
		"Ae Cn As As Ae":                   "Right, in 3 moves (5 steps), which is 2 more than the shortest, 1.",
		"Ae Ae":                            "Block A runs into block B.",
		"An":                               "Block A runs into the edge of the tray.",
		"Ae":                               "the puzzle is not solved",
		"NO":                               "Wrong: it can be solved in 1 move.",
	} {
		if v := solver.Check(t.Context(), lines(small), lines(answer), solver.Options{}); !strings.Contains(v.Message, want) {
			t.Errorf("%s is judged %q, want %q", answer, v.Message, want)
		}
	}
}

func TestFirstSlipGivesAWholeMove(t *testing.T) {
	p, _ := solver.Parse(lines(small), solver.Options{})
	slip, err := p.FirstSlip(t.Context(), []solver.Move{{Piece: "B", Dir: "w", Count: 1}, {Piece: "B", Dir: "s", Count: 1}}, solver.Options{})
	if err != nil || slip == nil {
		t.Fatal(slip, err)
	}
	if end, _ := p.Play(append([]solver.Move{slip.Better}, slip.Rest...)...); slip.Index != 0 || !end.Solved() {
		t.Errorf("the slip is %+v", slip)
	}
}

// FuzzBlocks checks that an error has a line, and that whatever is read is written so
// that it reads back.
func FuzzBlocks(f *testing.F) {
	for text := range readings {
		f.Add(lines(text), true)
	}
	f.Fuzz(func(t *testing.T, text string, asked bool) {
		var opts solver.Options
		if asked {
			opts.Puzzle = "blocks"
		}
		for p, err := range solver.ParseAll(strings.NewReader(text), opts) {
			if err != nil && solver.Refusal(err).Error.Line < 1 {
				t.Fatalf("%q has no line", err)
			}
			if p.Layout().Puzzle != "blocks" {
				continue
			}
			if again, err := solver.Parse(p.String(), solver.Options{}); err != nil || !reflect.DeepEqual(again.Layout(), p.Layout()) {
				t.Fatalf("%q reads back as %q: %v", p, again, err)
			}
		}
	})
}
