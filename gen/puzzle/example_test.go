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
