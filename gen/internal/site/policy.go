package site

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
)

// ContentPolicy says what the pages may load.
func (s *Site) ContentPolicy() string {
	sources := strings.Join(append([]string{"'self'"}, s.AllowOrigins...), " ")
	return "default-src " + sources + "; base-uri 'none'; object-src 'none'; form-action 'self'"
}

// UsesOtherSites reports whether a page may load from, and so send data to, another site.
func (s *Site) UsesOtherSites() bool { return len(s.AllowOrigins) > 0 }

// Blocked ends a warning about something that [Site.ContentPolicy] forbids.
const Blocked = " is blocked by the content security policy; put it in content/static/ and link to that"

// WhyBlocked returns a warning if the policy forbids a page to load an address, or else "".
func (s *Site) WhyBlocked(address string) string {
	link, err := url.Parse(address)
	if err != nil || link.Host == "" || strings.EqualFold(link.Host, s.Base.Host) {
		return ""
	}
	origin := strings.ToLower(cmp.Or(link.Scheme, "https") + "://" + link.Host)
	// A policy that allows a host over http allows it over https too.
	if slices.Contains(s.AllowOrigins, origin) || slices.Contains(s.AllowOrigins, strings.Replace(origin, "https:", "http:", 1)) {
		return ""
	}
	return address + Blocked + `, or add "` + origin + `" to allow_origins`
}

// warnOfFalsePrivacyClaim finds the built-in sentence on privacy in an owner's copy of an article, on a site where it is false.
func (s *Site) warnOfFalsePrivacyClaim(file string, text []byte) {
	if at := bytes.Index(text, []byte(s.Messages.Text("site.sends_nothing"))); at >= 0 && s.UsesOtherSites() {
		s.Warnings = append(s.Warnings, source.Errorf(file, source.LineAt(text, at),
			"promises that nothing is sent anywhere, which allow_origins makes untrue; reword it"))
	}
}
