package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"numberchain/cmd/numberchain/internal/branch"
	"numberchain/cmd/numberchain/internal/ghpages"
	"numberchain/cmd/numberchain/internal/output"
	"numberchain/cmd/numberchain/internal/published"
	"numberchain/gen"
	"numberchain/gen/puzzle"
)

type deployCommand struct {
	Remote        string `arg:"" optional:"" default:"origin" help:"A git remote's name, URL or path (default: origin)."`
	Branch        string `default:"gh-pages" placeholder:"NAME" help:"The branch that holds the site (default: gh-pages)."`
	DryRun        bool   `help:"Say what would change, and push nothing."`
	ChangePuzzles bool   `help:"Go on even if puzzles that are already published would change."`
	siteFlags
}

// maxListed is the length at which a list of files is cut short.
const maxListed = 10

func (c *deployCommand) Run(ctx context.Context) error {
	err := c.deploy(ctx)
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped, and nothing was pushed")
	}
	if errors.As(err, &branch.NameError{}) {
		return argumentError{err}
	}
	return err
}

func (c *deployCommand) deploy(ctx context.Context) error {
	config, err := c.checkedConfig()
	if err != nil {
		return err
	}
	series, err := gen.LoadSeries(config, c.sources())
	if err != nil {
		return err
	}
	c.noteDefaults()
	target, err := branch.Open(ctx, c.Dir, c.Remote, c.Branch)
	if err != nil {
		return err
	}
	defer target.Close()
	live, err := readLiveSite(ctx, target, c.sources())
	if err != nil {
		return err
	}
	record, err := published.Of(config, series)
	if err != nil {
		return err
	}
	if err := c.checkPuzzles(live, record, config.Today); err != nil {
		return err
	}

	repository, isOnGitHub := ghpages.Find(target.Addresses(ctx)...)
	if isOnGitHub {
		if config.BaseURL, err = c.addressOnGitHub(repository, live, config.BaseURL); err != nil {
			return err
		}
	} else if config.BaseURL == "" {
		note("There is no base_url, so the site will work only at the root of its host.")
	}
	site, err := gen.Load(config, c.sources())
	if err != nil {
		return err
	}
	warn(site.Warnings())
	note("Building the site.")
	if err := live.replaceWith(ctx, site, record); err != nil {
		return err
	}

	report, err := c.publish(ctx, target, config.Today)
	if err != nil {
		return err
	}
	if base, _ := gen.ParseBaseURL(config.BaseURL); base.Host != "" {
		report += fmt.Sprintf("The site's address is %s\n", base)
	}
	if isOnGitHub {
		report += fmt.Sprintf("To switch it on, once: at %s choose \"Deploy from a branch\", then %s and / (root).\n", repository.SettingsPage(), c.Branch)
	}
	_, err = fmt.Print(report)
	return err
}

// checkPuzzles refuses to change what players have already been given, unless the owner has said to.
func (c *deployCommand) checkPuzzles(live liveSite, next published.Record, today puzzle.Date) error {
	var changes []published.Change
	stored, err := live.readFile(output.RecordFile)
	if err == nil {
		changes, err = c.pastChanges(stored, next, today)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if !live.IsNew() {
			note("The branch has no record of its puzzles, so they were not compared with these.")
		}
		return nil
	case errors.Is(err, published.ErrNewer):
		return fmt.Errorf("cannot read %s on %s: %w; deploy with that release", output.RecordFile, live, err)
	case err != nil && c.ChangePuzzles:
		return nil
	case err != nil:
		return fmt.Errorf("cannot read %s on %s: %w; to deploy without comparing the puzzles, add --change-puzzles", output.RecordFile, live, err)
	case len(changes) == 0:
		return nil
	case !c.ChangePuzzles:
		return fmt.Errorf("this would change puzzles that are already published:\n%s\nPut that back, or add --change-puzzles if you mean it.%s", describeChanges(changes), suggestEntries(changes))
	}
	note("This changes puzzles that are already published:\n%s", describeChanges(changes))
	return nil
}

// addressOnGitHub returns the owner's base URL, or where GitHub will serve the site if they have set none.
func (c *deployCommand) addressOnGitHub(repository ghpages.Repository, live liveSite, owners string) (string, error) {
	where := "content/static/CNAME"
	cname, err := fs.ReadFile(c.sources(), where)
	if err != nil {
		where, cname = "CNAME on "+live.String(), live.foreignFile("CNAME")
	}
	served, err := repository.Address(string(cname))
	if err != nil {
		return "", fmt.Errorf("%s: %w", where, err)
	} else if owners == "" {
		return served, nil
	}
	// The hosts may rightly differ, since a domain on the owner's own github.io site covers all of their others.
	set, _ := gen.ParseBaseURL(owners)
	if actual, err := gen.ParseBaseURL(served); err == nil && actual.Path != set.Path {
		note("warning: base_url is %s, but GitHub will serve the site at %s, where its links will be broken. Take base_url out, or set that domain on GitHub.", set, served)
	}
	return owners, nil
}

// publish commits and pushes whatever has changed in the checkout, and returns what to tell the owner.
func (c *deployCommand) publish(ctx context.Context, target *branch.Branch, today puzzle.Date) (string, error) {
	changes, err := target.Stage(ctx)
	if err != nil {
		return "", err
	}
	if changes.IsEmpty() {
		return fmt.Sprintf("Nothing has changed: %s is up to date.\n", target), nil
	}
	summary := fmt.Sprintf("%s: %s added, %s changed, %s removed\n",
		target, counted(len(changes.Added), "file"), withCommas(len(changes.Changed)), withCommas(len(changes.Removed)))
	if c.DryRun {
		if err := target.CheckIdentity(ctx); err != nil {
			note("warning: %v", err)
		}
		files := listed("add ", changes.Added) + listed("change ", changes.Changed) + listed("remove ", changes.Removed)
		return "Would deploy to " + summary + files + "This was a dry run, so nothing was pushed.\n", ctx.Err()
	}
	commit, err := target.Commit(ctx, fmt.Sprintf("Deploy the site of %s\n\nBuilt by numberchain %s.", today, releaseName()))
	if err != nil {
		return "", err
	}
	note("Pushing to %s.", target.Remote())
	if err = target.Push(ctx, commit); errors.Is(err, context.Canceled) {
		return "", errors.New("stopped during the push; the branch is as it was, unless the whole site had already arrived, so deploy again to be sure")
	}
	return "Deployed to " + summary, err
}

// listed puts the first few items on a line each.
func listed(verb string, items []string) string {
	var text strings.Builder
	for i, item := range items {
		if i == maxListed {
			fmt.Fprintf(&text, "  and %s%s more\n", verb, withCommas(len(items)-i))
			break
		}
		fmt.Fprintf(&text, "  %s%s\n", verb, item)
	}
	return text.String()
}
