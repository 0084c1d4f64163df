// Package assets bundles, minifies and hashes scripts and style sheets.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"numberchain/gen/internal/source"
)

const namespace = "source"

// Hash returns a short fingerprint of data.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:5])
}

// HashedPath returns where the file called name belongs when it holds data.
func HashedPath(name string, data []byte) string {
	ext := path.Ext(name)
	return "assets/" + strings.TrimSuffix(path.Base(name), ext) + "-" + Hash(data) + ext
}

// Bundle joins a script or style sheet and all that it imports into one
// minified file. A script sees each of globals as a constant.
//
// Entry points share no chunks, so that a page needs one request and carries
// only the code that it calls.
func Bundle(fsys fs.FS, entry string, globals map[string]any) ([]byte, error) {
	define := map[string]string{}
	for name, value := range globals {
		literal, err := json.Marshal(value)
		if err != nil {
			return nil, fmt.Errorf("encoding %s: %w", name, err)
		}
		define[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatESModule, // with nothing imported, this is a classic script too
		Charset:           api.CharsetUTF8,
		Define:            define,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "114"},
			{Name: api.EngineFirefox, Version: "125"},
			{Name: api.EngineSafari, Version: "17"},
		},
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
		Plugins:     []api.Plugin{readFrom(fsys)},
	})
	if len(result.Errors) > 0 {
		return nil, describe(entry, result.Errors[0])
	}
	return result.OutputFiles[0].Contents, nil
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

func describe(entry string, message api.Message) error {
	file, line := entry, 0
	if at := message.Location; at != nil {
		file, line = strings.TrimPrefix(at.File, namespace+":"), at.Line
	}
	return source.Errorf(file, line, "%s", strings.ReplaceAll(message.Text, namespace+":", ""))
}
