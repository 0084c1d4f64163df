package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"numberchain/cmd/numberchain/internal/output"
	"numberchain/cmd/numberchain/internal/published"
	"numberchain/gen/puzzle"
)

type buildCommand struct {
	siteFlags
	Out   *string `placeholder:"DIR" help:"The folder to write (default: public, beside content/)."`
	Force bool    `help:"Replace files that are in the way, though no build wrote them."`
	Quiet bool    `short:"q" help:"Print nothing but warnings and errors."`
}

func (c *buildCommand) Run(ctx context.Context) error {
	start := time.Now()
	// Most of the heap is the solver's table, which only grows, so the default setting would let garbage double the heap.
	debug.SetGCPercent(60)
	out := filepath.Join(c.Dir, "public")
	override(&out, c.Out)
	out = filepath.Clean(out)
	if err := output.CheckLocation(out, c.Dir); err != nil {
		return badArgument("--out: %w", err)
	}
	site, config, err := c.load()
	if err != nil {
		return err
	}
	last, err := config.Last()
	if err != nil {
		return err
	}
	record, err := published.Of(config, site.Series())
	if err != nil {
		return err
	}
	c.warnOfPastChanges(out, record, config.Today)

	if !c.Quiet {
		c.noteDefaults()
	}
	bar := c.progressBar(len(site.Paths()))
	changes, err := output.Sync(ctx, out, site, output.Options{
		Force:    c.Force,
		Record:   record.Bytes(),
		Progress: func() { _ = bar.Add(1) },
		Waiting:  func() { note("Waiting for another build of %s to end.", out) },
	})
	_ = bar.Clear()
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped part of the way; build again before you publish %s", out)
	}
	if err != nil || c.Quiet {
		return err
	}
	puzzles := 0
	for _, game := range config.AllGames() {
		puzzles += last.Sub(game.First) + 1
	}
	_, err = fmt.Printf("Built %s, %s to %s, in %s: %s written, %s unchanged, %s removed (%.2f s)\n",
		counted(puzzles, "puzzle"), config.First, last, out,
		counted(changes.Written, "file"), withCommas(changes.Unchanged), withCommas(changes.Removed),
		time.Since(start).Seconds())
	return err
}

// warnOfPastChanges does not stop the build, since the last one may never have been published.
func (c *buildCommand) warnOfPastChanges(out string, next published.Record, today puzzle.Date) {
	name := filepath.Join(out, output.RecordFile)
	stored, err := os.ReadFile(name)
	if err != nil {
		return // This is the first build, or writing the folder will fail with a better message.
	}
	if changes, err := c.pastChanges(stored, next, today); err != nil {
		note("warning: cannot read %s: %v; the puzzles were not compared with the last build's", name, err)
	} else if len(changes) > 0 {
		note("warning: this changes puzzles that the last build had, and that people may have played:\n%s%s", describeChanges(changes), suggestEntries(changes))
		note("Each build is compared with the one before, so putting puzzles back gives this warning once more.")
	}
}

func (c *buildCommand) progressBar(files int) *progressbar.ProgressBar {
	return progressbar.NewOptions(files,
		progressbar.OptionSetVisibility(!c.Quiet && term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("Building"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
