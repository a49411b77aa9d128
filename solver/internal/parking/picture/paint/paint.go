// Package paint draws random lots, and other things, in random styles, to train and test the picture reader.
// It is no part of the product, and uses only view and the standard library.
// A change to what it draws changes the weights that train makes.
package paint

import (
	"image"
	"math"
	"math/rand/v2"

	"valet/solver/internal/picture/view"
)

// A Scene is a picture and the truth about it.
type Scene struct {
	Image      *image.RGBA
	Grid       view.Homography // from the lot's cells to pixels
	Cols, Rows int
	Cars       []image.Rectangle // the target first; none if the picture shows no lot
	Walls      []image.Point
	Exit       image.Point // the cell just outside the lot
}

type painter struct {
	*rand.Rand
	canvas
	Scene
	look        look
	floor, page rgb
	lean        float64 // how far the top of a toy is displaced, for each cell from the nadir
	nadir       view.Point
}

// Lot draws a lot from straight above, at about pitch pixels to a cell.
func Lot(rng *rand.Rand, pitch float64) Scene {
	p := newPainter(rng, pitch)
	p.park()
	p.background(p.IntN(14))
	p.toolbars()
	p.frame()
	p.ground()
	p.walls()
	p.cars()
	return p.finish()
}

// NoLot draws something else: a menu, a page of text, a chart or another game.
func NoLot(rng *rand.Rand, pitch float64) Scene {
	p := newPainter(rng, pitch)
	p.background(p.IntN(40))
	p.decoy()
	return p.finish()
}

func newPainter(rng *rand.Rand, pitch float64) *painter {
	p := &painter{Rand: rng}
	p.look = []look{blocks, blocks, blocks, blocks, sprites, sprites, sprites, toys, toys, toys, toys, squares}[p.IntN(12)]
	p.Cols, p.Rows = 6, 6
	if p.chance(0.3) {
		p.Cols = 4 + p.IntN(9)
		p.Rows = p.Cols
		if p.chance(0.3) {
			p.Rows = min(max(p.Cols-3+p.IntN(7), 4), 12)
		}
	}
	p.bounds = box{0, 0, float64(p.Cols), float64(p.Rows)}
	switch {
	case p.chance(0.12):
		p.bounds = p.bounds.grow(p.some(0.6, 0, 0.3))
	case p.chance(0.4):
		p.bounds = p.bounds.grow(p.between(0.05, 0.8))
		p.bounds.top -= p.some(0.7, 0, 3)
		p.bounds.bottom += p.some(0.7, 0, 3)
	default:
		p.bounds = box{-p.between(0.5, 3), -p.between(0.5, 3), p.bounds.right + p.between(0.5, 3), p.bounds.bottom + p.between(0.5, 3)}
	}
	p.pitch = pitch
	p.stretch(p.bounds)
	p.lightX, p.lightY = math.Sincos(p.between(0, 2*math.Pi))
	for i := range p.noise {
		p.noise[i] = p.between(-1, 1)
	}
	p.floor = p.dull()
	if p.look == toys {
		p.lean = p.some(0.8, 0.01, 0.08) * 6 / float64(max(p.Cols, p.Rows, 6))
		p.nadir = view.Point{X: float64(p.Cols) * p.between(-0.3, 1.3), Y: float64(p.Rows) * p.between(-0.3, 1.3)}
		if p.chance(0.2) { // seen from a chair, so that all lean one way
			sin, cos := math.Sincos(p.between(0, 2*math.Pi))
			p.lean, p.nadir = p.between(0.01, 0.03), view.Point{X: 3 + 16*cos, Y: 3 + 16*sin}
		}
	}
	return p
}

func (p *painter) chance(probability float64) bool { return p.Float64() < probability }

func (p *painter) between(low, high float64) float64 { return low + (high-low)*p.Float64() }

// some is a number in a range with the given probability, and otherwise 0.
func (p *painter) some(probability, low, high float64) float64 {
	if p.chance(probability) {
		return p.between(low, high)
	}
	return 0
}

// signed is a number in a range, or its negative.
func (p *painter) signed(low, high float64) float64 {
	return p.between(low, high) * float64(2*p.IntN(2)-1)
}

