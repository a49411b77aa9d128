package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/input"
	"valet/solver"
)

// flags is the flags of one subcommand.
type flags struct {
	*flag.FlagSet
	help    string
	options solver.Options
	refusal error // kept whole, since package flag rewords it

	afterDashes int // how many of the operands came after "--"
}

// newFlags has a flag for each of the solver's options that is named.
func newFlags(help string, options ...string) *flags {
	f := &flags{FlagSet: flag.NewFlagSet("valet", flag.ContinueOnError), help: help}
	f.SetOutput(io.Discard)
	for _, name := range options {
		define := f.Func
		if name == "quick" || name == "explain" || name == "by-rows" {
			define = f.BoolFunc
		}
		define(name, "", func(value string) error {
			f.refusal = f.options.Set(name, value)
			return f.refusal
		})
	}
	return f
}

// files opens the files that hold puzzles. It adds the flag --corners.
func (f *flags) files(c console.Console) *input.Files {
	in := &input.Files{Console: c, Options: &f.options}
	f.Func("corners", "", in.SetCorners)
	return in
}

// baseOf makes plain digits decimal, where package flag would read 010 as eight. Any
// other number is read as Go writes it, such as 0xff or 1_000.
func baseOf(number string) int {
	if strings.Trim(number, "+-0123456789") == "" {
		return 10
	}
	return 0
}

func parseNumber(text string) (int, error) {
	number, err := strconv.ParseInt(text, baseOf(text), strconv.IntSize)
	return int(number), err
}

// number adds a flag that is a whole number.
func (f *flags) number(name string, value int) *int {
	f.Func(name, "", func(text string) (err error) {
		if value, err = parseNumber(text); err != nil {
			return errors.New("write a whole number")
		}
		return nil
	})
	return &value
}

// seed adds the flag --seed.
func (f *flags) seed(value uint64) *uint64 {
	f.Func("seed", "", func(text string) (err error) {
		if value, err = strconv.ParseUint(text, baseOf(text), 64); err != nil {
			return errors.New("write a whole number, from 0 up")
		}
		return nil
	})
	return &value
}

// timeLimit adds the limit on each run of a program, under some names. 0 is none.
func (f *flags) timeLimit(names ...string) *time.Duration {
	limit := 10 * time.Second
	for _, name := range names {
		f.Func(name, "", func(text string) (err error) {
			if limit, err = time.ParseDuration(text); err != nil || limit < 0 {
				return errors.New("write a time with its unit, such as 10s or 500ms, or 0 for none")
			}
			return nil
		})
	}
	return &limit
}

// parse takes flags and operands in any order. If the command should not go
// on, it has said why, and status is what to exit with.
func (f *flags) parse(args []string, c console.Console) (operands []string, status int, ok bool) {
	showVersion := f.Bool("version", false, "")
	for len(args) > 0 {
		switch err := f.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			return nil, write(c, f.help, exitOK), false
		case f.refusal != nil:
			c.Complain("%v", f.refusal)
			return nil, exitInvalid, false
		case err != nil:
			c.Complain("%v; see valet --help", err)
			return nil, exitInvalid, false
		}
		take := min(1, f.NArg())
		if read := len(args) - f.NArg(); read > 0 && args[read-1] == "--" {
			take, f.afterDashes = f.NArg(), f.NArg()
		}
		operands, args = append(operands, f.Args()[:take]...), f.Args()[take:]
	}
	if *showVersion {
		return nil, write(c, "valet "+version()+"\n", exitOK), false
	}
	f.limitMemory()
	return operands, exitOK, true
}

func (f *flags) given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

func (f *flags) memory() int64 { return cmp.Or(f.options.Memory, 2<<30) }

// limitMemory makes the collector keep the whole process under the cap.
func (f *flags) limitMemory() {
	const outsideHeap = 4 << 20
	debug.SetMemoryLimit(f.memory() - f.memory()/8 - outsideHeap)
}

const release = "1.2.0"

// version is the release, and the commit if the build recorded one.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.12s)", release, setting.Value)
			}
		}
	}
	return release
}
