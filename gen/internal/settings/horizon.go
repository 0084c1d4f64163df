package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"numberchain/gen/puzzle"
)

// maxDayPages stays under a sitemap's 50,000 addresses and Netlify's 54,000 files a folder.
const maxDayPages = 40_000

// Horizon is the last day that gets a page: a date, or some days past today.
type Horizon struct {
	date puzzle.Date
	days int
}

// ParseHorizon reads a date such as "2030-12-31", or days such as "730d".
func ParseHorizon(text string) (Horizon, error) {
	if digits, ok := strings.CutSuffix(text, "d"); ok {
		days, err := strconv.ParseUint(digits, 10, 20)
		if errors.Is(err, strconv.ErrRange) {
			return Horizon{}, fmt.Errorf("%s is past the limit of 40,000 puzzles in a site", text)
		}
		if err == nil {
			return Horizon{days: int(days)}, nil
		}
	}
	if strings.IndexAny(text, "-/.") <= 0 {
		return Horizon{}, fmt.Errorf(`%q is neither days past today, such as "730d", nor a date, such as "2030-12-31"`, text)
	}
	date, err := puzzle.ParseDate(text)
	return Horizon{date: date}, err
}

// String writes h as [ParseHorizon] reads it.
func (h Horizon) String() string {
	if h.date.IsZero() {
		return strconv.Itoa(h.days) + "d"
	}
	return h.date.String()
}

// MarshalText writes h as [Horizon.String] does.
func (h Horizon) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a horizon as [ParseHorizon] does.
func (h *Horizon) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHorizon(string(text))
	return err
}

// Last returns the date of the last puzzle that gets a page, or why there can be none.
func (c Config) Last() (puzzle.Date, error) {
	if c.First.IsZero() || c.Today.IsZero() {
		return puzzle.Date{}, errors.New("the dates First and Today must both be set")
	}
	last := c.Horizon.date
	if last.IsZero() {
		last = c.Today.AddDays(c.Horizon.days)
	}
	if last.AddDays(1).Time().Year() > 9999 {
		return last, errors.New("the horizon must be before 9999-12-31")
	}
	count := 0
	for _, game := range c.AllGames() {
		if last.Sub(game.First) < 0 {
			return last, game.Locate(fmt.Errorf("horizon %s is before the first puzzle, %s", last, game.First))
		}
		count += (last.Sub(game.First) + 1) * (len(c.Languages) + 1)
	}
	if count > maxDayPages {
		return last, fmt.Errorf("%s to horizon %s makes %d pages of puzzles, and the limit is 40,000", c.First, last, count)
	}
	return last, nil
}