// park fills the lot with cars at random. Whether it can be solved does not show.
func (p *painter) park() {
	lot := image.Rect(0, 0, p.Cols, p.Rows)
	taken := map[image.Point]bool{}
	place := func(r image.Rectangle) bool {
		var cells []image.Point
		for i := range r.Dx() * r.Dy() {
			cell := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
			if taken[cell] || !cell.In(lot) {
				return false
			}
			cells = append(cells, cell)
		}
		for _, cell := range cells {
			taken[cell] = true
		}
		return true
	}
	// The usual lot has its exit on the right, just above the middle. It may be seen turned.
	x, y := p.IntN(p.Cols-2), p.IntN(p.Rows-2)
	row, col := (p.Rows-1)/2, (p.Cols-1)/2
	if p.chance(0.15) {
		row, col = p.IntN(p.Rows), p.IntN(p.Cols)
	}
	target := image.Rect(x, row, x+2, row+1)
	p.Exit = image.Pt(p.Cols, row)
	switch p.IntN(7) {
	case 0:
		target, p.Exit = image.Rect(x+1, p.Rows-1-row, x+3, p.Rows-row), image.Pt(-1, p.Rows-1-row)
	case 1:
		target, p.Exit = image.Rect(col, y+1, col+1, y+3), image.Pt(col, -1)
	case 2:
		target, p.Exit = image.Rect(p.Cols-1-col, y, p.Cols-col, y+2), image.Pt(p.Cols-1-col, p.Rows)
	}
	place(target)
	p.Cars = append(p.Cars, target)
	way := target.Union(image.Rectangle{p.Exit, p.Exit.Add(image.Pt(1, 1))})
	for range int(p.some(0.25, 1, float64(p.Cols*p.Rows)/8)) {
		wall := image.Pt(p.IntN(p.Cols), p.IntN(p.Rows))
		if p.look != toys && !wall.In(way) && place(image.Rectangle{wall, wall.Add(image.Pt(1, 1))}) {
			p.Walls = append(p.Walls, wall)
		}
	}
	full := int(float64(p.Cols*p.Rows) * max(p.between(0.2, 0.9), p.between(0.2, 0.9)))
	long := p.some(0.15, 0, 0.2)
	for try := 0; try < 12*p.Cols*p.Rows && len(taken) < full; try++ {
		size := image.Pt(2, 1)
		if p.chance(long) {
			size.X = 4 + p.IntN(4)/3
		} else if p.chance(0.4) {
			size.X = 3
		}
		if p.chance(0.5) {
			size = image.Pt(size.Y, size.X)
		}
		at := image.Pt(p.IntN(p.Cols), p.IntN(p.Rows))
		if car := (image.Rectangle{at, at.Add(size)}); !car.In(way) && place(car) {
			p.Cars = append(p.Cars, car)
		}
	}
}

// finish adds what a camera and a lossy file add: uneven light, a cast, blur and noise.
func (p *painter) finish() Scene {
	exposure, haze, uneven, noise := grey(1), 0.0, 0.0, p.some(0.4, 0, 0.03)
	if p.look == toys || p.chance(0.25) {
		gain := p.between(0.65, 1.15)
		exposure = rgb{gain * p.between(0.93, 1.07), gain, gain * p.between(0.88, 1.07)}
		haze, uneven = p.some(0.6, 0, 0.15), p.between(0, 0.3)
	}
	blur, bleed := p.some(0.4, 0, 1), p.some(0.5, 0, 1)
	p.Image = image.NewRGBA(image.Rect(0, 0, p.width, p.height))
	for j := range p.height {
		for i := range p.width {
			x, y := p.place(i, j)
			c, row := p.pixels[j*p.width+i], p.pixels[j*p.width:]
			near := row[max(i-1, 0)].mix(row[min(i+1, p.width-1)], 0.5).
				mix(p.pixels[max(j-1, 0)*p.width+i].mix(p.pixels[min(j+1, p.height-1)*p.width+i], 0.5), 0.5)
			c = c.mix(near, blur*0.8)
			lighter := (c.r + c.g + c.b - near.r - near.g - near.b) / 3
			c = c.mix(rgb{near.r + lighter, near.g + lighter, near.b + lighter}, bleed)
			light, speck := 1+uneven*p.bumps(x/4, y/4), noise*p.noise[(i*i*7+j*j*13+i*j+i)%len(p.noise)]
			out := p.Image.Pix[4*(j*p.width+i):]
			c = c.mix(grey(0.7), haze)
			expose := func(v float64) uint8 { return uint8(255 * clamp(v*light+speck)) }
			out[0], out[1], out[2], out[3] = expose(c.r*exposure.r), expose(c.g*exposure.g), expose(c.b*exposure.b), 255
		}
	}
	// The grid that fits leaning toys best lies part of the way up them.
	lean := 0.4 * p.lean
	p.Grid = view.Turn(0, p.pitch).
		After(view.Shift(-p.bounds.left-lean*p.nadir.X, -p.bounds.top-lean*p.nadir.Y)).After(view.Turn(0, 1+lean))
	return p.Scene
}

// Askew is the scene as a camera sees it from an angle, on a plain table.
func (s Scene) Askew(rng *rand.Rand) Scene {
	size := s.Image.Rect.Size()
	side := max(size.X, size.Y) * 3 / 2
	spread := func(most float64) float64 { return most * (2*rng.Float64() - 1) }
	tilt := view.Homography{1, 0, 0, 0, 1, 0, spread(0.35) / float64(side), spread(0.35) / float64(side), 1}
	camera := view.Shift(float64(side)/2, float64(side)/2).After(view.Turn(spread(0.5), 1)).After(tilt).
		After(view.Shift(-float64(size.X)/2, -float64(size.Y)/2))
	photo := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, c := range view.NewPyramid(s.Image).Sample(camera.Inverse(), side, side) {
		if c.R < 0 {
			c = view.Colour{R: 120, G: 110, B: 100}
		}
		copy(photo.Pix[4*i:], []uint8{uint8(c.R), uint8(c.G), uint8(c.B), 255})
	}
	s.Image, s.Grid = photo, camera.After(s.Grid)
	return s
}
