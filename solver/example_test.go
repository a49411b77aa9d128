package solver_test

import (
	"context"
	"fmt"
	"strings"

	"valet/solver"
)

func ExampleSolve() {
	const lot = `
		*******
		*AAAC.^
		*...C.*
		*BB.C.*
		*.....*
		*******`
	result := solver.Solve(context.Background(), lot, solver.Options{Metric: "slides"})
	fmt.Println(result.Status, result.Slides, result.Optimal, result.Moves)
	// Output: solved 2 true [{C s 1} {A e 3}]
}

func ExampleSolveAll() {
	boards := strings.NewReader("1 2 3 4 5 6 x 7 8\n2 1 3 4 5 6 7 8 x\n1 2 3 4 4 6 7 8 x\n")
	for result := range solver.SolveAll(context.Background(), boards, solver.Options{}) {
		if result.Status == solver.Invalid {
			fmt.Println(result.Error)
		} else {
			fmt.Println(result.Text)
		}
	}
	// Output:
	// rr
	// unsolvable
	// line 3, column 9: There is more than one tile 4, and no tile 5.
}

func ExampleCheck() {
	verdict := solver.Check(context.Background(), "1 2 3 4 5 6 x 7 8", "udrr", solver.Options{})
	fmt.Println(verdict.Message)
	// Output: Right, in 4 moves, which is 2 more than the shortest, 2.
}

func ExampleCheckAll() {
	const boards = "1 2 3 4 5 6 x 7 8\n2 1 3 4 5 6 7 8 x\n"
	class := []string{"Case 1: right, right\nCase 2: no solution\n", "udrr\n"}
	for _, verdicts := range solver.CheckAll(context.Background(), boards, class, solver.Options{}) {
		fmt.Println(verdicts[0].Status, verdicts[1].Status)
	}
	// Output:
	// shortest shortest
	// longer unfinished
}

func ExamplePuzzle_Play() {
	start, _ := solver.Parse("1 2 3/4 5 6/x 7 8", solver.Options{})
	next, _ := start.Play(solver.Move{Piece: "7", Dir: "w", Count: 1})
	fmt.Println("hint:", next.Solve(context.Background(), solver.Options{}).Moves[0])
	// Output: hint: {8 w 1}
}
