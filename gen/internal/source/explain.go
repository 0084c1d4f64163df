package source

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

var (
	keyAndValue   = regexp.MustCompile(`^\s*(\w+)\s*([=:])\s*(.*?)\s*$`)
	unquotedValue = regexp.MustCompile(`^([^\s"'\[{#].*?)(\s+#\s.*)?$`)
	// Word processors and phones put these in place of straight quotes.
	straighten = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", `"`, "’", `"`)
	// These find the quotes around a value, and pass over an apostrophe within it.
	curlyOpening = regexp.MustCompile(`(^|[\[,]\s*)[“”„«»‘’]`)
	curlyClosing = regexp.MustCompile(`[“”«»‘’]\s*([\],#]|$)`)
)

// explainTOML improves on the parser's words for the common slips on a line.
func (f Fields) explainTOML(text []byte, line int, err error) error {
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	lines := strings.Split(string(text), "\n")
	if strings.HasPrefix(reason, "table ") && strings.Contains(reason, "already") {
		return fmt.Errorf("%s; put these lines under that heading, further up", reason)
	}
	if line < 1 || line > len(lines) || strings.Contains(reason, "already") {
		return errors.New(reason)
	}
	written := lines[line-1]
	if strings.Contains(written, "\u00a0") {
		return errors.New("this line has a non-breaking space; type its spaces again")
	}
	if strings.HasPrefix(written, "```") {
		return errors.New("lines that start with ``` are not settings; delete them")
	}
	if match := keyAndValue.FindStringSubmatch(written); match != nil {
		if err := f.explainEntry(match[1], match[2], match[3]); err != nil {
			return err
		}
	}
	if straighten.Replace(written) != written {
		return errors.New(`this line has a curly quote; a value needs straight double quotes (") around it`)
	}
	return fmt.Errorf(`%s; each line should read like: key = "value"`, reason)
}

// explainEntry says how to write a key and its value, or returns nil if it cannot tell.
func (f Fields) explainEntry(key, sign, value string) error {
	if sign == ":" {
		return fmt.Errorf("%s needs = after it, not a colon", key)
	}
	// French puts spaces inside its quotes.
	straight := strings.NewReplacer("« ", "«", " »", "»").Replace(value)
	straight = curlyOpening.ReplaceAllStringFunc(straight, straighten.Replace)
	if straight = curlyClosing.ReplaceAllStringFunc(straight, straighten.Replace); straight != value {
		if isValid := toml.Unmarshal([]byte("key = "+straight), &map[string]any{}) == nil; !isValid {
			return nil
		}
		return fmt.Errorf("%s needs straight double quotes: %s = %s (this line has a curly one)", key, key, straight)
	}
	match := unquotedValue.FindStringSubmatch(value)
	if match == nil || f[key] == nil {
		return nil
	}
	if err := f[key](match[1]); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return fmt.Errorf("%s needs straight double quotes: %s = %q", key, key, strings.TrimSuffix(match[1], `"`))
}
