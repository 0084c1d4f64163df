package search

import (
	"cmp"
	"slices"
	"strings"

	"numberchain/internal/effort"
)

// This file is the search by plain recursion, which the real one must match:
// take any two numbers, leave one in their place, and go on.

// A number is on the board: a tile, or the result of a step on two others.
type number struct {
	value       int64
	left, right *number
	op          byte
	steps, cost int64
}

// plainWays returns the preferred shortest way to every value in range.
func plainWays(tiles []int, limits Limits) map[int64][]Step {
	best := map[int64][]Step{}
	ranks := map[int64][2]int64{}
	visit := func(n *number) {
		if n.value < limits.From || n.value > limits.To {
			return
		}
		rank := [2]int64{n.steps, n.cost}
		known, ok := ranks[n.value]
		order := slices.Compare(rank[:], known[:])
		if !ok || order < 0 || order == 0 && slices.Compare(tieBreak(n.way()), tieBreak(best[n.value])) < 0 {
			best[n.value], ranks[n.value] = n.way(), rank
		}
	}
	var board []*number
	for _, tile := range tiles {
		board = append(board, &number{value: int64(tile)})
		visit(board[len(board)-1])
	}
	recurse(board, limits, visit)
	return best
}

func recurse(board []*number, limits Limits, visit func(*number)) {
	var buffer [MaxTiles]*number
	made := new(number)
	for i, left := range board {
		for j, right := range board {
			if i == j || repeatsTile(board, i, j) || repeatsTile(board, j, i) {
				continue
			}
			rest := append(buffer[:0], board...)
			rest[i] = made
			rest = slices.Delete(rest, j, j+1)
			for _, op := range []byte(cmp.Or(limits.Ops, "+-*/")) {
				if !made.set(left, op, right) || made.value > limits.Ceiling || made.steps > int64(limits.MaxSteps) {
					continue
				}
				visit(made)
				if len(rest) > 1 {
					recurse(rest, limits, visit)
				}
			}
		}
	}
}

// repeatsTile reports whether an earlier tile, which the step does not take, could stand in for board[i].
func repeatsTile(board []*number, i, taken int) bool {
	for k, earlier := range board[:i] {
		if k != taken && earlier.steps == 0 && board[i].steps == 0 && earlier.value == board[i].value {
			return true
		}
	}
	return false
}

// set makes n the result of a step, if it is legal and written the right way round.
func (n *number) set(left *number, op byte, right *number) bool {
	a, b := left.value, right.value
	leftLeads := a >= b
	if (left.steps == 0) != (right.steps == 0) {
		leftLeads = right.steps == 0
	}
	switch {
	case op == '+' && leftLeads:
		n.value = a + b
	case op == '*' && leftLeads:
		n.value = a * b
	case op == '-' && a > b:
		n.value = a - b
	case op == '/' && a%b == 0:
		n.value = a / b
	default:
		return false
	}
	n.left, n.op, n.right = left, op, right
	n.steps = left.steps + right.steps + 1
	step := effort.Step{Left: left.operand(), Op: op, Right: right.operand(), Result: float64(n.value)}
	n.cost = left.cost + right.cost + int64(effort.Of(step))
	return true
}

func (n *number) operand() effort.Operand {
	return effort.Operand{Value: float64(n.value), IsResult: n.steps > 0}
}

func (n *number) way() []Step {
	if n.steps == 0 {
		return nil
	}
	return slices.Concat(n.left.way(), n.right.way(), []Step{{n.left.value, n.op, n.right.value, n.value, n.left.steps > 0, n.right.steps > 0}})
}

func tieBreak(way []Step) (key []int64) {
	tileLast := map[bool]int64{true: 0, false: 1}
	for _, s := range way {
		key = append(key, -s.Left, -s.Right, int64(strings.IndexByte("+-*/", s.Op)), tileLast[s.LeftIsResult], tileLast[s.RightIsResult])
	}
	return key
}
