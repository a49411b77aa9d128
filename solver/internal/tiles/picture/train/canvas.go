package main

import (
	"image"
	"math"
)

// The size of a canvas, and the usual height of a digit on it, in pixels.
const width, height, tall = 68, 50, 20

type rgb [3]float32

func (c rgb) mix(d rgb, share float32) rgb {
	return rgb{c[0] + (d[0]-c[0])*share, c[1] + (d[1]-c[1])*share, c[2] + (d[2]-c[2])*share}
}

func (c rgb) distance(d rgb) (sum float64) {
	for i := range c {
		sum += math.Abs(float64(c[i] - d[i]))
	}
	return sum
}

// A mask says how much a shape covers each pixel of a canvas.
type mask [width * height]float32

func clamp(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// shape is the mask of the places whose signed distance is negative. They count from the middle, in digit heights.
func shape(distance func(x, y float64) float64) *mask {
	m := new(mask)
	for i := range m {
		m[i] = clamp(0.5 - tall*float32(distance((float64(i%width)+0.5-width/2)/tall, (float64(i/width)+0.5-height/2)/tall)))
	}
	return m
}

// stamp adds a glyph with the top left of its box at (left, top), in pixels.
func (m *mask) stamp(g *glyph, left, top, scale float64) {
	for y := max(int(top)-1, 0); y < min(int(top+float64(g.box.Dy())*scale)+2, height); y++ {
		for x := max(int(left)-1, 0); x < min(int(left+float64(g.box.Dx())*scale)+2, width); x++ {
			cover := g.at(float64(g.box.Min.X)+(float64(x)+0.5-left)/scale, float64(g.box.Min.Y)+(float64(y)+0.5-top)/scale)
			m[y*width+x] = clamp(m[y*width+x] + cover)
		}
	}
}

// grown is a mask whose shapes are thicker, by about a pixel for an amount of 1.
func (m *mask) grown(amount float32) *mask {
	out := new(mask)
	for i := width; i < len(m)-width; i++ {
		out[i] = clamp(m[i] + amount*(m[i-1]+m[i+1]+m[i-width]+m[i+width]))
	}
	return out
}

type canvas [width * height]rgb

// paint lays a colour through a mask, which is moved by so many places in reading order.
func (c *canvas) paint(m *mask, moved int, colour rgb, opacity float32) {
	for i := max(moved, 0); i < len(c)+min(moved, 0); i++ {
		if cover := m[i-moved]; cover > 0 {
			c[i] = c[i].mix(colour, cover*opacity)
		}
	}
}

// photograph averages the canvas down to pixels that are so many times larger, and adds noise.
func (c *canvas) photograph(coarse float64, noise func() float32) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(width/coarse), int(height/coarse)))
	n := int(coarse + 0.99)
	for i := range len(img.Pix) / 4 {
		var sum rgb
		x, y := float64(i%img.Rect.Dx()), float64(i/img.Rect.Dx())
		for j := range n * n {
			across, down := (float64(j%n)+0.5)/float64(n), (float64(j/n)+0.5)/float64(n)
			sum = sum.mix(c[int((y+down)*coarse)*width+int((x+across)*coarse)], 1/float32(j+1))
		}
		speck := noise()
		for k, v := range sum {
			img.Pix[4*i+k] = uint8(255 * clamp(v+speck))
		}
		img.Pix[4*i+3] = 255
	}
	return img
}
