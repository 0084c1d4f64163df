// Package branch adds a commit to a branch of a git remote, with the machine's own git.
//
// The work is done in a temporary repository. The owner's is only asked for its
// settings, so its files, index and branches are never touched.
package branch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Branch is a temporary checkout of a remote's branch. It is empty if the branch is new.
type Branch struct {
	// Dir holds the files, for the caller to change.
	Dir string

	name      string
	remote    remote
	temporary string
	git       git
	tip       string // the commit that was fetched, if any
}

// A NameError says that git would not take a remote's or a branch's name.
type NameError struct{ error }

// Open fetches a branch. The remote is a URL, a path, or a name in the repository that holds ownersDir.
// The caller must close the branch.
func Open(ctx context.Context, ownersDir, remote, name string) (*Branch, error) {
	owners, err := findGit(ctx, ownersDir)
	if err != nil {
		return nil, err
	}
	ownersSettings, err := owners.settings(ctx)
	if err != nil {
		return nil, err
	}
	if err := checkNames(ctx, owners, remote, name); err != nil {
		return nil, err
	}
	b := &Branch{name: name}
	if b.remote, err = findRemote(remote, ownersSettings); err != nil {
		return nil, err
	}
	if head, _ := owners.run(ctx, "symbolic-ref", "--quiet", "HEAD"); head == b.ref() && b.remote.isNamed {
		return nil, fmt.Errorf("%s is the branch of your sources; give the site a branch of its own with --branch", name)
	}
	// Paths in the owner's settings are relative to the top of their repository, so git runs there.
	if top, err := owners.run(ctx, "rev-parse", "--show-toplevel"); err == nil {
		owners.dir = top
	}
	if err = b.create(ctx, owners, ownersSettings); err == nil {
		err = b.fetch(ctx)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func checkNames(ctx context.Context, g git, remote, name string) error {
	if remote == "" || strings.HasPrefix(remote, "-") {
		return NameError{fmt.Errorf("%q cannot be a remote; give a name, a URL, or a path such as ./site.git", WithoutSecrets(remote))}
	}
	_, err := g.run(ctx, "check-ref-format", "refs/heads/"+name)
	if err != nil || name == "HEAD" || strings.HasPrefix(name, "-") {
		return cmp.Or[error](ctx.Err(), NameError{fmt.Errorf("--branch: %q cannot be the name of a branch; try one such as gh-pages", WithoutSecrets(name))})
	}
	return nil
}

// create makes the temporary repository, and gives it the owner's identity and credentials.
func (b *Branch) create(ctx context.Context, owners git, ownersSettings settings) (err error) {
	if b.temporary, err = os.MkdirTemp("", "numberchain-deploy-"); err != nil {
		return err
	}
	absolute, err := filepath.Abs(b.temporary)
	if err != nil {
		return err
	}
	b.Dir = filepath.Join(absolute, "site")
	gitDir := filepath.Join(absolute, "git")
	if err := cmp.Or(os.Mkdir(b.Dir, 0o755), os.MkdirAll(filepath.Join(gitDir, "info"), 0o755),
		os.WriteFile(filepath.Join(gitDir, "info", "attributes"), []byte(noConversion), 0o644)); err != nil {
		return err
	}
	g := git{owners.dir, slices.Concat(owners.env, []string{"GIT_DIR=" + gitDir, "GIT_WORK_TREE=" + b.Dir})}
	if _, err := g.with(overrides).run(ctx, "init", "--quiet", "--template=", "--object-format=sha1"); err != nil {
		return err
	}
	has, err := g.settings(ctx)
	b.git = g.with(slices.Concat(ownersSettings.toCopy(has), b.remote.settings, overrides))
	return err
}

// inCheckout is the git for commands that read or write the checked-out files.
func (b *Branch) inCheckout() git { return git{b.Dir, b.git.env} }

// remoteTip returns the commit that the remote's branch is at now, or "" if there is no such branch.
func (b *Branch) remoteTip(ctx context.Context) (string, error) {
	heads, err := b.git.run(ctx, "ls-remote", remoteName, b.ref())
	for line := range strings.SplitSeq(heads, "\n") {
		if commit, ok := strings.CutSuffix(line, "\t"+b.ref()); ok {
			return commit, nil
		}
	}
	return "", err
}

func (b *Branch) fetch(ctx context.Context) error {
	tip, err := b.remoteTip(ctx)
	if err != nil {
		return fmt.Errorf("cannot read %s; check that the repository is there, and that git can sign in to it: %w", b.Remote(), err)
	}
	if tip == "" {
		return nil
	}
	if _, err = b.git.run(ctx, "fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", remoteName, b.ref()); err != nil {
		return fmt.Errorf("cannot fetch %s: %w", b, err)
	}
	if b.tip, err = b.git.run(ctx, "rev-parse", "--verify", "FETCH_HEAD"); err != nil {
		return err
	}
	_, err = b.inCheckout().run(ctx, "read-tree", "--reset", "-u", "--no-recurse-submodules", b.tip)
	return err
}

// Close deletes the temporary repository.
func (b *Branch) Close() { _ = os.RemoveAll(b.temporary) }

func (b *Branch) ref() string { return "refs/heads/" + b.name }

// Remote returns the remote's address, with no secrets in it.
func (b *Branch) Remote() string { return WithoutSecrets(b.remote.addresses[0]) }

func (b *Branch) String() string { return fmt.Sprintf("the branch %s of %s", b.name, b.Remote()) }

// IsNew reports whether the remote has no such branch yet.
func (b *Branch) IsNew() bool { return b.tip == "" }

// Addresses lists the ways in which the remote is spelled, before and after insteadOf. They may hold tokens.
func (b *Branch) Addresses(ctx context.Context) []string {
	rewritten, _ := b.git.run(ctx, "ls-remote", "--get-url", remoteName)
	return slices.Insert(slices.Clone(b.remote.addresses), 1, rewritten)
}

// Files lists the paths that were fetched.
func (b *Branch) Files(ctx context.Context) ([]string, error) {
	return b.inCheckout().list(ctx, "ls-files", "-z")
}

// Changes are the paths in which Dir differs from the branch.
type Changes struct{ Added, Changed, Removed []string }

// IsEmpty reports whether there is nothing to commit.
func (c Changes) IsEmpty() bool { return len(c.Added)+len(c.Changed)+len(c.Removed) == 0 }

// Stage adds every file of Dir, even one that the owner's git ignores.
func (b *Branch) Stage(ctx context.Context) (changes Changes, err error) {
	g := b.inCheckout()
	if _, err = g.run(ctx, "add", "--all", "--force"); err != nil {
		return changes, err
	}
	if b.IsNew() {
		changes.Added, err = b.Files(ctx)
		return changes, err
	}
	fields, err := g.list(ctx, "diff-index", "--cached", "--name-status", "-z", b.tip)
	for pair := range slices.Chunk(fields, 2) {
		switch status, name := pair[0], pair[1]; status {
		case "A":
			changes.Added = append(changes.Added, name)
		case "D":
			changes.Removed = append(changes.Removed, name)
		default:
			changes.Changed = append(changes.Changed, name)
		}
	}
	return changes, err
}

// CheckIdentity fails if git does not know whose name to put on a commit.
func (b *Branch) CheckIdentity(ctx context.Context) error {
	for _, role := range []string{"GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"} {
		if _, err := b.git.run(ctx, "var", role); err != nil {
			return cmp.Or(ctx.Err(), errors.New(`git does not know whose name to put on the commit; tell it once with:
  git config --global user.name "Your Name"
  git config --global user.email you@example.org`))
		}
	}
	return nil
}

// Commit makes a commit of what is staged, signed if the owner signs theirs, and returns its id.
func (b *Branch) Commit(ctx context.Context, message string) (string, error) {
	if err := b.CheckIdentity(ctx); err != nil {
		return "", err
	}
	tree, err := b.git.run(ctx, "write-tree")
	if err != nil {
		return "", err
	}
	args, failure := []string{"commit-tree", tree, "-m", message}, "cannot make the commit"
	if !b.IsNew() {
		args = append(args, "-p", b.tip)
	}
	if signs, _ := b.git.run(ctx, "config", "--type=bool", "commit.gpgSign"); signs == "true" {
		args, failure = append(args, "-S"), "cannot sign the commit, as your git setting commit.gpgSign asks"
	}
	commit, err := b.git.run(ctx, args...)
	if err != nil {
		return "", fmt.Errorf("%s: %w", failure, err)
	}
	return commit, nil
}

// Push moves the branch on to a commit. It never forces.
func (b *Branch) Push(ctx context.Context, commit string) error {
	_, err := b.git.run(ctx, "push", "--quiet", "--no-follow-tags", "--recurse-submodules=no", remoteName, commit+":"+b.ref())
	if err == nil {
		return nil
	}
	// Git's words for a lost race vary with the host and the moment, so the branch itself is asked.
	tip, unread := b.remoteTip(ctx)
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	switch {
	case unread == nil && tip != b.tip && tip != commit:
		return fmt.Errorf("the push was rejected, since someone else has just changed %s; deploy again", b)
	case says("(branch is currently checked out)"):
		return fmt.Errorf("the push was rejected, since %s is checked out there; choose another --branch, or a bare repository", b)
	case says("[remote rejected]"):
		return fmt.Errorf("the push was rejected, and %s is as it was: %w", b, err)
	}
	return fmt.Errorf("cannot push to %s; check your connection, and that you may write to it: %w", b.Remote(), err)
}
