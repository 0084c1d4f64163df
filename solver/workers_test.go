package solver

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"
)

// It sets GOMAXPROCS, so it cannot run in parallel with others.
func TestAnyNumberOfCoresFindsTheSameWay(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	random := rand.New(rand.NewPCG(1, 2))
	rounds := 30
	if testing.Short() {
		rounds = 6 // One of each kind.
	}
	for round := range rounds {
		tiles, options := make([]int, 7), Options{Fractions: round%6 == 1, UseAll: round%6 == 2}
		if round%6 == 3 { // These have so many groups that the whole rack is searched at once.
			tiles, options.MaxSteps = make([]int, 18), new(4)
		}
		for i := range tiles {
			tiles[i] = 1 + random.IntN([]int{10, 100}[i%2])
		}
		if round%6 == 4 {
			options.MustUse = &[]int{tiles[0], tiles[1]}
		}
		p, err := newProblem(tiles, options)
		if err != nil {
			t.Fatal(err)
		}
		target := Whole(int64(1 + random.IntN([]int{1e4, 1e6, 1e8}[random.IntN(3)])))

		wayOn := func(cores int) string {
			runtime.GOMAXPROCS(cores)
			best, tables := &closestGoal{problem: p, target: target}, newTables(t.Context(), p)
			for size := p.fewest; size <= p.most && !best.isExact(); size++ {
				if cores == 1 || size == 1 {
					tables.searchCached(best, size)
				} else {
					tables.searchOnAllCores(best, size)
				}
			}
			return best.found.String()
		}
		alone := wayOn(1)
		for _, cores := range []int{2, 7} {
			if shared := wayOn(cores); shared != alone {
				t.Errorf("%v to %v: %s on one core, but %s on %d", tiles, target, alone, shared, cores)
			}
		}
	}
}

func TestRequiredSignsGiveTheSameAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, target := range []int{98_765_431, 1_234_567, 600_000} {
		answerOn := func(cores int) Answer {
			runtime.GOMAXPROCS(cores)
			answer, err := Solve(t.Context(), []int{7, 9, 25, 50, 75, 100, 3, 6}, target, Options{MustSign: "+-*/", Method: Cached})
			if err != nil || !answer.Proven {
				t.Fatalf("%d: got %v and %v", target, answer, err)
			}
			return answer
		}
		if alone, shared := answerOn(1), answerOn(7); !reflect.DeepEqual(alone, shared) {
			t.Errorf("%d: %v on one core, but %v on seven", target, alone, shared)
		}
	}
}
