package paint

import (
	"image"
	"math/rand/v2"
	"slices"
)

// Tray draws sliding blocks, which are no lot, though most of them look like cars. No network learns from it.
func Tray(rng *rand.Rand, pitch float64) Scene {
	p := newPainter(rng, pitch)
	p.look, p.lean, p.Cols, p.Rows = blocks, 0, 4, 5
	p.stretch(box{0, 0, 4, 5}.grow(p.between(0.1, 2)))
	p.background(p.IntN(6))
	p.frame()
	p.ground()
	k := ink{radius: p.some(0.5, 0, 0.2), bevel: p.some(0.6, 0.02, 0.1), gloss: p.some(0.5, 0, 0.4), rim: -p.between(0, 0.9)}
	inset, mixed := p.between(0.01, 0.08), p.chance(0.3)
	colours := [...]rgb{p.vivid(), p.vivid(), p.vivid(), p.vivid()} // by shape
	var placed []image.Rectangle
	for size, covered := image.Pt(2, 2), 0; covered < 18; size = []image.Point{{1, 2}, {1, 2}, {1, 2}, {1, 2}, {2, 1}, {2, 1}, {1, 1}}[p.IntN(7)] {
		at := image.Pt(p.IntN(p.Cols), p.IntN(p.Rows))
		block := image.Rectangle{at, at.Add(size)}
		if !block.In(image.Rect(0, 0, p.Cols, p.Rows)) || slices.ContainsFunc(placed, block.Overlaps) || covered+size.X*size.Y > 18 {
			continue
		}
		placed, covered = append(placed, block), covered+size.X*size.Y
		if k.colour = colours[2*size.X+size.Y-3]; mixed {
			k.colour = p.vivid()
		}
		p.fill(box{float64(at.X), float64(at.Y), float64(block.Max.X), float64(block.Max.Y)}.grow(-inset), k)
	}
	return p.finish()
}
