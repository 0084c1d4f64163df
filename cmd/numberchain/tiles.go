package main

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"numberchain/internal/numberlist"
)

var (
	flagName  = regexp.MustCompile(`^-[-\pL]`)
	thousands = regexp.MustCompile(`^\D*(\d{1,3},\d{3})\D*$`)
	decimal   = regexp.MustCompile(`^[-+]?[0-9]*[./][0-9]+$`)
)

// moveTilesLast moves the tiles or the expression of a solving command after "--", and joins
// each flag to its value. Otherwise kong takes the tile -1, or the signs in --ops -x, for flags.
func moveTilesLast(app *kong.Application, args []string) []string {
	if !slices.Contains([]string{"solve", "check", "results", "census"}, args[0]) {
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
		case args[0] == "census" && strings.HasPrefix(flags[len(flags)-1], "--large="):
			flags[len(flags)-1] += " " + arg
		default:
			if args[0] != "check" && len(tiles) > 0 && args[i-2] == "--must-use" {
				note("%s counts as one more tile. To require several, separate them with commas: --must-use 75,7", arg)
			}
			tiles = append(tiles, arg)
		}
	}
	if len(tiles) == 0 {
		return flags
	}
	return slices.Concat(flags, []string{"--"}, tiles)
}

// parseTiles reads a list of tiles. The solver checks their limits.
func parseTiles(args []string) ([]int, error) {
	text := strings.Join(args, " ")
	words, groups := numberlist.Split(text), strings.Fields(text)
	for _, group := range groups {
		if match := thousands.FindStringSubmatch(group); match != nil && len(groups) > 1 {
			note("A comma separates tiles, so %s is read as two. Leave it out if that is one number.", match[1])
		}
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
