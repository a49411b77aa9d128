package solver

import (
	"image"
	colour "image/color" //nolint:misspell // the standard library's name

	"valet/solver/internal/say"
	"valet/solver/puzzle"
)

// Picture is a lot as it was read from a picture. Any reading may be wrong, so
// show it to the person before trusting its answer.
type Picture struct {
	Puzzle   Puzzle                 // its target is A
	Corners  []image.Point          // of the grid, in pixels, clockwise from the lot's top left
	Doubtful []string               // the cars that the picture leaves in doubt
	Colours  map[string]colour.RGBA // of each car, by name
}

// ReadPicture reads a lot of up to 12×12 cells from a screenshot or a photo.
//
// With nil corners it looks for the grid, and its error has the code
// [puzzle.CodeNoLot] if there is none. Otherwise corners are the grid's four,
// clockwise from the lot's top left, so that rotating the list turns the lot;
// it then gives its best reading, however poor.
func ReadPicture(img image.Image, corners []image.Point) (Picture, error) {
	return ReadPictureOf("", img, corners)
}

// ReadPictureOf is [ReadPicture] for the puzzle with a name, or the default for "".
func ReadPictureOf(name string, img image.Image, corners []image.Point) (Picture, error) {
	k, err := kindOrDefault(name)
	if err != nil {
		return Picture{}, err
	}
	if k.Pictures == nil {
		return Picture{}, say.Fail("Valet cannot read {} from a picture; write the puzzle as text.", k.Noun)
	}
	if corners != nil && !clockwise(corners) {
		return Picture{}, say.Coded(puzzle.CodeCorners, say.Fail("A picture's grid needs four corners that go clockwise round it."))
	}
	seen, err := k.Pictures.ReadPicture(img, corners)
	if err != nil {
		return Picture{}, err
	}
	p, err := Draw(seen.Layout)
	return Picture{p, seen.Corners, seen.Doubtful, seen.Colours}, err
}

// clockwise reports whether there are four corners, and the way round them turns right at each.
func clockwise(corners []image.Point) bool {
	if len(corners) != 4 {
		return false
	}
	for i, c := range corners {
		in, out := c.Sub(corners[(i+3)%4]), corners[(i+1)%4].Sub(c)
		if float64(in.X)*float64(out.Y) <= float64(in.Y)*float64(out.X) {
			return false
		}
	}
	return true
}
