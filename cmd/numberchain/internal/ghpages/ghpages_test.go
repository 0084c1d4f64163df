package ghpages

import "testing"

func TestEachSpellingGivesTheAddress(t *testing.T) {
	t.Parallel()
	const project, user = "https://ann.github.io/Maths/", "https://ann.github.io/"
	for remote, want := range map[string]string{
		"https://github.com/Ann/Maths":                      project,
		"https://github.com/Ann/Maths.git":                  project,
		"https://github.com/Ann/Maths.git/":                 project,
		"HTTPS://WWW.GitHub.com/ann/Maths/":                 project,
		"https://x-access-token:token@github.com/Ann/Maths": project,
		"ssh://git@github.com/Ann/Maths.git":                project,
		"ssh://git@ssh.github.com:443/Ann/Maths.git":        project,
		"git://github.com/Ann/Maths.git":                    project,
		"git@github.com:Ann/Maths.git":                      project,
		"git@github.com:/Ann/Maths":                         project,
		"github.com:Ann/Maths":                              project,
		"git@github.com:Ann/ann.GitHub.io.git":              user,
		"https://github.com/ann/Ann.github.io":              user,
		"https://github.com/ann/bob.github.io":              "https://ann.github.io/bob.github.io/",
		"https://github.com/ann/my.git.site":                "https://ann.github.io/my.git.site/",
		"https://github.com/ann":                            "",
		"https://github.com/ann/maths/tree/main":            "",
		"https://github.com.example.org/ann/maths":          "",
		"https://example.org/github.com/ann/maths":          "",
		"git@notgithub.com:ann/maths":                       "",
		"/home/ann/github.com/ann/maths":                    "",
	} {
		got := ""
		if repository, ok := Find(remote); ok {
			got, _ = repository.Address("")
		}
		if got != want {
			t.Errorf("%s is served at %q, want %q", remote, got, want)
		}
	}
}

func TestACustomDomainIsServedAtItsRoot(t *testing.T) {
	t.Parallel()
	for cname, want := range map[string]string{
		"example.org":                   "https://example.org/",
		"\uFEFFPuzzles.Example.org\r\n": "https://puzzles.example.org/",
		"example.org.\nother.org":       "https://example.org/",
		"école.example":                 "https://xn--cole-9oa.example/",
		"":                              "https://ann.github.io/maths/",
		"https://example.org":           "",
		"example.org/maths":             "",
		"example":                       "",
	} {
		got, err := Repository{"ann", "maths"}.Address(cname)
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and %v, want %q", cname, got, err, want)
		}
	}
}
