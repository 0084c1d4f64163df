package gen

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"numberchain/gen/internal/site"
)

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

// parseFramers is like [parseOrigins], but also takes a "*" that stands alone.
func parseFramers(texts []string) ([]string, error) {
	switch {
	case !slices.Contains(texts, site.AnyOrigin):
		return parseOrigins(texts)
	case len(texts) > 1:
		return nil, errors.New(`"*" already means every site; give it alone, or list the origins without it`)
	}
	return texts, nil
}

var usualPorts = map[string]string{"http": "80", "https": "443"}

// parseOrigin is strict because its result goes into a security policy, where a space or a semicolon would start a new rule.
func parseOrigin(text string) (string, error) {
	if strings.Contains(text, "*") {
		return "", fmt.Errorf("%q is a pattern; list each origin in full, such as https://example.org", text)
	}
	notOne := fmt.Errorf("%q is not an origin, such as https://example.org", text)
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || usualPorts[address.Scheme] == "" || address.User != nil {
		return "", notOne
	}
	host, err := idna.Lookup.ToASCII(address.Hostname())
	if err != nil || slices.Contains(strings.Split(host, "."), "") {
		return "", notOne
	}
	if port := address.Port(); port != "" && port != usualPorts[address.Scheme] {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", notOne
		}
		host = net.JoinHostPort(host, port)
	}
	origin := address.Scheme + "://" + host
	if address.Path != "" && address.Path != "/" || strings.ContainsAny(text, "?#") {
		return "", fmt.Errorf("%q is more than an origin; end it at %s", text, origin)
	}
	return origin, nil
}
