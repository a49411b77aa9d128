//go:build js && wasm

package main

import (
	"image"
	"syscall/js"

	"valet/solver"
)

// readPicture takes the pixels that the browser has decoded, and perhaps some hints.
func readPicture(c *call) (any, error) {
	width, height := number(field(c.subject, "width")), number(field(c.subject, "height"))
	pixels := &image.RGBA{Pix: toBytes(field(c.subject, "data")), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	var hints solver.PictureHints
	if name := field(c.subject, "puzzle"); !isAbsent(name) {
		hints.Puzzle = name.String()
	}
	if size := field(c.subject, "size"); !isAbsent(size) {
		hints.Width, hints.Height = number(field(size, "width")), number(field(size, "height"))
	}
	if corners := field(c.subject, "corners"); !isAbsent(corners) {
		hints.Corners = list(corners, func(v js.Value) image.Point { return image.Pt(number(field(v, "x")), number(field(v, "y"))) })
	}
	read, err := solver.ReadPictureWith(pixels, hints)
	if err != nil {
		return nil, err
	}
	colours := object{}
	for name, colour := range read.Colours {
		colours[name] = int(colour.R)<<16 | int(colour.G)<<8 | int(colour.B)
	}
	layout := read.Puzzle.Layout()
	return object{
		"puzzle":   layout.Puzzle,
		"size":     object{"width": layout.Width, "height": layout.Height},
		"guessed":  array(read.Guessed, func(what string) any { return what }),
		"text":     read.Puzzle.String(),
		"corners":  array(read.Corners, func(p image.Point) any { return object{"x": p.X, "y": p.Y} }),
		"doubtful": array(read.Doubtful, func(name string) any { return name }),
		"colours":  colours,
	}, nil
}
