package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"numberchain/gen"
)

type copyCommand struct {
	Name string `arg:"" optional:"" help:"The file, such as messages.toml or faq.md. Without one, they are listed."`
	siteFlags
}

func (c *copyCommand) Run() error {
	config, err := c.config()
	if err != nil {
		return err
	}
	starters, err := gen.Starters(config)
	if err != nil {
		return err
	}
	if c.Name == "" {
		return c.list(starters)
	}
	// A name may come with its folder, or without its extension.
	asked := strings.ToLower(path.Base(strings.ReplaceAll(c.Name, `\`, "/")))
	i := slices.IndexFunc(starters, func(starter gen.Starter) bool {
		name := path.Base(starter.Path)
		return asked == name || asked+path.Ext(name) == name
	})
	if i < 0 {
		var names []string
		for _, starter := range starters {
			names = append(names, path.Base(starter.Path))
		}
		return badArgument("there is no built-in file %q to copy; choose from %s", c.Name, strings.Join(names, ", "))
	}
	name, err := writeStarter(c.Dir, starters[i])
	if err != nil {
		return err
	}
	advice := "Edit it, and the next build uses it."
	if starters[i].Untranslated {
		advice = "It is in English: translate it, and the next build uses it."
	}
	_, err = fmt.Printf("Wrote %s. %s\n", name, advice)
	return err
}

func (c *copyCommand) list(starters []gen.Starter) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, `"numberchain copy NAME" writes one of these into your site:`)
	for _, starter := range starters {
		state := ""
		if _, err := fs.Stat(c.sources(), starter.Path); err == nil {
			state = " (there already)"
		}
		fmt.Fprintf(out, "  %s\t%s%s\n", path.Base(starter.Path), starter.Path, state)
	}
	return out.Flush()
}

// writeStarter overwrites nothing, and returns the name of the file that it wrote.
func writeStarter(dir string, starter gen.Starter) (string, error) {
	name := filepath.Join(dir, filepath.FromSlash(starter.Path))
	if err := createFile(name, starter.Data); errors.Is(err, fs.ErrExist) {
		return name, fmt.Errorf("%s is there already, and nothing is overwritten; edit it, or move it away first", name)
	} else if err != nil {
		return name, fmt.Errorf("cannot write %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	return name, nil
}
