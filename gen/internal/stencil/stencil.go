// Package stencil makes many pages of one shape from a single run of their template.
//
// The template is run once with a marker in place of each value, and the result
// is minified and cut at the markers. A page is then the cut pieces with its own
// values between them. Nothing escapes those values here, so the caller must.
package stencil

import (
	"regexp"
	"strconv"
)

// Markers are letters and digits, which pass unchanged through any escaping.
var marker = regexp.MustCompile(`zqslot(\d{1,4})qz`)

// Marker returns the text that stands for a page's value number i.
func Marker(i int) string { return "zqslot" + strconv.Itoa(i) + "qz" }

// Stencil is a page with slots for values.
type Stencil struct {
	pieces [][]byte // one more than there are slots
	slots  []int
}

// Cut makes a stencil from a page that holds the markers 0 to count-1.
func Cut(page []byte, count int) *Stencil {
	s := &Stencil{}
	start := 0
	for _, at := range marker.FindAllSubmatchIndex(page, -1) {
		if slot, _ := strconv.Atoi(string(page[at[2]:at[3]])); slot < count {
			s.pieces = append(s.pieces, page[start:at[0]])
			s.slots = append(s.slots, slot)
			start = at[1]
		}
	}
	s.pieces = append(s.pieces, page[start:])
	return s
}

// Fill returns the page with values[i] wherever marker i stood.
func (s *Stencil) Fill(values []string) []byte {
	size := len(s.pieces[len(s.slots)])
	for i, slot := range s.slots {
		size += len(s.pieces[i]) + len(values[slot])
	}
	page := make([]byte, 0, size)
	for i, slot := range s.slots {
		page = append(append(page, s.pieces[i]...), values[slot]...)
	}
	return append(page, s.pieces[len(s.slots)]...)
}
