// Numberchain builds the site of a daily numbers puzzle, and solves such puzzles.
// Run it with --help, or see docs/commands.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"numberchain/cmd/numberchain/internal/branch"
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
	Copy    copyCommand    `cmd:"" help:"Copy a built-in file into the site, to edit or translate."`
	Serve   serveCommand   `cmd:"" help:"Preview the site, and reload it at each save."`
	Build   buildCommand   `cmd:"" help:"Solve every puzzle and write the site."`
	Deploy  deployCommand  `cmd:"" help:"Build the site and push it to a git branch, as for GitHub Pages."`
	Puzzle  puzzleCommand  `cmd:"" help:"Print puzzles for a script, a spreadsheet, an e-mail or a newspaper."`
	Solve   solveCommand   `cmd:"" help:"Find a shortest way to a target, or to the closest value."`
	Check   checkCommand   `cmd:"" help:"Say what an expression makes, or the first rule that it breaks."`
	Results resultsCommand `cmd:"" help:"List every value that some tiles can make."`
	Census  censusCommand  `cmd:"" help:"Solve every rack of six from the show's 24 tiles."`
}

// argumentError marks a mistake on the command line, as opposed to one in a file or the system.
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
	// The first Ctrl-C asks the command to finish cleanly; a second ends it at once.
	context.AfterFunc(ctx, stop)

	parser := kong.Must(&commandLine{},
		kong.Name("numberchain"),
		kong.Description("A daily numbers puzzle: its site, its archive and its solver."),
		kong.Vars{"version": "numberchain " + releaseName()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	// "numberchain help build" means "numberchain build --help".
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	if len(args) == 0 || args[0] == "help" {
		args = []string{"--help"}
	}
	command, err := parser.Parse(moveTilesLast(parser.Model, args))
	if err != nil {
		message := rewordError(err.Error())
		if slices.Contains(args, "deploy") {
			// The error may repeat a remote's URL, with a token in it.
			message = branch.WithoutSecrets(message)
		}
		return badArgument("%s", message)
	}
	return command.Run()
}

var missingValue = regexp.MustCompile(`^(--[a-z-]+): expected \w+ value but got "(EOL|--.*)" \(`)

// rewordError puts kong's least helpful errors in plain words.
func rewordError(message string) string {
	if match := missingValue.FindStringSubmatch(message); match != nil {
		return match[1] + " needs a value after it; --help says what kind"
	}
	if strings.HasPrefix(message, "unexpected argument") && !strings.HasSuffix(message, "?") {
		return message + "; --help lists the commands and their flags"
	}
	return message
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
