package solver

import "valet/solver/puzzle"

// The data types are those of package [puzzle], which describes every field.
type (
	// Result is the answer to one puzzle; see [puzzle.Result].
	Result = puzzle.Result
	// Status is the kind of a result.
	Status = puzzle.Status
	// Move is what visibly moves, and where; see [puzzle.Move].
	Move = puzzle.Move
	// Why is the reason for one move; see [puzzle.Why].
	Why = puzzle.Why
	// Stage is a run of moves that has one aim; see [puzzle.Stage].
	Stage = puzzle.Stage
	// Slip is a move that lost ground; see [puzzle.Slip].
	Slip = puzzle.Slip
	// Error says what is wrong with a text, and where; see [puzzle.Error].
	Error = puzzle.Error
	// Progress is how far a search has come; see [puzzle.Progress].
	Progress = puzzle.Progress
	// Layout is a puzzle as it is drawn; see [puzzle.Layout].
	Layout = puzzle.Layout
	// Piece is a car, a tile, a block or a robot; see [puzzle.Piece].
	Piece = puzzle.Piece
	// Cell is a place on a board; see [puzzle.Cell].
	Cell = puzzle.Cell
	// Order is one line of a robot programme; see [puzzle.Order].
	Order = puzzle.Order
	// Route is how a piece gets to a place; see [puzzle.Route].
	Route = puzzle.Route
	// Recipe describes a puzzle to be made; see [puzzle.Recipe].
	Recipe = puzzle.Recipe
	// Hardness says what [Puzzle.Harder] found; see [puzzle.Hardness].
	Hardness = puzzle.Hardness
)

// The names of some puzzles, as options, recipes, results and layouts give them.
// [Kinds] lists them all.
const (
	Parking = puzzle.Parking
	Tiles   = puzzle.Tiles
	Robots  = puzzle.Robots
)

// The metrics.
const (
	Steps  = puzzle.Steps  // each moves one piece one cell
	Slides = puzzle.Slides // each is a run of steps by one piece in one direction
	Moves  = puzzle.Moves  // each is a run of steps by one piece, round corners too
)

// The statuses of a result.
const (
	Solved     = puzzle.Solved
	Unsolvable = puzzle.Unsolvable // proven
	Undecided  = puzzle.Undecided  // a limit ran out first
	Invalid    = puzzle.Invalid
	OK         = puzzle.OK    // robots: no crash
	Crash      = puzzle.Crash // robots
)

// ErrNotFound is what the errors of [Generate], [GenerateSet] and [Puzzle.Harder]
// wrap when a limit ran out.
var ErrNotFound = puzzle.ErrNotFound
