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

func BenchmarkEverySolution(b *testing.B) {
	b.Run("952", func(b *testing.B) {
		for b.Loop() {
			if answer, err := solver.SolveAll(b.Context(), hardRack, 952, solver.Options{}); err != nil || !answer.Complete {
				b.Fatal("not complete: ", err)
			}
		}
	})
	b.Run("101 to 999", func(b *testing.B) {
		for b.Loop() {
			catalog, err := solver.NewCatalog(b.Context(), hardRack, 101, 999, solver.Options{})
			if err != nil {
				b.Fatal(err)
			}
			for target := 101; target <= 999; target++ {
				if _, complete := catalog.Expressions(target); !complete {
					b.Fatal("not complete: ", target)
				}
			}
		}
	})
}

func BenchmarkResultsWithFractions(b *testing.B) {
	for b.Loop() {
		survey, err := solver.Results(b.Context(), hardRack, 1, 999, solver.Options{Fractions: true})
		if err != nil {
			b.Fatal(err)
		}
		for _, result := range survey.Results {
			result.Solution()
		}
	}
}

func BenchmarkMissWithEverySign(b *testing.B) {
	for b.Loop() {
		answer, err := solver.Solve(b.Context(), append([]int{7, 9}, hardRack...), 98_765_431, solver.Options{MustSign: "+-*/"})
		if err != nil || !answer.Proven {
			b.Fatal("not proven: ", err)
		}
	}
}

func BenchmarkCensus(b *testing.B) {
	for b.Loop() {
		if _, err := census.Take(b.Context(), census.Show()); err != nil {
			b.Fatal(err)
		}
	}
	reportBesideRecursion(b, census.Show().Racks())
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name   string
		tiles  []int
		target int
	}{
		{"6 tiles", hardRack, 952},
		{"8 tiles out of reach", append([]int{7, 9}, hardRack...), 98_765_431},
		{"10 tiles out of reach", []int{1, 2, 3, 4, 5, 6, 25, 50, 75, 100}, 987_654_319},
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

func BenchmarkRate(b *testing.B) {
	for _, c := range []struct {
		name   string
		tiles  []int
		target int
	}{
		{"2 solutions", hardRack, 952},
		{"35 solutions", []int{75, 8, 8, 6, 3, 2}, 157},
		{"81 solutions", []int{100, 9, 8, 7, 3, 2}, 120},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := solver.Rate(b.Context(), c.tiles, c.target, solver.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
