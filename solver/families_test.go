package solver_test

import (
	"cmp"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"valet/solver"
)

// The lot of the sample files that take 11 steps, and the same as car, way, row,
// column and length from 0.
const (
	jam  = "B.CC..\nB.ED.O\nXXED.O\n.FGG.O\n.F.HH.\nPPP...\n"
	cars = "XH202 BV002 CH022 DV132 EV122 FV312 GH322 HH432 OV153 PH503"
)

// listOf writes each of cars by a pattern, in which n is its name, i its number,
// w its way, f a flag that is 1 if it lies across, l its length, k "car" or
// "truck", a and b its width and height, r and c its place from 0, R and C from 1,
// and s and d its other end. Anything else stands for itself.
func listOf(pattern string) string {
	var text strings.Builder
	for i, car := range strings.Fields(cars) {
		row, col, length, across := car[2], car[3], car[4]-'0', 0
		height, width := length, byte(1)
		if car[1] == 'H' {
			height, width, across = 1, length, 1
		}
		text.WriteString(strings.NewReplacer(
			"n", car[:1], "i", strings.Fields("1 2 3 4 5 6 7 8 9 10")[i], "w", car[1:2], "f", "01"[across:across+1], "t", []string{"false", "true"}[across],
			"l", car[4:], "k", []string{2: "car", 3: "truck"}[length], "a", string('0'+width), "b", string('0'+height),
			"r", string(row), "c", string(col), "R", string(row+1), "C", string(col+1), "s", string(row+height-1), "d", string(col+width-1),
		).Replace(pattern) + "\n")
	}
	return text.String()
}

func withMarks(picture string, marks ...string) string {
	return strings.NewReplacer(marks...).Replace(picture)
}

func eachRow(picture, before, after string) string {
	return before + strings.ReplaceAll(strings.TrimSuffix(picture, "\n"), "\n", after+"\n"+before) + after + "\n"
}

