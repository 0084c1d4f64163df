package solver_test

import (
	"testing"
	"time"

	"numberchain/internal/census"
	"numberchain/solver"
)

var hardRack = []int{25, 50, 75, 100, 3, 6}

func everyTarget(b *testing.B, rack []int, method solver.Method) {
	if survey, err := solver.Results(b.Context(), rack, 101, 999, solver.Options{Method: method}); err != nil || !survey.Proven {
		b.Fatal("not proven: ", err)
	}
}

// reportBesideRecursion reports what the recursive method takes for one pass of
// the benchmark, and how many times as long that is. It times a sample of the racks.
func reportBesideRecursion(b *testing.B, racks [][]int) {
	const samples = 100
	ours := b.Elapsed().Seconds() / float64(b.N)
	start := time.Now()
	for i := range samples {
		everyTarget(b, racks[i*len(racks)/samples], solver.Recursive)
	}
	recursive := time.Since(start).Seconds() / samples * float64(len(racks))
	b.ReportMetric(recursive*1e3, "recursive-ms/op")
	b.ReportMetric(recursive/ours, "times-as-fast")
}

func BenchmarkOneRackFromCold(b *testing.B) {
	for b.Loop() {
		everyTarget(b, hardRack, solver.Auto)
	}
	reportBesideRecursion(b, [][]int{hardRack})
}

func BenchmarkCensus(b *testing.B) {
	for b.Loop() {
		if _, err := census.Take(b.Context(), 101, 999); err != nil {
			b.Fatal(err)
		}
	}
	reportBesideRecursion(b, census.Racks())
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name   string
		tiles  []int
		target int
	}{
		{"6 tiles", hardRack, 952},
		{"8 tiles out of reach", append([]int{7, 9}, hardRack...), 98_765_431},
		{"24 tiles", showTiles, 7_654_321},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if answer, err := solver.Solve(b.Context(), c.tiles, c.target, solver.Options{}); err != nil || !answer.Proven {
					b.Fatal("not proven: ", err)
				}
			}
		})
	}
}
