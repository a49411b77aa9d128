package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/console"
	"valet/cmd/valet/internal/results"
	"valet/solver"
)

const convertHelp = `Usage: valet convert [--to FORMAT] [flags] [FILE...]

Prints the puzzles as Valet reads them, in a form that needs no flags to be read
again. Cars are renamed where the format asks for it.

  --to FORMAT   for lots: framed (default), line, grid or table
                for tiles: grid (default) or line
  --to cnf --within N [--metric steps|slides]
                a DIMACS formula that is satisfiable exactly if one lot can be
                solved in at most N steps (default) or slides

It also takes --puzzle, --target, --goal, --marks, --columns and, for a picture, --corners.
`

var convertFormats = []string{"", "framed", "line", "grid", "table"}

func convert(ctx context.Context, args []string, c console.Console) int {
	f := newFlags(convertHelp, "puzzle", "target", "goal", "marks", "columns", "metric")
	to, within := f.String("to", "", ""), f.number("within", 0)
	in := f.files(c)
	in.HidesBoards = true // they go to standard output
	files, status, ok := f.parse(args, c)
	if !ok {
		return status
	}
	if *to == "cnf" || f.given("within") || f.given("metric") {
		return convertToCNF(ctx, f, in, files, *to, *within)
	}
	if !slices.Contains(convertFormats, *to) {
		return refuse(c, "there is no format %q; see valet convert --help", *to)
	}
	gap, notes := "", 0
	for _, name := range in.Names(files) {
		place := ""
		if name != "-" {
			place = name + ": "
		}
		file, err := in.Puzzles(ctx, name)
		if err != nil {
			c.Complain("%s", advice.Explain(err))
			status = exitInvalid
			continue
		}
		for p, err := range solver.ParseAll(file, f.options) {
			text, err := converted(p, err, *to)
			if err != nil {
				c.Complain("%s%s", place, advice.Explain(err))
				status = exitInvalid
				continue
			}
			status, gap = write(c, gap+text, status), ""
			if strings.Count(text, "\n") > 1 {
				gap = "\n"
			}
			if first, _ := p.Lines(); p.Note() != "" && notes < results.MostNotes {
				notes++
				c.Complain("%sline %d: %s", place, first, p.Note())
			}
		}
		_ = file.Close() // it was only read
	}
	return status
}

// converted writes a puzzle that was read well, or says which one it cannot.
func converted(p solver.Puzzle, err error, format string) (string, error) {
	if err != nil {
		return "", err
	}
	text, err := p.Convert(format)
	if err != nil {
		first, _ := p.Lines()
		return "", fmt.Errorf("line %d: %w", first, err)
	}
	return text, nil
}
