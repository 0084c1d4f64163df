package branch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// git runs the machine's git in one folder, with one environment.
type git struct {
	dir string
	env []string
}

// repositoryVariables would point git at another repository. A hook is run with some of them set.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX",
	"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_NAMESPACE",
	"GIT_GRAFT_FILE", "GIT_SHALLOW_FILE", "GIT_REPLACE_REF_BASE", "GIT_CONFIG",
}

// findGit returns git as the owner would run it in a folder.
func findGit(ctx context.Context, dir string) (git, error) {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(repositoryVariables, name)
	})
	// Some of git's messages are recognised here, so they must be in English.
	g := git{dir, append(env, "LANGUAGE=en")}
	version, err := g.run(ctx, "version")
	if errors.Is(err, exec.ErrNotFound) {
		return g, errors.New("deploy needs git, which is not installed or not on the PATH; get it from https://git-scm.com/")
	} else if err != nil {
		return g, fmt.Errorf("cannot run git: %w", err)
	}
	// An older git would silently ignore the settings that are given in the environment.
	var major, minor int
	if _, err := fmt.Sscanf(version, "git version %d.%d", &major, &minor); err == nil && major*1000+minor < 2031 {
		return g, fmt.Errorf("deploy needs git 2.31 or later, and this is %s", version)
	}
	return g, nil
}

// run returns what git printed, without the last line end. An error holds git's own words, less any token.
func (g git) run(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env = g.dir, g.env
	// On an interrupt, git removes its lock files. Where there is no such signal, it is killed after the delay.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 2 * time.Second
	var out, stderr strings.Builder
	command.Stdout, command.Stderr = &out, &stderr
	err := command.Run()
	// A helper that git started, such as a shared ssh connection, may outlive it and keep its pipes open.
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return strings.TrimSuffix(out.String(), "\n"), nil
	}
	exit, didRun := errors.AsType[*exec.ExitError](err)
	if didRun && !exit.Exited() {
		// Ctrl-C reaches git and this program at once, and git may be the first to act on it.
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case !didRun:
		return "", err
	}
	return "", fmt.Errorf("git %s ended with %w%s", args[0], err, indented(stderr.String()))
}

// indented formats git's errors below a message. Its hints are about a checkout, so they are left out.
func indented(stderr string) string {
	var text strings.Builder
	for line := range strings.Lines(stderr) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "hint:") {
			text.WriteString("\n  " + WithoutSecrets(line))
		}
	}
	return text.String()
}

// list runs a command whose items each end with a zero byte.
func (g git) list(ctx context.Context, args ...string) ([]string, error) {
	out, err := g.run(ctx, args...)
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), err
}

// with returns a git that has more settings, which beat those in any file.
// They go in the environment, which unlike a command line is hidden from other users.
func (g git) with(more settings) git {
	count := 0
	for _, variable := range g.env {
		if value, ok := strings.CutPrefix(variable, "GIT_CONFIG_COUNT="); ok {
			count, _ = strconv.Atoi(value)
		}
	}
	env := slices.Clone(g.env)
	for _, s := range more {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", count, s.key), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", count, s.value))
		count++
	}
	return git{g.dir, append(env, "GIT_CONFIG_COUNT="+strconv.Itoa(count))}
}
