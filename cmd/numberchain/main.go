// Numberchain builds the site of a daily numbers puzzle, and solves such puzzles.
// Run it with --help, or see docs/commands.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by the linker in a release.
var version string

const (
	exitFailed      = 1
	exitBadArgument = 2
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Init    initCommand    `cmd:"" help:"Start a site of your own."`
	Serve   serveCommand   `cmd:"" help:"Preview the site, and reload it at each save."`
	Build   buildCommand   `cmd:"" help:"Solve every puzzle and write the site."`
	Puzzle  puzzleCommand  `cmd:"" help:"Print puzzles as text or JSON."`
	Solve   solveCommand   `cmd:"" help:"Find a shortest way to a target, or to the closest value."`
	Results resultsCommand `cmd:"" help:"List every value that some tiles can make."`
	Census  censusCommand  `cmd:"" help:"Solve every rack of six from the show's 24 tiles."`
}

// argumentError marks a mistake on the command line, as against one in a file or the system.
type argumentError struct{ error }

func badArgument(format string, args ...any) error {
	return argumentError{fmt.Errorf(format, args...)}
}

func main() {
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	note("numberchain: %v", err)
	if errors.As(err, &argumentError{}) {
		os.Exit(exitBadArgument)
	}
	os.Exit(exitFailed)
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first Ctrl-C asks the command to wind up; a second ends it at once.
	context.AfterFunc(ctx, stop)

	parser := kong.Must(&commandLine{},
		kong.Name("numberchain"),
		kong.Description("A daily numbers puzzle: its site, its archive and its solver."),
		kong.Vars{"version": "numberchain " + releaseName()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(liftTiles(parser.Model, args))
	if err != nil && strings.HasPrefix(err.Error(), "unexpected argument") && !strings.HasSuffix(err.Error(), "?") {
		return badArgument("%w; --help lists the commands and their flags", err)
	} else if err != nil {
		return argumentError{err}
	}
	return command.Run()
}

func releaseName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// note writes a line to standard error, which carries everything but results.
func note(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}
