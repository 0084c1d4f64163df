package main

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"

	"numberchain/internal/effort"
	"numberchain/internal/signs"
	"numberchain/solver"
)

// The game that the data comes from.
const (
	target       = 24
	tilesPerHand = 4
)

var rules = solver.Options{UseAll: true, Fractions: true}

// A hand is one puzzle, and how its players did.
type hand struct {
	tiles           []int
	seconds, solved float64
	ways            []effort.Traits // each summed over the way's steps
}

func readHands(path string) ([]hand, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) == 0 || !slices.Equal(rows[0], []string{"tiles", "seconds", "solved_percent"}) {
		return nil, fmt.Errorf("%s: the first line must be tiles,seconds,solved_percent", path)
	}
	hands := make([]hand, len(rows)-1)
	for i, row := range rows[1:] {
		if hands[i], err = readHand(row); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+2, err)
		}
	}
	return hands, nil
}

func readHand(row []string) (h hand, err error) {
	for field := range strings.FieldsSeq(row[0]) {
		tile, err := strconv.Atoi(field)
		if err != nil || tile < 1 {
			return h, fmt.Errorf("%q is not a tile", field)
		}
		h.tiles = append(h.tiles, tile)
	}
	if len(h.tiles) != tilesPerHand {
		return h, fmt.Errorf("a hand has %d tiles, not %d", tilesPerHand, len(h.tiles))
	}
	var secondsErr, solvedErr error
	h.seconds, secondsErr = strconv.ParseFloat(row[1], 64)
	h.solved, solvedErr = strconv.ParseFloat(row[2], 64)
	if h.ways = waysToTarget(h.tiles); len(h.ways) == 0 {
		err = errors.New("the hand has no solution")
	}
	return h, cmp.Or(secondsErr, solvedErr, err)
}

func outcomes(hands []hand) (seconds, unsolved []float64) {
	for _, h := range hands {
		seconds, unsolved = append(seconds, h.seconds), append(unsolved, 100-h.solved)
	}
	return seconds, unsolved
}

// A way is an expression, of which only the value and the traits are kept.
type way struct {
	value    *big.Rat
	isResult bool
	traits   effort.Traits
}

// waysToTarget writes out the ways whose chances [solver.Rate] adds up.
func waysToTarget(tiles []int) (ways []effort.Traits) {
	for _, w := range waysFrom(slices.Sorted(slices.Values(tiles))) {
		if w.value.IsInt() && w.value.Num().Int64() == target {
			ways = append(ways, w.traits)
		}
	}
	return ways
}

// waysFrom returns every way to use all of some rising tiles.
func waysFrom(tiles []int) (ways []way) {
	if len(tiles) == 1 {
		return []way{{value: big.NewRat(int64(tiles[0]), 1)}}
	}
	seen := map[string]bool{}
	for choice := 1; choice < 1<<len(tiles)-1; choice++ {
		var parts [2][]int
		for i, tile := range tiles {
			parts[choice>>i&1] = append(parts[choice>>i&1], tile)
		}
		order, key := slices.Compare(parts[0], parts[1]), fmt.Sprint(parts)
		if order > 0 || seen[key] {
			continue
		}
		seen[key] = true
		seconds := waysFrom(parts[1])
		for _, a := range waysFrom(parts[0]) {
			for _, b := range seconds {
				if a.value.Cmp(b.value) >= 0 {
					ways = appendSteps(ways, a, b)
				} else if order != 0 { // Equal parts meet each pair twice.
					ways = appendSteps(ways, b, a)
				}
			}
		}
	}
	return ways
}

func appendSteps(ways []way, larger, smaller way) []way {
	ways = append(ways, join(larger, '+', smaller), join(larger, '*', smaller), join(larger, '/', smaller))
	if larger.value.Cmp(smaller.value) > 0 {
		ways = append(ways, join(larger, '-', smaller), join(smaller, '/', larger))
	}
	return ways
}

func join(left way, op byte, right way) way {
	joined := way{value: new(big.Rat), isResult: true}
	signs.Of(op).Big(joined.value, left.value, right.value)
	step := effort.Step{Left: left.operand(), Op: op, Right: right.operand(), Result: joined.operand().Value}
	for i, times := range effort.TraitsOf(step) {
		joined.traits[i] = left.traits[i] + right.traits[i] + times
	}
	return joined
}

func (w way) operand() effort.Operand {
	value, _ := w.value.Float64()
	return effort.Operand{Value: value, IsResult: w.isResult}
}
