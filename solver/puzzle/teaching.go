package puzzle

import "valet/solver/internal/jsonout"

// Sentence is words for a person that may name pieces.
type Sentence struct {
	Text string `json:"text"`
	// Parts join to make Text. They are words and a piece's name in turn, starting
	// with words, so that a shell can call the pieces something else.
	Parts []string `json:"parts"`
}

// Why is the reason for one move of an answer. The last move is for no other,
// and has no For, Cells or Ghost.
type Why struct {
	Sentence
	For   int      `json:"for"`   // the index of the later move that needs a cell which this one leaves
	Cells []Cell   `json:"cells"` // those that it needs
	Ghost *Piece   `json:"ghost"` // its piece, where that move takes it
	Hint  Sentence `json:"hint"`  // what to aim for, without saying which piece to move
	Stage int      `json:"stage"` // the index of the stage that this move is in
}

// Stage is a named run of an answer's moves that has one aim.
type Stage struct {
	Sentence
	From  int    `json:"from"`  // the index of its first move
	To    int    `json:"to"`    // and of the one after its last; From if there is nothing to do
	Cells []Cell `json:"cells"` // those that it finishes, which no later move disturbs
}

// Slip is a move that lost ground: no shortest answer makes it.
type Slip struct {
	Index  int  `json:"index"`  // of the move in its game
	Lost   int  `json:"lost"`   // how much longer it makes the shortest way to finish
	Better Move `json:"better"` // a move from the same position that loses nothing
	// Rest is what remains of the better move, if that goes round corners.
	Rest []Move `json:"rest,omitempty"`
}

// open begins an object with the sentence's fields.
func (s Sentence) open(out []byte) jsonout.Object {
	return jsonout.Array(jsonout.Open(out).Text("text", s.Text), "parts", s.Parts, jsonout.AppendString)
}

func (w Why) appendJSON(out []byte) []byte {
	o := w.open(out)
	if w.Ghost != nil {
		o = jsonout.Array(o.Int("for", w.For), "cells", w.Cells, Cell.appendJSON)
		o = w.Ghost.appendJSON(o.Key("ghost"))
	}
	o = w.Hint.open(o.Key("hint")).Close()
	return o.Int("stage", w.Stage).Close()
}

func (s Stage) appendJSON(out []byte) []byte {
	o := s.open(out).Int("from", s.From).Int("to", s.To)
	if s.Cells != nil {
		o = jsonout.Array(o, "cells", s.Cells, Cell.appendJSON)
	}
	return o.Close()
}

// AppendJSON appends the slip as JSON.
func (s Slip) AppendJSON(out []byte) []byte {
	o := jsonout.Open(out).Int("index", s.Index).Int("lost", s.Lost)
	if len(s.Rest) > 0 {
		o = jsonout.Array(o, "rest", s.Rest, Move.AppendJSON)
	}
	return jsonout.Object(s.Better.AppendJSON(o.Key("better"))).Close()
}
