package ownpuzzles

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A numberCell holds tiles or targets.
type numberCell struct {
	text     string
	holdsOne bool // its column is for one number, as "Tile 2" is
}

// A numberKind is the tiles or the targets.
type numberKind struct {
	name    string
	largest int
}

var (
	tileKind   = numberKind{"tile", 1_000_000}
	targetKind = numberKind{"target", 1_000_000_000}
)

const keepAsText = "format the column as text, and type them again with spaces between them"

var (
	// No number is zero or starts with it, so "31,00" and "1,000" cannot be lists.
	zeroDecimals   = regexp.MustCompile(`(\d)(?:\.00?|\.0{4,})([ ,;]|$)`)
	commaDecimals  = regexp.MustCompile(`^(\d+),00?$`)
	roundThousands = regexp.MustCompile(`^[1-9]\d{0,2}([, ]0\d\d)+$`)

	anyThousands   = regexp.MustCompile(`^[1-9]\d{0,2}([, '’]\d{3})+$`)
	commaThousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	dotThousands   = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+$`)
	strayThousands = regexp.MustCompile(`^0\d\d$`)
	wholeNumber    = regexp.MustCompile(`^\d+$`)

	scientific  = regexp.MustCompile(`^\d([.,]\d+)?e\+?\d+$`)
	numericDate = regexp.MustCompile(`^\d{1,4}(/\d\d?|[-/.]\d\d?[-/.]\d{1,4})( 0?0:00(:00)?)?$`)
)

func (k numberKind) read(cells []numberCell) ([]int, error) {
	var numbers []int
	for _, cell := range cells {
		words, err := k.split(cell)
		if err != nil {
			return nil, err
		}
		for _, word := range words {
			number, err := k.parse(word)
			if err != nil {
				return nil, err
			}
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

// split returns the numbers of a cell as text, without their decimals and thousands separators.
func (k numberKind) split(cell numberCell) ([]string, error) {
	text := simplifyValue(cell.text)
	switch {
	case numericDate.MatchString(text), namesMonth(text):
		return nil, fmt.Errorf("the %ss %s look like a date, which a spreadsheet may have made of them; %s", k.name, quote(cell.text), keepAsText)
	case scientific.MatchString(text) && cell.holdsOne:
		return nil, fmt.Errorf("the %s %s may have been rounded; format the column as text, and type it in full", k.name, quote(cell.text))
	case scientific.MatchString(text):
		return nil, k.joined(cell.text)
	}
	text = commaDecimals.ReplaceAllString(zeroDecimals.ReplaceAllString(text, "$1$2"), "$1")
	if roundThousands.MatchString(text) || cell.holdsOne && anyThousands.MatchString(text) {
		return []string{digitsOf(text)}, nil
	}
	if cell.holdsOne {
		return []string{text}, nil
	}

	var words []string
	groups := strings.FieldsFunc(strings.ReplaceAll(text, ", ", " "), func(letter rune) bool { return letter == ' ' || letter == ';' })
	for _, group := range groups {
		switch {
		case roundThousands.MatchString(group):
			words = append(words, digitsOf(group))
		case len(groups) > 1 && commaThousands.MatchString(group):
			return nil, k.oneOrSeveral(group)
		default:
			words = append(words, strings.FieldsFunc(group, func(letter rune) bool { return letter == ',' })...)
		}
	}
	return words, nil
}

func (k numberKind) parse(word string) (int, error) {
	if dotThousands.MatchString(word) || strayThousands.MatchString(word) {
		return 0, fmt.Errorf("%s is unclear as a %s; write whole numbers with nothing between the thousands, such as 1000", quote(word), k.name)
	}
	number, err := strconv.Atoi(word)
	if !wholeNumber.MatchString(word) || number == 0 {
		return 0, fmt.Errorf("%s cannot be a %s: it must be a whole number above zero", quote(word), k.name)
	}
	if err != nil || number > k.largest {
		return 0, fmt.Errorf("the %s %s is over the limit of %d; if a spreadsheet has joined several into one number, %s", k.name, quote(word), k.largest, keepAsText)
	}
	return number, nil
}

func (k numberKind) joined(text string) error {
	return fmt.Errorf("the %ss %s are a single number, into which a spreadsheet may have joined them; %s", k.name, quote(text), keepAsText)
}

func (k numberKind) oneOrSeveral(text string) error {
	text = simplify(text)
	return fmt.Errorf("%s could be one %s or several; write %s, or %s with ordinary spaces", quote(text), k.name, digitsOf(text), strings.ReplaceAll(text, ",", " "))
}

func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(letter rune) bool { return !isDigit(letter) }), "")
}
