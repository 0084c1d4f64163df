package assets

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"numberchain"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/source"
)

const namespace = "source"

// Bundle joins each script or style sheet in templates/ and all that it imports into one minified file.
// The result is by the entry's base name. Given many at once, it reads what they have in common only once.
//
// Entry points share no chunks, so that a page needs one request and carries only the code that it calls.
func Bundle(sources source.Overlay, entries ...string) (map[string][]byte, error) {
	if sources.Changes("templates/js", "templates/css") {
		return bundle(sources, entries)
	}
	once, _ := builtInBundles.LoadOrStore(strings.Join(entries, " "), sync.OnceValues(func() (map[string][]byte, error) {
		return bundle(numberchain.Builtin(), entries)
	}))
	return once.(func() (map[string][]byte, error))()
}

// builtInBundles makes each list of entries once a process, since the preview loads its site at every save.
var builtInBundles sync.Map

func bundle(sources fs.FS, entries []string) (map[string][]byte, error) {
	points := make([]api.EntryPoint, len(entries))
	for i, entry := range entries {
		points[i] = api.EntryPoint{InputPath: "templates/" + entry, OutputPath: strings.TrimSuffix(path.Base(entry), path.Ext(entry))}
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: points,
		Outdir:              "unwritten",
		Bundle:              true,
		Format:              api.FormatESModule, // with nothing imported, this is a classic script too
		Charset:             api.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "114"},
			{Name: api.EngineFirefox, Version: "125"},
			{Name: api.EngineSafari, Version: "17"},
		},
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
		Plugins:     []api.Plugin{readFrom(sources)},
	})
	if len(result.Errors) > 0 {
		return nil, describe(result.Errors[0])
	}
	bundles := map[string][]byte{}
	for _, file := range result.OutputFiles {
		bundles[filepath.Base(file.Path)] = file.Contents
	}
	return bundles, nil
}

// WithConstant declares a constant at the top of a script.
func WithConstant(script []byte, name string, value any) ([]byte, error) {
	literal, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", name, err)
	}
	return fmt.Appendf(nil, "const %s=%s;%s", name, literal, script), nil
}

var quotedKey = regexp.MustCompile(`"[a-z_]+\.[a-z_]+"`)

// minifyKeys gives each message key in a script a number for its name, and returns the messages by those names.
// A minifier leaves strings alone, and the keys are a thirtieth of a gzipped script.
func minifyKeys(script []byte, catalogue *language.Catalogue) ([]byte, map[string]any) {
	names, messages := map[string]string{}, map[string]any{}
	script = quotedKey.ReplaceAllFunc(script, func(quoted []byte) []byte {
		key := strings.Trim(string(quoted), `"`)
		if !catalogue.Has(key) {
			return quoted
		}
		if names[key] == "" {
			names[key] = strconv.Itoa(len(names))
			messages[names[key]] = catalogue.Message(key)
		}
		return strconv.AppendQuote(nil, names[key])
	})
	return script, messages
}

func readFrom(fsys fs.FS) api.Plugin {
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind == api.ResolveCSSURLToken {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		text, err := source.ReadText(fsys, args.Path)
		loader := api.LoaderJS
		if path.Ext(args.Path) == ".css" {
			loader = api.LoaderCSS
		}
		return api.OnLoadResult{Contents: new(string(text)), Loader: loader}, err
	}
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, load)
	}}
}

func describe(message api.Message) error {
	file, line := "templates", 0
	if at := message.Location; at != nil {
		file, line = strings.TrimPrefix(at.File, namespace+":"), at.Line
	}
	return source.Errorf(file, line, "%s", strings.ReplaceAll(message.Text, namespace+":", ""))
}
