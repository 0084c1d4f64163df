package markdown

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	keyWithoutSpace = regexp.MustCompile(`(?m)^([\w-]+:)\x{A0}*(\S)`)
	// French autocorrection puts a no-break space before a colon.
	spaceBeforeColon = regexp.MustCompile(`(?m)^([\w-]+)\p{Zs}+:`)
	// A value may continue over indented lines.
	textEntry = regexp.MustCompile(`(?mi)^(title|description)[ \t]*:(.*(?:\n+[ \t]+\S.*)*)`)
	// "#100" and "# 100" are part of the text.
	comment = regexp.MustCompile(`(?m)(^|[ \t])#+([ \t]+[^\d\s].*|[ \t]*)$`)
)

// quoteText makes YAML read a title or a description as it was typed. Without
// quotes, YAML ends "Puzzle #100" at the #, refuses "Tuesday: club night", and
// takes "2026" for a number. Every line keeps its number.
func quoteText(yaml []byte) []byte {
	spaced := keyWithoutSpace.ReplaceAllString(spaceBeforeColon.ReplaceAllString(string(yaml), "$1:"), "$1 $2")
	return []byte(textEntry.ReplaceAllStringFunc(spaced, func(entry string) string {
		key, value, _ := strings.Cut(entry, ":")
		value = strings.Join(strings.Fields(comment.ReplaceAllString(value, "")), " ")
		if strings.IndexAny(value, `"'|>`) == 0 {
			return entry
		}
		return key + ": " + strconv.Quote(value) + strings.Repeat("\n", strings.Count(entry, "\n"))
	}))
}
