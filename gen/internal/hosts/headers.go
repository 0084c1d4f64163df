package hosts

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
)

const commonHeaders = `/*
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
  Permissions-Policy: camera=(), geolocation=(), microphone=()
`

// headers returns Netlify's _headers file. No header is set by two rules that
// overlap, since how Netlify merges those is not documented.
func headers(s *site.Site, published []files.File) []byte {
	out := bytes.NewBufferString(commonHeaders)
	// A site under a sub-path is asked for at the root by a proxy, and at the sub-path by a rewrite.
	roots := slices.Compact([]string{"/", s.Link("")})
	if s.HasSection(site.Embed) {
		// This covers addresses that have no file. Browsers ignore it where a policy says who may frame the page.
		out.WriteString("  X-Frame-Options: DENY\n")
		writePolicyByAddress(out, s, roots, published)
	} else {
		writePolicy(out, s, noAncestors)
	}
	for _, root := range roots {
		for _, t := range s.Translations {
			fmt.Fprintf(out, "%s%s\n  Cache-Control: no-cache\n", root, t.Path("sw.js"))
			fmt.Fprintf(out, "%s%s\n  Content-Type: application/manifest+json\n", root, t.Path("manifest.webmanifest"))
		}
		// One rule a file, since an owner's unhashed files may share the folder.
		for _, file := range published {
			if file.Hashed {
				fmt.Fprintf(out, "%s%s\n  Cache-Control: public, max-age=31536000, immutable\n", root, file.Path)
			}
		}
	}
	return out.Bytes()
}

const noAncestors = "'none'"

func writePolicy(out *bytes.Buffer, s *site.Site, ancestors string) {
	fmt.Fprintf(out, "  Content-Security-Policy: %s; frame-ancestors %s\n", s.ContentPolicy(), ancestors)
}

// writePolicyByAddress gives the embedded game a policy of its own. A rule cannot make an exception, so each other address needs one too.
func writePolicyByAddress(out *bytes.Buffer, s *site.Site, roots []string, published []files.File) {
	baseFolder := firstPart(s.Link("")[1:])
	patterns := addressPatterns(s, published)
	for _, root := range roots {
		for _, pattern := range patterns {
			// These would overlap the rules for the sub-path.
			if root != s.Link("") && strings.EqualFold(firstPart(pattern), baseFolder) {
				continue
			}
			fmt.Fprintf(out, "%s%s\n", root, pattern)
			if _, rest := s.SplitFolder(pattern); firstPart(rest) == site.Embed {
				writePolicy(out, s, strings.Join(s.EmbedIn, " "))
			} else {
				writePolicy(out, s, noAncestors)
			}
		}
	}
}

func firstPart(address string) string {
	part, _, _ := strings.Cut(address, "/")
	return part
}

// addressPatterns covers the files with patterns such as "puzzle/:part1/:part2", no two of which match one address.
// A star would not do, since to Netlify's parser "make/*" matches "makers/" too.
func addressPatterns(s *site.Site, published []files.File) []string {
	var patterns []string
	seen := map[string]bool{}
	for _, file := range published {
		for _, address := range []string{file.Path, files.Address(file.Path)} {
			_, rest := s.SplitFolder(address)
			folder, address := strings.TrimSuffix(address, rest), rest
			// A leading colon would make a name match every other.
			if strings.HasPrefix(address, ":") {
				continue
			}
			pattern := (&url.URL{Path: firstPart(address)}).EscapedPath()
			for depth := range strings.Count(strings.TrimSuffix(address, "/"), "/") {
				pattern += fmt.Sprintf("/:part%d", depth+1)
			}
			if isFolder := strings.HasSuffix(address, "/"); isFolder && !strings.Contains(pattern, "/") {
				pattern += "/"
			}
			if key := strings.ToLower(folder + pattern); !seen[key] {
				patterns, seen[key] = append(patterns, folder+pattern), true
			}
		}
	}
	return patterns
}
