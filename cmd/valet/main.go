// Valet solves parking lots, sliding tiles and robot programmes, from files or
// standard input to standard output. Run valet --help for its use.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"unicode"

	"valet/solver"
)

// The exit statuses.
const (
	exitOK        = 0
	exitWrong     = 1 // check: the answer is not right
	exitInvalid   = 2
	exitUndecided = 3
	exitLonger    = 4 // check: the answer is right, but not shortest
)

// console is the command's view of the world.
type console struct {
	in       io.Reader
	out, err io.Writer
	terminal bool // err is one, so it can show progress
}

func main() {
	// The first Ctrl-C ends the search with its best answer, and a second one
	// ends the program.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr, isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb"}))
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

func run(ctx context.Context, args []string, c console) int {
	if len(args) > 0 {
		switch args[0] {
		case "check":
			return check(ctx, args[1:], c)
		case "generate":
			return generate(ctx, args[1:], c)
		}
	}
	return solve(ctx, args, c)
}

// complain writes one line to standard error. File names and flags are the
// user's text, so nothing in it may act on a terminal.
func (c console) complain(format string, args ...any) {
	_, _ = fmt.Fprintln(c.err, "valet: "+strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, fmt.Sprintf(format, args...)))
}

// print writes to standard output, and returns status if that worked.
func (c console) print(text string, status int) int {
	if _, err := io.WriteString(c.out, text); err != nil {
		c.complain("%v", err)
		return exitInvalid
	}
	return status
}

// flags is the flags of one subcommand.
type flags struct {
	*flag.FlagSet
	options solver.Options
	refusal error // kept whole, since package flag rewords it
}

// newFlags has a flag for each of the solver's options that is named.
func newFlags(options ...string) *flags {
	f := &flags{FlagSet: flag.NewFlagSet("valet", flag.ContinueOnError)}
	f.SetOutput(io.Discard)
	for _, name := range options {
		define := f.Func
		if name == "quick" {
			define = f.BoolFunc
		}
		define(name, "", func(value string) error {
			f.refusal = f.options.Set(name, value)
			return f.refusal
		})
	}
	return f
}

// parse takes flags and operands in any order. If the command should not go
// on, it has said why, and status is what to exit with.
func (f *flags) parse(args []string, c console) (operands []string, status int, ok bool) {
	showVersion := f.Bool("version", false, "")
	for len(args) > 0 {
		switch err := f.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			return nil, c.print(help, exitOK), false
		case f.refusal != nil:
			c.complain("%v", f.refusal)
			return nil, exitInvalid, false
		case err != nil:
			c.complain("%v; see valet --help", err)
			return nil, exitInvalid, false
		}
		take := min(1, f.NArg())
		if read := len(args) - f.NArg(); read > 0 && args[read-1] == "--" {
			take = f.NArg()
		}
		operands, args = append(operands, f.Args()[:take]...), f.Args()[take:]
	}
	if *showVersion {
		return nil, c.print("valet "+version()+"\n", exitOK), false
	}
	limitMemory(f.options.Memory)
	return operands, exitOK, true
}

func (f *flags) given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

// limitMemory makes the collector keep the whole process under the cap.
func limitMemory(limit int64) {
	const outsideHeap = 4 << 20
	if limit == 0 {
		limit = 2 << 30
	}
	debug.SetMemoryLimit(limit - limit/8 - outsideHeap)
	ballast = make([]byte, min(10<<20, limit/64))
}

// ballast is never touched, so it takes no memory. It only makes the heap look
// larger, or a batch of easy puzzles would spend half its time being collected.
var ballast []byte

const release = "1.0.0"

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

// open opens a file, or standard input for "-".
func (c console) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(c.in), nil
	}
	return os.Open(name)
}
