// Package class runs students' programs, each on each puzzle alone, and judges
// what they print.
package class

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"valet/cmd/valet/internal/marks"
	"valet/cmd/valet/internal/process"
	"valet/solver"
)

// placeholder stands for a student's file in a command.
const placeholder = "{}"

// keptOutput is how much of what a program printed is kept once it is judged.
const keptOutput = 4 << 10

// Exam is the puzzles and the terms on which programs are run.
type Exam struct {
	Cases      []solver.Input
	Command    []string
	TimeLimit  time.Duration // for each run; none if 0 or less
	Options    solver.Options
	OnProgress func(done, total int)
}

// takesFile reports whether a file's path is put into an argument. One with
// spaces may be a script, and a student's choice of name must not become code.
func takesFile(arg string) bool {
	return strings.Contains(arg, placeholder) && !strings.ContainsFunc(arg, unicode.IsSpace)
}

// Validate says why a command cannot be run, for files or on its own.
func Validate(command []string, forFiles bool) error {
	switch {
	case forFiles && !slices.ContainsFunc(command, takesFile):
		return errors.New("the program needs {} for each file's path, in an argument with no spaces, as in: -- python3 {}")
	case !forFiles && (takesFile(command[0]) || slices.Contains(command, placeholder)):
		return errors.New("{} stands for a file, but there is none; name files or a folder before the --")
	case takesFile(command[0]):
		return nil // a file that cannot be started costs only its own marks
	}
	return process.Find(command[0])
}

// commandFor puts a file into the command. "" is for a command that takes none.
func (e Exam) commandFor(file string) []string {
	if file == "" {
		return e.Command
	}
	if filepath.Base(file) == file || strings.HasPrefix(file, "-") {
		file = "." + string(filepath.Separator) + file // or it may be sought on the PATH, or taken for a flag
	}
	command := slices.Clone(e.Command)
	for i, arg := range command {
		if takesFile(arg) {
			command[i] = strings.ReplaceAll(arg, placeholder, file)
		}
	}
	return command
}

// run is one program on one puzzle.
type run struct {
	student, puzzle int
	outcome         process.Outcome
}

// Mark runs the command for each file, or as it stands if there are none. If ctx
// ends first, it gives only the students whose every run was judged.
func (e Exam) Mark(ctx context.Context, files []string) marks.Sheet {
	if len(files) == 0 {
		files = []string{""}
	}
	checkers := make([]func(context.Context, string) solver.Verdict, len(e.Cases))
	for i, input := range e.Cases {
		checkers[i] = input.Puzzle.Checker(e.Options)
	}
	sheet, done := make(marks.Sheet, len(files)), 0
	for i, file := range files {
		sheet[i] = marks.Student{File: file, Marks: make([]marks.Mark, len(e.Cases))}
		if file == "" {
			sheet[i].File = strings.Join(e.Command, " ")
		}
	}
	e.OnProgress(0, len(files)*len(e.Cases))
	e.runAll(ctx, files, func(r run) {
		mark := marks.Mark{Run: &r.outcome}
		switch err := e.Cases[r.puzzle].Err; {
		case err != nil:
			mark = marks.Mark{Verdict: solver.Verdict{Status: solver.Unreadable, Message: err.Error(), Error: solver.Refusal(err).Error}}
		case r.outcome.Hung:
			mark.Status, mark.Message = marks.Timeout, "The program "+r.outcome.Fault+"."
		case r.outcome.Fault != "":
			mark.Status, mark.Message = marks.Crashed, fmt.Sprintf("The program %s, after %.2f s.", r.outcome.Fault, r.outcome.Took.Seconds())
		default:
			mark.Verdict = checkers[r.puzzle](ctx, r.outcome.Output)
		}
		r.outcome.Output = strings.Clone(r.outcome.Output[:min(len(r.outcome.Output), keptOutput)])
		if ctx.Err() == nil { // or the run or Valet's own search was cut short
			sheet[r.student].Marks[r.puzzle] = mark
			done++
			e.OnProgress(done, len(files)*len(e.Cases))
		}
	})
	return slices.DeleteFunc(sheet, func(s marks.Student) bool {
		return slices.ContainsFunc(s.Marks, func(m marks.Mark) bool { return m.Status == "" })
	})
}

// runAll has one run at a time on each core. Each core also judges its own runs,
// one core at a time, so that Valet's search takes no time from a program.
func (e Exam) runAll(ctx context.Context, files []string, judge func(run)) {
	var cores sync.WaitGroup
	var judging sync.Mutex
	runs := make(chan run)
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for r := range runs {
				if input := e.Cases[r.puzzle]; input.Err == nil {
					var err error
					if r.outcome, err = process.Run(ctx, e.commandFor(files[r.student]), input.Text, e.TimeLimit); err != nil {
						r.outcome.Fault = fmt.Sprintf("could not be started (%v)", err)
					}
				}
				judging.Lock()
				judge(r)
				judging.Unlock()
			}
		})
	}
	for i := 0; i < len(files)*len(e.Cases) && ctx.Err() == nil; i++ {
		runs <- run{student: i / len(e.Cases), puzzle: i % len(e.Cases)}
	}
	close(runs)
	cores.Wait()
}
