// Make writes content/words/list.txt and packed.txt from SCOWL and the project's
// three short lists. Run it from the top of the repository:
//
//	go run ./gen/internal/words/make
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"numberchain/gen/internal/source"
	"numberchain/gen/internal/words"
)

// spellings are SCOWL's British and American lists. Names and abbreviations are in others.
var spellings = []string{
	"english", "british", "british_z", "british_variant_1", "british_variant_2",
	"american", "variant_1", "variant_2",
}

type list struct {
	sizes     map[string]int
	neverShow map[string]bool
}

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "the `folder` of SCOWL's lists")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*scowl); err != nil {
		log.Fatal(err)
	}
}

func run(scowl string) error {
	l := list{sizes: map[string]int{}, neverShow: map[string]bool{}}
	if err := l.readSCOWL(scowl); err != nil {
		return err
	}
	if err := l.amend(); err != nil {
		return err
	}
	scrambles := l.conundrums()

	var out bytes.Buffer
	for _, word := range slices.Sorted(maps.Keys(l.sizes)) {
		note := scrambles[word]
		if l.neverShow[word] {
			note = words.NeverShow
		}
		fmt.Fprintln(&out, strings.TrimSpace(fmt.Sprintf("%s %d %s", word, l.sizes[word], note)))
	}
	log.Printf("%d words, %d never shown, %d conundrums", len(l.sizes), len(l.neverShow), len(scrambles))
	if err := os.WriteFile(words.ListFile, out.Bytes(), 0o644); err != nil {
		return err
	}
	packed, err := words.Encode(os.DirFS("."))
	if err != nil {
		return err
	}
	return os.WriteFile(words.PackedFile, packed, 0o644)
}

// readSCOWL keeps each playable word with its lowest size.
func (l list) readSCOWL(folder string) error {
	for _, name := range words.Sizes {
		size, _ := strconv.Atoi(name)
		for _, spelling := range spellings {
			text, err := os.ReadFile(filepath.Join(folder, spelling+"-words."+name))
			// Only the main list is sure to have words of every size.
			if err != nil && (spelling == "english" || !errors.Is(err, fs.ErrNotExist)) {
				return err
			}
			// Capitals mark names, so they are left for Playable to refuse.
			for word := range strings.FieldsSeq(foldAccents(string(text))) {
				if words.Playable([]byte(word)) && l.sizes[word] == 0 {
					l.sizes[word] = size
				}
			}
		}
	}
	return nil
}

func foldAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

// amend applies the three short lists. A line that would change nothing is a slip.
func (l list) amend() error {
	return errors.Join(
		eachLine("add.txt", "is not a new word and its size", func(line string) bool {
			word, size, _ := strings.Cut(line, " ")
			isNew := l.sizes[word] == 0
			l.sizes[word], _ = strconv.Atoi(size)
			return isNew && words.Playable([]byte(word)) && slices.Contains(words.Sizes, size)
		}),
		eachLine("remove.txt", "is not in the list", func(word string) bool {
			defer delete(l.sizes, word)
			return l.sizes[word] != 0
		}),
		eachLine("never-show.txt", "is not in the list", func(word string) bool {
			l.neverShow[word] = true
			return l.sizes[word] != 0
		}),
	)
}

// eachLine hands take each line of a short list but its comments, until one is refused.
func eachLine(name, refusal string, take func(line string) bool) error {
	name = "content/words/" + name
	text, err := source.ReadText(os.DirFS("."), name)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(string(text), "\n") {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !take(line) {
			return source.Errorf(name, i+1, "%q %s", line, refusal)
		}
	}
	return nil
}
