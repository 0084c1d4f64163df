// Package language holds every word that a player sees or hears, in the site's language.
// Pages get their text from a Catalogue, and each script is given the messages that it uses.
package language

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
)

// A Catalogue is the messages of one language. It is safe for concurrent use.
type Catalogue struct {
	// Tag is the language, as pages declare it.
	Tag string
	// Warnings name the messages that were skipped.
	Warnings []error

	locale            language.Tag
	english, messages map[string]message
	translated        map[string]bool
}

func newCatalogue(tag string) *Catalogue {
	return &Catalogue{Tag: tag, locale: language.Make(tag), english: map[string]message{}, translated: map[string]bool{}}
}

// IsEnglish reports whether the language is a kind of English.
func (c *Catalogue) IsEnglish() bool { return isEnglish(c.Tag) }

// Untranslated lists the messages that fall back to English. Signs and other messages with no words are left out.
func (c *Catalogue) Untranslated() (keys []string) {
	for _, key := range slices.Sorted(maps.Keys(c.english)) {
		m := c.english[key]
		words := placeholder.ReplaceAllString(m.text, "")
		hasWords := m.text == "" || strings.ToUpper(words) != strings.ToLower(words)
		if hasWords && !c.translated[key] && !c.IsEnglish() {
			keys = append(keys, key)
		}
	}
	return keys
}

// Has reports whether there is a message with this key.
func (c *Catalogue) Has(key string) bool {
	_, ok := c.messages[key]
	return ok
}

// Message returns a message in the form that scripts read, once it is encoded as JSON.
func (c *Catalogue) Message(key string) any { return c.messages[key] }

// InEnglish returns the built-in English text of a plain message.
func (c *Catalogue) InEnglish(key string) string { return c.english[key].text }

// Text returns a message with its placeholders filled in, from pairs of a name and a value.
// The one called "count", which must be an int, chooses the plural form.
func (c *Catalogue) Text(key string, placeholders ...any) string {
	m := c.messages[key]
	text := m.text
	values := make([]string, 0, len(placeholders))
	for i := 0; i+1 < len(placeholders); i += 2 {
		name, value := fmt.Sprint(placeholders[i]), fmt.Sprint(placeholders[i+1])
		if count, isNumber := placeholders[i+1].(int); name == "count" && isNumber {
			value = c.Number(count)
			text = c.pluralForm(m, count)
		}
		values = append(values, "{"+name+"}", value)
	}
	return fill(text, values...)
}

// Number writes a number with the language's separators.
func (c *Catalogue) Number(n int) string { return textmessage.NewPrinter(c.locale).Sprint(n) }

// NumberWord writes a small number as a word, and any other in digits.
func (c *Catalogue) NumberWord(n int) string {
	if words := c.messages["count.two_to_six"].list; n >= 2 && n-2 < len(words) {
		return words[n-2]
	}
	return c.Number(n)
}

func (c *Catalogue) pluralForm(m message, count int) string {
	if m.forms == nil {
		return m.text
	}
	if text, ok := m.forms[formNames[plural.Cardinal.MatchPlural(c.locale, count, 0, 0, 0, 0)]]; ok {
		return text
	}
	return m.forms["other"]
}

// fill replaces each placeholder with the value after it in pairs. One pass leaves braces in a value as they are.
// It does what strings.Replacer would, without its set-up, which every day's page would pay for.
func fill(text string, pairs ...string) string {
	var out strings.Builder
	for {
		start := strings.IndexByte(text, '{')
		length := strings.IndexByte(text[max(start, 0):], '}') + 1
		if start < 0 || length == 0 {
			return out.String() + text
		}
		value := text[start : start+length]
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == text[start:start+length] {
				value = pairs[i+1]
			}
		}
		out.WriteString(text[:start])
		out.WriteString(value)
		text = text[start+length:]
	}
}

// ShortDate writes a date as in "Fri 4 Jul 2031".
func (c *Catalogue) ShortDate(day time.Time) string {
	return c.date("date.short", "date.short_months", "date.short_weekdays", day)
}

// LongDate writes a date as in "4 July 2031".
func (c *Catalogue) LongDate(day time.Time) string {
	return c.date("date.long", "date.months", "date.weekdays", day)
}

// FullDate writes a date as in "Friday 4 July 2031".
func (c *Catalogue) FullDate(day time.Time) string {
	return c.date("date.full", "date.months", "date.weekdays", day)
}

// MonthHeading writes a month as in "July 2031".
func (c *Catalogue) MonthHeading(day time.Time) string {
	return c.date("date.month", "date.month_headings", "date.weekdays", day)
}

func (c *Catalogue) date(pattern, months, weekdays string, day time.Time) string {
	dayOfMonth := strconv.Itoa(day.Day())
	if day.Day() == 1 {
		dayOfMonth = c.messages["date.first_of_month"].text
	}
	return fill(c.messages[pattern].text,
		"{weekday}", c.messages[weekdays].list[daysSinceMonday(day)],
		"{day}", dayOfMonth,
		"{month}", c.messages[months].list[day.Month()-1],
		"{year}", strconv.Itoa(day.Year()))
}

func daysSinceMonday(day time.Time) int { return (int(day.Weekday()) + 6) % 7 }

func (c *Catalogue) firstWeekday() int { return int(c.messages[firstWeekdayKey].text[0] - '1') }

// WeekdayHeadings names a calendar's columns.
func (c *Catalogue) WeekdayHeadings() []string {
	names := c.messages["date.weekday_headings"].list
	return slices.Concat(names[c.firstWeekday():], names[:c.firstWeekday()])
}

// Column returns the calendar's column for a day, from 0.
func (c *Catalogue) Column(day time.Time) int {
	return (daysSinceMonday(day) - c.firstWeekday() + 7) % 7
}

var signKeys = map[string]string{"+": "sign.add", "-": "sign.subtract", "*": "sign.multiply", "/": "sign.divide"}

// Sign returns one of + - * / as the language's schools print it.
func (c *Catalogue) Sign(op string) string { return c.messages[signKeys[op]].text }

// Signs lists some signs, as in "+ − × ÷".
func (c *Catalogue) Signs(ops string) string {
	var printed []string
	for _, op := range ops {
		printed = append(printed, c.Sign(string(op)))
	}
	return strings.Join(printed, " ")
}
