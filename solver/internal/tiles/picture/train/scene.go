package main

import (
	"image"
	"math"
	"math/rand/v2"

	"valet/solver/internal/picture/view"
)

// A scene is a small picture of a number on a tile, or of something else.
type scene struct {
	*view.Pyramid
	frame  view.Homography // puts the number at the origin, one unit high
	number int             // -1 if there is none
	half   float64         // half its width, in that frame
	pair   bool            // it has two digits
}

type painter struct {
	*rand.Rand
	canvas
	font        font
	ground, ink rgb
	gap         float64 // between glyphs, in pixels
}

func (p *painter) chance(probability float64) bool { return p.Float64() < probability }

func (p *painter) between(low, high float64) float64 { return low + (high-low)*p.Float64() }

func (p *painter) share(low, high float64) float32 { return float32(p.between(low, high)) }

func (p *painter) colour() rgb {
	grey := []float32{0, 1, p.Float32(), p.Float32()}[p.IntN(4)]
	return rgb{grey, grey, grey}.mix(rgb{p.Float32(), p.Float32(), p.Float32()}, clamp(p.share(-0.6, 1.4)))
}

// newScene draws a random number in a random font and style, among clutter.
func newScene(rng *rand.Rand, families [][]font) *scene {
	family := families[rng.IntN(len(families))]
	p := &painter{Rand: rng, font: family[rng.IntN(len(family))]}
	for p.ground.distance(p.ink) < 0.5 {
		p.ground, p.ink = p.colour(), p.colour()
	}
	if p.chance(0.15) {
		p.ink = p.ground.mix(p.ink, p.share(0.15, 0.5))
	}
	p.gap = tall * (p.between(0.02, 0.25) + p.between(0, 0.35)*float64(p.IntN(3)/2))

	s, text := &scene{number: -1}, new(mask)
	var word []*glyph
	switch kind := p.IntN(26); {
	case kind < 6:
		s.number = p.IntN(10)
		word = []*glyph{p.font[s.number]}
	case kind < 16:
		s.number, s.pair = []int{10 + p.IntN(10), p.IntN(64), p.IntN(100)}[p.IntN(3)], true
		word = []*glyph{p.font[s.number/10], p.font[s.number%10]}
	case kind < 19: // one or two letters, or a longer word
		for i, length := 0, 1+p.IntN(6); i < length; i++ {
			word = append(word, p.font[10+p.IntN(len(p.font)-10)])
			if length > 3 && p.chance(0.3) {
				word[i] = p.font[p.IntN(10)]
			}
		}
	case kind < 21:
		p.smallPrint(text)
	}
	half, high := p.write(text, word, 0, 0, 1)
	if p.chance(0.15) { // close neighbours, as in a terminal
		across, down := 2*half+p.between(0.8, 1.4), p.between(1.25, 1.8)
		for _, at := range [...]view.Point{{X: across}, {X: -across}, {Y: down}, {Y: -down}} {
			p.write(text, []*glyph{p.font[p.IntN(10)], p.font[p.IntN(10)]}[:max(min(len(word), 2), 1)], at.X, at.Y, 1)
		}
	}
	p.tile(half, word == nil)
	p.print(text)

	coarse, noise := 1.0, p.share(0, 0.25)*p.Float32()*p.Float32()*float32(p.ground.distance(p.ink))
	if p.chance(0.4) {
		coarse = p.between(1.2, 2.7)
	}
	s.Pyramid = view.NewPyramid(p.photograph(coarse, func() float32 { return noise * (p.Float32() - 0.5) }))
	s.frame, s.half = view.Stretch(1/coarse, 1/coarse).Moved(width/2, height/2).Scaled(tall*high, tall*high), half/high
	return s
}

// write centres a word of some size on a place, and gives half its width and its height. All are in digit heights.
func (p *painter) write(m *mask, word []*glyph, x, y, size float64) (half, high float64) {
	if word == nil {
		return p.between(0, 0.6), 1
	}
	scale, length := size*tall/float64(p.font[8].box.Dy()), -p.gap*size
	var box image.Rectangle
	for _, g := range word {
		box, length = box.Union(g.box), length+float64(g.box.Dx())*scale+p.gap*size
	}
	left, top := width/2+x*tall-length/2, height/2+y*tall-float64(box.Dy())*scale/2
	for _, g := range word {
		m.stamp(g, left, top+float64(g.box.Min.Y-box.Min.Y)*scale, scale)
		left += float64(g.box.Dx())*scale + p.gap*size
	}
	return length / 2 / tall, float64(box.Dy()) * scale / tall
}

// smallPrint fills the canvas with rows of glyphs that are too small to be the number.
func (p *painter) smallPrint(m *mask) {
	size := p.between(0.2, 0.55)
	across, down, letters := size*p.between(1, 3), size*p.between(1.2, 2.7), 1+p.IntN(2)
	for y := -1.2 - p.between(0, down); y < 1.3; y += down {
		for x := -1.7 - p.between(0, across); x < 1.8; x += across * float64(letters) {
			p.write(m, []*glyph{p.font[p.IntN(len(p.font))], p.font[p.IntN(len(p.font))]}[:letters], x, y, size)
		}
	}
}

