package parking

import (
	"context"
	"image"
	colour "image/color" //nolint:misspell // the standard library's name
	"math"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/picture"
	"valet/solver/internal/parking/portfolio"
	"valet/solver/internal/picture/view"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// pictures reads lots from pictures, and names their cars.
type pictures struct{}

func (pictures) Noun() string { return "a parking lot" }

func (pictures) Sides() (least, most int) { return picture.MinSide, picture.MaxSide }

func (pictures) ReadPicture(p *view.Pyramid, hints plugin.PictureHints) (*plugin.Picture, error) {
	var reading *picture.Reading
	if hints.Corners == nil {
		reading = picture.Find(p, fewestSlides)
	} else {
		reading = picture.Within(p, *hints.Corners, hints.Size, fewestSlides)
	}
	if reading == nil {
		return nil, nil
	}
	// Only a 12×12 lot that is all but full of short cars could run out of names.
	if len(reading.Cars) > len(lot.SpareNames) {
		return nil, message.Coded(puzzle.CodeNoLot, message.Fail("This picture seems to show more than {} cars, which is the limit.", len(lot.SpareNames)))
	}
	read := &plugin.Picture{Layout: layoutOf(reading), Corners: reading.Corners, Colours: map[string]colour.RGBA{}}
	for i, car := range reading.Cars {
		name := read.Layout.Pieces[i].Name
		read.Colours[name] = colour.RGBA{uint8(car.Colour.R), uint8(car.Colour.G), uint8(car.Colour.B), 255}
		if car.Doubtful {
			read.Doubtful = append(read.Doubtful, name)
		}
	}
	for i, guessed := range [...]bool{reading.TargetGuessed, reading.ExitGuessed, reading.SizeGuessed} {
		if guessed {
			read.Guessed = append(read.Guessed, [...]string{"target", "exit", "size"}[i])
		}
	}
	return read, nil
}

// layoutOf names the cars, as far as there are names.
func layoutOf(reading *picture.Reading) puzzle.Layout {
	cell := func(p image.Point) puzzle.Cell { return puzzle.Cell{Row: p.Y, Col: p.X} }
	layout := puzzle.Layout{Puzzle: puzzle.Parking, Width: reading.Cols, Height: reading.Rows, Exit: new(cell(reading.Exit)), Target: "A"}
	for _, wall := range reading.Walls {
		layout.Walls = append(layout.Walls, cell(wall))
	}
	for i := range min(len(reading.Cars), len(lot.SpareNames)) {
		car := reading.Cars[i].Cells
		layout.Pieces = append(layout.Pieces, puzzle.Piece{Name: lot.SpareNames[i : i+1], Cell: cell(car.Min), Width: car.Dx(), Height: car.Dy()})
	}
	return layout
}

// fewestSlides is [picture.Rules]. Its search counts work and not time, so a picture always reads the same.
func fewestSlides(reading *picture.Reading) int {
	const work = 1e7
	s := search.New(context.Background(), search.Objective{Metric: puzzle.Slides}, search.Limits{Work: work})
	defer s.Close()
	l, _ := lot.New(layoutOf(reading)) // a tiling has no faults
	switch result := portfolio.Solve(l, s); result.Status {
	case puzzle.Solved:
		return result.Slides
	case puzzle.Unsolvable:
		return 0
	}
	return math.MaxInt
}
