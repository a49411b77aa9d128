package puzzle

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct {
	Row int `json:"row"` // downwards
	Col int `json:"col"` // to the right
}

// Piece is a car, a tile, a block or a robot.
type Piece struct {
	Name    string `json:"name"` // as in the text, and in moves
	Cell           // its top left corner
	Width   int    `json:"width"`             // in cells
	Height  int    `json:"height"`            // in cells
	Heading string `json:"heading,omitempty"` // of a robot: n, s, w or e
	Home    *Cell  `json:"home,omitempty"`    // its place in the goal, if it has one
}

// Route is how one piece gets to a place while the others stand still.
type Route struct {
	Piece string `json:"piece"` // its name
	To    Cell   `json:"to"`    // where its top left corner ends
	Moves []Move `json:"moves"` // one for each straight part
}

// Order is one line of a robot programme.
type Order struct {
	Piece  string `json:"piece"`  // the robot's name
	Action string `json:"action"` // L, R or F
	Count  int    `json:"count"`  // how often it is repeated
}

// Layout is a puzzle as it is drawn.
type Layout struct {
	Puzzle string  `json:"puzzle"`           // its name
	Width  int     `json:"width"`            // in cells, without the frame
	Height int     `json:"height"`           // likewise
	Pieces []Piece `json:"pieces"`           // the target comes first
	Walls  []Cell  `json:"walls,omitempty"`  // of a lot: those inside it
	Exit   *Cell   `json:"exit,omitempty"`   // of a lot: on the frame, one cell outside the lot
	Target string  `json:"target,omitempty"` // the one piece that must leave or get home
	Orders []Order `json:"orders,omitempty"` // of robots: their programme
}

// Step returns the cell n steps away in the direction n, s, w or e. It
// returns c itself for any other direction.
func (c Cell) Step(dir string, n int) Cell {
	if len(dir) != 1 {
		return c
	}
	step := unitSteps[dir[0]]
	return Cell{c.Row + n*int(step.down), c.Col + n*int(step.right)}
}

var unitSteps = [256]struct{ down, right int8 }{'n': {-1, 0}, 's': {1, 0}, 'w': {0, -1}, 'e': {0, 1}}

// Inside reports whether c is on a board of the given size.
func (c Cell) Inside(width, height int) bool {
	return uint(c.Row) < uint(height) && uint(c.Col) < uint(width)
}
