package solver

import (
	"valet/solver/internal/jsonout"
	"valet/solver/puzzle"
)

// Grade is the kind of a verdict.
type Grade string

// The grades of an answer.
const (
	Shortest   Grade = "shortest"   // right, and proven as short as can be
	Longer     Grade = "longer"     // right, but a shorter answer exists
	Unproven   Grade = "unproven"   // right, and no shorter one was found within the limits
	Unfinished Grade = "unfinished" // legal, but short of the goal
	Illegal    Grade = "illegal"    // a move breaks the rules, or cannot be read
	Wrong      Grade = "wrong"      // NO for a solvable puzzle, the wrong outcome for robots, or an answer too many
	Unsettled  Grade = "undecided"  // NO, which could not be confirmed or refuted within the limits
	Unreadable Grade = "invalid"    // the puzzle or an option is at fault, not the answer
)

// Verdict is the judgement of someone's answer.
type Verdict struct {
	Status     Grade  `json:"status"`
	Message    string `json:"message"` // a sentence or two for a person
	Moves      []Move `json:"moves"`   // the legal ones, up to the first illegal
	Steps      int    `json:"steps"`
	Slides     int    `json:"slides"`
	Metric     string `json:"metric"`
	Best       int    `json:"best"`       // the length of Valet's own answer, if it has one
	LowerBound int    `json:"lowerBound"` // likewise its proven bound
	Move       *Move  `json:"move"`       // the first illegal move, if it could be read
	Error      *Error `json:"error"`      // in the board if Unreadable, and else in the answer

	// Ignored lists the text that was passed over, each piece with its line.
	Ignored []string `json:"ignored"`
	// Expected is Valet's own result, if the answer is a statement and not
	// moves. Its moves are a robots' run, or what refutes a wrong NO.
	Expected *Result `json:"expected"`
}

// Length is the length of the legal moves in the verdict's metric.
func (v Verdict) Length() int { return puzzle.Length(v.Moves, v.Metric) }

// AppendJSON appends the verdict as one line of JSON.
func (v Verdict) AppendJSON(out []byte) []byte {
	o := jsonout.Open(out).Text("status", string(v.Status)).Text("message", v.Message)
	o = jsonout.Array(o, "moves", v.Moves, Move.AppendJSON).Int("steps", v.Steps).Int("slides", v.Slides).Optional("metric", v.Metric)
	if v.Metric == Moves {
		o = o.Int("length", v.Length())
	}
	if v.Best > 0 {
		o = o.Int("best", v.Best).Int("lowerBound", v.LowerBound)
	}
	if v.Move != nil {
		o = v.Move.AppendJSON(o.Key("move"))
	}
	if v.Error != nil {
		o = v.Error.AppendJSON(o.Key("error"))
	}
	if v.Ignored != nil {
		o = jsonout.Array(o, "ignored", v.Ignored, jsonout.AppendString)
	}
	if v.Expected != nil {
		o = v.Expected.AppendJSON(o.Key("expected"))
	}
	return o.Close()
}

// MarshalJSON gives encoding/json the form that AppendJSON writes.
func (v Verdict) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }
