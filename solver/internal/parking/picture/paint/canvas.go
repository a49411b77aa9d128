package paint

import "math"

type rgb struct{ r, g, b float64 }

func grey(v float64) rgb { return rgb{v, v, v} }

func hsv(hue, saturation, value float64) rgb {
	channel := func(n float64) float64 {
		k := math.Mod(n+hue/60+6, 6)
		return value * (1 - saturation*max(0, min(k, 4-k, 1)))
	}
	return rgb{channel(5), channel(3), channel(1)}
}

func (c rgb) mix(d rgb, share float64) rgb {
	return rgb{c.r + (d.r-c.r)*share, c.g + (d.g-c.g)*share, c.b + (d.b-c.b)*share}
}

// shade goes towards white for a positive amount and towards black for a negative one.
func (c rgb) shade(amount float64) rgb {
	if amount < 0 {
		return c.mix(grey(0), -amount)
	}
	return c.mix(grey(1), amount)
}

func (c rgb) distance(d rgb) float64 {
	return math.Abs(c.r-d.r) + math.Abs(c.g-d.g) + math.Abs(c.b-d.b)
}

// A box is a rectangle, in cells from the lot's top left corner.
type box struct{ left, top, right, bottom float64 }

func around(x, y, dx, dy float64) box { return box{x - dx, y - dy, x + dx, y + dy} }

func (b box) grow(d float64) box { return box{b.left - d, b.top - d, b.right + d, b.bottom + d} }

func (b box) move(x, y float64) box { return box{b.left + x, b.top + y, b.right + x, b.bottom + y} }

func (b box) centre() (x, y float64) { return (b.left + b.right) / 2, (b.top + b.bottom) / 2 }

// An ink says how a shape is painted. All but the colour may be left out.
type ink struct {
	colour       rgb
	radius       float64 // of the corners
	clear        float64 // transparency
	blur         float64 // of the edge
	line         float64 // the width of an outline, which is then all that is painted
	bevel, gloss float64 // the width of a lit and shaded rim, and its strength
	rim          float64 // shade of the same rim on every side
	slope        float64 // shade from one side to the other
	grain        grain
}

// A grain is noise with so many bumps to a cell along each axis.
type grain struct{ strength, x, y float64 }

type canvas struct {
	width, height  int
	pitch          float64 // pixels to a cell
	bounds         box
	pixels         []rgb
	lightX, lightY float64
	noise          [64 * 64]float64
}

// stretch makes the canvas blank, and large enough for some bounds.
func (c *canvas) stretch(bounds box) {
	c.bounds = bounds
	c.width, c.height = int((bounds.right-bounds.left)*c.pitch), int((bounds.bottom-bounds.top)*c.pitch)
	c.pixels = make([]rgb, c.width*c.height)
}

// span gives the pixels that a box touches.
func (c *canvas) span(b box) (left, top, right, bottom int) {
	b = b.move(-c.bounds.left, -c.bounds.top)
	return max(int(b.left*c.pitch)-1, 0), max(int(b.top*c.pitch)-1, 0),
		min(int(b.right*c.pitch)+2, c.width), min(int(b.bottom*c.pitch)+2, c.height)
}

func (c *canvas) place(i, j int) (x, y float64) {
	return c.bounds.left + (float64(i)+0.5)/c.pitch, c.bounds.top + (float64(j)+0.5)/c.pitch
}

func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// fill paints a rounded box, by each pixel's signed distance from its edge.
func (c *canvas) fill(b box, k ink) {
	midX, midY := b.centre()
	halfX, halfY := math.Abs(b.right-midX), math.Abs(b.bottom-midY)
	radius := min(k.radius, halfX, halfY)
	sharp := 1 / (k.blur + 1/c.pitch)
	thickness := 2 * min(halfX, halfY)
	if k.line > 0 {
		thickness = k.line
	}
	left, top, right, bottom := c.span(around(midX, midY, halfX, halfY).grow(k.blur / 2))
	for j := top; j < bottom; j++ {
		for i := left; i < right; i++ {
			x, y := c.place(i, j)
			dx, dy := math.Abs(x-midX)-halfX+radius, math.Abs(y-midY)-halfY+radius
			var distance, normalX, normalY float64
			switch {
			case dx > 0 && dy > 0:
				distance = math.Sqrt(dx*dx + dy*dy)
				normalX, normalY = dx/distance, dy/distance
			case dx > dy:
				distance, normalX = dx, 1
			default:
				distance, normalY = dy, 1
			}
			distance -= radius
			cover := clamp(0.5 - distance*sharp)
			if k.line > 0 || thickness*sharp < 1 {
				cover -= clamp(0.5 - (distance+thickness)*sharp)
			}
			if cover <= 0 {
				continue
			}
			shade := 0.0
			if k.slope != 0 {
				shade = k.slope * ((x-midX)/halfX*c.lightX + (y-midY)/halfY*c.lightY)
			}
			if k.bevel > 0 && -distance < k.bevel {
				facing := math.Copysign(normalX, x-midX)*c.lightX + math.Copysign(normalY, y-midY)*c.lightY
				shade += (k.gloss*facing + k.rim) * clamp(2+2*distance/k.bevel)
			}
			if k.grain.strength > 0 {
				shade += k.grain.strength * c.bumps(x*k.grain.x+midY*7, y*k.grain.y+midX*7)
			}
			p := &c.pixels[j*c.width+i]
			*p = p.mix(k.colour.shade(shade), cover*(1-k.clear))
		}
	}
}

// bumps is smooth noise between -1 and 1.
func (c *canvas) bumps(x, y float64) float64 {
	x, y = x+4096, y+4096
	i, j := int(x), int(y)
	x, y = x-float64(i), y-float64(j)
	above, below := c.noise[j&63*64:], c.noise[(j+1)&63*64:]
	return (above[i&63]*(1-x)+above[(i+1)&63]*x)*(1-y) + (below[i&63]*(1-x)+below[(i+1)&63]*x)*y
}

// stroke paints a straight line with round ends.
func (c *canvas) stroke(x0, y0, x1, y1, width float64, colour rgb) {
	left, top, right, bottom := c.span(box{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}.grow(width / 2))
	dx, dy := x1-x0, y1-y0
	scale, most := 1/(dx*dx+dy*dy+1e-9), clamp(width*c.pitch)
	for j := top; j < bottom; j++ {
		for i := left; i < right; i++ {
			x, y := c.place(i, j)
			t := clamp(((x-x0)*dx + (y-y0)*dy) * scale)
			x, y = x-x0-t*dx, y-y0-t*dy
			if cover := clamp(0.5 + (width/2-math.Sqrt(x*x+y*y))*c.pitch); cover > 0 {
				p := &c.pixels[j*c.width+i]
				*p = p.mix(colour, min(cover, most))
			}
		}
	}
}
