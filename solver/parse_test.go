package solver_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"valet/solver"
)

const (
	example = "*******\n*AAAC ^\n*   C *\n*BB C *\n*     *\n*******\n"
	grid    = "AA.C..\nD..C.E\nDXXC.E\nD....E\n.FF...\nGG....\n"
	oneLine = "BBoCooDooCoEDAACoEDooooEoFFoxoGGoooo\n"
	kGrid   = "6 6\n6\n  K\n.EEE..\n......\nCCC...\n..P.F.\nA.P.FG\nADDD.G\n"
	table   = "car,orientation,col,row,length\nA,H,1,1,2\nC,V,4,1,3\nD,V,1,2,3\nE,V,6,2,3\nX,H,2,3,2\nF,H,2,5,2\nAB,H,1,6,2\n"
	eight   = "4 1 3\n7 2 6\nx 5 8\n"
	floor   = "6 3\n2 1\n1 2 E\n5 2 N\n1 F 9\n"
)

var samples = map[string]string{
	example: "parking in 4", grid: "parking in 9", oneLine: "parking in 9", kGrid: "parking in 9", table: "parking in 9",
	eight: "tiles in 6", "4 1 3 7 2 6 x 5 8\n": "tiles in 6", floor: "Robot 1 crashes into robot 2", "1\n" + floor: "Robot 1 crashes into robot 2",
}

// outcomes tells the results of an input in the words of expected.tsv.
func outcomes(input io.Reader, opts solver.Options) string {
	var all []string
	for r := range solver.SolveAll(context.Background(), input, opts) {
		switch r.Status {
		case solver.Invalid:
			all = append(all, fmt.Sprint("invalid at line ", r.Error.Line))
		case solver.Solved:
			all = append(all, fmt.Sprint(r.Puzzle, " in ", r.Steps))
		default:
			all = append(all, r.Text)
		}
	}
	return strings.Join(all, "; ")
}

func expect(t *testing.T, text, want string) {
	t.Helper()
	if got := outcomes(strings.NewReader(text), solver.Options{}); got != want {
		_, err := solver.Parse(text, solver.Options{})
		t.Errorf("%.300q gave %q (%v), want %q", text, got, err, want)
	}
}

func TestSampleFiles(t *testing.T) {
	list, err := os.ReadFile("testdata/inputs/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		text, err := os.ReadFile("testdata/inputs/" + fields[0])
		var opts solver.Options
		if name, value, ok := strings.Cut(fields[1], " "); ok {
			err = errors.Join(err, opts.Set(name[2:], value))
		}
		if err != nil {
			t.Fatal(err)
		}
		got := outcomes(iotest.OneByteReader(strings.NewReader(string(text))), opts)
		if fields[2] == "invalid" || fields[2] == "refused" {
			got, fields[2] = strings.TrimRight(got, "0123456789"), "invalid at line "
		}
		if got != fields[2] {
			t.Errorf("%s gave %q, want %q", fields[0], got, fields[2])
		}
	}
}

func inUTF16(text string, high int) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		var pair [2]byte
		pair[high], pair[1-high] = byte(unit>>8), byte(unit)
		out = append(out, pair[:]...)
	}
	return string(out)
}

