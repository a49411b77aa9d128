package main

import (
	"context"
	"io"
	"slices"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/input"
	"valet/cmd/valet/internal/marks"
	"valet/solver"
)

const checkHelp = `Usage: valet check [flags] BOARDS ANSWERS...

Judges each file of answers against the puzzles in BOARDS, in order. A folder
stands for its files, and - for standard input. Answers are read as programs
print them: among labels, numbering and footers, or as a run of boards.

  ./my-solver < lot.txt | valet check lot.txt -
  valet check --csv lots.txt answers/ > marks.csv

Flags, beside those of valet --help:
  --json           print each verdict as a line of JSON
  --csv            print a table, with a row for each file and puzzle
  --finish WHERE   exit or edge: where an answer to a lot must end (default: the
                   exit on a framed lot, and either in the other formats)

Exit status, the first that applies:
  2  a puzzle, a file or a flag was invalid
  1  an answer is illegal, unfinished, wrong, missing or one too many
  3  a limit ran out, with no proof either way
  4  right, but a shorter answer exists
  0  right, and proven shortest
`

var gradeStatus = map[solver.Grade]int{
	solver.Shortest: exitOK, solver.Longer: exitLonger,
	solver.Unfinished: exitWrong, solver.Illegal: exitWrong, solver.Wrong: exitWrong,
	solver.Unproven: exitUndecided, solver.Unsettled: exitUndecided,
	solver.Unreadable: exitInvalid,
}

func check(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(checkHelp, append([]string{"finish"}, solveOptions...)...)
	in := f.files(c)
	asJSON, asCSV := f.Bool("json", false, ""), f.Bool("csv", false, "")
	files, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	switch stdin := slices.Index(files, "-"); {
	case len(files) < 2 || stdin >= 0 && slices.Contains(files[stdin+1:], "-"):
		return refuse(c, "check takes two files or more, BOARDS and ANSWERS, of which one may be - for standard input")
	case *asJSON && *asCSV:
		return refuse(c, "check prints --json or --csv, not both")
	}
	boards, err := in.ReadPuzzles(ctx, files[0])
	if err != nil {
		return refuse(c, "%s", advice.Explain(err))
	}
	names, answers, status := readAnswers(ctx, in, files[1:])
	if len(names) == 0 {
		return status
	}

	m := marks.Sheet{Files: names, Verdicts: solver.CheckAll(ctx, boards, answers, f.options)}
	for _, v := range slices.Concat(m.Verdicts...) {
		status = graver(status, gradeStatus[v.Status])
	}
	for _, v := range m.Verdicts[0] {
		if v.Status == solver.Unreadable && !*asJSON {
			c.Complain("%s: %s", files[0], advice.Explain(v.Error))
		}
	}
	switch {
	case *asJSON:
		return write(c, m.JSON(), status)
	case *asCSV:
		status = write(c, m.CSV(), status)
		_, _ = io.WriteString(c.Err, m.Summary())
		return status
	}
	return write(c, m.Sentences()+m.Summary(), status)
}

// readAnswers reads files, and those in folders. One that cannot be read is
// reported, and does not keep the others from being judged.
func readAnswers(ctx context.Context, in *input.Files, operands []string) (names, texts []string, status int) {
	for _, operand := range operands {
		files, err := input.Expand(operand)
		if err != nil {
			status = refuse(in.Console, "%v", err)
		}
		for _, name := range files {
			text, err := in.Read(ctx, name)
			if err != nil {
				status = refuse(in.Console, "%v", err)
				continue
			}
			names, texts = append(names, name), append(texts, text)
		}
	}
	return names, texts, status
}