// tile paints what lies under a word: shading or grain, perhaps artwork, and perhaps the tile's edge.
func (p *painter) tile(half float64, bare bool) {
	shade, strength := p.ink.mix(p.colour(), p.share(0, 0.5)), p.share(0, 0.6)*p.Float32()
	waveX, waveY, phase := p.NormFloat64()*p.between(0, 0.5), p.NormFloat64()*p.between(0, 0.5), p.between(0, 7)
	var across [width]float32
	for x := range across {
		across[x] = float32(math.Sin(phase + waveX*float64(x)))
	}
	for y := range height {
		down := float32(math.Sin(phase + waveY*float64(y)))
		for x := range width {
			p.canvas[y*width+x] = p.ground.mix(shade, strength*(across[x]+down)/3)
		}
	}
	if bare || p.chance(0.2) {
		for range p.IntN(5) {
			colour, opacity := p.colour(), float32(1)
			if !bare { // the word must still show
				opacity = min(p.share(0.2, 0.8)*float32(p.ground.distance(p.ink)/(p.ground.distance(colour)+0.01)), 1)
			}
			p.paint(p.artwork(), 0, colour, opacity)
		}
	}
	if p.chance(0.55) && (!bare || p.chance(0.5)) {
		halfY := p.between(0.6, 1.2)
		halfX, line := max(half+p.between(0.1, 0.6), halfY*p.between(0.6, 1.2)), p.between(0.04, 0.8)
		offX, offY := p.between(-0.8, 0.8)*(halfX-half)*p.Float64(), p.between(-0.8, 0.8)*(halfY-0.5)*p.Float64()
		edge := rounded(offX, offY, halfX, halfY, p.between(0, 0.8)*p.Float64())
		colour := []rgb{p.ink, p.colour(), p.ground.mix(p.colour(), 0.3)}[p.IntN(3)]
		p.paint(shape(func(x, y float64) float64 { return math.Abs(edge(x, y)-line/2) - line/2 }), 0, colour, 1)
	}
}

// rounded is the signed distance from a box with round corners.
func rounded(midX, midY, halfX, halfY, radius float64) func(x, y float64) float64 {
	return func(x, y float64) float64 {
		x, y = math.Abs(x-midX)-halfX+radius, math.Abs(y-midY)-halfY+radius
		switch {
		case x > 0 && y > 0:
			return math.Sqrt(x*x+y*y) - radius
		case x > y:
			return x - radius
		}
		return y - radius
	}
}

// artwork is a random box, ring, line or pattern of spots.
func (p *painter) artwork() *mask {
	halfX, halfY, line := p.between(0.2, 1.2), p.between(0.2, 1.2), p.between(0.02, 0.15)
	away := p.between(0, 1.5)
	edge := rounded(p.between(-away, away), p.between(-away, away), halfX, halfY, min(halfX, halfY, p.between(0, 1.5)))
	sin, cos := math.Sincos([]float64{0, math.Pi / 2, p.between(0, 7)}[p.IntN(3)])
	offset, period := p.between(-1, 1)*p.Float64(), p.between(0.5, 2)
	spot := rounded(0, 0, period*halfX/2.4, period*halfY/2.4, period*min(halfX, halfY)/2.4*float64(p.IntN(2)))
	repeated := func(v float64) float64 { return v - period*math.Floor(v/period+0.5) }
	return shape([]func(x, y float64) float64{
		edge,
		func(x, y float64) float64 { return math.Abs(edge(x/1.5, y/1.5))*1.5 - line },
		func(x, y float64) float64 { return math.Abs(x*cos+y*sin-offset) - line },
		func(x, y float64) float64 { return spot(repeated(x*cos+y*sin-offset), repeated(y*cos-x*sin-away)) },
	}[p.IntN(4)])
}

// print inks the text: plain, bolder, outlined, with a shadow, or engraved.
func (p *painter) print(text *mask) {
	if p.chance(0.25) {
		text = text.grown(p.share(0, 0.35))
	}
	aside := (p.IntN(3)-1)*width + 2*p.IntN(2) - 1
	switch p.IntN(16) {
	case 0:
		p.paint(text.grown(1).grown(p.Float32()), 0, p.colour(), 1)
	case 1:
		p.paint(text.grown(1), 0, p.ink, 1)
		p.ink = p.ink.mix(p.ground, p.share(0.7, 1))
	case 2, 3:
		p.paint(text.grown(0.3), aside*(1+p.IntN(2)), p.colour(), p.share(0.2, 0.8))
	case 4:
		depth := p.share(0.3, 0.7)
		p.paint(text, aside, rgb{1, 1, 1}, depth*p.Float32())
		p.paint(text, -aside, rgb{}, depth)
		p.ink = p.ground.mix(p.ink, p.share(0.3, 1))
	}
	p.paint(text, 0, p.ink, 1)
}
