package markdown

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"

	"github.com/yuin/goldmark/ast"

	"numberchain/gen/internal/source"
)

// A Resolver returns the address that a link within the site leads to, or nil
// if that page is hidden and the link should become plain text.
type Resolver func(link *url.URL, isImage bool) (*url.URL, error)

// maxMistakes limits how many broken links are listed at once.
const maxMistakes = 20

// ResolveLinks passes the links and images that stay within the site through resolve.
func (d *Document) ResolveLinks(resolve Resolver) error {
	var mistakes []error
	for _, node := range find[ast.Node](d.root) {
		var err error
		switch node := node.(type) {
		case *ast.Link:
			err = d.resolve(node, &node.Destination, resolve)
		case *ast.Image:
			err = d.resolve(node, &node.Destination, resolve)
		}
		if err != nil {
			mistakes = append(mistakes, source.Errorf(d.file, d.line(node), "%w", err))
		}
		if len(mistakes) == maxMistakes {
			break
		}
	}
	return errors.Join(mistakes...)
}

func (d *Document) resolve(node ast.Node, destination *[]byte, resolve Resolver) error {
	written := unescape(*destination)
	link, err := url.Parse(written)
	if err != nil {
		// Most likely a file name with a percent sign in it.
		link = &url.URL{Path: written}
	}
	if isDrive := len(link.Scheme) == 1; isDrive || link.Scheme == "file" {
		return fmt.Errorf("the link %s leads to a file on your computer; put that in content/static/, and link to its name", written)
	}
	if link.Scheme != "" || link.Host != "" {
		if node.Kind() == ast.KindImage {
			d.warn(node, "the image %q will not load, since pages load nothing from other sites; put it in content/static/", written)
		}
		return nil
	}
	if link.Path == "" {
		return nil
	}
	resolved, err := resolve(link, node.Kind() == ast.KindImage)
	switch {
	case err != nil:
		return err
	case resolved == nil && d.SkipsHidden:
		dropBlock(node)
	case resolved == nil:
		unwrap(node)
	default:
		*destination = []byte(resolved.String())
	}
	return nil
}

var linkWithSpace = regexp.MustCompile(`^\]\(([^()\n]+ [^()\n]+\.\w+)\)`)

// warnOfLinksWithSpaces finds links such as [Rules](club rules.pdf), which Markdown takes for plain text.
func (d *Document) warnOfLinksWithSpaces() {
	for _, text := range find[*ast.Text](d.root) {
		if text.Parent().Kind() == ast.KindCodeSpan {
			continue
		}
		for at := text.Segment.Start; at < text.Segment.Stop; at++ {
			if d.text[at] != ']' {
				continue
			}
			if match := linkWithSpace.FindSubmatch(d.text[at:]); match != nil {
				d.warn(text, "a name with a space makes no link; write (<%s>)", match[1])
			}
		}
	}
}

// dropBlock removes the paragraph or list that holds a node, and a heading that is left with nothing under it.
func dropBlock(node ast.Node) {
	for node.Parent() != nil && node.Parent().Kind() != ast.KindDocument {
		node = node.Parent()
	}
	root, before, after := node.Parent(), node.PreviousSibling(), node.NextSibling()
	if root == nil {
		return // An earlier link has dropped it.
	}
	root.RemoveChild(root, node)
	if before != nil && before.Kind() == ast.KindHeading && (after == nil || after.Kind() == ast.KindHeading) {
		root.RemoveChild(root, before)
	}
}

func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
