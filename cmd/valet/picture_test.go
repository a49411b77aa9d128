package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	colour "image/color" //nolint:misspell // the standard library's name
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"
)

const (
	pictured = "********\n*BB...C*\n*D..E.C*\n*DAAE.C^\n*D..E..*\n*F...GG*\n*F.HHH.*\n********\n"
	jammed   = "********\n*BB...C*\n*D..E.C*\n*DAAEFF^\n*D..E..*\n*G...HH*\n*G.III.*\n********\n"
)

// screenshot draws a framed lot with cells of 20 pixels.
func screenshot(lot string) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, 160, 160))
	fill := func(r image.Rectangle, c colour.RGBA) { draw.Draw(img, r, image.NewUniform(c), r.Min, draw.Src) }
	fill(img.Rect, colour.RGBA{70, 70, 70, 255})
	fill(img.Rect.Inset(20), colour.RGBA{255, 255, 255, 255})
	fill(image.Rect(140, 60, 160, 80), colour.RGBA{255, 255, 255, 255}) // the exit
	for car := 'A'; strings.ContainsRune(lot, car); car++ {
		first, last := strings.IndexRune(lot, car), strings.LastIndexByte(lot, byte(car))
		paint := colour.RGBA{0, 68, 204, 255}
		if car == 'A' {
			paint = colour.RGBA{204, 0, 0, 255}
		}
		fill(image.Rect(first%9*20, first/9*20, last%9*20+20, last/9*20+20).Inset(2), paint)
	}
	return img
}

// onItsSide turns a square picture a quarter anticlockwise.
func onItsSide(img image.Image) image.Image {
	turned, side := image.NewRGBA(img.Bounds()), img.Bounds().Dx()
	for i := range side * side {
		turned.Set(i/side, side-1-i%side, img.At(i%side, i/side))
	}
	return turned
}

func encoded(t testing.TB, kind string, img image.Image) string {
	var file bytes.Buffer
	var err error
	switch kind {
	case "png":
		err = png.Encode(&file, img)
	case "gif":
		err = gif.Encode(&file, img, nil)
	default:
		err = jpeg.Encode(&file, img, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// held adds an Exif orientation to a JPEG.
func held(file string, exif byte) string {
	return file[:2] + "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(exif) + "\x00\x00\x00\x00\x00\x00" + file[2:]
}

// announcing changes the size that a PNG says it has.
func announcing(file string, side uint32) string {
	b := []byte(file)
	binary.BigEndian.PutUint32(b[16:], side)
	binary.BigEndian.PutUint32(b[20:], side)
	binary.BigEndian.PutUint32(b[29:], crc32.ChecksumIEEE(b[12:29]))
	return string(b)
}

func TestPictures(t *testing.T) {
	shot := screenshot(pictured)
	file := encoded(t, "png", shot)
	tiles, err := os.ReadFile("testdata/tiles.png")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		args, input, out, err string
		status                int
	}{
		"solved":        {"--metric slides", file, "Ae\n", pictured, exitOK},
		"tiles":         {"", string(tiles), "uurddr\n", "4 1 3\n7 2 6\nx 5 8\n", exitOK},
		"another goal":  {"--goal snail", string(tiles), "", "cannot be solved", exitOK},
		"tiles, no lot": {"--puzzle parking", string(tiles), "", "Valet looked for a parking lot. ", exitInvalid},
		"a GIF":         {"convert", encoded(t, "gif", shot), pictured, "", exitOK},
		"on its side":   {"convert", held(encoded(t, "jpeg", onItsSide(shot)), 6), pictured, "", exitOK},
		"turned":        {"convert|--corners|140,140 20,140 20,20 140,20", file, "\n^G.EAAF*\n", "", exitOK},
		"no way out":    {"", encoded(t, "png", screenshot(jammed)), "NO\n", "the reading is suspect", exitOK},
		"no lot":        {"--json", encoded(t, "png", image.NewGray(image.Rect(0, 0, 50, 50))), `"code":"no-lot"`, "Valet looked for a parking lot or numbered tiles.", exitInvalid},
		"none to check": {"check - picture_test.go", encoded(t, "png", image.NewGray(image.Rect(0, 0, 50, 50))), "", "give its corners with --corners", exitInvalid},
		"cut short":     {"", file[:len(file)/2], "", "picture is damaged", exitInvalid},
		"only a header": {"", "GIF89a", "", "picture is damaged", exitInvalid},
		"too large":     {"", announcing(file, 9000), "", "9000×9000 pixels, but the limit is 80 megapixels", exitInvalid},
		"three corners": {"--corners|1,2 3,4 5,6", file, "", "four points", exitInvalid},
		"five corners":  {"--corners|1,2 3,4 5,6 7,8 9,9", file, "", "four points", exitInvalid},
		"anticlockwise": {"--corners|0,0 0,9 9,9 9,0", file, "", "clockwise", exitInvalid},
	} {
		args := strings.Fields(c.args)
		if strings.Contains(c.args, "|") {
			args = strings.Split(c.args, "|")
		}
		out, err, status := valet(t.Context(), strings.NewReader(c.input), args...)
		if !strings.Contains(out, c.out) || !strings.Contains(err, c.err) || status != c.status {
			t.Errorf("%s: status %d, with\n%s\nand\n%s", name, status, out, err)
		}
	}
}
