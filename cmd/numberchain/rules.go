package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"numberchain/solver"
)

// rackFlags say which tiles to search, by which rules and for how long.
type rackFlags struct {
	Tiles []string `arg:"" optional:"" name:"tile" sep:"none" help:"Up to 50 whole numbers, separated by spaces, commas or semicolons."`
	ruleFlags
	Timeout string `default:"10s" placeholder:"10s" help:"Stop after this long, with the best so far."`
}

// ruleFlags say which solutions are allowed.
type ruleFlags struct {
	Ops       string       `default:"+-*/" placeholder:"SIGNS" help:"The signs allowed (default: '+-*/'); x multiplies too."`
	Steps     *wholeNumber `placeholder:"N" help:"Take exactly N steps."`
	MaxSteps  *wholeNumber `placeholder:"N" help:"Take at most N steps."`
	UseAll    bool         `help:"Use every tile."`
	Fractions bool         `help:"Let results be fractions."`
	MustUse   []string     `sep:"none" placeholder:"TILES" help:"Use these tiles, such as 75,7."`
	MustSign  []string     `sep:"none" placeholder:"SIGNS" help:"Use each of these signs at least once."`
}

// A query holds the rack flags once they have been parsed and checked.
type query struct {
	tiles   []int
	options solver.Options
	timeout time.Duration
}

func (f *rackFlags) query() (query, error) {
	tiles, err := parseTiles(f.Tiles)
	if err != nil {
		return query{}, err
	}
	options, err := f.options()
	if err != nil {
		return query{}, err
	}
	timeout, err := parseTimeout(f.Timeout)
	if err != nil || timeout <= 0 {
		return query{}, badArgument("--timeout: %q is not a time above zero, such as 500ms, 10s or 2m", f.Timeout)
	}
	return query{positiveTiles(tiles), options, timeout}, nil
}

// timeInWords is a number, and perhaps the start of a word for seconds or minutes in any built-in language.
var timeInWords = regexp.MustCompile(`^(.*\d)\p{Zs}*(?:(ms|h)|(m)(?:in\pL*)?|s(?:e[cgk]\pL*)?)?$`)

// parseTimeout reads Go's durations, and also "2 min" and "1,5 s". A number alone is seconds.
func parseTimeout(text string) (time.Duration, error) {
	timeout, err := time.ParseDuration(text)
	match := timeInWords.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if err == nil || match == nil {
		return timeout, err
	}
	count := match[1]
	if !strings.Contains(count, ".") {
		count = strings.Replace(ungrouped(count), ",", ".", 1)
	}
	return time.ParseDuration(count + cmp.Or(match[2], match[3], "s"))
}

func (f *ruleFlags) options() (solver.Options, error) {
	if f.Ops == "" {
		return solver.Options{}, badArgument("--ops: no signs; choose from + - * /")
	}
	mustUse, err := parseTiles([]string{strings.Join(f.MustUse, ",")})
	if err != nil {
		return solver.Options{}, badArgument("--must-use: %v", err)
	}
	return solver.Options{
		Ops: f.Ops, Steps: (*int)(f.Steps), MaxSteps: (*int)(f.MaxSteps), UseAll: f.UseAll, Fractions: f.Fractions,
		MustUse: new(positiveTiles(mustUse)), MustSign: strings.Join(f.MustSign, ""),
	}, nil
}

// searchError is for work that has no best so far to show. Any error but the time limit or Ctrl-C is bad input.
func searchError(work string, err error) error {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%s was cut short: time ran out; raise --timeout", work)
	case errors.Is(err, context.Canceled):
		return err
	}
	return argumentError{err}
}

// noteEarlyEnd says why a search was cut short, if the cause was the time limit or Ctrl-C.
func (q query) noteEarlyEnd(ctx context.Context) {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		note("Out of time after %s; this is the best so far. --timeout allows more.", q.timeout)
	} else if ctx.Err() != nil {
		note("Stopped; this is the best so far.")
	}
}

var (
	thousandsMark = regexp.MustCompile(`[\p{Zs},.'’]`)
	groupedNumber = regexp.MustCompile(`^[1-9]\d{0,2}(` + thousandsMark.String() + `\d{3})+$`)
)

// ungrouped takes the thousands separators out of a single number, such as "1 000" or "1,000".
func ungrouped(text string) string {
	if groupedNumber.MatchString(text) {
		return thousandsMark.ReplaceAllString(text, "")
	}
	return text
}

// A wholeNumber is a flag's value, always in base ten: kong would read 010 as 8.
type wholeNumber int

func (n *wholeNumber) UnmarshalText(text []byte) error {
	value, err := strconv.Atoi(ungrouped(string(text)))
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%s is too large; no limit is above 1,000,000,000", text)
	}
	if err != nil {
		return fmt.Errorf("%q is not a whole number", text)
	}
	*n = wholeNumber(value)
	return nil
}
