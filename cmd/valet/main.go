// Valet solves grid puzzles, from files or standard input to standard output.
// Run valet --help for its use.
//
// This package turns flags into calls, and their outcomes into exit statuses.
// The work is done by package solver and by the packages under internal.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"slices"

	"valet/cmd/valet/internal/console"
)

// The exit statuses.
const (
	exitOK        = 0
	exitWrong     = 1 // check: an answer is not right; stress: the program fails
	exitInvalid   = 2
	exitUndecided = 3
	exitLonger    = 4 // check: the answer is right, but not shortest
)

// worseStatus gives the exit status that matters more.
func worseStatus(a, b int) int {
	order := []int{exitOK, exitLonger, exitUndecided, exitWrong, exitInvalid}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
}

func main() {
	// The first Ctrl-C ends the search with its best answer, and a second one
	// ends the program.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], console.Standard()))
}

func run(ctx context.Context, args []string, c console.Console) int {
	if len(args) > 0 {
		switch args[0] {
		case "check":
			return check(ctx, args[1:], c)
		case "convert":
			return convert(ctx, args[1:], c)
		case "stress":
			return stressProgram(ctx, args[1:], c)
		case "generate":
			return generate(ctx, args[1:], c)
		}
	}
	return solve(ctx, args, c)
}

// write writes to standard output, and returns status if that worked.
func write(c console.Console, text string, status int) int {
	if _, err := io.WriteString(c.Out, text); err != nil {
		return refuse(c, "%v", err)
	}
	return status
}

// refuse says why the command cannot go on.
func refuse(c console.Console, format string, args ...any) int {
	c.Complain(format, args...)
	return exitInvalid
}