// inOrder is a layout whose cars come in reading order, which moves do not keep.
func inOrder(p solver.Puzzle) solver.Layout {
	layout := p.Layout()
	if layout.Puzzle == solver.Parking {
		slices.SortFunc(layout.Pieces[1:], func(a, b solver.Piece) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	return layout
}

// shapeOf is a puzzle without its names.
func shapeOf(p solver.Puzzle) solver.Layout {
	layout := inOrder(p)
	if layout.Puzzle == solver.Parking {
		layout.Target = ""
		for i := range layout.Pieces {
			layout.Pieces[i].Name = ""
		}
	}
	return layout
}

// sameAs checks that each text is one puzzle, alone and in company, that it is
// the one that plain stands for, and that its Lines are all but those of a title.
func sameAs(t *testing.T, plain string, opts solver.Options, texts ...string) {
	t.Helper()
	want, err := solver.Parse(plain, opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		text = strings.TrimSuffix(text, "\n") + "\n"
		lines, count := strings.Count(text, "\n"), 0
		for p, err := range solver.ParseAll(strings.NewReader("Level 7\n"+text+"\n"+text+"\n"+example), solver.Options{}) {
			first, last := p.Lines()
			if count++; count <= 2 && (err != nil || !reflect.DeepEqual(shapeOf(p), shapeOf(want)) || last-first+1 != lines) {
				t.Errorf("%s\nwas read as a %s on lines %d to %d (%v):\n%v", text, p.Format(), first, last, err, p)
				count = 3
				break
			}
		}
		if count != 3 {
			t.Errorf("%s\ntwice and a lot gave %d results", text, count)
		}
	}
}

func TestFamilyOfCarLists(t *testing.T) {
	var texts []string
	for _, pattern := range []string{
		"n w r c l", "n,w,C,R,l", "n;c;r;w;l", "w l r c", "l w R C", "c r l w", "i w l C R", "i\tR\tC\tl\tw", "n l c r f", "r c l f", "f c r l",
		"n,r,c,s,d", "c r d s", "n (c, r) (d, s)", "n: r,c w l", "c r a b", "n k w R C", "('n', r, c, l, t),", "ncrw", "nrcwl", "n w r c l # HELLO",
	} {
		texts = append(texts, listOf(pattern))
	}
	for _, above := range []string{"6", "10", "9", "6\n10", "6 6", "6x6", "size: 6", "6 6\n10", "5 2", "6\n5 2", "6 10"} {
		texts = append(texts, above+"\n"+listOf("c r w l"), above+"\n"+listOf("c r l f"))
	}
	sameAs(t, jam, solver.Options{}, append(texts,
		withMarks(listOf("n w r c l"), "X", "red", "B", "blue", " H ", " horizontal ", " V ", " vertical "),
		withMarks(listOf("n,w,l,r,c"), ",H,", ",-,", ",V,", ",|,"),
		withMarks(listOf("n r c l w"), "X", "R", "H\n", "r\n", "V\n", "d\n"),
		strings.ReplaceAll(listOf("ncrw"), "\n", " "),
		"10\n"+listOf("l w r c")+"0",
		"id,x,y,direction,size\n"+listOf("n,c,r,w,l"),
		"name x y len orientation\n"+listOf("n r c l w"),
		"car,row,col,row2,col2\n"+listOf("n,r,c,s,d"),
		"row,col,length,horizontal\n"+listOf("R,C,l,t"),
		"| car | row | col | length | orientation |\n|---|---|---|---|---|\n"+listOf("| n | R | C | l | w |"),
	)...)
}

func TestFamilyOfGrids(t *testing.T) {
	boxed := func(edge, rows string) string { return edge + "\n" + rows + edge }
	open := func(rows, side, with string) string { // at the right of the third row
		lines := strings.SplitAfter(rows, "\n")
		lines[2] = strings.TrimSuffix(lines[2], side+"\n") + with + "\n"
		return strings.Join(lines, "")
	}
	sameAs(t, jam, solver.Options{},
		withMarks(jam, ".", "_"), withMarks(jam, "XX", "\x1b[1;31mXX\x1b[0m"), withMarks(jam, ".", "0"), withMarks(jam, ".", "-", "X", "r"), withMarks(jam, "X", "a"), withMarks(jam, "X", "Z"),
		withMarks(jam, "X", "r", "H", "A"), withMarks(jam, "G", "A", "X", "r"), strings.ToLower(jam), withMarks(strings.ToLower(jam), "x", "a", "p", "r", ".", "x"),
		"6 6\n"+jam, "6x6\n"+jam, "6\n10\n"+jam, open(jam, "", " -->"), open(jam, "", ">"),
		spread(jam, " ", ".", "0", "X", "1", "B", "2", "C", "3", "D", "4", "E", "5", "F", "6", "G", "7", "H", "8", "O", "9", "P", "10"),
		spread(jam, "\t", ".", "-1", "X", "0"), spread(jam, ",", ".", "-1.0", "X", "0.0"), spread(jam, " ", ".", "empty", "X", "red", "B", "blue"),
		"board = [["+spread(jam, ", ", ".", "None", "\n", "],\n         [")+"]]",
		"  1 2 3 4 5 6\n"+withMarks(eachRow(spread(jam, " "), "? ", ""), "? B . C", "1 B . C", "? B", "2 B", "? X", "3 X", "? . F G", "4 . F G", "? .", "5 .", "?", "6"),
		strings.ReplaceAll(strings.TrimSpace(jam), "\n", "/"), `["`+strings.ReplaceAll(strings.TrimSpace(jam), "\n", `", "`)+`"]`,

		boxed("+------+", eachRow(jam, "|", "|")),
		boxed("+------+", open(eachRow(withMarks(jam, ".", " ", "X", "Q"), "|", "|"), "|", "")),
		boxed("+------+", open(eachRow(withMarks(jam, ".", "-"), "|", "|"), "|", "=>")),
		boxed(" ------ ", open(eachRow(jam, "|", "|"), "", " <- exit")),
		boxed("+-------------+", open(eachRow(spread(jam, " ", ".", " "), "| ", " |"), "|", "")),
		"   012345\n"+boxed("  +------+", eachRow(jam, "  |", "|")),
		boxed("########", open(eachRow(jam, "#", "#"), "#", "")),
		"┌──────┐\n"+open(eachRow(jam, "│", "│"), "│", "→")+"└──────┘",
		"+---+---+---+---+---+---+\n"+eachRow(spread(jam, " | ", ".", " "), "| ", " |\n+---+---+---+---+---+---+"),
		eachRow(spread(jam, "|"), "|", "|"),
	)
	sameAs(t, "**^**\n*.BB*\n*.A.*\n*.A.*\n*****", solver.Options{}, "+- -+\n|.BB|\n|.Q.|\n|.Q.|\n+---+")
	sameAs(t, "*****\n*B..*\n^BAA*\n*...*\n*****", solver.Options{}, "+---+\n|B..|\n BQQ|\n|...|\n+---+")
}

func TestFamilyOfTiles(t *testing.T) {
	const line = "4 1 3 7 2 6 0 5 8"
	sameAs(t, eight, solver.Options{},
		withMarks(eight, "x", "-"), withMarks(eight, "x", "--"), withMarks(eight, "x", "9"), withMarks(eight, "x", " "), withMarks(eight, "x", "b"), withMarks(eight, "x", "*"),
		"3 3\n"+eight, "3x3\n"+eight, "3\n3\n"+eight, "3\n"+line, "3 3\n"+line, "1\n"+eight, "3 # side\n4 1 3#top\n# middle\n7 2 6\n#low\n0 5 8 // end",
		"12 "+line, line+" 6 140", "7 "+line+" 6", "1. "+line, "#12: "+line, "- "+line, "Try "+line+" next, it is easy", line+" (6 moves)", "413726058 6", "No 2 is 413726058",
		"Input: board = [[4,1,3],[7,2,6],[0,5,8]] easy", "[[4, 1, 3], [7, 2, 6], [None, 5, 8]]",
		"-------------\n| 4 | 1 | 3 |\n| 7 | 2 | 6 |\n|   | 5 | 8 |\n-------------", "|4|1|3|\n|7|2|6|\n||5|8|", "┌─┬─┬─┐\n│4│1│3│\n├─┼─┼─┤\n│7│2│6│\n├─┼─┼─┤\n│ │5│8│\n└─┴─┴─┘",
	)
	sameAs(t, "1 2\n3 4\n0 5", solver.Options{}, "3 2\n1 2\n3 4\n0 5", "2 3\n1 2\n3 4\n0 5", "3 2\n1 2 3 4 0 5")
	sameAs(t, "1 2 3\n4 5 6\n7 8 0", solver.Options{}, " 1  2  3\n 4  5  6\n 7  8")
	const winding = "1 2 3\n8 0 4\n7 6 5\n"
	sameAs(t, eight, solver.Options{Goal: "snail"},
		"# This puzzle is unsolvable\n3\n"+eight, "# This puzzle is solvable\n# by hand\n\n3\n"+eight,
		"Start\n"+eight+"\nGoal\n"+winding, "Initial state:\n"+eight+"\n\nFinal state:\n"+winding, "# start\n"+eight+"# goal\n"+winding, eight+"GOAL:\n"+winding,
		"Goal state\n"+winding+"\nStart state\n"+eight, "start = ["+line+"]\ngoal = [1,2,3,8,0,4,7,6,5]", "Start "+line+"\nGoal 1 2 3 8 0 4 7 6 5",
		"START STATE\n-----\n"+eight+"\nGOAL STATE\n-----\n"+winding, "Enter the start state:\n"+eight+"Enter the goal state:\n"+winding, "Input:\n"+eight+"\nGoal:\n"+winding,
		"3\n# this puzzle is solvable\n"+eight, "initialState: 413726058\ntarget: 123804765",
	)
}

func TestFamiliesInBatches(t *testing.T) {
	const near, list = "1 2 3 4 5 6 7 x 8\n", "X H 2 0 2\nB V 1 3 3\nC H 0 0 2\n"
	for text, want := range map[string]string{
		"2\n\n" + near + "\n" + near:                 "tiles in 1; tiles in 1",
		"3\n" + near + near + near:                   "tiles in 1; tiles in 1; tiles in 1",
		"2\nCase 1\n" + eight + "\nCase 2\n" + eight: "tiles in 6; tiles in 6",
		"4\n" + near + near + grid:                   "tiles in 1; tiles in 1; invalid at line 1; parking in 9",
		"2\n" + oneLine + oneLine:                    "parking in 9; parking in 9",
		"3\n1 2 3\n4 5 0\n":                          "invalid at line 1",
		"4 1\n7 2 6\nx 5 8\n":                        "invalid at line 1",
		"1 2 3\n4 5 0\nseven 8 6\n":                  "invalid at line 3",
		// The index 8 is also the last tile, and 9 would make ten numbers in order.
		"7 " + near + "8 " + near + "9 " + near:                          "tiles in 1; tiles in 1; tiles in 1",
		"1 2 3 4 5 6 7 8 0 A B C D E F 9":                                "invalid at line 1",
		"1 2 3 4 5 6 7 x 7\n1 2 3 4 5 6 7 x 7\n" + near:                  "invalid at line 1; invalid at line 2; tiles in 1",
		"|A A . .|\n|. . . .|\n|. . .→→\n":                               "invalid at line 3",
		"3 2 1 _\n2 6 7 1\n3 5 4 _\n":                                    "invalid at line 1",
		"B C\n}\n}\n":                                                    "invalid at line 1",
		"8 " + near:                                                      "invalid at line 1",
		"1 2 3 4 5 6 7 8 0 10 11 12 13 14 15":                            "invalid at line 1",
		near + "1 2 3 4 5 6 7 8 the easy one of the first book\n" + near: "tiles in 1; invalid at line 2; tiles in 1",
		"Start\n" + eight + "\n" + eight:                                 "tiles in 6; tiles in 6",
		"EASY\nStart\n" + eight + "Goal\n1 2 3\n4 5 6\n7 8 x":            "tiles in 6",
		eight + "\nGoal\n" + eight:                                       "tiles in 6; invalid at line 5",
		"Goal: " + near + "\n" + near + "\n" + near:                      "tiles in 0; tiles in 0",
		"Start\n" + eight + "Goal\n1 2\n3 0":                             "invalid at line 1",

		list + "\n" + list:                           "parking in 7; parking in 7",
		"3\n" + list + "3\n" + list + "0":            "parking in 7; parking in 7",
		list + "D V 4 x 2\n\n" + list:                "invalid at line 4; parking in 7",
		"D verticle 4 4 2\n" + list:                  "invalid at line 1",
		list + "D V 4\n":                             "invalid at line 4",
		"6\n7\n" + list:                              "invalid at line 1",
		"B0V\n" + listOf("ncrw"):                     "invalid at line 1",
		"1 3 2 0\n" + listOf("r c l f"):              "invalid at line 5",
		"6\n" + jam[:35]:                             "invalid at line 6",
		"*****\n*AA.^\n**.**\n*****\n*.AA^\n*****\n": "parking in 2; parking in 1",
		"Hello\nooBo\nAABo\noooo\noooo\nThanks":      "parking in 5",
	} {
		expect(t, text, want)
	}
}

func TestGuessesAreNotedBeforeSolving(t *testing.T) {
	for text, want := range map[string]string{
		jam: "", table: "", eight: "", "3\n" + eight: "", "6 6\n" + jam: "",
		withMarks(jam, "B", "o"):                                 "o were read as a car",
		withMarks(jam, ".", "x"):                                 "x were read as empty",
		withMarks(jam, "B", "x", "C", "c"):                       "x were read as walls",
		withMarks(jam, "X", "r"):                                 "Car r was taken",
		spread(jam, " ", "B", "blue"):                            `"blue" is A`,
		listOf("w l C R"):                                        "orientation,length,col,row, counted from 1 at the top left of a 6×6 lot with 10 cars, and car A must leave",
		"car,orientation,col,row,length\n" + listOf("n,w,c,r,l"): "counted from 0",
		"car,orientation,col,row,length\nX,H,1,2,2\nB,V,4,2,2":   "read as 4×4",
		"****\n*AA^\n*..*":                                       "cut short",
		oneLine[:36] + " # exit on the left":                     "Line 1 speaks of the exit",
		strings.Replace(spread(jam, ","), ".", "", 1):            "nothing in them",
		withMarks(eight, "x", "9"):                               "Tile 9 was read as the blank",
		"3 4 1 3 7 2 6 0 5 8 6":                                  "from the second on",
		"# This puzzle is solvable\n3\n" + eight:                 "snail",
		"Start: 4 1 3 7 2 6 0 5 8\nGoal: 1 2 3 4 5 6 7 0 8":      "labelled",
	} {
		p, err := solver.Parse(text, solver.Options{})
		if note := p.Note(); err != nil || !strings.Contains(note, want) || want == "" && note != "" || !strings.HasPrefix(p.Solve(ctx, solver.Options{}).Note, note) {
			t.Errorf("%q gave the note %q (%v), want %q", text, note, err, want)
		}
	}
}

func TestAnOptionThatIsNotUsedIsNoted(t *testing.T) {
	for _, c := range []struct {
		text string
		opts solver.Options
		want string
	}{
		{"Target: B\n" + eight, solver.Options{}, `The option "target" on line 1 was not used here.`},
		{"Goal: snail\n" + grid, solver.Options{}, `The option "goal" on line 1 was not used here.`},
		{"Marks: target=C\n" + table, solver.Options{}, `The option "marks" on line 1 was not used here.`},
		{"Target: F\n" + grid, solver.Options{Target: "G"}, `The option "target" on line 1 was not used here.`},
		{grid, solver.Options{Columns: "car,row,col,length,orientation"}, `The option "columns" was not used here.`},
		{eight, solver.Options{Marks: "empty=9"}, `The option "marks" was not used here.`},
		{grid, solver.Options{Goal: "next"}, `The option "goal" was not used here.`},
		{grid, solver.Options{Puzzle: solver.Parking, Target: "G", Marks: "empty=."}, ""},
		{eight, solver.Options{Puzzle: solver.Tiles, Goal: "snail"}, ""},
	} {
		if p, err := solver.Parse(c.text, c.opts); err != nil || p.Note() != c.want {
			t.Errorf("%q with %+v gave the note %q (%v), want %q", c.text, c.opts, p.Note(), err, c.want)
		}
	}
}

func TestADamagedPuzzleKeepsItsPlace(t *testing.T) {
	const near, lists = "1 2 3 4 5 6 7 x 8\n", "[[1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]]\n"
	for text, want := range map[string]string{
		oneLine + "BBoCo\n" + oneLine:                          "parking in 9; invalid at line 2; parking in 9",
		"1 " + oneLine + "\n2 BBC\n\n3 " + oneLine:             "parking in 9; invalid at line 3; parking in 9",
		oneLine + "EASY\nNo. 2\n" + oneLine:                    "parking in 9; parking in 9",
		"Board: " + near + "\nBoard: 6\n\nBoard: " + near:      "tiles in 1; invalid at line 3; tiles in 1",
		"Board: 6\n\nBoard: " + near + "\nMoves: 1\n":          "invalid at line 1; tiles in 1",
		"Goal: next\n" + near + "1 2\n" + near + near:          "invalid at line 3; tiles in 0",
		"Goal: next\n\n1 2\n\n" + near + "\n" + near + near:    "invalid at line 3; tiles in 0",
		"Start\n3 7 4\n2 5 0\n6 18\nGoal\n" + eight:            "invalid at line 4",
		"Start\n" + eight + "\nGoal\n\nStart\n" + eight:        "tiles in 6; tiles in 6",
		strings.Replace(lists, "]]", "", 1) + "\n" + lists:     "tiles in 1; tiles in 1",
		"[[1, 2, 3], [4, 5, 0], [q7, 8, 6]]":                   "invalid at line 1",
		"1 2 3\n4 5 6\n7 08":                                   "invalid at line 3",
		"1 2 3\n4 5 0\nl 8 6":                                  "invalid at line 3",
		"1 2 3\n4 5 0\nRow 3: 7 8 6":                           "tiles in 1",
		near + "Goal: " + near:                                 "tiles in 0",
		"target = [1,2,3,4,5,6,7,0,8]\nstart = " + near:        "tiles in 0",
		"Start\n1 2 3\n\n4 5 6\n7 0 8\nGoal\n" + near:          "tiles in 0",
		strings.Replace(kGrid, "6 6", "6 ?", 1) + "\n" + kGrid: "invalid at line 1; parking in 9",

		strings.Replace(kGrid, "  K\n.EEE..", "EE", 1) + "\n" + kGrid:              "invalid at line 1; parking in 9",
		"+----+\n|AAB.|\n|..B.|\n|....|\n\n+----+\n|....|\n|AA..|\n|....|\n+----+": "invalid at line 2; parking in 3",
		"4 1 3\n7 2 6\n\n  5 8": "tiles in 6",

		withMarks(listOf("n k w R C"), "C car H 1", "C car H71"):                           "invalid at line 3",
		withMarks(listOf("('n', r, c, l, t),"), "'C', 0, 2, 2, true),", ""):                "invalid at line 3",
		"6 6\n" + withMarks(listOf("c r w l"), "3 1 V 2", "3 1"):                           "invalid at line 5",
		"Level 3\nA\tA\t\tC\nD\t\t\tC\t\tE\nD\tX\tX\tC\nD\t\t\t\t\tF\n\tG\tG\t\t\tF\nH\tH": "invalid at line 3",
		"Level 3\nA\tA\t\tC\nD\t\t\tC\t\tE\nD\tX\tX\tC\t\tE\nD\t\t\t\t\tE\n\tF\tF\nG\tG":   "parking in 9",
		"car,orientation,col,row,length\nred,H,1,3,2\n,2\nblue,V,4,2,3":                    "invalid at line 3",
		"Card 4 - Easy\n" + listOf("n w r c l"):                                            "parking in 11",
		table + "Card 4 - Easy\n" + eight:                                                  "parking in 9; tiles in 6",
		listOf("n w r c l") + "Test 2 of 2\n" + listOf("n w r c l"):                        "parking in 11; parking in 11",
		eight + listOf("n w r c l"):                                                        "tiles in 6; parking in 11",
		"[['" + spread(grid, "', '", "\n", "'],\n ['") + "']]\n\n1 2/3 0":                  "parking in 9; tiles in 0",
	} {
		expect(t, text, want)
	}
}

func TestRefusalsComeOnceAndNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"BAAC\nBAAC\nDEEF\nD..F":                                "Klotski",
		"2 1 1 3\n2 1 1 3\n4 5 5 6\n4 0 0 6":                    "Klotski",
		oneLine[:36] + " C0 B4":                                 "fuel",
		listOf("n w r c l") + "Z H 0 5 1":                       "line 11: Car Z covers one cell",
		"X H 2 2 2\nB V 0 4 2":                                  "car,orientation,col,row,length, and another if they are car,orientation,row,col,length",
		"; lot 1\n(define (problem p)\n\n(:init (at a 1 2))\n)": "line 2: This is PDDL",
		"{\n \"cars\": [\n  [1, 2, 2, 0]\n ]\n}":                "line 1: This is JSON",
		"2 0 3 1\n1 3 2 0\n0 2 3 1":                             "equally well as a car list and as a tile line",
	} {
		var errs []string
		for _, err := range solver.ParseAll(strings.NewReader(text), solver.Options{}) {
			if err == nil {
				t.Fatalf("%q was read", text)
			}
			errs = append(errs, err.Error())
		}
		if len(errs) != 1 || !strings.Contains(errs[0], want) {
			t.Errorf("%q gave %q, want %q", text, errs, want)
		}
	}
	if _, err := solver.Parse(oneLine, solver.Options{Puzzle: solver.Tiles}); err == nil || !strings.Contains(err.Error(), "looks like a parking lot") {
		t.Errorf("a lot read as tiles gave %v", err)
	}
}

