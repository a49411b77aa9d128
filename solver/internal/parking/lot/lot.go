// Package lot is a car park and the rules of driving in it. It may use puzzle
// and message, and knows no format and no engine.
package lot

import (
	"slices"

	"valet/solver/internal/message"
	"valet/solver/puzzle"
)

// The limits of a lot.
const (
	MaxSide = 128
	MaxCars = 250
)

// Lot is a car park and where its cars stand.
type Lot struct {
	Width, Height int
	Walls         []bool // row by row
	// The exit is on the frame. That is outside the lot, unless a gap makes
	// that side of the frame part of it.
	Exit puzzle.Cell
	Cars []puzzle.Piece // the target first
	// Unframed says that the lot was read from a format that has no frame, whose
	// users may stop the target at the edge or drive it right out.
	Unframed bool
}

// CarError blames one piece of a layout, so that a reader can name its line.
type CarError struct {
	Piece   int
	Message string
}

// New checks a layout whose size, walls and exit are sound.
func New(layout puzzle.Layout) (*Lot, *CarError) {
	lot := &Lot{Width: layout.Width, Height: layout.Height, Exit: *layout.Exit, Walls: make([]bool, layout.Width*layout.Height)}
	for _, wall := range layout.Walls {
		lot.Walls[lot.Index(wall)] = true
	}
	owners := make([]uint8, len(lot.Walls))
	for i, car := range layout.Pieces {
		fail := func(sentence string, args ...any) (*Lot, *CarError) {
			return nil, &CarError{i, message.Text("Car {} ", car.Name) + message.Text(sentence, args...)}
		}
		switch {
		case i == MaxCars:
			return fail("is one more than the limit of {} cars.", MaxCars)
		case slices.ContainsFunc(layout.Pieces[:i], func(other puzzle.Piece) bool { return other.Name == car.Name }):
			return fail("is listed twice; give each car its own name.")
		case car.Width == 1 && car.Height == 1:
			return fail("covers one cell; a car needs at least two.")
		case min(car.Width, car.Height) != 1:
			return fail("is not a straight run of cells.")
		}
		for k := range Length(car) {
			switch cell := CellOf(car, k); {
			case cell == lot.Exit && car.Name == layout.Target: // it is out already
			case !lot.Open(cell):
				return fail("is not on free cells of the lot.")
			case owners[lot.Index(cell)] != 0:
				return fail("overlaps car {} at column {}, row {}.", layout.Pieces[owners[lot.Index(cell)]-1].Name, cell.Col+1, cell.Row+1)
			default:
				owners[lot.Index(cell)] = uint8(i + 1)
			}
		}
	}
	// In reading order, so that a lot has one answer whatever its format.
	lot.Cars = make([]puzzle.Piece, 0, len(layout.Pieces))
	if target := slices.IndexFunc(layout.Pieces, func(car puzzle.Piece) bool { return car.Name == layout.Target }); target >= 0 {
		lot.Cars = append(lot.Cars, layout.Pieces[target])
	}
	for i, owner := range owners {
		if owner == 0 {
			continue
		}
		if car := layout.Pieces[owner-1]; car.Name != layout.Target && lot.Index(car.Cell) == i {
			lot.Cars = append(lot.Cars, car)
		}
	}
	return lot, nil
}

// Across reports whether a car lies along a row.
func Across(car puzzle.Piece) bool { return car.Height == 1 }

// Length is how many cells a car covers.
func Length(car puzzle.Piece) int { return max(car.Width, car.Height) }

// Dirs are the two ways a car can go: back towards the top left, and on.
func Dirs(car puzzle.Piece) [2]string {
	if Across(car) {
		return [2]string{"w", "e"}
	}
	return [2]string{"n", "s"}
}

// CellOf counts along a car's lane from its first cell.
func CellOf(car puzzle.Piece, k int) puzzle.Cell { return car.Step(Dirs(car)[1], k) }

// Covers reports whether a car stands on a cell.
func Covers(car puzzle.Piece, cell puzzle.Cell) bool {
	return puzzle.Cell{Row: cell.Row - car.Row, Col: cell.Col - car.Col}.Inside(car.Width, car.Height)
}

// Lane numbers the rows, and then the columns.
func (l *Lot) Lane(car puzzle.Piece) int {
	if Across(car) {
		return car.Row
	}
	return l.Height + car.Col
}

// Index is a cell's place in Walls.
func (l *Lot) Index(cell puzzle.Cell) int { return cell.Row*l.Width + cell.Col }

// Open reports whether any car may stand on a cell.
func (l *Lot) Open(cell puzzle.Cell) bool {
	return cell.Inside(l.Width, l.Height) && !l.Walls[l.Index(cell)] && cell != l.Exit
}

// Solved reports whether the target is on the exit.
func (l *Lot) Solved() bool { return Covers(l.Cars[0], l.Exit) }

// Find gives the index of the car with a name, or -1.
func (l *Lot) Find(name string) int {
	for i := range l.Cars {
		if l.Cars[i].Name == name {
			return i
		}
	}
	return -1
}

// Layout gives the lot as it is drawn.
func (l *Lot) Layout() puzzle.Layout {
	layout := puzzle.Layout{
		Puzzle: puzzle.Parking, Width: l.Width, Height: l.Height,
		Pieces: slices.Clone(l.Cars), Walls: []puzzle.Cell{}, Exit: new(l.Exit), Target: l.Cars[0].Name,
	}
	for i, wall := range l.Walls {
		if wall {
			layout.Walls = append(layout.Walls, puzzle.Cell{Row: i / l.Width, Col: i % l.Width})
		}
	}
	return layout
}

// Free reports whether a cell is open and no car is on it.
func (l *Lot) Free(cell puzzle.Cell) bool {
	return l.Open(cell) && !slices.ContainsFunc(l.Cars, func(car puzzle.Piece) bool { return Covers(car, cell) })
}

// MayWall reports whether a free cell is out of the exit's row.
func (l *Lot) MayWall(cell puzzle.Cell) bool { return cell.Row != l.Exit.Row && l.Free(cell) }

// Clone is a copy that may be changed.
func (l *Lot) Clone() *Lot {
	copied := *l
	copied.Cars, copied.Walls = slices.Clone(l.Cars), slices.Clone(l.Walls)
	return &copied
}

// Without is a copy with one car fewer.
func (l *Lot) Without(car int) *Lot {
	fewer := l.Clone()
	fewer.Cars = slices.Delete(fewer.Cars, car, car+1)
	return fewer
}

// SpareNames are the names that a framed lot can hold, in the order given out.
const SpareNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// CheckSize refuses a size past the limits.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return message.Fail("This lot is {}×{}, but each side must be 1 to {} cells.", width, height, MaxSide)
	}
	return nil
}
