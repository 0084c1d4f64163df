// Fit fits the weights of package effort to how hard players found the hands of
// the 24 game, and says how well they predict hands that were left out.
//
//	go run ./internal/effort/fit hands.csv
//
// docs/difficulty.md describes the file and the method.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"numberchain/internal/effort"
	"numberchain/solver"
)

const folds = 10

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 1 {
		return errors.New("give the path of one CSV file, with the columns tiles, seconds and solved_percent")
	}
	hands, err := readHands(args[0])
	if err != nil {
		return err
	}
	if len(hands) < folds {
		return fmt.Errorf("%s has %d hands, and at least %d are needed", args[0], len(hands), folds)
	}

	fitted := fit(hands)
	fmt.Fprintf(out, "%-36s %6s %6s\n", "Weight", "Fitted", "In use")
	for i, weight := range effort.Weights {
		fmt.Fprintf(out, "%-36s %6.0f %6d\n", weight.Name, fitted[i]*effort.Unit, weight.Cost)
	}

	var inUse, fewSolutions []float64
	for _, h := range hands {
		rating, err := solver.Rate(context.Background(), h.tiles, target, rules)
		if err != nil {
			return err
		}
		inUse, fewSolutions = append(inUse, *rating.Difficulty), append(fewSolutions, -float64(rating.SolutionCount))
	}
	seconds, unsolved := outcomes(hands)
	fmt.Fprintf(out, "\n%-36s %6s %6s\n", fmt.Sprintf("Rank correlation over %d hands", len(hands)), "Time", "Solved")
	report := func(name string, predicted []float64) {
		fmt.Fprintf(out, "%-36s %6.3f %6.3f\n", name, rankCorrelation(predicted, seconds), rankCorrelation(predicted, unsolved))
	}
	report("the number of solutions", fewSolutions)
	report("the model, cross-validated", crossValidate(hands))
	report("the weights in use", inUse)
	return nil
}

// crossValidate predicts each hand by a model that was fitted without it.
func crossValidate(hands []hand) []float64 {
	predicted := make([]float64, len(hands))
	for fold := range folds {
		var others []hand
		for i, h := range hands {
			if i%folds != fold {
				others = append(others, h)
			}
		}
		fitted := fit(others)
		for i := fold; i < len(hands); i += folds {
			predicted[i], _ = fitted.predict(hands[i])
		}
	}
	return predicted
}
