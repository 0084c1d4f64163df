package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"numberchain/solver"
)

// These checks share no code and no constants with the draw or its search.

func TestEveryPuzzleIsFair(t *testing.T) {
	t.Parallel()
	first, days := mustParse(t, "2023-08-09"), 300
	if testing.Short() {
		days = 20
	}
	for i, seed := range []string{"number-chain", "", "Class 7b", "数の鎖 🔗"} {
		t.Run(seed, func(t *testing.T) {
			t.Parallel()
			drawer := NewDrawer(seed)
			for day := range days {
				p := drawer.Draw(first.AddDays(days*i + day))
				if err := errors.Join(checkRack(p.Rack), checkTargets(p)); err != nil {
					t.Fatalf("%+v: %v", p, err)
				}
			}
		})
	}
}

func checkRack(rack [6]int) error {
	large := 0
	copies := map[int]int{}
	for i, tile := range rack {
		copies[tile]++
		switch {
		case i > 0 && tile > rack[i-1]:
			return errors.New("the rack is out of order")
		case slices.Contains([]int{25, 50, 75, 100}, tile) && copies[tile] == 1:
			large++
		case tile < 1 || tile > 10 || copies[tile] > 2:
			return fmt.Errorf("there is no such tile %d", tile)
		}
	}
	if large != 1 && large != 2 {
		return fmt.Errorf("%d large tiles", large)
	}
	return nil
}

// checkTargets proves each count of steps from both sides: the way shown is
// legal and that long, and plain recursion finds none shorter.
func checkTargets(p Puzzle) error {
	var fewest [1000]int
	recurse(p.Rack, len(p.Rack), &fewest)
	for i, target := range p.Targets {
		value := target.Value
		switch {
		case value < 101 || value > 999:
			return fmt.Errorf("%d is out of range", value)
		case i > 0 && value-p.Targets[i-1].Value <= 20:
			return fmt.Errorf("%d is too near the target before", value)
		case slices.ContainsFunc(p.Rack[:], func(tile int) bool { return max(value-tile, tile-value) <= 10 }):
			return fmt.Errorf("%d is too near a tile", value)
		case target.Steps != i+2 || len(target.Way) != i+2:
			return fmt.Errorf("%d should take %d steps", value, i+2)
		case fewest[value] != 0 && fewest[value] < target.Steps:
			return fmt.Errorf("%d can be made in %d steps", value, fewest[value])
		case target.Steps < 5 && fewest[value] == 0:
			return fmt.Errorf("plain recursion cannot make %d", value)
		}
		if err := replay(p.Rack, target); err != nil {
			return err
		}
	}
	return nil
}

// recurse records the fewest steps, up to four, for every result below 1,000.
// The first n numbers of the board are in play.
func recurse(board [6]int, n int, fewest *[1000]int) {
	steps := 7 - n
	for i := range n {
		for j := range i {
			high, low := max(board[i], board[j]), min(board[i], board[j])
			results := [4]int{high + low, high - low, high * low}
			if high%low == 0 {
				results[3] = high / low
			}
			for _, result := range &results {
				if result < 1000 && (fewest[result] == 0 || steps < fewest[result]) {
					fewest[result] = steps
				}
				if result > 0 && steps < 4 {
					next := board
					next[j], next[i] = result, board[n-1]
					recurse(next, n-1, fewest)
				}
			}
		}
	}
}

// replay plays a target's way on a board.
func replay(rack [6]int, target Target) error {
	board := map[solver.Number]int{}
	for _, tile := range rack {
		board[solver.Whole(int64(tile))]++
	}
	for _, step := range target.Way {
		for _, operand := range []solver.Number{step.Left, step.Right} {
			if board[operand] == 0 {
				return fmt.Errorf("%v: there is no %v to use", step, operand)
			}
			board[operand]--
		}
		a, _ := step.Left.Ratio()
		b, _ := step.Right.Ratio()
		c, denominator := step.Result.Ratio()
		holds := map[solver.Op]bool{'+': a+b == c, '-': a-b == c, '*': a*b == c, '/': a == b*c}
		if !holds[step.Op] || denominator != 1 || c < 1 || c > 1000 {
			return fmt.Errorf("%v is not a fair step", step)
		}
		board[step.Result]++
	}
	if last := target.Way[len(target.Way)-1]; last.Result != solver.Whole(int64(target.Value)) {
		return fmt.Errorf("the way to %d ends in %v", target.Value, last)
	}
	return nil
}
