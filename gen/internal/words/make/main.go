// Make writes content/words/list.txt from SCOWL. It is needed only to take up
// another release of SCOWL. Run it from the top of the repository:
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
	"strings"

	"numberchain/gen/internal/words"
)

// spellings are SCOWL's British and American lists. Names and abbreviations are in others.
var spellings = []string{
	"english", "british", "british_z", "british_variant_1", "british_variant_2",
	"american", "variant_1", "variant_2",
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
	sizes, err := readSCOWL(scowl)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	for _, word := range slices.Sorted(maps.Keys(sizes)) {
		fmt.Fprintln(&out, word, sizes[word])
	}
	log.Printf("%d words", len(sizes))
	return os.WriteFile(words.ListFile, out.Bytes(), 0o644)
}

// readSCOWL returns each playable word with its lowest size.
func readSCOWL(folder string) (map[string]int, error) {
	sizes := map[string]int{}
	for _, size := range words.Sizes {
		for _, spelling := range spellings {
			text, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", spelling, size)))
			// Only the main list is sure to have words of every size.
			if err != nil && (spelling == "english" || !errors.Is(err, fs.ErrNotExist)) {
				return nil, err
			}
			// Capitals mark names, so they are left for Playable to refuse.
			for word := range strings.FieldsSeq(words.FoldAccents(string(text))) {
				if words.Playable(word) && sizes[word] == 0 {
					sizes[word] = size
				}
			}
		}
	}
	return sizes, nil
}
