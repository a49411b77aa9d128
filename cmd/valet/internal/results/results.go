// Package results prints the answers of a batch as they come, with remarks and
// progress on standard error.
package results

import (
	"bufio"
	"fmt"
	"strings"
	"sync"
	"time"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/console"
	"valet/solver"
)

// Printer writes results to standard output, and all else to standard error.
type Printer struct {
	console.Console
	// Explain writes an answer that has stages in words, for a person.
	Explain bool

	mutex    sync.Mutex
	buffered *bufio.Writer
	flushing bool // a flush is due
	asJSON   bool
	several  bool
	held     *solver.Result // the first result, while its form depends on there being a second

	file         string
	count        int // results of this file
	notes        int
	progressSeen time.Time // zero unless a progress line is on the terminal
}

const (
	flushAfter    = 5 * time.Millisecond
	progressAfter = 200 * time.Millisecond
)

// NewPrinter makes a Printer. several says that there are several files, so that even the
// first result takes one line.
func NewPrinter(c console.Console, asJSON, several bool) *Printer {
	return &Printer{Console: c, buffered: bufio.NewWriterSize(c.Out, 1<<16), asJSON: asJSON, several: several, file: "-"}
}

// BeginFile names the file that the next results come from.
func (p *Printer) BeginFile(name string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.file, p.count = name, 0
}

// Print writes a result, and reports whether standard output still works.
func (p *Printer) Print(r solver.Result) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clearProgress()
	p.count++
	p.several = p.several || p.count > 1
	if p.held != nil {
		_ = p.write(p.held, 1) // an error stays in the writer
		p.held = nil
	}
	if !p.several && !p.asJSON && (p.Explain || OneLine(&r) != r.Text) {
		p.held = new(r)
		return true
	}
	if !p.flushing {
		p.flushing = true
		time.AfterFunc(flushAfter, func() {
			p.mutex.Lock()
			defer p.mutex.Unlock()
			p.flushing, _ = false, p.buffered.Flush()
		})
	}
	return p.write(&r, p.count) == nil
}

// OneLine is a result as it is printed in a batch, where each takes one line.
func OneLine(r *solver.Result) string {
	if r.Status == solver.Invalid || r.Status == solver.Undecided {
		return string(r.Status)
	}
	return strings.ReplaceAll(r.Text, "\n", " ")
}

func (p *Printer) write(r *solver.Result, number int) (err error) {
	line := p.buffered.AvailableBuffer()
	switch {
	case p.asJSON:
		line = append(r.AppendJSON(line), '\n')
	case p.Explain && len(r.Stages) > 0:
		if line = append(line, inStages(r)...); p.several {
			line = append(line, '\n')
		}
	case p.Explain && p.several:
		line = append(append(line, OneLine(r)...), "\n\n"...)
	case p.several:
		line = append(append(line, OneLine(r)...), '\n')
	case r.Status != solver.Invalid && r.Status != solver.Undecided:
		line = append(append(line, r.Text...), '\n')
	}
	_, err = p.buffered.Write(line)
	p.remark(r, number)
	return err
}

// remark tells a person what the prescribed output has no room for.
func (p *Printer) remark(r *solver.Result, number int) {
	complain := func(text string) {
		if p.Terminal {
			_ = p.buffered.Flush() // so that the remark follows its answer
		}
		if p.several && r.Error == nil {
			text = fmt.Sprintf("puzzle %d: %s", number, text)
		}
		if p.file != "-" && (r.Error == nil || r.Error.Line > 0) {
			text = p.file + ": " + text
		}
		p.Complain("%s", text)
	}
	switch {
	case r.Error != nil:
		complain(advice.Explain(r.Error))
	case p.asJSON:
		return
	case r.Status == solver.Undecided:
		complain("Undecided. " + advice.Reason(r))
	case r.Status == solver.Solved && !r.Optimal:
		complain(fmt.Sprintf("%d %s, not proven shortest; at least %d are needed. %s", r.Length(), r.Metric, r.LowerBound, advice.Reason(r)))
	case r.Status == solver.Unsolvable && !p.several:
		complain(advice.Reason(r))
	}
	// Half of all tile boards have a note, so a batch gives only its first few.
	if r.Note != "" && p.notes < MostNotes {
		p.notes++
		if p.notes == MostNotes {
			defer p.Complain("further notes are left out; --json has them all")
		}
		complain(r.Note)
	}
}

// MostNotes is how many notes a batch shows.
const MostNotes = 10

// ShowProgress keeps one line of the terminal up to date with the search whose
// answer is due next.
func (p *Printer) ShowProgress(progress solver.Progress) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if progress.Index != p.count || progress.Elapsed < progressAfter || time.Since(p.progressSeen) < progressAfter/2 {
		return
	}
	best := "no answer yet"
	if progress.Best != nil {
		best = fmt.Sprintf("best %d %s", progress.Best.Length(), progress.Metric)
	}
	p.progressSeen = time.Now()
	p.Progress(fmt.Sprintf("%.1f s: %s, at least %d needed (Ctrl-C stops)", progress.Elapsed.Seconds(), best, progress.LowerBound))
}

func (p *Printer) clearProgress() {
	if !p.progressSeen.IsZero() {
		p.progressSeen = time.Time{}
		p.Progress("")
	}
}

// Finish writes what is left, and gives the first error of standard output.
func (p *Printer) Finish() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clearProgress()
	if p.held != nil {
		_ = p.write(p.held, 1) // Flush reports it
	}
	return p.buffered.Flush()
}