func TestEveryFormatSurvivesEveryDisguise(t *testing.T) {
	replace := func(old, with string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, with) }
	}
	around := func(before, after string) func(string) string {
		return func(text string) string { return before + text + after }
	}
	eachLine := func(before, after string) func(string) string {
		return func(text string) string {
			return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
		}
	}
	for name, disguise := range map[string]func(string) string{
		"CRLF": replace("\n", "\r\n"), "CR": replace("\n", "\r"), "doubled lines": replace("\n", "\n\n"), "CR CR LF": replace("\n", "\r\r\n"),
		"no-break spaces": replace(" ", "\u00a0"), "Latin-1": replace(" ", "\xa0"), "zero width": eachLine("\u200b", "\u2060"),
		"autocorrected dots": replace("...", "…"),
		"byte-order mark":    around("\ufeff", ""), "empty lines": around("\n \n\t\n", "\n\n"), "empty rows": around(";;;\n", ";;;\n,,\n"),
		"fence": around("Here it is:\n\n```text\n", "```\nThanks!\n"), "comment": around("# 3 * 4 ^ 5\n// AA..BB\n", ""),
		"title": around("Level 3 (tricky)\n", ""), "word": around("Puzzle\n", ""), "long word": around("Intermediate\n", ""),
		"heading": around("BOARD 12\n========\n", ""), "Latin-1 title": around("R\xe4tsel 7\n", ""), "title row": around("Board 1;;;;\n", ""),
		"indented": eachLine("    ", ""), "tab-indented": eachLine("\t", ""), "trailing blanks": eachLine("", "  "), "trailing tab": eachLine("", "\t"),
		"quoted lines": eachLine(`"`, `"`), "padded rows": eachLine("", ";;"),
		"no last newline": strings.TrimSpace, "end-of-file mark": around("", "\x1a"),
		"UTF-16LE":        func(text string) string { return inUTF16("\ufeff"+text, 1) },
		"UTF-16BE":        func(text string) string { return inUTF16("\ufeffLevel 🚗\n"+text, 0) },
		"UTF-16, no mark": func(text string) string { return inUTF16(text, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			for text, want := range samples {
				expect(t, disguise(text), want)
				expect(t, disguise(text+"\n"+text), want+"; "+want)
			}
		})
	}
}

func TestAnyTwoFormatsInARow(t *testing.T) {
	for first, firstWant := range samples {
		for second, secondWant := range samples {
			expect(t, first+"\n"+second, firstWant+"; "+secondWant)
			expect(t, first+"Next one\n"+second, firstWant+"; "+secondWant)
		}
		if first != kGrid {
			expect(t, first+first, firstWant+"; "+firstWant)
		}
	}
}

// spread writes each character of a picture as a cell of its own.
func spread(picture, between string, cells ...string) string {
	var out []string
	for row := range strings.Lines(picture) {
		out = append(out, strings.Join(strings.Split(strings.TrimSuffix(row, "\n"), ""), between))
	}
	return strings.NewReplacer(cells...).Replace(strings.Join(out, "\n"))
}

