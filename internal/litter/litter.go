// Package litter knows the files that editors and desktops leave in a folder unasked.
package litter

import "regexp"

// The locks, swap files and backups of Emacs, LibreOffice, Vim and Word, then what macOS and Windows leave.
var names = regexp.MustCompile(`^(\.#.*|#.*#|\.~lock.*|\..*\.sw.|.*~|~\$.*|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$`)

// Is reports whether a file's name, without its folder, marks it as litter.
func Is(name string) bool { return names.MatchString(name) }
