package main

import (
	"cmp"
	"context"

	"valet/cmd/valet/internal/advice"
	"valet/cmd/valet/internal/cnf"
	"valet/cmd/valet/internal/input"
	"valet/solver"
)

// convertToCNF prints the formula for one lot. It is also where --within and
// --metric are refused with any other format.
func convertToCNF(ctx context.Context, f *flags, in *input.Files, files []string, format string, within int) int {
	switch {
	case format != "cnf":
		return refuse(in.Console, "--within and --metric go only with --to cnf")
	case !f.given("within"):
		return refuse(in.Console, "--to cnf needs --within N, the most moves that the formula allows")
	case len(files) > 1:
		return refuse(in.Console, "a formula is for one lot, so give one file")
	}
	lot, err := onlyPuzzle(ctx, in, in.Names(files)[0], f.options)
	if err == nil {
		err = cnf.Write(in.Out, lot.Layout(), cmp.Or(f.options.Metric, solver.Steps), within)
	}
	if err != nil {
		return refuse(in.Console, "%s", advice.Explain(err))
	}
	if note := lot.Note(); note != "" {
		in.Complain("%s", note)
	}
	return exitOK
}

func onlyPuzzle(ctx context.Context, in *input.Files, name string, opts solver.Options) (only solver.Puzzle, err error) {
	file, err := in.Puzzles(ctx, name)
	if err != nil {
		return only, err
	}
	defer file.Close()
	found := false
	for p, err := range solver.ParseAll(file, opts) {
		if err != nil {
			return only, err
		}
		if line, _ := p.Lines(); found {
			return only, &solver.Error{Line: line, Message: "A second puzzle begins here, but a formula is for one lot."}
		}
		only, found = p, true
	}
	return only, nil
}
