// Package ghpages works out where GitHub Pages serves a repository.
package ghpages

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/idna"
)

// A Repository is one on github.com.
type Repository struct{ Owner, Name string }

// remoteAddress matches a URL, or the short form for ssh, git@github.com:owner/name.
var remoteAddress = regexp.MustCompile(`(?i)^(?:` +
	`[a-z+]+://(?:[^/]*@)?(?:www\.|ssh\.)?github\.com(?::\d*)?/|` +
	`(?:[^/@]*@)?(?:www\.|ssh\.)?github\.com:/?` +
	`)([\w-]+)/([\w.-]+?)(?:\.git)?/*$`)

// Find returns the repository of the first address that is on GitHub.
func Find(addresses ...string) (Repository, bool) {
	for _, address := range addresses {
		if parts := remoteAddress.FindStringSubmatch(address); parts != nil {
			return Repository{parts[1], parts[2]}, true
		}
	}
	return Repository{}, false
}

// Address returns where the site is served, given the text of its CNAME file, which may be empty.
func (r Repository) Address(cname string) (string, error) {
	if line, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(cname, "\uFEFF")), "\n"); line != "" {
		domain, err := idna.Lookup.ToASCII(strings.TrimSuffix(strings.TrimSpace(line), "."))
		if err != nil || !strings.Contains(domain, ".") {
			return "", fmt.Errorf("%q is not a bare domain, such as puzzles.example.org", line)
		}
		return "https://" + domain + "/", nil
	}
	host := strings.ToLower(r.Owner) + ".github.io"
	if strings.EqualFold(r.Name, host) {
		return "https://" + host + "/", nil
	}
	// The path, unlike the host, keeps its letter case.
	return "https://" + host + "/" + r.Name + "/", nil
}

// SettingsPage returns where the owner switches Pages on.
func (r Repository) SettingsPage() string {
	return "https://github.com/" + r.Owner + "/" + r.Name + "/settings/pages"
}
