package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"numberchain/internal/signs"
)

// withCommas writes a count with commas: 13,243.
func withCommas(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// counted writes a count with its noun: "1 step", "2 steps".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return withCommas(n) + " " + noun
}

func joined[T any](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, separator)
}

// printedSigns gives an expression the signs that a reader expects.
var printedSigns = func() *strings.Replacer {
	var pairs []string
	for _, sign := range signs.All {
		pairs = append(pairs, string(sign.Typed), sign.Symbol)
	}
	return strings.NewReplacer(pairs...)
}()

// printReport writes an answer to standard output, as text or as one line of JSON.
func printReport(report interface{ writeText(io.Writer) }, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	out := bufio.NewWriter(os.Stdout)
	report.writeText(out)
	return out.Flush()
}
