package view

import "math"

// A Point is a place in a picture, in pixels, or on a grid, in cells.
type Point struct{ X, Y float64 }

// Distance is how far p is from q.
func (p Point) Distance(q Point) float64 {
	return math.Sqrt((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y))
}

// A Homography maps a plane as a camera does. It is a 3×3 matrix, row by row.
type Homography [9]float64

// Shift moves every point by (x, y).
func Shift(x, y float64) Homography { return Homography{1, 0, x, 0, 1, y, 0, 0, 1} }

// Stretch magnifies each axis.
func Stretch(x, y float64) Homography { return Homography{x, 0, 0, 0, y, 0, 0, 0, 1} }

// Turn rotates about the origin by an angle in radians, and magnifies.
func Turn(angle, scale float64) Homography {
	sin, cos := math.Sincos(angle)
	return Homography{scale * cos, -scale * sin, 0, scale * sin, scale * cos, 0, 0, 0, 1}
}

// Apply maps one point.
func (h Homography) Apply(x, y float64) Point {
	w := 1 / (h[6]*x + h[7]*y + h[8])
	return Point{(h[0]*x + h[1]*y + h[2]) * w, (h[3]*x + h[4]*y + h[5]) * w}
}

// After is the map that applies g and then h.
func (h Homography) After(g Homography) (product Homography) {
	for i := range product {
		row, col := i/3*3, i%3
		product[i] = h[row]*g[col] + h[row+1]*g[col+3] + h[row+2]*g[col+6]
	}
	return product
}

// Moved is h with its origin at (x, y).
func (h Homography) Moved(x, y float64) Homography {
	for row := 0; row < 9; row += 3 {
		h[row+2] += h[row]*x + h[row+1]*y
	}
	return h
}

// Scaled is h with steps that are x and y times as long.
func (h Homography) Scaled(x, y float64) Homography {
	for row := 0; row < 9; row += 3 {
		h[row], h[row+1] = h[row]*x, h[row+1]*y
	}
	return h
}

// Inverse undoes h. Scale means nothing to a homography, so the adjugate will do.
func (h Homography) Inverse() (inverse Homography) {
	for i := range inverse {
		r1, r2, c1, c2 := (i+1)%3*3, (i+2)%3*3, (i/3+1)%3, (i/3+2)%3
		inverse[i] = h[r1+c1]*h[r2+c2] - h[r1+c2]*h[r2+c1]
	}
	return inverse
}

// Pitch is the length that h gives to a unit step near (x, y).
func (h Homography) Pitch(x, y float64) float64 {
	p := h.Apply(x, y)
	return (p.Distance(h.Apply(x+1, y)) + p.Distance(h.Apply(x, y+1))) / 2
}

// Corners maps the corners of a grid, clockwise from its top left.
func (h Homography) Corners(cols, rows int) (corners [4]Point) {
	for i := range corners {
		corners[i] = h.Apply(float64((i+1)/2%2*cols), float64(i/2*rows))
	}
	return corners
}

// Through is the map that puts a grid's corners on the given ones.
func Through(cols, rows int, corners [4]Point) Homography {
	var fit Fit
	for i, from := range Shift(0, 0).Corners(cols, rows) {
		fit.Add(from, corners[i], 1, 1)
	}
	return fit.Solve(0)
}

// A Fit gathers the normal equations of a least-squares homography.
type Fit [8][9]float64

// Add asks that one point be mapped to another, with a weight for each axis.
func (f *Fit) Add(from, to Point, weightX, weightY float64) {
	x, y := from.X, from.Y
	equations := [2][9]float64{
		{x, y, 1, 0, 0, 0, -x * to.X, -y * to.X, to.X},
		{0, 0, 0, x, y, 1, -x * to.Y, -y * to.Y, to.Y},
	}
	for i := range f {
		for j := range f[i] {
			f[i][j] += weightX*equations[0][i]*equations[0][j] + weightY*equations[1][i]*equations[1][j]
		}
	}
}

// Solve finds the map, with a ridge penalty on its perspective. Too few points give NaNs.
func (f *Fit) Solve(ridge float64) (h Homography) {
	f[6][6] += ridge
	f[7][7] += ridge
	// The matrix is positive definite, so Gauss-Jordan elimination needs no pivoting.
	for i := range f {
		for j := range f {
			if j == i {
				continue
			}
			factor := f[j][i] / f[i][i]
			for k := range f[j] {
				f[j][k] -= factor * f[i][k]
			}
		}
	}
	for i := range f {
		h[i] = f[i][8] / f[i][i]
	}
	h[8] = 1
	return h
}
