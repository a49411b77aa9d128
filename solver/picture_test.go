package solver_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"valet/solver"
	"valet/solver/internal/parking/picture/paint"
	"valet/solver/puzzle"
)

func TestReadPictureTurnsTheLotWithItsCorners(t *testing.T) {
	scene := paint.Lot(rand.New(rand.NewPCG(2, 7)), 26)
	img := scene.Image
	img.Rect = img.Rect.Add(image.Pt(500, -70)) // bounds need not start at 0
	read, err := solver.ReadPicture(img, nil)
	if err != nil {
		t.Fatal(err)
	}
	layout := read.Puzzle.Layout()
	target := layout.Pieces[0]
	if target.Name != "A" || image.Pt(target.Col, target.Row) != scene.Cars[0].Min || len(layout.Pieces) != len(scene.Cars) || len(read.Colours) != len(scene.Cars) {
		t.Fatalf("want the cars %v, but read\n%s", scene.Cars, read.Puzzle)
	}
	if c := read.Colours["A"]; c.R < 150 || max(c.G, c.B) > 130 || c.A != 255 {
		t.Errorf("the red car has the colour %v", c)
	}

	corners := slices.Concat(read.Corners[2:], read.Corners[:2])
	turned, err := solver.ReadPicture(img, corners)
	if err != nil || !slices.Equal(turned.Corners, corners) {
		t.Fatal(err, turned.Corners)
	}
	want := image.Pt(scene.Cols, scene.Rows).Sub(scene.Cars[0].Max)
	if pieces := turned.Puzzle.Layout().Pieces; len(pieces) != len(scene.Cars) || image.Pt(pieces[0].Col, pieces[0].Row) != want {
		t.Errorf("half a turn of\n%sgave\n%s", read.Puzzle, turned.Puzzle)
	}
}

func TestReadPictureRefuses(t *testing.T) {
	blank := func(width, height int) image.Image { return image.NewGray(image.Rect(0, 0, width, height)) }
	for name, c := range map[string]struct {
		img     image.Image
		corners []image.Point
		code    puzzle.Code
	}{
		"no picture":    {nil, nil, puzzle.CodeNoLot},
		"no pixels":     {blank(0, 0), nil, puzzle.CodeNoLot},
		"one pixel":     {blank(1, 1), nil, puzzle.CodeNoLot},
		"a sliver":      {blank(9000, 2), nil, puzzle.CodeNoLot},
		"a blank":       {blank(90, 90), nil, puzzle.CodeNoLot},
		"three corners": {blank(9, 9), []image.Point{{0, 0}, {9, 0}, {9, 9}}, puzzle.CodeCorners},
		"anticlockwise": {blank(9, 9), []image.Point{{0, 0}, {0, 9}, {9, 9}, {9, 0}}, puzzle.CodeCorners},
		"crossed":       {blank(9, 9), []image.Point{{0, 0}, {9, 0}, {0, 9}, {9, 9}}, puzzle.CodeCorners},
		"all one point": {blank(9, 9), make([]image.Point, 4), puzzle.CodeCorners},
	} {
		_, err := solver.ReadPicture(c.img, c.corners)
		if known, ok := errors.AsType[*solver.Error](err); !ok || known.Code != c.code || !strings.Contains(known.Message, "picture") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// With corners there is always a lot to mend, however little is between them.
func FuzzPictureCorners(f *testing.F) {
	f.Add(0, 0, 40, 0, 40, 40, 0, 40)
	f.Add(-1<<30, -5, 1<<30, -9, 3, 2, 1, 2)
	f.Fuzz(func(t *testing.T, x0, y0, x1, y1, x2, y2, x3, y3 int) {
		read, err := solver.ReadPicture(image.NewGray(image.Rect(0, 0, 40, 40)), []image.Point{{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}})
		if known, ok := errors.AsType[*solver.Error](err); ok && known.Code == puzzle.CodeCorners {
			return
		}
		if _, again := solver.Parse(read.Puzzle.String(), solver.Options{}); err != nil || again != nil || !slices.Contains(read.Doubtful, "A") {
			t.Errorf("%v, %v, with doubts about %v in\n%s", err, again, read.Doubtful, read.Puzzle)
		}
	})
}

func TestReadPictureTakesHints(t *testing.T) {
	img, corners := image.NewGray(image.Rect(0, 0, 40, 40)), []image.Point{{0, 0}, {40, 0}, {40, 40}, {0, 40}}
	for _, name := range []string{puzzle.Parking, puzzle.Tiles} {
		read, err := solver.ReadPictureWith(img, solver.PictureHints{Puzzle: name, Corners: corners, Width: 5, Height: 3})
		if err != nil {
			t.Fatal(err)
		}
		if l := read.Puzzle.Layout(); l.Puzzle != name || l.Width != 5 || l.Height != 3 || len(read.Doubtful) != len(l.Pieces) {
			t.Errorf("a blank picture of %s gave doubts about %v in\n%s", name, read.Doubtful, read.Puzzle)
		}
	}
	for want, hints := range map[string]solver.PictureHints{
		"needs four corners":        {Width: 4, Height: 4},
		"2 to 10 cells a side":      {Puzzle: puzzle.Tiles, Corners: corners, Width: 11, Height: 4},
		"looked for numbered tiles": {Puzzle: puzzle.Tiles},
		"no puzzle called":          {Puzzle: "chess"},
	} {
		if _, err := solver.ReadPictureWith(img, hints); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", hints, err)
		}
	}
}
