package markdown

import (
	"bytes"
	"errors"
	"regexp"

	"numberchain/gen/internal/source"
)

// FrontMatter is what a file says about itself: YAML between "---" lines, or TOML between "+++" lines.
type FrontMatter struct {
	Title       string
	Description string
	// InMenu is nil where the file does not say, and Place where it gives no number.
	InMenu *bool
	Place  *int
}

// A "---" that is not followed by a key is Markdown's own rule across the page.
var opensFrontMatter = regexp.MustCompile(`^\s*(?:(\+\+\+)[ \t]*\n|(---)[ \t]*\n(?:\s*#.*\n)*\s*(?:["']?[\w-]+["']?[ \t]*[:=]|---))`)

// splitFrontMatter reads the front matter and returns the rest. Blank lines
// stand in for what was taken, so that line numbers still match the file.
func splitFrontMatter(file string, content []byte) (front FrontMatter, body []byte, err error) {
	opening := opensFrontMatter.FindSubmatchIndex(content)
	if opening == nil {
		return front, content, nil
	}
	fields := source.Fields{
		"title":       source.Into(&front.Title),
		"description": source.Into(&front.Description),
		"menu":        front.setMenu,
	}
	fence, start, read := "+++", opening[3], fields.ReadTOML
	if start < 0 {
		fence, start, read = "---", opening[5], fields.ReadYAML
	}
	closing := regexp.MustCompile(`\n` + regexp.QuoteMeta(fence) + `[ \t]*(\n|$)`).FindIndex(content[start:])
	if closing == nil {
		return front, nil, source.Errorf(file, source.LineAt(content, start), "the front matter has no closing %q line", fence)
	}
	end, rest := start+closing[0], start+closing[1]
	err = read(file, append(lineEnds(content[:start]), content[start:end]...))
	return front, append(lineEnds(content[:rest]), content[rest:]...), err
}

func lineEnds(text []byte) []byte {
	return bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n")))
}

func (f *FrontMatter) setMenu(value any) error {
	switch value := value.(type) {
	case bool:
		f.InMenu = &value
	case int:
		f.InMenu, f.Place = new(true), &value
	case int64:
		return f.setMenu(int(value))
	default:
		return errors.New("must be a whole number, such as 3, or false to leave the page out of the menu")
	}
	return nil
}
