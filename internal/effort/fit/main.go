// Fit fits the weights of package effort to how people played the television
// show and the 24 game, and says how well they predict puzzles that were left out.
//
//	go run ./internal/effort/fit rounds.csv hands.csv
//
// docs/difficulty.md describes the files and the method.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"numberchain/internal/effort"
	"numberchain/solver"
)

const folds = 5

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 2 {
		return errors.New("give the paths of two CSV files: television rounds, and hands of the 24 game")
	}
	d, err := readData(args[0], args[1])
	if err != nil {
		return err
	}
	if min(len(d.rounds), len(d.hands)) < folds {
		return fmt.Errorf("each file needs at least %d puzzles", folds)
	}

	current := inUse()
	fitted := fit(current, d)
	fmt.Fprintf(out, "%-36s %6s %6s\n", "Weight", "Fitted", "In use")
	for i, weight := range allWeights {
		fmt.Fprintf(out, "%-36s %6.0f %6d\n", weight.Name, fitted[i]*effort.Unit, weight.Cost)
	}
	fmt.Fprintf(out, "\nHalf of the rounds are solved at %.2f, and the log-odds fall by %.2f a point.\n",
		-fitted[roundCurve+1]/fitted[roundCurve], fitted[roundCurve])

	var tested predictions
	tested.add(current, d)
	fmt.Fprintf(out, "\n%-20s %6s %6s %6s %6s\n", "", "Solved", "Way", "Time", "Failed")
	fmt.Fprintf(out, "%-20s %s\n", "Cross-validated", crossValidate(fitted, d))
	fmt.Fprintf(out, "%-20s %s\n", "The weights in use", tested)
	printGrades(out, tested, fitted)
	return nil
}

// crossValidate predicts each puzzle by a model that was fitted without it.
func crossValidate(start model, d data) (p predictions) {
	for fold := range folds {
		kept, left := d, d
		kept.rounds, left.rounds = leaveOut(d.rounds, fold)
		kept.hands, left.hands = leaveOut(d.hands, fold)
		p.add(fit(start, kept), left)
	}
	return p
}

func leaveOut[T any](items []T, fold int) (kept, left []T) {
	for i, item := range items {
		if i%folds == fold {
			left = append(left, item)
		} else {
			kept = append(kept, item)
		}
	}
	return kept, left
}

// printGrades gives the share of the rounds in each grade that were solved, and the share that the model expects.
func printGrades(out io.Writer, p predictions, m model) {
	rounds, solved, expected := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for i, difficulty := range p.ofRounds {
		grade := solver.Rating{Difficulty: new(max(0, difficulty))}.Grade()
		rounds[grade]++
		solved[grade] += p.solved[i]
		expected[grade] += 1 - m.onCurve(roundCurve, difficulty)
	}
	fmt.Fprintf(out, "\n%-20s %6s %6s %8s\n", "Grade", "Rounds", "Solved", "Expected")
	for _, grade := range []string{"easy", "medium", "hard", "fiendish"} {
		fmt.Fprintf(out, "%-20s %6.0f %5.1f%% %7.1f%%\n", grade, rounds[grade],
			100*solved[grade]/rounds[grade], 100*expected[grade]/rounds[grade])
	}
}
