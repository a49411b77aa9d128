// Package process runs someone's program on an input, within limits, and ends
// whatever it started. Several may run at once. It uses no other package of Valet.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	mostOutput = 8 << 20
	keptErrors = 1 << 10
	// grace is how long a pipe may stay open after the program has ended, as it
	// does if a process that it started is out of reach.
	grace = 500 * time.Millisecond
)

// Outcome is what a program did.
type Outcome struct {
	Output string
	Errors string        // the end of its standard error
	Took   time.Duration // by the clock
	Fault  string        // "ended with exit status 1" or the like, unless it ended well
	Hung   bool          // the fault is that its time ran out
	Status int           // its exit status, if it ended by itself
	Signal string        // or the signal of which it died, such as "segmentation fault"
}

// Find says why there is no program to run under a name, if there is none.
func Find(name string) error {
	_, err := exec.LookPath(name)
	switch {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, exec.ErrDot):
		return fmt.Errorf("there is no program %s; for one in this folder, write .%c%[1]s", name, filepath.Separator)
	case err != nil:
		return fmt.Errorf("the program %s cannot be started: %w", name, errors.Unwrap(err))
	}
	return nil
}

// Runnable reports whether a name is a program's, on the PATH or in this folder.
func Runnable(name string) bool {
	return Find(name) == nil || Find("."+string(filepath.Separator)+name) == nil
}

// Run runs a program directly, with no shell. A limit of 0 or less is none. The
// error says that it could not be started, or that ctx ended.
func Run(ctx context.Context, program []string, input string, limit time.Duration) (Outcome, error) {
	running, end := context.WithCancelCause(ctx)
	defer end(nil)
	cmd := exec.CommandContext(running, program[0], program[1:]...)
	cmd.Stdin, cmd.WaitDelay = strings.NewReader(input), grace
	output, errs := &capped{full: func() { end(fmt.Errorf("printed more than %d MiB", mostOutput>>20)) }}, new(tail)
	var streams pipes
	cmd.Stdout, cmd.Stderr = streams.open(output), streams.open(errs)
	endAll, err := func() {}, streams.err
	if err == nil {
		endAll, err = start(cmd)
	}
	if err != nil {
		streams.drain()
		return Outcome{}, err
	}

	hung := fmt.Errorf("did not end within %v", limit)
	stopClock := startClock(limit, func() { end(hung) })
	err = cmd.Wait()
	took := stopClock()
	endAll()
	streams.drain()
	if cmd.ProcessState == nil {
		return Outcome{}, err
	}

	outcome := Outcome{Output: string(output.text), Errors: string(*errs), Took: took}
	switch cause, signal := context.Cause(running), signalOf(cmd.ProcessState); {
	case cause != nil:
		outcome.Fault, outcome.Hung = cause.Error(), errors.Is(cause, hung)
	case signal != "":
		outcome.Fault, outcome.Signal = "died of the signal \""+signal+"\"", signal
	case !cmd.ProcessState.Success():
		outcome.Fault, outcome.Status = "ended with "+cmd.ProcessState.String(), cmd.ProcessState.ExitCode()
	}
	return outcome, ctx.Err()
}

// pipes carry what a program prints. Those of package exec would be waited for
// before the processes that hold them open could be ended.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
	err              error
}

// open gives a file for the program to write, which is copied to a writer.
func (p *pipes) open(to io.Writer) *os.File {
	reader, writer, err := os.Pipe()
	if err != nil {
		p.err = err
		return nil
	}
	p.readers, p.writers = append(p.readers, reader), append(p.writers, writer)
	p.copying.Go(func() { _, _ = io.Copy(to, reader) }) // which fails only if drain gives up
	return writer
}

// drain waits for all that has been written, and closes the pipes.
func (p *pipes) drain() {
	closeAll(p.writers)
	stopClock := startClock(grace, func() { closeAll(p.readers) })
	p.copying.Wait()
	stopClock()
	closeAll(p.readers)
}

func closeAll(files []*os.File) {
	for _, file := range files {
		_ = file.Close() // a pipe has nothing to flush
	}
}

// capped keeps output up to the limit.
type capped struct {
	text []byte
	full func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := mostOutput - len(c.text)
	if len(p) > room {
		c.full()
	}
	c.text = append(c.text, p[:min(len(p), room)]...)
	return len(p), nil
}

// tail keeps the end of what is written, where a crash says why.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[:copy(*t, (*t)[max(0, len(*t)-keptErrors):])]
	return len(p), nil
}
