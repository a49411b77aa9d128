package main

import (
	"fmt"
	"strings"

	"valet/solver"
)

// defaultPuzzle is the one that is made if none is named.
func defaultPuzzle() solver.Kind { return solver.Kinds()[0] }

func hasTestSet(k solver.Kind) bool { return k.HasTestSet }

// puzzleNames lists the puzzles that pass a test: "one of a, b, c".
func puzzleNames(test func(solver.Kind) bool) string {
	var names []string
	for _, k := range solver.Kinds() {
		if test(k) {
			names = append(names, k.Name)
		}
	}
	return "one of " + strings.Join(names, ", ")
}

// puzzleTable has a line for each puzzle.
func puzzleTable() (table string) {
	for _, k := range solver.Kinds() {
		table += strings.TrimRight(fmt.Sprintf("  %-9s %-20s %s", k.Name, k.Noun, strings.Join(k.Metrics(), ", ")), " ") + "\n"
	}
	return table
}

var help = `Valet solves grid puzzles, above all Valet Parking (Rush Hour on any lot). It
recognises the puzzle and its format from the text, and reads a lot or tiles from
a PNG, JPEG or GIF picture.

Puzzles, by their names for --puzzle, and their metrics, the default first:
` + puzzleTable() + `
Usage:
  valet [flags] [FILE...]                 solve files, or standard input
  valet check [flags] BOARDS ANSWERS...   judge files of answers
  valet check BOARDS FILE... -- PROGRAM   run and mark programs
  valet stress [flags] -- PROGRAM...      find an input that breaks a program
  valet convert [flags] [FILE...]         print puzzles in another format
  valet generate [flags]                  make new puzzles

Each of those has its own --help.

Examples:
  valet lot.txt
  valet screenshot.png
  echo BBoCooDooCoEDAACoEDooooEoFFoxoGGoooo | valet --metric slides --json
  echo '2 3 4 1 5 x 7 6 8' | valet
  ./my-solver < lot.txt | valet check lot.txt -
  valet stress --puzzle robots -- ./my-solver
  valet generate --size 6x6 --slides 30 --count 5 --seed 1

A lot has * for walls, ^ for the exit, and A for the car that must leave:
  *******
  *AAAC.^     The answer is Cs Ae Ae Ae, a pair to a line: a car and the way
  *...C.*     that it moves one cell (n, s, w or e). With no way out it is NO.
  *BB.C.*
  *.....*     For tiles, u d l r say where the blank moves.
  *******     With several puzzles, each answer takes one line.

Flags:
  --json           print each result as a line of JSON
  --explain        say why each move is made, under a few aims; with
                   --by-rows, list the tiles to slide for each line
  --by-rows        solve tiles a row or column at a time, as people do
  --metric NAME    what an answer minimises: a step is one cell, a slide is a
                   straight run, and a move may also go round corners
  --timeout TIME   for each puzzle, then give the best answer so far
                   (default 10s; 0 for none); Ctrl-C does the same
  --quick          stop at the first presentable answer
  --memory SIZE    for the whole process (default 2GiB)
  --work UNITS     for each puzzle: like --timeout, but the same on every run;
                   a unit is about a nanosecond
  --puzzle NAME    which puzzle it is, if the text leaves it open
  --target CAR     the car that must leave
  --goal GOAL      for tiles: blank-last (default), blank-first, snail, a board,
                   or next if each second board is the goal of the one before
  --marks LIST     what a grid's marks mean: any of target=@,exit=!,wall=#,empty=.
  --columns LIST   a car list's columns, such as car,row,col,length,orientation;
                   other skips one
  --corners POINTS of a picture's grid, clockwise from the top left, in pixels:
                   "x,y x,y x,y x,y"
  --version        print the version

Exit status:
  0  every puzzle was answered (NO is an answer)
  2  a puzzle, a file or a flag was invalid
  3  a limit ran out with no answer
`