// A reader that fails after a text stands for a pipe that stays open: the puzzle
// must come before any attempt to read on, and stopping there must make none.
func TestACompletePuzzleNeedsNoMoreInput(t *testing.T) {
	for _, text := range []string{
		oneLine, "4 1 3/7 2 6/0 5 8\n", example + "\n", "*****\n*AA.^\n*...*\n**.**\n\n", grid + "\n", kGrid + "\n", eight + "\n", "3\n" + eight + "\n", "1 2\n3 0\n\n", "413726058\n\n",
		listOf("n w r c l") + "\n", "+------+\n" + eachRow(jam, "|", "|") + "+------+\n\n", "Start\n" + eight + "\nGoal\n" + eight + "\n", "1 2 3 4 y 6 7 8 x\n\n",
		"[[4,1,3],[7,2,6],[0,5,8]]\n", "4 1 3\n7 2 6\n  5 8\n\n", "|4|1|3|\n|7|2|6|\n| |5|8|\n-------\n\n", "3 2\n5 0\n1 4\n2 3\n\n",
		"[['" + spread(grid, "', '", "\n", "'],\n ['") + "']]\n\n",
	} {
		waited := false
		input := io.MultiReader(strings.NewReader(text), readerFunc(func([]byte) (int, error) { waited = true; return 0, io.EOF }))
		var fault error
		for _, err := range solver.ParseAll(iotest.HalfReader(input), solver.Options{}) {
			fault = err
			break
		}
		if waited {
			t.Errorf("%q waited for more (%v)", text, fault)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(buffer []byte) (int, error) { return read(buffer) }

func TestLinesLeaveOutASharedCount(t *testing.T) {
	for text, want := range map[string][]int{
		"2\n" + floor + "Case 2\n" + floor:      {2, 6, 8, 12},
		"1\n" + floor:                           {1, 6},
		"2\n\n" + eight + "\n" + eight:          {3, 5, 7, 9},
		"3\n" + eight + eight:                   {2, 4, 5, 7},
		"Start\n" + eight:                       {2, 4},
		"Title\n" + example[:32] + "\n" + kGrid: {2, 5, 7, 15},
	} {
		var got []int
		for p, err := range solver.ParseAll(strings.NewReader(text), solver.Options{}) {
			first, last := p.Lines()
			if err != nil && !strings.HasPrefix(text, "Title") {
				t.Error(err)
			}
			got = append(got, first, last)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q is on lines %v, want %v", text, got, want)
		}
	}
}
