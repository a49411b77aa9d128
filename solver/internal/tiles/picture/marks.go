package picture

import (
	"image"
	"math"
	"slices"

	"valet/solver/internal/picture/view"
)

// The heights of the marks that are looked for at one scale, in its pixels. Scales halve, so each mark has two chances.
const lowest, highest = 6, 26

// marks finds what could be numbers, in a raster that h maps into the picture.
func marks(p *view.Pyramid, h view.Homography, width, height int) []image.Rectangle {
	ink, core := inkOf(p.Sample(h, width, height), width, height)
	all := blots(ink, width)
	// Digits that touch artwork stand free in the core of the ink. At the finest scales that finds only specks.
	if whole := all; width*height < 3e5 {
		for _, box := range blots(core, width) {
			same := func(other image.Rectangle) bool {
				return box.In(other) && 4*box.Dy() > 3*other.Dy() && box.Dx()+3 > other.Dx()
			}
			if !slices.ContainsFunc(whole, same) {
				all = append(all, box)
			}
		}
	}
	return all
}

// blots gives the box round each blot of ink that has a digit's height, and round each
// two that stand side by side, as the digits of one number do. It wipes the ink.
func blots(ink []int8, width int) []image.Rectangle {
	var all, pairs []image.Rectangle
	var tones []int8
	stack := make([]int32, len(ink))
	for start, tone := range ink {
		if tone == 0 {
			continue
		}
		left, top, right, bottom := width, start/width, 0, 0
		ink[start], stack[0] = 0, int32(start)
		for n := 1; n > 0; { // flood fill
			n--
			at := int(stack[n])
			left, right, bottom = min(left, at%width), max(right, at%width+1), max(bottom, at/width+1)
			for _, next := range [...]int{at - width - 1, at - width, at - width + 1, at - 1, at + 1, at + width - 1, at + width, at + width + 1} {
				if ink[next] == tone {
					ink[next], stack[n] = 0, int32(next)
					n++
				}
			}
		}
		box, tall := image.Rect(left, top, right, bottom), bottom-top
		if tall < lowest || tall > highest || box.Dx() > 2*tall+2 {
			continue
		}
		for i := len(all) - 1; i >= 0 && 3*(top-all[i].Min.Y) <= tall; i-- {
			other := all[i]
			both := other.Union(box)
			gap := both.Dx() - other.Dx() - box.Dx()
			if tones[i] == tone && 3*min(tall, other.Dy()) >= 2*both.Dy() && 10*gap <= 7*tall && 2*both.Dx() <= 5*tall {
				pairs = append(pairs, both)
			}
		}
		all, tones = append(all, box), append(tones, tone)
	}
	return append(all, pairs...)
}

// inkOf gives 1 for each pixel that is lighter than those around it, -1 if darker, and 0 for the rest and for the rim.
// The threshold follows the local deviation (Niblack's method), so that faint ink shows as well as strong.
// The core is the same for a higher threshold.
func inkOf(pixels []view.Colour, width, height int) (ink, core []int8) {
	const reach, deviations, noise, higher = 7, 0.4, 6, 2.7
	grey := func(i int) int { return int(pixels[i].R + 2*pixels[i].G + pixels[i].B) }
	ink, core = make([]int8, len(pixels)), make([]int8, len(pixels))
	sums, squares := make([]int, width), make([]int, width) // of each column, in the rows within reach
	for y := -reach; y < height-1; y++ {
		for x := range width {
			entering, leaving := 0, 0
			if y+reach < height {
				entering = grey((y+reach)*width + x)
			}
			if y > reach {
				leaving = grey((y-reach-1)*width + x)
			}
			sums[x] += entering - leaving
			squares[x] += entering*entering - leaving*leaving
		}
		rows, cols, sum, square := min(y+reach+1, height)-max(y-reach, 0), 0, 0, 0
		for x := -reach; y > 0 && x < width-1; x++ {
			if x+reach < width {
				cols, sum, square = cols+1, sum+sums[x+reach], square+squares[x+reach]
			}
			if x > reach {
				cols, sum, square = cols-1, sum-sums[x-reach-1], square-squares[x-reach-1]
			}
			if x <= 0 {
				continue
			}
			count := rows * cols // all three terms are so many times too large
			above, threshold := float64(count*grey(y*width+x)-sum), deviations*math.Sqrt(float64(count*square-sum*sum))+float64(noise*count)
			if above > threshold {
				ink[y*width+x] = 1
			} else if above < -threshold {
				ink[y*width+x] = -1
			}
			if math.Abs(above) > higher*threshold {
				core[y*width+x] = ink[y*width+x]
			}
		}
	}
	return ink, core
}
