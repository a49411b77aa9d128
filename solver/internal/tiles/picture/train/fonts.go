package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// cell is the side of a glyph's place on a sheet, in pixels.
const cell = 64

// A glyph is one character: how much it covers each pixel of its cell, and the box round it.
type glyph struct {
	cover [cell * cell]float32
	box   image.Rectangle
}

// A font has the ten digits, and then some other characters.
type font []*glyph

// readFonts reads the sheets that fonts.sh drew, family by family. It leaves out fonts that lack a character.
func readFonts(folder string) (families [][]font) {
	names, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, name := range names {
		var family []font
		sheets, _ := filepath.Glob(filepath.Join(name, "*.png"))
		for _, sheet := range sheets {
			if f := readFont(sheet); !slices.ContainsFunc(f, func(g *glyph) bool { return g.box.Empty() }) {
				family = append(family, f)
			}
		}
		if family != nil {
			families = append(families, family)
		}
	}
	return families
}

func readFont(name string) (f font) {
	file, err := os.ReadFile(name)
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	for left := 0; left < sheet.Bounds().Dx(); left += cell {
		g := new(glyph)
		for i := range g.cover {
			x, y := i%cell, i/cell
			light, _, _, _ := sheet.At(left+x, y).RGBA()
			if g.cover[i] = float32(light) / 0xffff; g.cover[i] > 0.2 {
				g.box = g.box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		f = append(f, g)
	}
	return f
}

// at interpolates the cover at a place in the glyph's cell.
func (g *glyph) at(x, y float64) float32 {
	if x, y = x-0.5, y-0.5; x < 0 || y < 0 || x >= cell-1 || y >= cell-1 {
		return 0
	}
	i, right, low := int(y)*cell+int(x), float32(x-float64(int(x))), float32(y-float64(int(y)))
	return (g.cover[i]*(1-right)+g.cover[i+1]*right)*(1-low) + (g.cover[i+cell]*(1-right)+g.cover[i+cell+1]*right)*low
}
