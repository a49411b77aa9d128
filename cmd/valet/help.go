package main

const help = `Valet solves Valet Parking (Rush Hour on any lot), sliding tiles and Crashing
Robots. It recognises the puzzle and its format from the text.

Usage:
  valet [flags] [FILE...]            solve the files, or standard input
  valet check [flags] BOARD ANSWER   judge an answer; either file may be -
  valet generate [flags]             make new puzzles

Examples:
  valet lot.txt
  echo BBoCooDooCoEDAACoEDooooEoFFoxoGGoooo | valet --metric slides --json
  echo '2 3 4 1 5 x 7 6 8' | valet
  ./my-solver < lot.txt | valet check lot.txt -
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
  --metric NAME    what a parking answer minimises: steps (default) or slides
  --timeout TIME   for each puzzle, then give the best answer so far
                   (default 10s; 0 for none); Ctrl-C does the same
  --quick          stop at the first presentable answer
  --memory SIZE    for the whole process (default 2GiB)
  --work UNITS     for each puzzle: like --timeout, but the same on every run;
                   a unit is about a nanosecond
  --puzzle NAME    parking, tiles or robots, if the text leaves it open
  --target CAR     the car that must leave
  --goal GOAL      for tiles: blank-last (default), blank-first, snail or a board
  --version        print the version

Flags of generate, which also takes --puzzle, --goal and the limits:
  --size WxH       width and height (default 6x6, and 3x3 for tiles)
  --slides N       how many slides the shortest answer takes (default 15)
  --walls N        wall cells inside the lot (default 0)
  --count N        how many puzzles (default 1)
  --seed N         the same seed makes the same puzzles (default: random)

Exit status:
  0  every puzzle was answered (NO is an answer); check: right and shortest
  1  check: the answer is illegal, unfinished or wrong
  2  a puzzle, a file or a flag was invalid
  3  a limit ran out with no answer; check: with no proof either way
  4  check: the answer is right, but a shorter one exists
`
