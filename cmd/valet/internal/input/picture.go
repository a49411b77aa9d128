package input

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	colour "image/color" //nolint:misspell // the standard library's name
	_ "image/gif"        // each of these adds its format to image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"
	"strings"

	"valet/solver"
)

const (
	mostMegapixels = 80
	longestHeader  = 32 << 20 // bytes before a picture must have given its size
)

// isPicture looks at the first bytes. It waits for another only while they could
// still be a picture's, so a line of text on an open pipe is not held up.
func isPicture(in *bufio.Reader) bool {
	for _, signature := range []string{"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"} {
		for n := 1; ; n++ {
			if start, _ := in.Peek(n); string(start) != signature[:n] {
				break
			}
			if n == len(signature) {
				return true
			}
		}
	}
	return false
}

// SetCorners takes the value of --corners.
func (in *Files) SetCorners(value string) error {
	c := make([]image.Point, 4)
	_, err := fmt.Sscanf(strings.ReplaceAll(value, ",", " ")+" ;", "%d %d %d %d %d %d %d %d ;",
		&c[0].X, &c[0].Y, &c[1].X, &c[1].Y, &c[2].X, &c[2].Y, &c[3].X, &c[3].Y)
	if err != nil {
		return errors.New(`it must be four points in whole pixels, as "x,y x,y x,y x,y"`)
	}
	in.corners = c
	return nil
}

// picture reads a board from a picture, shows it to the user, and gives its text.
func (in *Files) picture(ctx context.Context, name string, file io.Reader) (string, error) {
	prefix := name + ": "
	if name == "-" {
		prefix = ""
	}
	var read solver.Picture
	img, err := decode(file)
	if err == nil {
		read, err = solver.ReadPictureWith(img, solver.PictureHints{Puzzle: in.Options.Puzzle, Corners: in.corners})
	}
	if known, ok := errors.AsType[*solver.Error](err); ok {
		known.Message = prefix + known.Message
	}
	if err != nil {
		return "", err
	}

	text := read.Puzzle.String()
	if !in.HidesBoards {
		in.Complain("%sThe picture was read as this board; check that it is yours.", prefix)
		_, _ = io.WriteString(in.Err, text)
	}
	if len(read.Doubtful) > 0 {
		in.Complain("%sThe picture leaves these in doubt: %s.", prefix, strings.Join(read.Doubtful, ", "))
	}
	for _, guess := range read.Guessed {
		if guess == "start" {
			in.Complain("%sThe picture shows more than one board, and this is a guess at the start. For another, crop it or give --corners.", prefix)
		} else {
			in.Complain("%sThe picture does not make the %s clear, so that is a guess.", prefix, guess)
		}
	}
	brief := solver.Options{Quick: true, Work: 3e8, Memory: in.Options.Memory, Goal: in.Options.Goal, Target: in.Options.Target}
	if p, err := solver.Parse(text, brief); err == nil && p.Solve(ctx, brief).Status == solver.Unsolvable {
		in.Complain("%sThe board as read cannot be solved, so the reading is suspect. Mend the text that valet convert prints, or try --corners.", prefix)
	}
	return text, nil
}

// decode gives a picture the way up that a viewer shows it. It checks the size first.
func decode(file io.Reader) (image.Image, error) {
	damaged := func(err error) error {
		return &solver.Error{Message: fmt.Sprintf("This picture is damaged, cut short or of a rare kind (%v). Save it again as a PNG or JPEG.", err)}
	}
	var header bytes.Buffer
	size, kind, err := image.DecodeConfig(io.TeeReader(io.LimitReader(file, longestHeader), &header))
	if err != nil {
		return nil, damaged(err)
	}
	if float64(size.Width)*float64(size.Height) > mostMegapixels*1e6 {
		return nil, &solver.Error{Message: fmt.Sprintf("This picture is %d×%d pixels, but the limit is %d megapixels.", size.Width, size.Height, mostMegapixels)}
	}
	exif := orientation(header.Bytes())
	img, _, err := image.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, damaged(err)
	}
	if kind == "jpeg" && exif > 1 && exif <= 8 {
		return oriented{img, exif}, nil
	}
	return img, nil
}

// orientation finds the Exif tag by which a camera says how it was held, or gives 0.
func orientation(header []byte) int {
	const tag, entrySize = 0x112, 12
	_, tiff, _ := bytes.Cut(header, []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	entries := directory[2:]
	for i := range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if entry := entries[i*entrySize:]; order.Uint16(entry) == tag {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 0
}

// oriented is a picture, whose bounds start at 0, as an Exif orientation says to show it.
type oriented struct {
	image.Image
	exif int
}

func (o oriented) Bounds() image.Rectangle {
	size := o.Image.Bounds().Size()
	if o.exif >= 5 {
		return image.Rect(0, 0, size.Y, size.X)
	}
	return image.Rectangle{Max: size}
}

func (o oriented) At(x, y int) colour.Color { //nolint:misspell // as above
	size := o.Image.Bounds().Size()
	if o.exif >= 5 {
		x, y = y, x
	}
	switch o.exif {
	case 2, 8:
		x = size.X - 1 - x
	case 3, 7:
		x, y = size.X-1-x, size.Y-1-y
	case 4, 6:
		y = size.Y - 1 - y
	}
	return o.Image.At(x, y)
}
