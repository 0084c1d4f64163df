package main

import (
	"fmt"
	"math"
	"slices"
	"sort"
)

// predictions hold the difficulties that a model gave, beside what happened.
type predictions struct {
	ofRounds, solved []float64
	ofHands          []float64
	hands            []hand
	choices, matched float64
}

func (p *predictions) add(m model, d data) {
	m.weigh(d)
	for _, r := range d.rounds {
		difficulty, _ := m.difficulty(r.puzzle)
		p.ofRounds, p.solved = append(p.ofRounds, difficulty), append(p.solved, r.solved)
		if len(r.choices) > 0 {
			p.choices++
			p.matched += m.showsTheirs(r.choices)
		}
	}
	for _, h := range d.hands {
		difficulty, _ := m.difficulty(h.puzzle)
		p.ofHands, p.hands = append(p.ofHands, difficulty), append(p.hands, h)
	}
}

// String gives the four measures of docs/difficulty.md.
func (p predictions) String() string {
	seconds, failed := outcomes(p.hands)
	return fmt.Sprintf("%6.3f %6.3f %6.3f %6.3f", areaUnderCurve(p.ofRounds, p.solved), p.matched/p.choices,
		rankCorrelation(p.ofHands, seconds), rankCorrelation(p.ofHands, failed))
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

// areaUnderCurve is the chance that a round that was missed is rated harder than one that was solved.
func areaUnderCurve(difficulties, solved []float64) float64 {
	var sum, count float64
	for i, rank := range ranks(difficulties) {
		sum, count = sum+rank*solved[i], count+solved[i]
	}
	all := float64(len(solved))
	return 0.5 + (0.5-sum/count)*all/(all-count)
}
