package settings

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

// ParseBaseURL checks a site's address and gives its path a trailing slash.
// The empty text means the root of whichever host serves the site.
func ParseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return &url.URL{Path: "/"}, nil
	}
	base, err := url.Parse(strings.TrimSpace(text))
	switch {
	case err != nil, base.Scheme != "http" && base.Scheme != "https", base.Hostname() == "":
		return nil, fmt.Errorf("%q is not a full web address, such as https://example.org/chain/", text)
	case base.User != nil:
		return nil, errors.New("the address would publish a user name or password; leave it out")
	case strings.ContainsAny(text, "?#"):
		return nil, fmt.Errorf("%q must end with its path; leave out the part from ? or #", text)
	case strings.HasSuffix(base.Path, ".html"):
		return nil, fmt.Errorf("%q names a page; end the address at its folder", text)
	}
	return &url.URL{
		Scheme: base.Scheme,
		Host:   strings.ToLower(base.Host),
		Path:   strings.TrimSuffix(path.Clean("/"+base.Path), "/") + "/",
	}, nil
}

// parseOrigins checks a list of origins, and writes each once, as a browser would.
func parseOrigins(texts []string) ([]string, error) {
	var origins []string
	for _, text := range texts {
		origin, err := parseOrigin(text)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins, nil
}

// parseEmbedOrigins is like [parseOrigins], but also takes a "*" that stands alone.
func parseEmbedOrigins(texts []string) ([]string, error) {
	switch {
	case !slices.Contains(texts, "*"):
		return parseOrigins(texts)
	case len(texts) > 1:
		return nil, errors.New(`"*" already means every site; give it alone, or list the origins without it`)
	}
	return texts, nil
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// parseOrigin is strict because its result goes into a security policy, where a space or a semicolon would start a new rule.
func parseOrigin(text string) (string, error) {
	if strings.Contains(text, "*") {
		return "", fmt.Errorf("%q is a pattern; list each origin in full, such as https://example.org", text)
	}
	invalid := fmt.Errorf("%q is not an origin, such as https://example.org", text)
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || defaultPorts[address.Scheme] == "" || address.User != nil {
		return "", invalid
	}
	host, err := idna.Lookup.ToASCII(address.Hostname())
	if err != nil || slices.Contains(strings.Split(host, "."), "") {
		return "", invalid
	}
	if port := address.Port(); port != "" && port != defaultPorts[address.Scheme] {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", invalid
		}
		host = net.JoinHostPort(host, port)
	}
	origin := address.Scheme + "://" + host
	if address.Path != "" && address.Path != "/" || strings.ContainsAny(text, "?#") {
		return "", fmt.Errorf("%q is more than an origin; end it at %s", text, origin)
	}
	return origin, nil
}
