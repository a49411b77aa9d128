package tiles

import (
	"valet/solver/internal/picture/view"
	"valet/solver/internal/plugin"
	"valet/solver/internal/tiles/board"
	"valet/solver/internal/tiles/picture"
)

// pictures reads boards from pictures. They have the default goal, since a picture shows none.
type pictures struct{}

func (pictures) Noun() string { return "numbered tiles" }

func (pictures) Sides() (least, most int) { return picture.MinSide, picture.MaxSide }

func (pictures) ReadPicture(p *view.Pyramid, hints plugin.PictureHints) (*plugin.Picture, error) {
	solvable := func(r *picture.Reading) bool { return boardOf(r).Solvable() }
	var reading *picture.Reading
	if hints.Corners == nil {
		reading = picture.Find(p, solvable)
	} else {
		reading = picture.Within(p, *hints.Corners, hints.Size, solvable)
	}
	if reading == nil || !reading.Credible && !hints.Insist {
		return nil, nil
	}
	read := &plugin.Picture{Layout: boardOf(reading).Layout(), Corners: reading.Corners}
	for tile, doubtful := range reading.Doubtful {
		if doubtful && tile > 0 {
			read.Doubtful = append(read.Doubtful, board.Names[tile])
		}
	}
	for i, guessed := range [...]bool{reading.StartGuessed, reading.SizeGuessed, reading.BlankGuessed} {
		if guessed {
			read.Guessed = append(read.Guessed, [...]string{"start", "size", "blank"}[i])
		}
	}
	return read, nil
}

func boardOf(r *picture.Reading) *board.Board {
	return &board.Board{Width: r.Size.X, Height: r.Size.Y, Tiles: r.Tiles, Goal: board.Counting(len(r.Tiles), 1)}
}
