package main

import (
	"cmp"
	"log"
	"math/rand/v2"
	"slices"

	"valet/solver"
)

var trayLengths = []int{3, 4, 6, 8, 10, 12, 14, 16, 19, 22, 25, 28, 32, 36, 40, 44, 48, 52, 56, 60}

// trays makes a Klotski layout of each length, by filling the tray at random until
// one takes that many moves. The short ones have more room, and start nearer the gate.
func trays(lengths ...int) (levels []level) {
	for _, length := range lengths {
		random := rand.New(rand.NewPCG(uint64(length), 0))
		var tray level
		log.Printf("making a tray of %d moves", length)
		for tray.fewest != length {
			tray = measured(randomTray(random, max(0, 2-length/8), max(2, 6-length/6)))
		}
		levels = append(levels, tray)
	}
	return levels
}

// randomTray has the square in a given row, and pairs and up to five single cells round it.
func randomTray(random *rand.Rand, row, empty int) solver.Puzzle {
	const width, height = 4, 5
	square := solver.Piece{Cell: solver.Cell{Row: row, Col: random.IntN(width - 1)}, Width: 2, Height: 2, Home: &solver.Cell{Row: 3, Col: 1}}
	tray := must(solver.Draw(solver.Layout{Puzzle: "blocks", Width: width, Height: height, Pieces: []solver.Piece{square}}))
	left := width*height - 4 - empty
	singles := left%2 + 2 + 2*random.IntN(2)
	for tries := 0; left > 0; tries++ {
		if tries == 200 { // the cells that are left have no room for a pair
			return randomTray(random, row, empty)
		}
		block := solver.Piece{Cell: solver.Cell{Row: random.IntN(height), Col: random.IntN(width)}, Width: 1, Height: 1}
		if left > singles {
			block.Width = 1 + random.IntN(2)
			block.Height = 3 - block.Width
		}
		layout := tray.Layout()
		layout.Pieces = append(layout.Pieces, block)
		if fuller, err := solver.Draw(layout); err == nil {
			tray, left = fuller, left-block.Width*block.Height
		}
	}
	return inReadingOrder(tray)
}

// inReadingOrder names the blocks after the first by rows, so that they are easy to find.
func inReadingOrder(tray solver.Puzzle) solver.Puzzle {
	layout := tray.Layout()
	others := layout.Pieces[1:]
	slices.SortFunc(others, func(a, b solver.Piece) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	for i := range others {
		others[i].Name = ""
	}
	return must(solver.Draw(layout))
}
