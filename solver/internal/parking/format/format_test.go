package format_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"valet/solver/internal/parking/format"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/internal/text/texttest"
	"valet/solver/puzzle"
)

func kind() text.Kind[*lot.Lot] {
	return text.Kind[*lot.Lot]{Formats: format.All, Options: format.Options, Advice: format.Advice}
}

// shape draws a lot with @ for its target, and - or | for its other cars.
func shape(l *lot.Lot) string {
	var names []string
	for i, car := range l.Cars {
		names = append(names, car.Name, map[bool]string{true: "-", false: "|"}[lot.Across(car)])
		if i == 0 {
			names[1] = "@"
		}
	}
	return strings.NewReplacer(names...).Replace(format.Write(l))
}

func randomLot(random *rand.Rand) *lot.Lot {
	cars := []puzzle.Piece{{Name: "A", Cell: puzzle.Cell{Row: 2, Col: random.IntN(3)}, Width: 2, Height: 1}}
	build := func(cars []puzzle.Piece) *lot.Lot {
		l, _ := lot.New(puzzle.Layout{Width: 6, Height: 6, Exit: &puzzle.Cell{Row: 2, Col: 6}, Target: "A", Pieces: cars})
		return l
	}
	for len(cars) < 9 {
		sides := [2]int{1, 1}
		sides[random.IntN(2)] = 2 + random.IntN(2)
		car := puzzle.Piece{Name: string(rune('A' + len(cars))), Cell: puzzle.Cell{Row: random.IntN(6), Col: random.IntN(6)}, Width: sides[0], Height: sides[1]}
		if more := append(cars, car); (car.Row != 2 || car.Height > 1) && build(more) != nil { //nolint:gocritic // the car is kept only if it fits
			cars = more
		}
	}
	return build(cars)
}

func TestDamageStaysInItsLot(t *testing.T) {
	written := func(to string) func(*rand.Rand) string {
		return func(random *rand.Rand) string {
			s, err := format.Convert(randomLot(random), to)
			if err != nil {
				t.Fatal(err)
			}
			return s
		}
	}
	list := func(random *rand.Rand) (s string) {
		for _, car := range randomLot(random).Cars {
			s += fmt.Sprintln(strings.Replace(car.Name, "A", "X", 1), car.Col, car.Row, map[bool]string{true: "H", false: "V"}[lot.Across(car)], lot.Length(car))
		}
		return s
	}
	for name, write := range map[string]func(*rand.Rand) string{"framed": written("framed"), "grid": written("grid"), "table": written("table"), "list": list} {
		t.Run(name, func(t *testing.T) { texttest.CheckDamage(t, kind, shape, "\n", write) })
	}
	t.Run("line", func(t *testing.T) { texttest.CheckDamage(t, kind, shape, "", written("line")) })
}

func TestDescribedLots(t *testing.T) {
	const want = "******\n*....*\n*@@|.^\n*..|.*\n*--..*\n******\n"
	for _, input := range []string{
		"Target: Q\n....\nQQB.\n..B.\nAA..",
		"Marks: target=@\n....\n@@B.\n..B.\nAA..",
		"Marks: target=*, empty=~\n~~~~\n**B~\n~~B~\nAA~~",
		"Marks: target=9,empty=1\n1 1 1 1\n9 9 0 1\n1 1 0 1\n2 2 1 1",
		"Marks: exit=E\n....\nQQB.E\n..B.\nCC..",
		"Marks: exit=!,target=@\n######\n#    #\n#@@B !\n#  B #\n#AA  #\n######",
		"Marks: wall=1,exit=2,empty=0,target=-1\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 -1 -1 3 0 2\n1 0 0 3 0 1\n1 7 7 0 0 1\n1 1 1 1 1 1",
		"Marks: target=$\n....$$B...B.CC..",
		"Marks: target=$\n+----+\n|    |\n|$$B  \n|  B |\n|CC  |\n+----+",
		"Columns: other,row,col,width,height\n4\n7 1 0 2 1\n7 1 2 1 2\n7 3 0 2 1",
		"Columns: car, orientation, row, col, length\n4\nAuto;Lage;Zeile;Spalte;Länge\nX;H;2;1;2\nB;V;2;3;2\nC;H;4;1;2",
		"Columns: row,col,length,vertical,target\n4\n3 0 2 0 0\n1 2 2 1 0\n1 0 2 0 1",
		"4\ncar,orientation,row,col,length,target\nX,H,4,1,2,\nB,V,2,3,2,\nC,H,2,1,2,x",
	} {
		found := texttest.Read(kind(), input, nil)
		if len(found) != 1 || found[0].Err != nil || shape(found[0].Puzzle) != want || found[0].First != 1 {
			t.Errorf("%s\ngave %+v", input, found)
		}
	}
}

