package main

import (
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestDeploy runs each script with a bare repository, $HOST, and a git that can reach only local ones.
// Their sites hide most pages, since each run of the program bundles the scripts and packs the words afresh.
func TestDeploy(t *testing.T) {
	t.Parallel()
	if err := exec.CommandContext(t.Context(), "sh", "-c", "git --version").Run(); err != nil {
		t.Skip("needs sh and git: ", err)
	}
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/deploy",
		Setup: setUpGit,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "servegit": serveGit},
	})
}

func setUpGit(env *testscript.Env) error {
	home, host := filepath.Join(env.WorkDir, "home"), filepath.Join(env.WorkDir, "host.git")
	env.Setenv("HOME", home)
	env.Setenv("HOST", host)
	env.Setenv("GIT_ALLOW_PROTOCOL", "file")
	env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	env.Setenv("GIT_TERMINAL_PROMPT", "0")
	env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
	samples, err := filepath.Abs("../../tests/samples")
	if err != nil {
		return err
	}
	env.Setenv("SAMPLES", samples)
	settings := "[user]\nname = Owner\nemail = owner@example.org\nuseConfigOnly = true\n[init]\ndefaultBranch = main\n"
	if err := createFile(filepath.Join(home, ".gitconfig"), []byte(settings)); err != nil {
		return err
	}
	create := exec.Command("git", "init", "--bare", host)
	create.Env = env.Vars
	return create.Run()
}

// serveGit serves $HOST at http://$SERVER/host.git, to those whose password is "sesame".
// Like GitHub, it refuses a request that has two Authorization headers. Like some proxies, it refuses one sent in chunks.
func serveGit(ts *testscript.TestScript, _ bool, _ []string) {
	git, err := exec.LookPath("git")
	ts.Check(err)
	backend := &cgi.Handler{Path: git, Args: []string{"http-backend"}, Stderr: os.Stderr, Env: []string{
		"GIT_PROJECT_ROOT=" + ts.Getenv("WORK"), "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=owner",
	}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "sesame" || len(r.Header["Authorization"]) > 1 {
			w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, r)
	}))
	ts.Defer(server.Close)
	ts.Setenv("SERVER", server.Listener.Addr().String())
	ts.Setenv("GIT_ALLOW_PROTOCOL", "file:http")
}
