package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/class"
	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/input"
	"valet/cmd/valet/internal/marks"
	"valet/cmd/valet/internal/process"
	"valet/solver"
)

const checkHelp = `Usage: valet check [flags] BOARDS ANSWERS...
       valet check [flags] BOARDS [FILE...] -- PROGRAM...

Judges each file of answers against the puzzles in BOARDS, in order. Or runs a
program on each puzzle alone, and judges what it prints: with files, once for
each, where {} is the file's path. A folder stands for its files, and - for
standard input. It is no sandbox: run only programs that you trust.

  ./my-solver < lot.txt | valet check lot.txt -
  valet check lots.txt -- ./my-solver
  valet check --csv --totals lots.txt class/ -- python3 {} > marks.csv

Flags, beside those of valet --help:
  --json           print each verdict as a line of JSON
  --csv            print a table, with a row for each file and puzzle
  --totals         print one line or row for each file instead
  --failed FOLDER  save there each case with a wrong or longer answer, and a
                   report for each file
  --time-limit TIME
                   for each run of a program (default 10s; 0 for none)
  --finish WHERE   exit or edge: where an answer to a lot must end (default: the
                   exit on a framed lot, and either in the other formats)

Exit status, the first that applies:
  2  a puzzle, a file or a flag was invalid
  1  an answer is illegal, unfinished, wrong, missing or one too many, or a
     program crashed or ran out of time
  3  one of Valet's own limits ran out with no proof either way, or Ctrl-C
  4  right, but a shorter answer exists
  0  right, and proven shortest
`

var gradeStatus = map[solver.Grade]int{
	solver.Shortest: exitOK, solver.Longer: exitLonger,
	solver.Unfinished: exitWrong, solver.Illegal: exitWrong, solver.Wrong: exitWrong, marks.Crashed: exitWrong, marks.Timeout: exitWrong,
	solver.Unproven: exitUndecided, solver.Unsettled: exitUndecided,
	solver.Unreadable: exitInvalid,
}

func check(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(checkHelp, append([]string{"finish"}, solveOptions...)...)
	in := f.files(c)
	asJSON, asCSV, totals := f.Bool("json", false, ""), f.Bool("csv", false, ""), f.Bool("totals", false, "")
	failed, limit := f.String("failed", "", ""), f.timeLimit("time-limit")
	files, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	files, program := splitProgram(c, f, files)
	runs := len(program) > 0
	switch stdin := slices.Index(files, "-"); {
	case !runs && len(files) < 2 || stdin >= 0 && slices.Contains(files[stdin+1:], "-"):
		return refuse(c, "check takes two files or more, BOARDS and ANSWERS, of which one may be - for standard input; or BOARDS -- PROGRAM")
	case *asJSON && *asCSV:
		return refuse(c, "check prints --json or --csv, not both")
	case !runs && f.given("time-limit"):
		return refuse(c, "--time-limit is for a program, as in: valet check BOARDS -- PROGRAM")
	}
	boards, err := in.ReadPuzzles(ctx, files[0])
	if err == nil && runs {
		err = class.Validate(program, len(files) > 1)
	}
	if err == nil && f.given("failed") {
		err = marks.MakeFolder(*failed)
	}
	if err != nil {
		return refuse(c, "%s", advice.Explain(err))
	}

	var sheet marks.Sheet
	if runs {
		exam := class.Exam{Cases: solver.Split(boards, f.options), Command: program, TimeLimit: *limit, Options: f.options}
		sheet, status = markPrograms(ctx, c, exam, files[1:])
	} else {
		sheet, status = markAnswers(ctx, in, boards, files[1:])
	}
	if len(sheet) == 0 {
		return status
	}
	for i, student := range sheet {
		for _, m := range student.Marks {
			status = worseStatus(status, gradeStatus[m.Status])
			if i == 0 && m.Status == solver.Unreadable && (*totals || !*asJSON) {
				c.Complain("%s: %s", files[0], advice.Explain(m.Error))
			}
		}
	}
	if f.given("failed") {
		if err := sheet.SaveFailed(*failed, solver.Split(boards, f.options)); err != nil {
			status = refuse(c, "%v", err)
		}
	}
	return printSheet(c, sheet, *asJSON, *asCSV, *totals, status)
}

// splitProgram takes what follows the -- for a program. Before BOARDS, or before
// files that cannot be run, a -- only ends the flags.
func splitProgram(c console.Console, f *flags, operands []string) (files, program []string) {
	before := len(operands) - f.afterDashes
	if before == 0 || f.afterDashes == 0 {
		return operands, nil
	}
	files, program = operands[:before], operands[before:]
	absent := func(name string) bool {
		_, err := os.Stat(name)
		return err != nil && name != "-"
	}
	if f.given("time-limit") || slices.ContainsFunc(program, absent) || process.Runnable(program[0]) {
		return files, program
	}
	c.Complain("%s cannot be run, so it is read as answers", program[0])
	return operands, nil
}

func printSheet(c console.Console, sheet marks.Sheet, asJSON, asCSV, totals bool, status int) int {
	switch {
	case totals && asJSON:
		return write(c, sheet.TotalsJSON(), status)
	case totals && asCSV:
		return write(c, sheet.TotalsCSV(), status)
	case totals:
		return write(c, sheet.Totals(), status)
	case asJSON:
		return write(c, sheet.JSON(), status)
	case asCSV:
		defer func() { _, _ = io.WriteString(c.Err, sheet.Summary()) }()
		return write(c, sheet.CSV(), status)
	}
	return write(c, sheet.Sentences()+sheet.Summary(), status)
}

// eachFile lists the files that some operands name, and that use accepts. One
// that fails is reported, and does not keep the others from being marked.
func eachFile(c console.Console, operands []string, use func(name string) error) (names []string, status int) {
	for _, operand := range operands {
		files, folders, err := input.Expand(operand)
		if len(folders) > 0 {
			c.Complain("the folders in %s are not marked (%s); name the files in them, as in %s",
				operand, strings.Join(folders, ", "), filepath.Join(operand, "*", "FILE"))
		}
		if err != nil {
			status = refuse(c, "%v", err)
		}
		for _, name := range files {
			if err := use(name); err != nil {
				status = refuse(c, "%v", err)
			} else {
				names = append(names, name)
			}
		}
	}
	return names, status
}

func markAnswers(ctx context.Context, in *input.Files, boards string, operands []string) (marks.Sheet, int) {
	var answers []string
	files, status := eachFile(in.Console, operands, func(name string) error {
		text, err := in.Read(ctx, name)
		if err == nil {
			answers = append(answers, text)
		}
		return err
	})
	return marks.SheetOf(files, solver.CheckAll(ctx, boards, answers, *in.Options)), status
}

func markPrograms(ctx context.Context, c console.Console, exam class.Exam, operands []string) (marks.Sheet, int) {
	files, status := eachFile(c, operands, func(name string) error {
		_, err := os.Stat(name)
		return err
	})
	if len(files) == 0 && len(operands) > 0 {
		return nil, status
	}
	ctx, stop := signal.NotifyContext(ctx, process.Signals...)
	defer stop()
	exam.OnProgress = func(done, total int) { c.Progress(fmt.Sprintf("%d of %d runs judged (Ctrl-C stops)", done, total)) }
	sheet := exam.Mark(ctx, files)
	c.Progress("")
	if all := max(1, len(files)); len(sheet) < all {
		c.Complain("interrupted, with %d of %d programs marked", len(sheet), all)
		status = worseStatus(status, exitUndecided)
	}
	return sheet, status
}
