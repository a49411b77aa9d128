package main

import (
	"context"
	"slices"

	"valet/solver"
)

// lesson is a small lot whose every shortest answer shows one idea.
type lesson struct {
	slides, cars, walls int
	lorries             bool
	shows               func(answer []solver.Move) bool
	teaches             string // the idea, in a sentence for the player
}

// plain has each car move once, so the target moves last.
func plain(answer []solver.Move) bool { return !someCarMovesTwice(answer) }

func someCarMovesTwice(answer []solver.Move) bool {
	moved := map[string]bool{}
	for _, move := range answer {
		moved[move.Piece] = true
	}
	return len(moved) < len(answer)
}

func targetBacks(answer []solver.Move) bool {
	return slices.ContainsFunc(answer, func(move solver.Move) bool { return move.Piece == "A" && move.Dir == "w" })
}

// targetWaits has the target go part of the way, to let a car by behind it.
func targetWaits(answer []solver.Move) bool {
	return !targetBacks(answer) && slices.ContainsFunc(answer[:len(answer)-1], func(move solver.Move) bool { return move.Piece == "A" })
}

// otherReturns has a car other than the target go one way and then the other.
func otherReturns(answer []solver.Move) bool {
	return slices.ContainsFunc(answer, func(move solver.Move) bool {
		return move.Piece != "A" && slices.ContainsFunc(answer, func(other solver.Move) bool { return other.Piece == move.Piece && other.Dir != move.Dir })
	})
}

// gapCloses has a car step aside for the target, and go back once it has passed.
func gapCloses(answer []solver.Move) bool {
	passing := slices.IndexFunc(answer, func(move solver.Move) bool { return move.Piece == "A" })
	return targetWaits(answer) && slices.ContainsFunc(answer[:passing], func(aside solver.Move) bool {
		back := answer[passing+1]
		return back.Piece == aside.Piece && back.Dir != aside.Dir
	})
}

func both(a, b func([]solver.Move) bool) func([]solver.Move) bool {
	return func(answer []solver.Move) bool { return a(answer) && b(answer) }
}

var lessons = []lesson{
	{2, 2, 0, false, plain, "Slide the car that is in your way aside, and drive out."},
	{3, 3, 0, true, plain, "This lorry can clear your lane at one end only, so make room for it there."},
	{4, 4, 0, true, plain, "Every car across your lane must leave it, each by a side that has room."},
	{4, 4, 2, false, plain, "Walls never move, so a car that backs on to one must go the other way."},
	{5, 5, 0, true, plain, "Work back from the exit: what blocks you, and what blocks that?"},
	{5, 4, 0, true, targetBacks, "Sometimes your own car must back up before it can go on."},
	{6, 5, 0, true, targetWaits, "Drive only part of the way, to let another car by behind you."},
	{7, 7, 0, true, plain, "One car may have to wait for two others to move."},
	{7, 6, 0, true, otherReturns, "A car can step aside to let another pass, and then come back."},
	{8, 6, 0, true, both(targetBacks, otherReturns), "Two ideas at once: you back up, and another car steps aside and comes back."},
	{8, 7, 0, true, gapCloses, "Open a gap, drive through, and close it again behind you."},
	{9, 7, 0, true, gapCloses, "You may have to block your own lane before you can clear it."},
}

// lessons takes for each the first seed's lot that fits.
func (c *chooser) lessons() (levels []level) {
	for i, l := range lessons {
		recipe := solver.Recipe{Width: 6, Height: 6, Slides: l.slides, Walls: l.walls, Box: l.walls == 0, Seed: uint64(1000 * i)}
		for ; len(levels) == i; recipe.Seed++ {
			if lot := measured(must(solver.Generate(context.Background(), recipe, options))); l.fits(lot) {
				levels = append(levels, c.pick(l.slides, []level{lot}))
				levels[i].idea = l.teaches
			}
		}
	}
	return levels
}

func (l lesson) fits(lot level) bool {
	cars := lot.Layout().Pieces
	hasLorry := slices.ContainsFunc(cars, func(car solver.Piece) bool { return car.Width*car.Height == 3 })
	return len(cars) == l.cars && hasLorry == l.lorries && cars[0].Col < 3 && l.alwaysShows(lot, nil)
}

// alwaysShows tries every shortest way to finish an answer.
func (l lesson) alwaysShows(at level, answer []solver.Move) bool {
	if at.Solved() {
		return l.shows(answer)
	}
	for _, move := range at.Moves() {
		for ; move.Count > 0; move.Count-- {
			if next := measured(must(at.Play(move))); next.fewest < at.fewest && !l.alwaysShows(next, append(answer, move)) {
				return false
			}
		}
	}
	return true
}
