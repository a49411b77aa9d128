package picture

import (
	"image"
	"slices"

	"valet/solver/internal/parking/picture/nets"
)

// Rules gives the fewest slides that solve a lot: 0 if there is no way out, and many if a brief search cannot tell.
type Rules func(*Reading) int

// A choice is one way to read a lot: a tiling, its target and an exit. Its numbers are log odds.
type choice struct {
	*tiling
	cars   []Car
	target int
	exit   image.Point
	looks  float64 // by the picture and the game's customs
	rules  float64 // that a puzzle would be as short as this, or have no way out
	tried  bool    // rules is known
}

func (c *choice) odds() float64 { return c.looks + c.rules }

// byRules is the log odds of a puzzle by its fewest slides. Real ones can be solved, and seldom in three.
func byRules(slides int) float64 { return [...]float64{-7, -7, -5, -4, 0}[min(slides, 4)] }

// choose gives the likeliest reading of a lot, with its doubts, and whether that is a puzzle worth solving.
func (r *reader) choose(l *lot, rules Rules) (reading *Reading, worthwhile bool) {
	// A car is doubtful if a tiling without it costs little more. The rules can outweigh a greater cost.
	const doubt, reach = 6, 14
	r.seekFloor(l)
	choices := r.choices(l, &l.tiling)
	var certain []image.Rectangle
	cars := l.cars()
	for _, car := range cars {
		// Taking a car away frees any lot, and would leave nothing to mark as doubtful. So a rival must have a new car.
		other := l.tile(car, l.cost+reach)
		if slices.ContainsFunc(other.cars(), func(c image.Rectangle) bool { return !slices.Contains(cars, c) }) {
			choices = append(choices, r.choices(l, &other)...)
		}
		if other.cost > l.cost+doubt && l.quality() >= doubtful {
			certain = append(certain, car)
		}
	}
	try := func(c *choice) {
		if !c.tried {
			c.rules, c.tried = byRules(rules(l.reading(c))), true
		}
	}

	// The rules only ever lower the odds, so a favourite that has been tried is the best.
	const mostTries = 10
	best := choices[0]
	for tries := range mostTries + 1 {
		for _, c := range choices {
			if c.odds() > best.odds() && (tries < mostTries || c.tried) {
				best = c
			}
		}
		try(best)
	}

	const closeCall = 2
	reading = l.reading(best)
	for _, c := range choices {
		if c.tiling != best.tiling || c == best {
			continue
		}
		if c.target != best.target {
			reading.TargetGuessed = reading.TargetGuessed || c.looks > best.looks-closeCall || c.odds() > best.odds()-closeCall
			continue
		}
		// Custom and the rules together may settle an exit that does not show.
		try(c)
		shows := l.at(best.exit)[nets.Exit] > l.at(c.exit)[nets.Exit]+closeCall
		reading.ExitGuessed = c.looks > best.looks-closeCall || !shows && c.rules >= best.rules
	}
	for i := range reading.Cars {
		car := &reading.Cars[i]
		car.Doubtful = !slices.Contains(certain, car.Cells) || i == 0 && reading.TargetGuessed
	}
	return reading, best.rules == 0
}

// choices lists each car of a tiling as the target, with each end of its lane as the exit.
func (r *reader) choices(l *lot, t *tiling) (choices []*choice) {
	var cars []Car
	for _, cells := range t.cars() {
		cars = append(cars, Car{Cells: cells, Colour: r.colour(l.grid, cells)})
	}
	if cars == nil { // a lot needs a target, and the person can move it
		cells := image.Rect(0, (l.rows-1)/2, 2, (l.rows+1)/2)
		cars, t = []Car{{Cells: cells, Colour: r.colour(l.grid, cells)}}, &tiling{cost: t.cost}
	}
	for i := range cars {
		x, y := cars[i].Cells.Min.X, cars[i].Cells.Min.Y
		ends := [2]image.Point{{l.cols, y}, {-1, y}}
		if cars[i].Cells.Dy() > 1 {
			ends = [2]image.Point{{x, l.rows}, {x, -1}}
		}
		for _, end := range ends {
			choices = append(choices, &choice{tiling: t, cars: cars, target: i, exit: end, looks: l.standsOut(cars, i) + l.leavesBy(end) - trust*t.cost})
		}
	}
	return choices
}

func (l *lot) reading(c *choice) *Reading {
	reading := &Reading{Cols: l.cols, Rows: l.rows, Exit: c.exit, Corners: l.Corners(l.cols, l.rows), Cars: slices.Clone(c.cars)}
	copy(reading.Cars[1:], c.cars[:c.target])
	reading.Cars[0] = c.cars[c.target]
	for _, p := range c.pieces {
		if p.label == nets.Wall {
			reading.Walls = append(reading.Walls, p.Min)
		}
	}
	return reading
}