func TestSpellings(t *testing.T) {
	wide := strings.Repeat(strings.Repeat(".", 16)+"\n", 7)
	for text, want := range map[string]string{
		spread(example, "\t", " ", ""): "parking in 4",
		spread(example, ";", " ", ""):  "parking in 4",
		spread(example, " "):           "parking in 4",
		strings.TrimLeft(strings.ReplaceAll("\n"+example, "\n", "\n  "), " \n"): "parking in 4",
		"*****\n*AA.^\n*****\n*BB.*\n*****\n":                                   "parking in 2",
		"*****\n*BB.*\n*****\n*****\n*AA.^\n*****\n":                            "parking in 2",
		"******\n*AAB.^\n*..B.*\n*** **\n":                                      "parking in 4",
		"***B**\n*AAB.^\n*....*\n***.**\n":                                      "parking in 5",
		"******\n*AAB.^\n*..B.*\n BB..*\n******\n":                              "invalid at line 4",
		"******\n*AAB.^\n*..B.*\n*.CC. \n******\n":                              "parking in 5",
		"*^*\n*.*\n*A*\n*A*\n***\n":                                             "parking in 2",
		"*******\n*AAAC ^\n*   C *\n*BB C *\n":                                  "invalid at line 4",
		"*******\n*AAAC ^\n*   C *\n*BB C *\n\n" + example:                      "invalid at line 4; parking in 4",
		"***?***\n*AAAC ^\n*   C *\n*BB C *\n*     *\n*******\n":                "invalid at line 1",
		"*******\n*AAAC ^\n* C *  \n*BB C *\n*     *\n*******\n":                "invalid at line 3",

		spread(grid, ","): "parking in 9",
		eachRow(spread(grid, `";"`, ".", ""), `"`, `"`):                 "parking in 9",
		"[['" + spread(grid, "', '", "\n", "'],\n ['") + "']]":          "parking in 9",
		"\t\t\t\n\tX\tX\tB\n\t\t\tB\n\t\t\t\n\t\t\t\n":                  "invalid at line 1",
		",,,\nX,X,,B\n,,,B\n,,,\n":                                      "parking in 4",
		"1122\nXX.3\n...3\n....\n":                                      "parking in 4",
		wide + "XX" + strings.Repeat(".", 14) + "\n" + wide + wide[:17]: "parking in 15",
		"AA?C..\n" + grid[7:]:                                           "invalid at line 1",
		"AA.C.\n" + grid[7:]:                                            "invalid at line 1",
		"AA C  \n" + grid[7:]:                                           "invalid at line 1",
		"03 " + oneLine[:36] + " 77\n#" + oneLine:                       "parking in 9; parking in 9",
		"Card 3: " + oneLine:                                            "parking in 9",
		oneLine + oneLine[1:] + oneLine:                                 "parking in 9; invalid at line 2; parking in 9",
		oneLine + "?" + oneLine[1:] + oneLine:                           "parking in 9; invalid at line 2; parking in 9",
		"2 4\n2\nPP.BK\n...B\n":                                         "NO",
		"4 3\n1\nPP.BK\n...B\n....\n":                                   "parking in 4",
		"3 4\n1\nPP.BK\n...B\n":                                         "invalid at line 4",
		"3 4\n1\nPP.B\n.K.B\n....\n":                                    "invalid at line 4",
		",length,row,col,orientation,car\n0,2.0,1,1,h,X\n1,2,1,3,V,B\n2,3,3,1,H,C\nTotal,3\n": "NO",
		strings.Replace(table, "D,V,1", "D,Q,1", 1) + "\n" + table:                            "invalid at line 4; parking in 9",

		table + "Z,verticle,3,1,2":            "invalid at line 9",
		table + "Z,vertical,3,,":              "invalid at line 9",
		table + "Z,V":                         "invalid at line 9",
		table + "Total,,19,21,17\n" + example: "parking in 9; parking in 4",
		table + eight:                         "parking in 9; tiles in 6",
		oneLine + oneLine[:36] + " # hardest\nIs it " + oneLine[:36] + " (9 moves)": "parking in 9; parking in 9; parking in 9",
		oneLine[:36] + " " + oneLine:                                                         "invalid at line 1",
		"intermediate_level_three.txt\nResponsibilities\n" + oneLine:                         "parking in 9",
		oneLine[1:] + "\n" + grid:                                                            "invalid at line 1; parking in 9",
		"BBEEFD\n......\n...G..\nAA.G..\n...x..\n......":                                     "invalid at line 1",
		strings.Repeat("...B....\nAA.B....\n........\n........\n\n", 2):                      "parking in 9; parking in 9",
		"....XX..........\n" + wide[17:] + "AA" + wide[2:] + wide[:34]:                       "parking in 15",
		wide + "AA" + wide[2:] + "B" + wide[1:34]:                                            "invalid at line 15",
		kGrid[:len(kGrid)-2] + "\n\n" + oneLine + oneLine:                                    "invalid at line 9; parking in 9; parking in 9",
		kGrid[:len(kGrid)-7] + "\n" + grid:                                                   "invalid at line 8; parking in 9",
		"1.\n" + grid + "\n#2\n" + kGrid + "\nNo. 3\n6x6\n" + grid + "\n12x12\nQ4\n" + eight: "parking in 9; parking in 9; parking in 9; tiles in 6",
		"2\n" + floor + "\n" + example:                                                       "Robot 1 crashes into robot 2; invalid at line 1; parking in 4",
		floor[:len(floor)-3] + "\n\n4 1 3 7 2 6 x 5 8":                                       "invalid at line 5; tiles in 6",
		strings.Repeat("\n", 2000) + "1 2 3 \x00\n\n" + eight:                                "invalid at line 2001; tiles in 6",

		"(4, 1, 3, 7, 2, 6, 0, 5, 8)":                                    "tiles in 6",
		"start = [[4,1,3],[7,2,6],['x',5,8]]":                            "tiles in 6",
		"[\n [\n  4,\n  1,\n  3\n ],\n [7,2,6],\n [0,5,8]\n]":            "tiles in 6",
		"413/726/x58\n\n413\n726\n_58":                                   "tiles in 6; tiles in 6",
		"3\n" + eight:                                                    "tiles in 6",
		"1 2 3\n4 5 0\n\n1 2\n0 3":                                       "tiles in 0; tiles in 1",
		"1 2 3\n\n4 5 0\n\n7 8 6\n":                                      "tiles in 1",
		"1 2 3\n4 5 0\n7 8 8\n":                                          "invalid at line 3",
		"1 2 3\n4 5\n7 8 6\n\n" + eight:                                  "invalid at line 2; tiles in 6",
		"1 2 3 0\n5 6 7 4\n":                                             "tiles in 1",
		"1 2 3 0\n1 2 0 3\n":                                             "tiles in 0; tiles in 1",
		"1 2 3 4 5 6 7 8 x\n1 2 3 4 y 6 7 8 x\n1 2 3\n1 2 3 4 5 6 7 x 8": "tiles in 0; invalid at line 2; invalid at line 3; tiles in 1",
		"[1,2,3,4,5,6,7,8,0\n1 2 3 4 5 6 7 x 8":                          "tiles in 0; tiles in 1",
		"4\t1\t3\n7\t2\t6\n\t5\t8\n\n;1;2;3\n;4;5;6\n;7;8;\n\n1,,3\n4,2,5\n7,8,6": "tiles in 6; tiles in 0; tiles in 3",
		"1,2,3\n4,5\n7,8,6":                                               "invalid at line 2",
		"Saved 25 12 2026\n" + eight + "Total 11 8 17":                    "tiles in 6",
		"Export\t\t\n" + spread(grid, "\t", ".", "", "\n", "\t\n") + "\t": "parking in 9",
		"6 6\n6\n" + spread(kGrid[6:], "\t", " ", ""):                     "parking in 9",
		"4 1 ?\n7 2 6\nx 5 8\n":                                           "invalid at line 1",

		"2 6 3 1 1 1 2 e 1 f 1 6 3 1 1 1 2 W 1 F 1":        "OK; Robot 1 crashes into the wall",
		"3\n" + floor + "6 3\n1 2\n1 2 E\n1 F 1\n" + floor: "Robot 1 crashes into robot 2; invalid at line 10; Robot 1 crashes into robot 2",
		"2\n6 3\n1 1\n1 2 Q\n1 F 1\n" + floor:              "invalid at line 4; Robot 1 crashes into robot 2",
		"2\n6 3\n1 1\n1 2 E\n1 F 1\n1 F 9\n" + floor:       "invalid at line 6; Robot 1 crashes into robot 2",
		"2\n" + floor: "Robot 1 crashes into robot 2; invalid at line 1",
		"1000000000 1\n2 1\n1 1 E\n1000000000 1 E\n1 F 999999999": "Robot 1 crashes into robot 2",
	} {
		expect(t, text, want)
	}
}

