// Package words makes the match's word list, the one file that the browser loads,
// from the built-in lists and the owner's. docs/words.md describes each file.
package words

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
	"numberchain/internal/editorfiles"
)

const (
	folder = "content/words"

	// ListFile holds the main list, which the other three files amend.
	ListFile      = folder + "/list.txt"
	addFile       = folder + "/add.txt"
	removeFile    = folder + "/remove.txt"
	neverShowFile = folder + "/never-show.txt"
)

// Sizes are SCOWL's measures of how common a word is, commonest first.
var Sizes = []int{10, 20, 35, 40, 50, 55, 60, 70, 80}

// defaultSize is for a word that is given none. It is too large for a conundrum, and too small to be marked rare.
const defaultSize = 50

// An entry is one word of a list.
type entry struct {
	word      string
	size      uint8 // 0 until a line or the default gives one
	neverShow bool
}

// Pack returns the packed word list of a site, and warnings about what it had to leave out.
// sources holds the owner's files, with those of builtin as a fallback.
func Pack(sources, builtin fs.FS) (packed []byte, warnings []error, err error) {
	var r reader
	changes := changes{added: map[string]uint8{}, removed: map[string]bool{}, neverShow: map[string]bool{}}
	builtinLists := r.readAmendments(builtin)
	changes.add(builtinLists)
	// The owner's lists come second, so that they can bring back a word that the built-in ones remove.
	changes.add(r.readAmendments(sources).without(builtinLists))

	list := r.read(sources, ListFile)
	if len(list) == 0 {
		list = r.read(builtin, ListFile)
	}
	list = changes.apply(list)
	scrambles := findScrambles(list, changes.isBlocked)
	if len(scrambles) == 0 {
		// The match cannot be played without a conundrum.
		list = changes.apply(r.read(builtin, ListFile))
		if scrambles = findScrambles(list, changes.isBlocked); len(scrambles) == 0 {
			return nil, nil, source.Errorf(folder, 0, "these lists leave no word that can be a conundrum; take some lines out of remove.txt or never-show.txt")
		}
		r.warn(source.Errorf(ListFile, 0, "is not used, since none of its words can be a conundrum; to add words, put them in add.txt"))
	}
	return encode(list, scrambles), append(r.warnings, unreadFiles(sources)...), nil
}

// amendments holds the words of add.txt, remove.txt and never-show.txt, by file.
type amendments map[string][]entry

func (r *reader) readAmendments(fsys fs.FS) amendments {
	lists := amendments{}
	for _, name := range []string{addFile, removeFile, neverShowFile} {
		lists[name] = r.read(fsys, name)
	}
	return lists
}

// without drops the lists that are the built-in ones, which sources returns where the owner has none.
func (l amendments) without(builtin amendments) amendments {
	maps.DeleteFunc(l, func(name string, list []entry) bool { return slices.Equal(list, builtin[name]) })
	return l
}

// changes combines the built-in amendments and the owner's.
type changes struct {
	added              map[string]uint8 // from a word to its size, or to 0 if none is given
	removed, neverShow map[string]bool
}

func (c changes) add(lists amendments) {
	for _, e := range lists[addFile] {
		c.added[e.word] = cmp.Or(e.size, c.added[e.word])
		delete(c.removed, e.word)
	}
	for _, e := range lists[removeFile] {
		c.removed[e.word] = true
	}
	for _, e := range lists[neverShowFile] {
		c.neverShow[e.word] = true
	}
}

// isBlocked reports whether a word must not be readable anywhere in a scramble.
func (c changes) isBlocked(word string) bool { return c.removed[word] || c.neverShow[word] }

// apply returns the changed list in alphabetical order, with each word once. It reuses the memory of list.
func (c changes) apply(list []entry) []entry {
	for word, size := range c.added {
		list = append(list, entry{word: word, size: size})
	}
	slices.SortStableFunc(list, func(a, b entry) int { return strings.Compare(a.word, b.word) })

	merged := list[:0]
	for _, e := range list {
		if len(merged) == 0 || merged[len(merged)-1].word != e.word {
			merged = append(merged, entry{word: e.word, size: defaultSize})
		}
		// Where a word is given twice, the later size counts.
		last := &merged[len(merged)-1]
		last.size = cmp.Or(e.size, last.size)
		last.neverShow = last.neverShow || e.neverShow
	}
	for word := range c.neverShow {
		if i, found := search(merged, word); found {
			merged[i].neverShow = true
		}
	}
	return slices.DeleteFunc(merged, func(e entry) bool { return c.removed[e.word] })
}

// search finds a word in a sorted list.
func search(list []entry, word string) (index int, found bool) {
	return slices.BinarySearchFunc(list, word, func(e entry, word string) int { return strings.Compare(e.word, word) })
}

// unreadFiles warns of the files in the folder that have no effect.
func unreadFiles(sources fs.FS) (warnings []error) {
	lists := []string{"add.txt", "remove.txt", "never-show.txt", "list.txt"}
	found, _ := fs.ReadDir(sources, folder) // If this fails, reading the lists has given a warning.
	for _, file := range found {
		name := file.Name()
		if slices.Contains(lists, name) || name == "LICENSE.txt" || strings.HasPrefix(name, ".") || editorfiles.Match(name) {
			continue
		}
		advice := "is not read; the lists are named add.txt, remove.txt and never-show.txt, in lower case"
		if name == "packed.txt" {
			advice = "is not read, since the build packs the words itself; delete it"
		}
		warnings = append(warnings, source.Errorf(folder+"/"+name, 0, "%s", advice))
	}
	return warnings
}
