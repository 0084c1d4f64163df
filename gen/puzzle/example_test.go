package puzzle_test

import (
	"fmt"
	"log"

	"numberchain/gen/puzzle"
)

func ExampleDrawer_Draw() {
	date, err := puzzle.ParseDate("2026-12-25")
	if err != nil {
		log.Fatal(err)
	}
	p := puzzle.NewDrawer("number-chain").Draw(date)
	fmt.Println(p.Rack)
	fmt.Println(p.Targets[0].Value)
	for _, step := range p.Targets[0].Way {
		fmt.Println(step)
	}
	// Output:
	// [75 9 7 4 4 3]
	// 150
	// 9 − 7 = 2
	// 2 × 75 = 150
}

func ExampleDayDrawer_Draw() {
	rules, _ := puzzle.Level("junior")
	rules.Steps = []int{1, 2}
	drawer, err := puzzle.NewDayDrawer("number-chain", rules)
	if err != nil {
		log.Fatal(err)
	}
	date, err := puzzle.ParseDate("2026-12-25")
	if err != nil {
		log.Fatal(err)
	}
	day := drawer.Draw(date)
	fmt.Println(day.Rack)
	for _, target := range day.Targets {
		fmt.Println(target.Value, target.Way)
	}
	// Output:
	// [9 8 5 4]
	// 13 [9 + 4 = 13]
	// 27 [8 − 5 = 3 3 × 9 = 27]
}
