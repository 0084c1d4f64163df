package main

import (
	"math"
	"slices"
	"sort"

	"numberchain/internal/effort"
)

// A model is a weight for each trait, in points of difficulty, and then the
// slope and the offset of an S-curve that turns a difficulty into a rank.
type model [offset + 1]float64

const (
	slope  = len(effort.Weights)
	offset = slope + 1
)

// predict returns where a hand ranks, from 0 for the easiest to 1 for the
// hardest, and how fast that changes with each number of the model.
func (m model) predict(h hand) (rank float64, gradient model) {
	var chance float64
	for _, traits := range h.ways {
		var cost float64
		for i, times := range traits {
			cost += m[i] * float64(times)
		}
		chance += math.Exp(-cost)
		for i, times := range traits {
			gradient[i] += math.Exp(-cost) * float64(times)
		}
	}
	difficulty := -math.Log(chance)
	rank = 1 / (1 + math.Exp(-m[slope]*difficulty-m[offset]))
	steepness := rank * (1 - rank)
	for i := range slope {
		gradient[i] *= steepness * m[slope] / chance
	}
	gradient[slope], gradient[offset] = steepness*difficulty, steepness
	return rank, gradient
}

// fit finds the model that best predicts the mean of a hand's two ranks, by time
// and by the share who failed. It is least squares, by damped Gauss–Newton steps.
func fit(hands []hand) model {
	const rounds, damping, longestMove = 60, 0.05, 0.3
	// Few hands need a fraction or a long product. A slight pull towards zero keeps such weights from running away.
	const pull = 0.02
	seconds, unsolved := outcomes(hands)
	byTime, byFailure := ranks(seconds), ranks(unsolved)
	m := model{slope: 0.5}
	for range rounds {
		var matrix [len(m)]model
		var wanted model
		for n, h := range hands {
			rank, gradient := m.predict(h)
			for i := range m {
				wanted[i] += gradient[i] * ((byTime[n]+byFailure[n])/2 - rank)
				for j := range m {
					matrix[i][j] += gradient[i] * gradient[j]
				}
			}
		}
		for i := range m {
			matrix[i][i] += damping
		}
		for i := range slope {
			matrix[i][i] += pull
			wanted[i] -= pull * m[i]
		}
		move := solveLinear(matrix, wanted)
		length := max(slices.Max(move[:]), -slices.Min(move[:]), longestMove)
		for i := range m {
			m[i] += move[i] * longestMove / length
		}
	}
	return m
}

// solveLinear returns the x for which matrix × x = wanted. The matrix is
// positive definite, so no rows need to be swapped.
func solveLinear(matrix [len(model{})]model, wanted model) (x model) {
	for i := range x {
		for row := range x {
			if row == i {
				continue
			}
			factor := matrix[row][i] / matrix[i][i]
			wanted[row] -= factor * wanted[i]
			for column := range x {
				matrix[row][column] -= factor * matrix[i][column]
			}
		}
	}
	for i := range x {
		x[i] = wanted[i] / matrix[i][i]
	}
	return x
}

// ranks places each value between 0 and 1, with a mean of one half. Equal values share a rank.
func ranks(values []float64) []float64 {
	rising := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		first := sort.SearchFloat64s(rising, value)
		end := sort.Search(len(rising), func(j int) bool { return rising[j] > value })
		ranks[i] = float64(first+end) / float64(2*len(values))
	}
	return ranks
}

// rankCorrelation is Spearman's: 1 if two lists are in the same order, and −1 if in opposite orders.
func rankCorrelation(a, b []float64) float64 {
	a, b = ranks(a), ranks(b)
	var ab, aa, bb float64
	for i := range a {
		x, y := a[i]-0.5, b[i]-0.5
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}
