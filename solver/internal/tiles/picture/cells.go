package picture

import (
	"image"
	"math"

	"valet/solver/internal/picture/cnn"
	"valet/solver/internal/picture/view"
	"valet/solver/internal/tiles/picture/digits"
)

// values is how many numbers two digits can write.
const values = 100

// A cell is the evidence about one place of a grid.
type cell struct {
	numbered float64         // the probability that it has a number
	value    [values]float64 // and then of each
	top      int             // the likeliest
}

// look runs the network on the number that a frame puts at its origin.
func (r *reader) look(frame view.Homography) []float32 {
	r.looks++
	out := r.network.Run(digits.Patch(r.Pyramid, frame)).Values
	cnn.LogSoftmax(out[digits.Tens:][:10])
	cnn.LogSoftmax(out[digits.Units:][:10])
	return out
}

// read looks around the place where a frame expects a number, and at the one that was found there, if any.
// It believes each look as far as its number is centred.
func (r *reader) read(frame view.Homography, found *view.Homography) *cell {
	const reach, wider = 0.2, 0.2
	c, total := new(cell), 1e-30
	for i := range 10 {
		h := frame.Moved(reach*float64(i%3-1), reach*float64(i/3-1)).Scaled(1+wider*float64(i%2), 1)
		if i == 9 {
			if found == nil {
				break
			}
			h = *found
		}
		out := r.look(h)
		weight := math.Exp(float64(out[digits.Centred]) / 2)
		// The best of ten looks flatters clutter, so it must be well above even odds.
		c.numbered, total = max(c.numbered, cnn.Sigmoid(2*out[digits.Centred]-2)), total+weight
		for v := range values {
			c.value[v] += weight * math.Exp(float64(out[digits.Tens+v/10]+out[digits.Units+v%10]))
		}
	}
	for v := range values {
		if c.value[v] /= total; c.value[v] > c.value[c.top] {
			c.top = v
		}
	}
	return c
}

// gains gives, for each tile of a board, the log odds that the cell holds it rather than lying outside the board.
func (c *cell) gains(tiles int) []float64 {
	// How often a tile's number is not seen, how often it is misread, and how often clutter looks like some one number.
	const unseen, misread, clutter = 0.05, 0.001, 0.02
	bare := 1 - c.numbered
	gains := make([]float64, tiles)
	for tile := range gains {
		likelihood := c.numbered*c.value[tile] + bare*unseen
		if tile == 0 { // the blank is bare, or shows 0, or else the number after the last
			likelihood += bare + clutter*c.numbered*c.value[tiles%values]
		}
		gains[tile] = math.Log((likelihood + misread) / (bare + c.numbered*clutter))
	}
	return gains
}

// A grid is some cells, row by row, and the map from them into the picture. Their numbers are at whole places.
type grid struct {
	view.Homography
	size  image.Point
	cells []*cell
}

func (g *grid) place(cell int) image.Point { return image.Pt(cell%g.size.X, cell/g.size.X) }

// readGrid reads the cells in an area of h, whose numbers are so high in the picture.
func (r *reader) readGrid(h view.Homography, area image.Rectangle, height float64, l lattice) *grid {
	g := &grid{Homography: h.Moved(float64(area.Min.X), float64(area.Min.Y)), size: area.Size()}
	middle := g.Moved(float64(g.size.X-1)/2, float64(g.size.Y-1)/2)
	across, down := height/middle.Apply(-0.5, 0).Distance(middle.Apply(0.5, 0)), height/middle.Apply(0, -0.5).Distance(middle.Apply(0, 0.5))
	back := g.Inverse().After(r.pose)
	for i := range g.size.X * g.size.Y {
		place := g.place(i)
		var found *view.Homography
		for j := range l {
			if l[j].cell == place.Add(area.Min) {
				at := back.Apply(real(l[j].at), imag(l[j].at))
				found = new(g.Moved(at.X, at.Y).Scaled(across, down))
			}
		}
		g.cells = append(g.cells, r.read(g.Moved(float64(place.X), float64(place.Y)).Scaled(across, down), found))
	}
	return g
}
