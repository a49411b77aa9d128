package plugin

import (
	"image"
	colour "image/color" //nolint:misspell // the standard library's name

	"valet/solver/internal/picture/view"
	"valet/solver/puzzle"
)

// PictureReader reads a puzzle from a picture. As a method, and not a field of
// Kind, it stays out of a program that reads no pictures.
type PictureReader interface {
	// Noun is what it can read, in a sentence: "numbered tiles".
	Noun() string
	// Sides gives the least and the most cells along a side that it can read.
	Sides() (least, most int)
	// ReadPicture gives nil if a picture does not show this puzzle.
	ReadPicture(*view.Pyramid, PictureHints) (*Picture, error)
}

// PictureHints are what is known about a picture.
type PictureHints struct {
	Corners *[4]view.Point // of the grid, clockwise round a convex shape; nil to look for it
	Size    image.Point    // the columns and rows between the corners; zero to work them out
	Insist  bool           // give the best reading between the corners, however poor
}

// Picture is what was seen in one.
type Picture struct {
	Layout   puzzle.Layout
	Corners  [4]view.Point
	Doubtful []string
	Colours  map[string]colour.RGBA
	Guessed  []string
}
