// Package view straightens part of a picture onto a grid, and knows no puzzle.
// It uses the standard library's image types, and no decoder.
package view

import (
	"image"
	"math"
)

// A pixel holds red, green and blue in lanes of 21 bits, so that one multiplication weighs all three.
type pixel uint64

const lanes = 1 | 1<<21 | 1<<42

func pack(r, g, b uint32) pixel { return pixel(r) | pixel(g)<<21 | pixel(b)<<42 }

// A Colour has channels from 0 to 255.
type Colour struct{ R, G, B int32 }

// Contrast is the distance between two colours, or 0 if either is outside the picture.
func Contrast(a, b Colour) int32 {
	if a.R|b.R < 0 {
		return 0
	}
	r, g, bl := a.R-b.R, a.G-b.G, a.B-b.B
	return max(r, -r) + max(g, -g) + max(bl, -bl)
}

func (p pixel) unpack() Colour {
	return Colour{int32(p & 255), int32(p >> 21 & 255), int32(p >> 42 & 255)}
}

type level struct {
	width, height int
	pixels        []pixel
}

// A Pyramid is a picture at a series of sizes, each half the last.
type Pyramid struct {
	Width, Height float64 // of the picture itself
	shrink        float64 // its pixels to one of the first level's
	levels        []level
}

// longest bounds the first level's sides. More detail than this adds nothing.
const longest = 1280

// NewPyramid reads a picture that is not empty. What is transparent is taken to lie on white.
func NewPyramid(img image.Image) *Pyramid {
	bounds := img.Bounds()
	shrink := (max(bounds.Dx(), bounds.Dy()) + longest - 1) / longest
	p := &Pyramid{Width: float64(bounds.Dx()), Height: float64(bounds.Dy()), shrink: float64(shrink)}
	for l := first(img, shrink); ; l = l.halved() {
		p.levels = append(p.levels, l)
		if min(l.width, l.height) < 32 {
			return p
		}
	}
}

// first averages up to 3×3 samples from each square of shrink×shrink pixels.
func first(img image.Image, shrink int) level {
	bounds := img.Bounds()
	l := level{width: max(bounds.Dx()/shrink, 1), height: max(bounds.Dy()/shrink, 1)}
	l.pixels = make([]pixel, l.width*l.height)
	rgba, _ := img.(*image.RGBA)
	n := min(shrink, 3)
	for y := range l.height {
		for x := range l.width {
			var sum pixel
			for j := range n {
				for i := range n {
					px := min(bounds.Min.X+x*shrink+i*shrink/n, bounds.Max.X-1)
					py := min(bounds.Min.Y+y*shrink+j*shrink/n, bounds.Max.Y-1)
					if rgba != nil {
						c := rgba.Pix[rgba.PixOffset(px, py):][:4]
						sum += pack(uint32(c[0]), uint32(c[1]), uint32(c[2])) + pixel(255-c[3])*lanes
					} else {
						r, g, b, a := img.At(px, py).RGBA()
						sum += pack(r>>8, g>>8, b>>8) + pixel(255-a>>8)*lanes
					}
				}
			}
			l.pixels[y*l.width+x] = sum * [...]pixel{1: 512, 2: 128, 3: 57}[n] >> 9 & (255 * lanes)
		}
	}
	return l
}

func (l level) halved() level {
	half := level{width: l.width / 2, height: l.height / 2}
	half.pixels = make([]pixel, half.width*half.height)
	for y := range half.height {
		above, below := l.pixels[2*y*l.width:], l.pixels[(2*y+1)*l.width:]
		for x := range half.width {
			half.pixels[y*half.width+x] = (above[2*x] + above[2*x+1] + below[2*x] + below[2*x+1] + 2*lanes) >> 2 & (255 * lanes)
		}
	}
	return half
}

// unseen is the red of a sample that falls outside the picture.
const unseen = -1

// Sample fills a raster of the given size, whose pixels h maps into the picture.
// A sample outside the picture has a negative red.
func (p *Pyramid) Sample(h Homography, width, height int) []Colour {
	depth, scale := 0, p.shrink
	for step := h.Pitch(float64(width)/2, float64(height)/2); step > 1.6*scale && depth+1 < len(p.levels); scale *= 2 {
		depth++
	}
	l := p.levels[depth]
	h = Turn(0, 1/scale).After(h).After(Shift(0.5, 0.5))
	right, bottom := p.Width/scale, p.Height/scale
	samples := make([]Colour, width*height)
	for j := range height {
		u, v, w := h[1]*float64(j)+h[2], h[4]*float64(j)+h[5], h[7]*float64(j)+h[8]
		row := samples[j*width:][:width]
		for i := range row {
			x, y := u/w, v/w
			u, v, w = u+h[0], v+h[3], w+h[6]
			if x >= 0 && y >= 0 && x < right && y < bottom {
				row[i] = l.bilinear(int(x*64)-32, int(y*64)-32).unpack()
			} else {
				row[i].R = unseen
			}
		}
	}
	return samples
}

// bilinear interpolates at a place given in 64ths of a pixel.
func (l *level) bilinear(x, y int) pixel {
	x0, x1 := min(max(x>>6, 0), l.width-1), min(x>>6+1, l.width-1)
	y0, y1 := min(max(y>>6, 0), l.height-1)*l.width, min(y>>6+1, l.height-1)*l.width
	fx, fy := pixel(x&63), pixel(y&63)
	above := l.pixels[y0+x0]*(64-fx) + l.pixels[y0+x1]*fx
	below := l.pixels[y1+x0]*(64-fx) + l.pixels[y1+x1]*fx
	return (above*(64-fy) + below*fy) >> 12
}

// Tilt is the angle, within 45° of level, at which most of the picture's edges lie or stand.
func (p *Pyramid) Tilt() float64 {
	l := p.levels[0]
	for _, next := range p.levels {
		if max(next.width, next.height) >= 200 {
			l = next
		}
	}
	// Raising each gradient to the fourth power makes directions a quarter turn apart agree.
	var sum complex128
	for y := 1; y < l.height-1; y++ {
		for x := 1; x < l.width-1; x++ {
			at := l.pixels[(y-1)*l.width+x-1:]
			mid, low := at[l.width:], at[2*l.width:]
			across := 3*(at[2]+low[2]) + 10*mid[2] + 4096*lanes - 3*(at[0]+low[0]) - 10*mid[0]
			down := 3*(low[0]+low[2]) + 10*low[1] + 4096*lanes - 3*(at[0]+at[2]) - 10*at[1]
			for shift := 0; shift < 63; shift += 21 {
				g := complex(float64(across>>shift&8191)-4096, float64(down>>shift&8191)-4096)
				power := real(g)*real(g) + imag(g)*imag(g) + 300*300
				sum += g * g * g * g * complex(1/(power*power), 0)
			}
		}
	}
	return math.Atan2(imag(sum), real(sum)) / 4
}
