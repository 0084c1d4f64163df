package branch

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// remoteName is what the temporary repository calls the remote.
const remoteName = "numberchain-deploy"

// remote is where the branch is both read and written.
type remote struct {
	// addresses begins with the one in use. Any others are further addresses of a named remote.
	addresses []string
	isNamed   bool
	settings  settings
}

// findRemote reads REMOTE as git would: a name first, then a URL or a path.
func findRemote(given string, owners settings) (remote, error) {
	pushURLs, urls := owners.values("remote."+given+".pushurl"), owners.values("remote."+given+".url")
	r := remote{addresses: slices.Concat(pushURLs, urls)}
	r.isNamed = len(r.addresses) > 0
	switch {
	case r.isNamed:
	case isFolder(given) || isFolder(given+".git"):
		// Git runs in another folder than the one that the path was typed in.
		path, err := filepath.Abs(given)
		if err != nil {
			return r, err
		}
		r.addresses = []string{path}
	case strings.Contains(given, ":"):
		r.addresses = []string{given}
	default:
		return r, fmt.Errorf("there is no git remote or folder called %q; give the repository's address, as in: numberchain deploy https://github.com/USER/REPOSITORY", WithoutSecrets(given))
	}

	set := func(key, value string) {
		r.settings = append(r.settings, setting{"remote." + remoteName + "." + key, value})
	}
	set("url", r.addresses[0])
	if len(pushURLs) > 0 {
		set("pushurl", r.addresses[0]) // This keeps pushInsteadOf from rewriting it.
	}
	for _, key := range []string{"proxy", "proxyauthmethod", "uploadpack", "receivepack"} {
		for _, value := range owners.values("remote." + given + "." + key) {
			set(key, value)
		}
	}
	return r, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

var (
	userAndPassword = regexp.MustCompile(`(://)[^/\s]\S*@`)
	query           = regexp.MustCompile(`(://[^\s?]*)\?[^\s'"]*`)
)

// WithoutSecrets takes the user, password and query out of each URL in a text, since any may be a token.
func WithoutSecrets(text string) string {
	return query.ReplaceAllString(userAndPassword.ReplaceAllString(text, "$1"), "$1")
}
