package solver

import (
	"cmp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/search"
	"valet/solver/puzzle"
)

// Options settle what a text leaves open, and limit the search. The zero value
// gives the defaults.
type Options struct {
	Puzzle string // the name of one of the [Kinds]; recognised from the text by default
	Metric string // what an answer minimises; each puzzle has its own default, the first of [Kind.Metrics]
	Target string // the car that must leave, if not the format's usual one
	Goal   string // for tiles: blank-last, the default, blank-first, snail, a board, or next for the board after each
	Finish string // where a checked answer to a lot must end: exit or edge; by its format by default

	Marks   string // what a grid's marks mean: any of "target=@,exit=!,wall=#,empty=."
	Columns string // a car list's columns, in the words of a header, with "other" for one to skip

	Timeout time.Duration // for each puzzle: 10 s by default, and none if negative
	Quick   bool          // stop at the first presentable answer
	Memory  int64         // bytes for a whole call: 2 GiB by default, 512 MiB in WebAssembly
	Work    int64         // for each puzzle, in about nanoseconds of a native core; none by default

	Explain bool // give the reason for each move, and the stages of the answer
	ByRows  bool // solve tiles a line at a time, in stages, and not by a shortest way

	// OnProgress is called about every 30 ms of a search, which waits for it.
	// Calls never overlap.
	OnProgress func(Progress)
}

const (
	defaultTimeout = 10 * time.Second
	leastMemory    = 16 << 20
)

// Set sets an option from its name and value as the command spells them:
// puzzle, metric, target, goal, marks, columns, finish, timeout, quick, memory,
// work, explain or by-rows, which JavaScript spells byRows.
func (o *Options) Set(name, value string) error {
	set := *o
	var ok bool
	var expected string
	switch name {
	case "puzzle":
		set.Puzzle, ok = value, true
	case "metric":
		set.Metric, ok = value, true
	case "target":
		set.Target, ok = value, true
	case "goal":
		set.Goal, ok = value, true
	case "marks":
		set.Marks, ok = value, true
	case "columns":
		set.Columns, ok = value, true
	case "finish":
		set.Finish, ok = value, true
	case "timeout":
		timeout, err := time.ParseDuration(value)
		set.Timeout, ok = cmp.Or(timeout, -1), err == nil && timeout >= 0
		expected = "a time with its unit, such as 10s or 500ms, or 0 for none"
	case "quick":
		set.Quick, ok, expected = parseSwitch(value)
	case "explain":
		set.Explain, ok, expected = parseSwitch(value)
	case "by-rows", "byRows":
		set.ByRows, ok, expected = parseSwitch(value)
	case "memory":
		set.Memory, ok = parseSize(value)
		expected = "a size, such as 2GiB or 512MiB"
	case "work":
		work, err := strconv.ParseInt(value, 10, 64)
		set.Work, ok, expected = work, err == nil, "a whole number, or 0 for no limit"
	default:
		return badOption("There is no option {}; the options are puzzle, metric, target, goal, marks, columns, finish, timeout, quick, memory, work, explain and by-rows.", message.Quote(name))
	}
	if !ok {
		return badOption("The {} option must be {}, not {}.", name, expected, message.Quote(value))
	}
	if err := set.check(); err != nil {
		return err
	}
	*o = set
	return nil
}

func parseSwitch(text string) (on, ok bool, expected string) {
	on, err := strconv.ParseBool(text)
	return on, err == nil, "true or false"
}

// parseSize reads a number, which may have a fraction, and a unit of bytes.
func parseSize(text string) (size int64, ok bool) {
	unit := strings.TrimLeft(text, "0123456789.")
	whole, fraction, _ := strings.Cut(text[:len(text)-len(unit)], ".")
	number, err := strconv.ParseUint(whole+fraction, 10, 63)
	scale, known := map[string]float64{
		"": 1, "b": 1, "k": 1 << 10, "kib": 1 << 10, "kb": 1e3, "m": 1 << 20, "mib": 1 << 20, "mb": 1e6,
		"g": 1 << 30, "gib": 1 << 30, "gb": 1e9, "t": 1 << 40, "tib": 1 << 40, "tb": 1e12,
	}[strings.ToLower(strings.TrimSpace(unit))]
	bytes := float64(number) * scale
	for range fraction {
		bytes /= 10
	}
	return int64(bytes), err == nil && known && bytes >= 1 && bytes < 1<<62
}

func (o *Options) check() error {
	switch {
	case o.Puzzle != "" && kindNamed(o.Puzzle) == nil:
		return badOption("The puzzle option must be {}, not {}.", oneOfKinds(func(k *plugin.Kind) string { return k.Name }), message.Quote(o.Puzzle))
	case o.Metric != "" && !slices.Contains(metrics, o.Metric):
		return badOption("The metric must be {}, not {}.", message.Choice(metrics), message.Quote(o.Metric))
	case o.Finish != "" && o.Finish != puzzle.FinishExit && o.Finish != puzzle.FinishEdge:
		return badOption("The finish must be exit or edge, not {}.", message.Quote(o.Finish))
	case o.Memory != 0 && o.Memory < leastMemory:
		return badOption("The memory limit must be at least {}MiB.", leastMemory>>20)
	case o.Work < 0:
		return badOption("The work limit cannot be negative.")
	}
	for _, k := range kinds {
		if k.Validate == nil {
			continue
		}
		if err := k.Validate(o.settings()); err != nil {
			return err
		}
	}
	return nil
}

func badOption(sentence string, args ...any) error {
	return message.Coded(puzzle.CodeOption, message.Fail(sentence, args...))
}

func (o *Options) settings() plugin.Settings {
	return plugin.Settings{Puzzle: o.Puzzle, Target: o.Target, Goal: o.Goal, Marks: o.Marks, Columns: o.Columns}
}

func (o *Options) memory() int64 {
	if runtime.GOARCH == "wasm" {
		return cmp.Or(o.Memory, 512<<20)
	}
	return cmp.Or(o.Memory, 2<<30)
}

// newMemory gives the search tables half of the memory. The rest is for the
// program, and for tables that are outgrown but not yet collected.
func (o *Options) newMemory() *search.Memory { return search.NewMemory(o.memory() / 2) }

func (o *Options) objective() search.Objective {
	return search.Objective{Metric: o.Metric, Quick: o.Quick, OnProgress: o.OnProgress}
}

func (o *Options) limits() search.Limits {
	return search.Limits{Time: cmp.Or(o.Timeout, defaultTimeout), Work: o.Work, Memory: o.newMemory()}
}
