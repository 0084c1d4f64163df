package branch

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// settings are git's, in the order that it read them. Of two with one key, the later counts.
type settings []setting

type setting struct{ key, value string }

// copiedKeys are the prefixes of the settings that say who the owner is, and how they reach a remote.
var copiedKeys = []string{
	"user.", "author.", "committer.", "commit.gpgsign", "gpg.",
	"credential.", "url.", "http.", "ssh.", "protocol.", "core.sshcommand", "core.askpass", "core.gitproxy",
}

// overrides turn off what an owner may have set up for their own work, and is wrong for a built site.
var overrides = settings{
	{"core.hooksPath", "/dev/null"},
	{"core.fsmonitor", ""},
	{"core.sparseCheckout", "false"},
	{"core.ignoreStat", "false"},
	{"gc.auto", "0"},
	{"maintenance.auto", "false"},
	// Git sends a larger push in chunks, which some proxies refuse. Its own limit is 1 MiB, and a site is more.
	{"http.postBuffer", "256m"},
}

// noConversion are attributes that beat autocrlf and every .gitattributes, so no file is converted.
const noConversion = "* -text -eol -filter -ident -working-tree-encoding\n"

func (g git) settings(ctx context.Context) (settings, error) {
	entries, err := g.list(ctx, "config", "--list", "-z")
	if err != nil {
		return nil, fmt.Errorf("cannot read your git settings: %w", err)
	}
	var all settings
	for _, entry := range entries {
		key, value, hasValue := strings.Cut(entry, "\n")
		if !hasValue {
			value = "true"
		}
		all = append(all, setting{key, value})
	}
	return all, nil
}

func (all settings) values(key string) (values []string) {
	for _, s := range all {
		if s.key == key {
			values = append(values, s.value)
		}
	}
	return values
}

// toCopy returns those of the owner's settings that another repository needs and does not have.
// None is given twice, since a host refuses a request that has two Authorization headers.
func (all settings) toCopy(has settings) (copied settings) {
	has = slices.Clone(has)
	for _, s := range all {
		if at := slices.Index(has, s); at >= 0 {
			has = slices.Delete(has, at, at+1)
		} else if slices.ContainsFunc(copiedKeys, func(start string) bool { return strings.HasPrefix(s.key, start) }) {
			copied = append(copied, s)
		}
	}
	return copied
}
