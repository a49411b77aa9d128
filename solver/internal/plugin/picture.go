package plugin

import (
	"image"
	colour "image/color" //nolint:misspell // the standard library's name

	"valet/solver/puzzle"
)

// PictureReader reads a puzzle from a picture. As a method, and not a field of
// Kind, it stays out of a program that reads no pictures.
type PictureReader interface {
	// ReadPicture looks for the grid, unless it is given its four corners.
	ReadPicture(img image.Image, corners []image.Point) (Picture, error)
}

// Picture is what was seen in one.
type Picture struct {
	Layout   puzzle.Layout
	Corners  []image.Point
	Doubtful []string
	Colours  map[string]colour.RGBA
}