func TestWhatIsNotUnderstoodIsSaid(t *testing.T) {
	const grid, cars = "....\nAAB.\n..B.\nCC..\n", "X H 2 0 2\nB V 1 3 3\nC H 0 0 2\n"
	for input, want := range map[string]string{
		"The exit is on the left\n" + grid:                    "Line 1 speaks of the exit",
		grid + "Target car is C":                              "Line 5 speaks of the target",
		"# exit at the top\n" + cars:                          "Line 1 speaks of the exit",
		"....\nAAB.\nXXB.\n....":                              "Car A was taken",
		"....\n@@B.\n..B.\nCC..":                              `"Marks: target=@"`,
		"Marks: colour=red\n" + grid:                          "line 1: Marks are given as",
		"Marks: wall=.,empty=.\n" + grid:                      "line 1: The mark \".\" is given two meanings",
		"Marks: exit=!\n" + grid:                              "no exit",
		"Columns: car,way,row,col,length\n" + cars:            `line 1: There is no column "way"`,
		"Columns: car,other,row,col,length\n" + cars:          "line 1: The columns lack orientation",
		"0 3 2 1 1 0\n3 3 1 3 0 1\n0 5 2 1 1 0":               `"Columns: car,row,col,length,orientation,other"`,
		"car,orientation,row,col,length,target\nX,H,1,1,2,no": "The target column marks 0 cars",
		"X H 2 0 2\nB V\nC H 0 0 2\nD V 3 3 2":                "line 2: This car has 2 fields",
		"red H 2 0 2\ngreen\nblue H 0 0 2\ngold V 3 3 2":      "line 2: This car has 1 field",
		"5 4\n0 0 1 1\n0 2 0 3\n1 2 1 3\n2 1 2 1\n3 0 4 0":    "Columns:",
	} {
		found := texttest.Read(kind(), input, nil)
		if len(found) != 1 || !strings.Contains(fmt.Sprint(found[0].Err, found[0].Note), want) || found[0].Err == nil && found[0].Note == "" {
			t.Errorf("%s\ngave %+v, want %s", input, found, want)
		}
	}
}

func FuzzOptions(f *testing.F) {
	f.Add("target=@,exit=!", "", "####\n#@@!\n####")
	f.Add("exit=E,empty=0", "", "0 0 0\n1 1 0 E\n0 0 0")
	f.Add("", "col,row,width,height,other", "6 6\n0 2 2 1 1\n3 1 1 3 0")
	f.Fuzz(func(t *testing.T, marks, columns, input string) {
		if format.Validate(marks, columns) != nil {
			return
		}
		for _, found := range texttest.Read(kind(), input, map[string]string{"marks": marks, "columns": columns}) {
			if found.Err != nil {
				continue
			}
			again := texttest.Read(kind(), format.Write(found.Puzzle), map[string]string{"target": found.Puzzle.Cars[0].Name})
			if len(again) != 1 || again[0].Err != nil || format.Write(again[0].Puzzle) != format.Write(found.Puzzle) {
				t.Fatalf("%s\nread back as %+v", format.Write(found.Puzzle), again)
			}
		}
	})
}
