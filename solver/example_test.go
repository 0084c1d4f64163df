package solver_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"numberchain/solver"
)

func ExampleSolve() {
	answer, err := solver.Solve(context.Background(), []int{75, 4, 7}, 307, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	best := answer.Solutions[0]
	fmt.Println(best.Expression)
	for _, step := range best.Way {
		fmt.Println(step)
	}
	// Output:
	// 75 * 4 + 7
	// 75 × 4 = 300
	// 300 + 7 = 307
}

func ExampleSolve_closest() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	answer, err := solver.Solve(ctx, []int{1, 1, 2, 2, 3, 3}, 999, solver.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%s, exact: %t, proven: %t\n", answer.Solutions[0].Value, answer.Exact, answer.Proven)
	// Output: 81, exact: false, proven: true
}

func ExampleSolve_the24Game() {
	answer, err := solver.Solve(context.Background(), []int{5, 5, 5, 1}, 24, solver.Options{UseAll: true, Fractions: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Solutions[0].Expression)
	// Output: 5 * (5 - 1 / 5)
}

func ExampleSolveAll() {
	answer, err := solver.SolveAll(context.Background(), []int{25, 50, 75, 100, 3, 6}, 952, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, solution := range answer.Solutions {
		fmt.Println(solution.Expression)
	}
	// Output:
	// (100 + 3) * 75 * 6 / 50 + 25
	// (75 * 3 * (100 + 6) - 50) / 25
}

func ExampleSolve_required() {
	options := solver.Options{MustUse: &[]int{1}, MustSign: "/"}
	answer, err := solver.Solve(context.Background(), []int{75, 4, 7, 1}, 300, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Solutions[0].Expression)
	// Output: 75 * 4 / 1
}

func ExampleRate() {
	for _, target := range []int{150, 952} {
		rating, err := solver.Rate(context.Background(), []int{25, 50, 75, 100, 3, 6}, target, solver.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(target, "is", rating.Grade())
	}
	// Output:
	// 150 is easy
	// 952 is fiendish
}

func ExampleResults() {
	survey, err := solver.Results(context.Background(), []int{7, 3, 2}, 5, 10, solver.Options{MaxSteps: new(1)})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range survey.Results {
		fmt.Println(result.Value, "=", result.Solution().Expression)
	}
	// Output:
	// 5 = 7 - 2
	// 6 = 3 * 2
	// 7 = 7
	// 9 = 7 + 2
	// 10 = 7 + 3
}