func TestAssumptionsAreNoted(t *testing.T) {
	for text, want := range map[string]string{
		grid[:35]: "read as 6 wide and 5 high",
		"\t\t\tC\n\t\t\tC\nA\tA\t\tC\n\t\nD\tD\n":   "dots in its empty cells",
		strings.Replace(kGrid, "\n6\n", "\n2\n", 1): "announces 2 other cars",
		"812043765": "snail",
	} {
		if r := solver.Solve(ctx, text, solver.Options{}); !strings.Contains(r.Note, want) {
			t.Errorf("%q gave %+v, want a note with %q", text, r, want)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"******\n*AA.B^\n******":             "line 2, column 5: Car B covers one cell",
		"  ******\n\u200b  *AA.é^\n  ******": `line 2, column 8: "é" has no meaning here`,
		"******\n*AA.\x1b^\n******":          `line 2, column 5: "<U+001B>" has no meaning`,
		"*******\n*AAAC ^\n* C *\n*******":   "line 3: This row is 5 characters wide but the lot is 7; if spaces were lost in copying, use dots",
		"BB..\nCC..\n....\n....":             "line 1: It is not clear which car must leave",
		"1 2 3 4 5 5 7 8 x":                  "line 1, column 11: There is more than one tile 5, and no tile 6.",
		"1 2 3 4 5 6 7 x 9":                  `line 1, column 17: Tile "9" is too high`,
		"6 3\n1 1\n1 4 E\n1 F 1":             `line 3, column 3: "4" is out of range: Y on this floor must be at least 1 and at most 3.`,
		eight + "\n" + eight:                 "line 5: A second puzzle begins here; solve takes one, and solveAll",
		"\n\nhello there":                    "line 3: There are only words here",
		"":                                   "line 1: There is no puzzle here",
		"\x89PNG\r\n\x1a\n\x00\x00":          "line 1: This is not text.",
	} {
		if _, err := solver.Parse(text, solver.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
