package lot

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// clearance says how far a car can go, and what stops it there.
func (l *Lot) clearance(i int, dir string, most int) (steps int, obstacle string) {
	cell := l.Cars[i].Cell
	if dir == Dirs(l.Cars[i])[1] {
		cell = CellOf(l.Cars[i], Length(l.Cars[i])-1)
	}
	for ; steps < most; steps++ {
		cell = cell.Step(dir, 1)
		switch {
		case cell == l.Exit && i == 0:
			return steps + 1, "it is out before that"
		case cell == l.Exit:
			return steps, "only the target may use the exit"
		case !l.Open(cell):
			return steps, "a wall is in the way"
		}
		for k := range l.Cars {
			if Covers(l.Cars[k], cell) {
				return steps, "car " + l.Cars[k].Name + " is in the way"
			}
		}
	}
	return steps, ""
}

// Moves lists how far each car can go each way.
func (l *Lot) Moves() (moves []puzzle.Move) {
	for i, car := range l.Cars {
		for _, dir := range Dirs(car) {
			if steps, _ := l.clearance(i, dir, MaxSide); steps > 0 && !l.Solved() {
				moves = append(moves, puzzle.Move{Piece: car.Name, Dir: dir, Count: steps})
			}
		}
	}
	return moves
}

var dirNames = map[string]string{"n": "north", "s": "south", "w": "west", "e": "east"}

// Play drives the cars by the rules. It shares nothing with the engines, so
// that it can judge their answers.
func (l *Lot) Play(moves ...puzzle.Move) (*Lot, error) {
	after := *l
	after.Cars = slices.Clone(l.Cars)
	for _, move := range moves {
		i := l.Find(move.Piece)
		if i < 0 {
			return nil, message.Fail("There is no car {}.", message.Quote(move.Piece))
		}
		car := &after.Cars[i]
		switch dirs := Dirs(*car); {
		case after.Solved():
			return nil, message.Fail("Car {} is already out, so nothing may move.", l.Cars[0].Name)
		case move.Dir != dirs[0] && move.Dir != dirs[1]:
			return nil, message.Fail("Car {} moves only {} and {}.", car.Name, dirNames[dirs[0]], dirNames[dirs[1]])
		case move.Count < 1:
			return nil, message.Fail("Car {} must move at least one cell.", car.Name)
		}
		if steps, obstacle := after.clearance(i, move.Dir, move.Count); steps < move.Count {
			return nil, message.Fail("Car {} cannot go {} {}: {}.", car.Name, message.Count(move.Count, "cell"), dirNames[move.Dir], obstacle)
		}
		car.Cell = car.Step(move.Dir, move.Count)
	}
	return &after, nil
}
