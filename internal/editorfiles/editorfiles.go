// Package editorfiles recognises the temporary files that editors and file managers leave in a folder.
package editorfiles

import "regexp"

// The locks, swap files and backups of Emacs, LibreOffice, Vim and Office, the files that
// Office and LibreOffice write while they save, then what macOS and Windows leave.
var names = regexp.MustCompile(`^(\.#.*|#.*#|\.~lock.*|\..*\.sw.|.*~|~\$.*|([0-9A-F]{1,8}|lu\w+)\.tmp|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$`)

// Match reports whether a file's name, without its folder, is such a file's.
func Match(name string) bool { return names.MatchString(name) }
