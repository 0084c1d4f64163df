package gen

import (
	"cmp"
	"io"

	"numberchain/gen/internal/clippings"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
)

// A Clipping says which day to show outside the site, and with what. For its fields, run:
//
//	go doc numberchain/gen/internal/clippings.Clipping
type Clipping = clippings.Clipping

// A Clipper writes one game's puzzles in one language, for print and e-mail. It is safe for concurrent use.
type Clipper struct{ edition *site.Site }

// Clipper reads the messages of one of the site's languages. The empty tag means its own.
func (s *Series) Clipper(language string) (*Clipper, error) {
	config, err := settings.Check(s.config)
	if err != nil {
		return nil, err
	}
	edition, err := site.ReadEdition(config, s.sources, s.all, s.series, cmp.Or(language, config.Language))
	if err != nil {
		return nil, err
	}
	return &Clipper{edition}, nil
}

// Write writes a day as "text", as "html" for an e-mail, or as "svg" for print. The warnings say what it had to leave out.
func (c *Clipper) Write(out io.Writer, format string, clipping Clipping) (warnings []error, err error) {
	return clippings.Write(out, format, c.edition, clipping)
}
