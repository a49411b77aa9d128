package solver

import (
	"cmp"
	"image"
	colour "image/color" //nolint:misspell // the standard library's name
	"math"
	"slices"

	"valet/solver/internal/message"
	"valet/solver/internal/picture/view"
	"valet/solver/internal/plugin"
	"valet/solver/puzzle"
)

// Picture is a puzzle as it was read from a picture. Any reading may be wrong, so
// show it to the person before trusting its answer.
type Picture struct {
	Puzzle   Puzzle                 // a lot's target is A
	Corners  []image.Point          // of the grid, in pixels, clockwise from the board's top left
	Doubtful []string               // the pieces that the picture leaves in doubt
	Colours  map[string]colour.RGBA // of each car, by name
	Guessed  []string               // what the picture does not show: "target", "exit", "size", "blank", or which board is the "start"
}

// PictureHints are what is known about a picture. Each may be left out.
type PictureHints struct {
	// Puzzle is the name of the one to look for.
	Puzzle string
	// Corners are the grid's four, clockwise from the board's top left, so that
	// rotating the list turns the board. With them there is always a reading,
	// however poor: of the puzzle that is named or recognised, or else of a lot.
	Corners []image.Point
	// Width and Height are the cells between the corners.
	Width, Height int
}

// ReadPicture reads a lot or numbered tiles from a screenshot or a photo, and works
// out which it shows. With nil corners it looks for the grid, and its error has the
// code [puzzle.CodeNoLot] if there is none. Otherwise they are as in [PictureHints].
func ReadPicture(img image.Image, corners []image.Point) (Picture, error) {
	return ReadPictureWith(img, PictureHints{Corners: corners})
}

// ReadPictureWith is [ReadPicture] with more that is known.
func ReadPictureWith(img image.Image, hints PictureHints) (Picture, error) {
	readable, err := hints.readable()
	if err != nil {
		return Picture{}, err
	}
	if img != nil && !img.Bounds().Empty() {
		if read, err := hints.read(img, readable); read.Corners != nil || err != nil {
			return read, err
		}
	}
	sought := oneOfKinds(func(k *plugin.Kind) string {
		if !slices.Contains(readable, k) {
			return ""
		}
		return k.Pictures.Noun()
	})
	return Picture{}, message.Coded(puzzle.CodeNoLot, message.Fail("No board was found in this picture. Valet looked for {}.", sought))
}

// read gives the reading by one of some puzzles, or else none. They are asked in turn until one has no doubts.
// Only the first must give a reading between corners, so a later one that recognises the picture overrules it.
func (h PictureHints) read(img image.Image, readable []*plugin.Kind) (Picture, error) {
	pyramid, origin := view.NewPyramid(img), img.Bounds().Min
	known := plugin.PictureHints{Size: image.Pt(h.Width, h.Height)}
	if h.Corners != nil {
		known.Corners = new([4]view.Point)
		for i, c := range h.Corners {
			known.Corners[i] = view.Point{X: float64(c.X - origin.X), Y: float64(c.Y - origin.Y)}
		}
	}
	var best *plugin.Picture
	for i, k := range readable {
		known.Insist = i == 0 && h.Corners != nil
		seen, err := k.Pictures.ReadPicture(pyramid, known)
		if err != nil {
			return Picture{}, err
		}
		if best = cmp.Or(seen, best); best != nil && best.Doubtful == nil {
			break
		}
	}
	if best == nil {
		return Picture{}, nil
	}
	corners := make([]image.Point, 4)
	for i, c := range best.Corners {
		corners[i] = origin.Add(image.Pt(int(math.Floor(c.X+0.5)), int(math.Floor(c.Y+0.5))))
	}
	copy(corners, h.Corners)
	p, err := Draw(best.Layout)
	return Picture{p, corners, best.Doubtful, best.Colours, best.Guessed}, err
}

// readable checks the hints, and lists the puzzles that a picture with them could show.
func (h PictureHints) readable() (readable []*plugin.Kind, err error) {
	named, err := kindOrDefault(h.Puzzle)
	sized := h.Width != 0 || h.Height != 0
	switch {
	case err != nil:
		return nil, err
	case named.Pictures == nil:
		return nil, message.Fail("Valet cannot read {} from a picture; write the puzzle as text.", named.Noun)
	case (h.Corners != nil || sized) && !clockwise(h.Corners):
		return nil, message.Coded(puzzle.CodeCorners, message.Fail("A picture's grid needs four corners that go clockwise round it."))
	}
	for _, k := range kinds {
		if k.Pictures != nil && (h.Puzzle == "" || k == named) {
			if least, most := k.Pictures.Sides(); !sized || min(h.Width, h.Height) >= least && max(h.Width, h.Height) <= most {
				readable = append(readable, k)
			}
		}
	}
	if readable == nil {
		least, most := named.Pictures.Sides()
		return nil, message.Coded(puzzle.CodeOption, message.Fail("In a picture, {} can have {} to {} cells a side, not {}×{}.", named.Noun, least, most, h.Width, h.Height))
	}
	return readable, nil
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
