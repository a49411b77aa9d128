//go:build js && wasm

package main

import (
	"bytes"
	"syscall/js"

	"valet/solver"
)

// mostCounted keeps open instant however long the text: it reads past the
// chosen puzzle only until it has counted so many.
const mostCounted = 1000

// game is the puzzle that was opened last, and its position after each move.
var game []solver.Puzzle

// open counts the puzzles of a text and chooses one: the last that begins by
// a line, if one is given, or else by its index.
func open(c *call) (any, error) {
	index, line := number(field(c.subject, "index")), number(field(c.subject, "line"))
	reading, count, faulty := object{"more": false}, 0, []any{}
	var chosen solver.Puzzle
	var fault error
	for p, err := range solver.ParseAll(readText(field(c.subject, "text")), c.opts) {
		first, _ := p.Lines()
		wanted := count == 0 || line == 0 && count <= index || first <= line
		if !wanted && count >= mostCounted {
			reading["more"] = true
			break
		}
		if wanted {
			chosen, fault, reading["index"] = p, err, count
		}
		if err != nil && len(faulty) < mostCounted {
			faulty = append(faulty, count)
		}
		count++
	}
	game = []solver.Puzzle{chosen}
	reading["count"], reading["faulty"], reading["format"] = count, faulty, chosen.Format()
	reading["note"] = chosen.Note()
	reading["firstLine"], reading["lastLine"] = chosen.Lines()
	if fault != nil {
		reading["error"] = refusal(fault).Get("error")
	} else {
		reading["start"], reading["alone"] = snapshot(chosen), alone(chosen)
	}
	return reading, nil
}

// play takes the game back to its first few moves, and goes on with others.
func play(c *call) (any, error) {
	game = game[:min(number(field(c.subject, "kept"))+1, len(game))]
	for _, move := range list(field(c.subject, "moves"), toMove) {
		next, err := game[len(game)-1].Play(move)
		if err != nil {
			return nil, err
		}
		game = append(game, next)
	}
	return snapshot(game[len(game)-1]), nil
}

// write spells moves from the start of the game as an answer.
func write(c *call) (any, error) {
	text, err := game[0].Write(list(c.subject, toMove)...)
	return object{"text": text}, err
}

// snapshot says what to draw, and what can move.
func snapshot(p solver.Puzzle) object {
	legal := array(p.Moves(), func(move solver.Move) any { return toJS(move) })
	routes := array(p.Routes(), func(route solver.Route) any { return toJS(route) })
	return object{"layout": toJS(p.Layout()), "legal": legal, "routes": routes, "solved": p.Solved()}
}

// alone writes a puzzle as text, with the options that it needs to read back.
func alone(p solver.Puzzle) object {
	opts := p.ReadBack()
	return object{"text": p.String(), "options": object{"target": opts.Target, "goal": opts.Goal}}
}

// readAll gives the first puzzles of a text, each standing alone.
func readAll(c *call) (any, error) {
	var all []any
	for p, err := range solver.ParseAll(readText(field(c.subject, "text")), c.opts) {
		if err != nil {
			return nil, err
		}
		all = append(all, object{"layout": toJS(p.Layout()), "alone": alone(p)})
		if len(all) == number(field(c.subject, "most")) {
			break
		}
	}
	return all, nil
}

// draw turns a drawing into text.
func draw(c *call) (any, error) {
	p, err := solver.Draw(toLayout(c.subject))
	if err != nil {
		return nil, err
	}
	return alone(p), nil
}

// decode turns a file's bytes into text.
func decode(c *call) (any, error) {
	text, err := solver.Decode(bytes.NewReader(toBytes(c.subject)))
	return object{"text": text}, err
}

// position finds puzzle number index of a text, after some moves.
func position(v js.Value, opts solver.Options) (solver.Puzzle, error) {
	skip := number(field(v, "index"))
	for p, err := range solver.ParseAll(readText(field(v, "text")), opts) {
		skip--
		if skip >= 0 {
			continue
		}
		if moves := list(field(v, "moves"), toMove); err == nil && len(moves) > 0 {
			return p.Play(moves...)
		}
		return p, err
	}
	return solver.Puzzle{}, fail("The text does not hold that many puzzles.")
}
