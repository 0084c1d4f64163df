package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func FuzzTiles(f *testing.F) {
	f.Add("3 2 -1 --target 7 --ops -x")
	f.Add("1,2;3 -- --json 4.5 --steps")
	parser := kong.Must(&commandLine{}, kong.Vars{"version": ""})
	f.Fuzz(func(t *testing.T, line string) {
		args := moveTilesLast(parser.Model, append([]string{"solve"}, strings.Fields(line)...))
		tiles, err := parseTiles(args[1+max(0, slices.Index(args, "--")):])
		if err != nil {
			return
		}
		if again, err := parseTiles([]string{joined(tiles, " ")}); err != nil || !slices.Equal(tiles, again) {
			t.Fatalf("%q gave %v, which reads back as %v, %v", line, tiles, again, err)
		}
	})
}
