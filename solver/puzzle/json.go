package puzzle

import (
	"slices"
	"strconv"

	"valet/solver/internal/jsonout"
)

// AppendJSON appends the result as one line of JSON, with only the fields
// that its status gives a meaning.
func (r Result) AppendJSON(out []byte) []byte {
	const bytesPerMove = 52 // growing by degrees would leave several times as much garbage
	o := jsonout.Open(slices.Grow(out, bytesPerMove*len(r.Moves))).Optional("puzzle", r.Puzzle).Text("status", string(r.Status))
	if r.Status != Invalid {
		o = o.Text("text", r.Text)
	}
	if r.Status == Solved {
		o = o.Text("metric", r.Metric).Int("steps", r.Steps)
		if r.Slides > 0 || r.HasSlides {
			o = o.Int("slides", r.Slides)
		}
		if r.Metric == Moves { // whose name is that of the list
			o = o.Int("length", r.Length())
		}
		o = jsonout.Object(strconv.AppendBool(o.Key("optimal"), r.Optimal)).Int("lowerBound", r.LowerBound)
	}
	if r.Status == Solved || r.Status == OK || r.Status == Crash {
		o = jsonout.Array(o, "moves", r.Moves, Move.AppendJSON)
	}
	if r.Why != nil {
		o = jsonout.Array(o, "why", r.Why, Why.appendJSON)
	}
	if r.Stages != nil {
		o = jsonout.Array(o, "stages", r.Stages, Stage.appendJSON)
	}
	if r.Blockers != nil {
		o = jsonout.Array(o, "blockers", r.Blockers, jsonout.AppendString)
	}
	o = o.Optional("reason", r.Reason).Optional("limit", string(r.Limit)).Optional("note", r.Note)
	if r.Error != nil {
		o = r.Error.AppendJSON(o.Key("error"))
	}
	return o.Close()
}

// MarshalJSON gives encoding/json the form that AppendJSON writes.
func (r Result) MarshalJSON() ([]byte, error) { return r.AppendJSON(nil), nil }

// AppendJSON appends the move as JSON.
func (m Move) AppendJSON(out []byte) []byte {
	return jsonout.Open(out).Text("piece", m.Piece).Text("dir", m.Dir).Int("count", m.Count).Close()
}

// AppendJSON appends the error as JSON, without a line or column of 0.
func (e *Error) AppendJSON(out []byte) []byte {
	o := jsonout.Open(out).Text("message", e.Message)
	if e.Line > 0 {
		o = o.Int("line", e.Line)
	}
	if e.Column > 0 {
		o = o.Int("column", e.Column)
	}
	return o.Optional("code", string(e.Code)).Close()
}

// MarshalJSON gives encoding/json the form that AppendJSON writes.
func (e *Error) MarshalJSON() ([]byte, error) { return e.AppendJSON(nil), nil }

// AppendJSON appends the layout as JSON.
func (l Layout) AppendJSON(out []byte) []byte {
	o := jsonout.Open(out).Text("puzzle", l.Puzzle).Int("width", l.Width).Int("height", l.Height)
	o = jsonout.Array(o, "pieces", l.Pieces, Piece.appendJSON)
	if l.Walls != nil {
		o = jsonout.Array(o, "walls", l.Walls, Cell.appendJSON)
	}
	if l.Exit != nil {
		o = l.Exit.appendJSON(o.Key("exit"))
	}
	if l.Orders != nil {
		o = jsonout.Array(o, "orders", l.Orders, Order.appendJSON)
	}
	return o.Optional("target", l.Target).Close()
}

// MarshalJSON gives encoding/json the form that AppendJSON writes.
func (l Layout) MarshalJSON() ([]byte, error) { return l.AppendJSON(nil), nil }

// AppendJSON appends the route as JSON.
func (r Route) AppendJSON(out []byte) []byte {
	o := r.To.appendJSON(jsonout.Open(out).Text("piece", r.Piece).Key("to"))
	return jsonout.Array(jsonout.Object(o), "moves", r.Moves, Move.AppendJSON).Close()
}

func (c Cell) appendJSON(out []byte) []byte {
	return jsonout.Open(out).Int("row", c.Row).Int("col", c.Col).Close()
}

func (p Piece) appendJSON(out []byte) []byte {
	o := jsonout.Open(out).Text("name", p.Name).Int("row", p.Row).Int("col", p.Col)
	o = o.Int("width", p.Width).Int("height", p.Height).Optional("heading", p.Heading)
	if p.Home != nil {
		o = p.Home.appendJSON(o.Key("home"))
	}
	return o.Close()
}

func (r Order) appendJSON(out []byte) []byte {
	return jsonout.Open(out).Text("piece", r.Piece).Text("action", r.Action).Int("count", r.Count).Close()
}
