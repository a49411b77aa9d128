//go:build js && wasm

package main

import (
	"image"
	"syscall/js"

	"valet/solver"
)

// readPicture takes the pixels that the browser has decoded, and perhaps the grid's corners.
func readPicture(c *call) (any, error) {
	width, height := number(field(c.subject, "width")), number(field(c.subject, "height"))
	pixels := &image.RGBA{Pix: toBytes(field(c.subject, "data")), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	var given []image.Point
	if corners := field(c.subject, "corners"); !isAbsent(corners) {
		given = list(corners, func(v js.Value) image.Point { return image.Pt(number(field(v, "x")), number(field(v, "y"))) })
	}
	read, err := solver.ReadPictureOf(c.opts.Puzzle, pixels, given)
	if err != nil {
		return nil, err
	}
	colours := object{}
	for name, colour := range read.Colours {
		colours[name] = int(colour.R)<<16 | int(colour.G)<<8 | int(colour.B)
	}
	return object{
		"text":     read.Puzzle.String(),
		"corners":  array(read.Corners, func(p image.Point) any { return object{"x": p.X, "y": p.Y} }),
		"doubtful": array(read.Doubtful, func(name string) any { return name }),
		"colours":  colours,
	}, nil
}
