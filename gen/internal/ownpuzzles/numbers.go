package ownpuzzles

import (
	"fmt"
	"regexp"
	"strings"

	"numberchain/internal/numberlist"
)

// A numberKind holds the limits of the tiles or of the targets.
type numberKind struct {
	name                         string
	minCount, maxCount, maxValue int
}

var (
	tileKind   = numberKind{"tile", 2, 6, 1_000_000}
	targetKind = numberKind{"target", 1, 4, 1_000_000_000}
)

// A spreadsheet may turn "3 1 4" into a date, or "31 314" into one number.
const retypeAdvice = "if a spreadsheet has changed what you typed, format the column as text, and type the numbers again with spaces between them"

var (
	// No number is zero or starts with it, so "31,00" and "1,000" cannot be lists.
	zeroDecimals   = regexp.MustCompile(`(\d)(?:\.00?|\.0{4,})([ ,;]|$)|^(\d+),00?$`)
	roundThousands = regexp.MustCompile(`^[1-9]\d{0,2}([, ]0\d\d)+$`)
	thousands      = regexp.MustCompile(`^[1-9]\d{0,2}([, '’]\d{3})+$`)
	// The 050 of "2 1 050" is the end of a number.
	thousandsGroup = regexp.MustCompile(`^0\d\d$`)
	// The no-break space is the one that French puts between thousands.
	likelyOneTarget = regexp.MustCompile(`^\d[,\x{A0}\x{202F}][1-9]\d\d$`)
)

// read returns the numbers of a field's cells.
func (k numberKind) read(cells []fieldCell) (numbers []int, err error) {
	for _, c := range cells {
		words, err := k.split(c)
		if err != nil {
			return nil, err
		}
		for _, word := range words {
			number := toInt(word)
			if digitsOf(word) != word || thousandsGroup.MatchString(word) || number < 1 || number > k.maxValue {
				return nil, fmt.Errorf("%s cannot be a %s: it must be a whole number from 1 to %d, with nothing between the thousands; %s",
					quote(word), k.name, k.maxValue, retypeAdvice)
			}
			numbers = append(numbers, number)
		}
	}
	if len(numbers) < k.minCount || len(numbers) > k.maxCount {
		return nil, fmt.Errorf("a puzzle needs %d to %d %ss, not %d; %s", k.minCount, k.maxCount, k.name, len(numbers), retypeAdvice)
	}
	return numbers, nil
}

// split undoes a spreadsheet's decimals and thousands separators, and splits the list that is left.
func (k numberKind) split(c fieldCell) (words []string, err error) {
	text := zeroDecimals.ReplaceAllString(normalise(c.text), "$1$2$3")
	switch {
	case roundThousands.MatchString(text), c.isOneNumber && thousands.MatchString(text):
		return []string{digitsOf(text)}, nil
	case c.isOneNumber:
		return nonEmpty([]string{text}), nil
	case k == targetKind && likelyOneTarget.MatchString(c.text):
		return nil, k.ambiguous(text)
	}
	groups := strings.Fields(strings.NewReplacer(", ", " ", ";", " ").Replace(text))
	for _, group := range groups {
		if roundThousands.MatchString(group) {
			group = digitsOf(group)
		} else if len(groups) > 1 && thousands.MatchString(group) {
			return nil, k.ambiguous(group)
		}
		words = append(words, numberlist.Split(group)...)
	}
	return words, nil
}

func (k numberKind) ambiguous(text string) error {
	return fmt.Errorf("%s could be one %s or several; write %s, or %s with ordinary spaces",
		quote(text), k.name, digitsOf(text), strings.Join(digitRun.FindAllString(text, -1), " "))
}

func digitsOf(text string) string { return strings.Join(digitRun.FindAllString(text, -1), "") }
