package input

import (
	"bufio"
	"bytes"
	"image"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEachOrientationPutsTheFirstPixelInItsCorner(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 3, 2))
	img.Pix[0] = 255
	for exif, corner := range map[int]image.Point{2: {2, 0}, 3: {2, 1}, 4: {0, 1}, 5: {0, 0}, 6: {1, 0}, 7: {1, 2}, 8: {0, 2}} {
		if shown := (oriented{img, exif}); !corner.In(shown.Bounds()) || shown.At(corner.X, corner.Y) != img.At(0, 0) {
			t.Errorf("orientation %d", exif)
		}
	}
}

// stalled is a pipe that is still open, with nothing more in it yet.
type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("waited for more input")
	return 0, io.EOF
}

func TestTellingAPictureFromTextWaitsForNoMoreThanALine(t *testing.T) {
	for start, want := range map[string]bool{"\n": false, "G\n": false, "GIF8\n": false, "\xff\xfe": false, "GIF89a": true, "\x89PNG": true} {
		if isPicture(bufio.NewReader(io.MultiReader(iotest.OneByteReader(strings.NewReader(start)), stalled{t}))) != want {
			t.Errorf("%q", start)
		}
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"))
	f.Add([]byte("Exif\x00\x00II*\x00\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, header []byte) {
		if orientation(header) != 0 && !bytes.Contains(header, []byte("Exif")) {
			t.Error("an orientation came from nowhere")
		}
	})
}
