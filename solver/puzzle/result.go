// Package puzzle holds the data types of package solver: what goes into it, and
// what comes out. It has no rules and no search.
package puzzle

import "time"

// The names of some puzzles, as Result.Puzzle and Layout.Puzzle give them.
// solver.Kinds lists them all.
const (
	Parking = "parking"
	Tiles   = "tiles"
	Robots  = "robots"
)

// Status is the kind of a result.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable" // proven
	Undecided  Status = "undecided"  // a limit ran out first
	Invalid    Status = "invalid"
	OK         Status = "ok"    // robots: no crash
	Crash      Status = "crash" // robots
)

// Limit is what ended a search before it had a proof.
type Limit string

// The limits. The first four are named after the option that sets them.
const (
	LimitTime    Limit = "timeout"
	LimitMemory  Limit = "memory"
	LimitWork    Limit = "work"
	LimitQuick   Limit = "quick"
	LimitStopped Limit = "stopped" // by the caller
)

// Move is what visibly moves, and where.
type Move struct {
	Piece string `json:"piece"` // its name
	Dir   string `json:"dir"`   // n, s, w or e; for a robot also left or right
	Count int    `json:"count"` // of cells, or of quarter turns
}

// Result is the answer to one puzzle.
type Result struct {
	Puzzle string `json:"puzzle"` // its name; empty if Invalid
	Status Status `json:"status"` // which says what the other fields mean
	Text   string `json:"text"`   // what the command prints for this puzzle alone

	// These describe a solved puzzle.
	Metric     string `json:"metric"`     // what was minimised
	Steps      int    `json:"steps"`      // the answer's length in steps
	Slides     int    `json:"slides"`     // and in slides, if the puzzle counts them
	HasSlides  bool   `json:"-"`          // the puzzle counts slides, even if Slides is 0
	Optimal    bool   `json:"optimal"`    // proven shortest in Metric
	LowerBound int    `json:"lowerBound"` // no answer is shorter in Metric

	Moves    []Move   `json:"moves"`    // the answer; for robots, the orders up to the crash
	Blockers []string `json:"blockers"` // of an unsolvable lot: cars that trap the target on their own
	Reason   string   `json:"reason"`   // why there is no answer, or no proof
	Note     string   `json:"note"`     // something else that a person should know
	Error    *Error   `json:"error"`    // what is wrong, if Invalid
	Limit    Limit    `json:"limit"`    // what cut the search short, if anything

	// These teach, and come with the options Explain and ByRows.
	Why    []Why   `json:"why"`    // one for each move
	Stages []Stage `json:"stages"` // all the moves in order, under a few aims
}

// Length is the length of the answer in the result's metric.
func (r *Result) Length() int {
	switch r.Metric {
	case Slides:
		return r.Slides
	case Moves:
		return Length(r.Moves, Moves)
	}
	return r.Steps
}

// Progress is how far a search has come.
type Progress struct {
	Index      int           // which puzzle of the batch, from 0
	Elapsed    time.Duration // in the search of this puzzle
	Metric     string        // of the bound and the answer
	LowerBound int           // proven so far
	Best       *Result       // nil until there is an answer, then the same until it improves
}
