//go:build js && wasm

package main

import (
	"syscall/js"

	"valet/solver"
)

func solve(c *call) (any, error) {
	if typeOf(c.subject) != js.TypeString {
		return nil, fail("The board must be a string.")
	}
	return toJS(solver.Solve(c.ctx, c.subject.String(), c.opts)), nil
}

func solveFrom(c *call) (any, error) {
	p, err := position(c.subject, c.opts)
	if err != nil {
		return nil, err
	}
	return toJS(p.Solve(c.ctx, c.opts)), nil
}

// check judges an answer to a text that holds one puzzle.
func check(c *call) (any, error) {
	return toJS(solver.Check(c.ctx, text(field(c.subject, "board")), text(field(c.subject, "answer")), c.opts)), nil
}

// checkOne judges an answer to the chosen puzzle of a text.
func checkOne(c *call) (any, error) {
	p, err := position(c.subject, c.opts)
	if err != nil {
		return nil, err
	}
	return toJS(p.Check(c.ctx, text(field(c.subject, "answer")), c.opts)), nil
}

// checkAll judges the answers to all the puzzles of a text.
func checkAll(c *call) (any, error) {
	verdicts := solver.CheckAll(c.ctx, text(field(c.subject, "text")), []string{text(field(c.subject, "answer"))}, c.opts)
	return array(verdicts[0], func(v solver.Verdict) any { return toJS(v) }), nil
}

// firstSlip finds the first move of a game that lost ground, if any did.
func firstSlip(c *call) (any, error) {
	p, err := position(c.subject, c.opts)
	if err != nil {
		return nil, err
	}
	slip, err := p.FirstSlip(c.ctx, list(field(c.subject, "game"), toMove), c.opts)
	if slip == nil {
		return object{}, err
	}
	return object{"slip": toJS(slip)}, nil
}

// generate makes one attempt at the next puzzle of a set.
func generate(c *call) (any, error) {
	recipe, count, err := toRecipe(field(c.subject, "recipe"))
	if err != nil {
		return nil, err
	}
	counted := func(name string) int { return number(field(c.subject, name)) }
	attempt := solver.Attempt{Count: count, Number: counted("number"), Made: counted("made"), Repeats: counted("repeats")}
	p, err := attempt.Generate(c.ctx, recipe, c.opts)
	return p.String(), err
}

func harder(c *call) (any, error) {
	p, err := position(c.subject, c.opts)
	if err != nil {
		return nil, err
	}
	hardest, found, err := p.Harder(c.ctx, c.opts)
	if err != nil {
		return nil, err
	}
	return object{
		"written": alone(hardest), "before": found.Before, "slides": found.Slides, "positions": found.Positions, "complete": found.Complete,
	}, nil
}
