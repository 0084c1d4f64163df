package main

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
)

var (
	flagName  = regexp.MustCompile(`^-[-\pL]`)
	thousands = regexp.MustCompile(`^[0-9]{1,3},[0-9]{3}$`)
	decimal   = regexp.MustCompile(`^[-+]?[0-9]*[./][0-9]+$`)
)

// liftTiles moves the tiles of a solving command behind "--", and ties each flag
// to its value. Otherwise kong takes the tile -1, or the signs in --ops -x, for flags.
func liftTiles(app *kong.Application, args []string) []string {
	if !slices.Contains([]string{"solve", "results", "census"}, args[0]) {
		return args
	}
	at := slices.IndexFunc(app.Children, func(command *kong.Node) bool { return command.Name == args[0] })
	takesValue := map[string]bool{}
	for _, flag := range app.Children[at].Flags {
		takesValue["--"+flag.Name] = !flag.IsBool()
	}
	flags, tiles := []string{args[0]}, []string(nil)
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			tiles, i = append(tiles, args[i+1:]...), len(args)
		case takesValue[arg] && i+1 < len(args) && !strings.HasPrefix(args[i+1], "--"):
			i++
			flags = append(flags, arg+"="+args[i])
		case flagName.MatchString(arg):
			flags = append(flags, arg)
		default:
			tiles = append(tiles, arg)
		}
	}
	if len(tiles) == 0 {
		return flags
	}
	return slices.Concat(flags, []string{"--"}, tiles)
}

// parseTiles reads tiles parted by spaces, commas or semicolons. The solver checks their limits.
func parseTiles(args []string) ([]int, error) {
	words := strings.FieldsFunc(strings.ReplaceAll(strings.Join(args, " "), "−", "-"), func(r rune) bool {
		return r == ',' || r == ';' || unicode.IsSpace(r)
	})
	if i := slices.IndexFunc(args, thousands.MatchString); i >= 0 && len(args) > 1 {
		note("The comma in %s parts two tiles. Leave it out if that is one number.", args[i])
	}
	tiles := make([]int, len(words))
	for i, word := range words {
		tile, err := strconv.ParseInt(word, 10, 32)
		switch {
		case errors.Is(err, strconv.ErrRange):
			return nil, badArgument("the tile %s is too large; the limit is 1,000,000", word)
		case decimal.MatchString(word):
			return nil, badArgument("the tile %s is not a whole number", word)
		case err != nil:
			return nil, badArgument("the tile %q is not a number", word)
		}
		tiles[i] = int(tile)
	}
	return tiles, nil
}

// positiveTiles returns the tiles as the solver counts them, with a note for each that differs.
func positiveTiles(tiles []int) []int {
	positive := slices.Clone(tiles)
	for i, tile := range tiles {
		if tile < 0 {
			note("The negative tile %d counts as %d.", tile, -tile)
			positive[i] = -tile
		}
	}
	return positive
}
