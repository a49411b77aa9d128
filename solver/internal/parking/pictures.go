package parking

import (
	"image"
	colour "image/color" //nolint:misspell // the standard library's name

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/picture"
	"valet/solver/internal/plugin"
	"valet/solver/internal/say"
	"valet/solver/puzzle"
)

// pictures reads lots from pictures, and names their cars.
type pictures struct{}

func (pictures) Noun() string { return "a parking lot" }

func (pictures) Sides() (least, most int) { return picture.MinSide, picture.MaxSide }

func (pictures) ReadPicture(img image.Image, hints plugin.PictureHints) (*plugin.Picture, error) {
	var reading picture.Reading
	if hints.Corners == nil {
		reading = picture.Find(img)
	} else {
		reading = picture.Within(img, [4]image.Point(hints.Corners), hints.Size)
	}
	if reading.Cars == nil {
		return nil, nil
	}

	cell := func(p image.Point) puzzle.Cell { return puzzle.Cell{Row: p.Y, Col: p.X} }
	read := &plugin.Picture{Corners: reading.Corners[:], Colours: map[string]colour.RGBA{}}
	layout := puzzle.Layout{Puzzle: puzzle.Parking, Width: reading.Cols, Height: reading.Rows, Exit: new(cell(reading.Exit)), Target: "A"}
	for _, wall := range reading.Walls {
		layout.Walls = append(layout.Walls, cell(wall))
	}
	// Only a 12×12 lot that is all but full of short cars could run out of names.
	if len(reading.Cars) > len(lot.SpareNames) {
		return nil, say.Coded(puzzle.CodeNoLot, say.Fail("This picture seems to show more than {} cars, which is the limit.", len(lot.SpareNames)))
	}
	for i, car := range reading.Cars {
		name := lot.SpareNames[i : i+1]
		layout.Pieces = append(layout.Pieces, puzzle.Piece{Name: name, Cell: cell(car.Cells.Min), Width: car.Cells.Dx(), Height: car.Cells.Dy()})
		read.Colours[name] = colour.RGBA{uint8(car.Colour.R), uint8(car.Colour.G), uint8(car.Colour.B), 255}
		if car.Doubtful {
			read.Doubtful = append(read.Doubtful, name)
		}
	}
	read.Layout = layout
	return read, nil
}
