package words

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"numberchain/gen/internal/source"
)

const (
	// ListFile holds a line for each word: the word, its size and perhaps a note.
	ListFile = "content/words/list.txt"
	// NeverShow is the note on a word that is accepted but not shown.
	// Any other note is the scramble of a conundrum.
	NeverShow = "never-show"
)

// A word's grade is the index of its size, with these two exceptions.
const (
	neverShowGrade = 9
	conundrumGrade = 10 // added to the index
)

// Sizes are SCOWL's grades of word, commonest first.
var Sizes = []string{"10", "20", "35", "40", "50", "55", "60", "70", "80"}

// Playable reports whether word is four to nine letters from a to z.
func Playable(word []byte) bool {
	return len(word) >= 4 && len(word) <= 9 && within(word, 'a', 'z')
}

// Encode returns the ListFile of fsys in the form that
// templates/js/rules/dictionary.js reads.
func Encode(fsys fs.FS) ([]byte, error) {
	file, err := fsys.Open(ListFile)
	if err != nil {
		return nil, source.Unreadable(ListFile, err)
	}
	defer file.Close()

	p := &packer{coder: coder{span: maxSpan}}
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		p.count++
		if err := p.add(lines.Bytes()); err != nil {
			return nil, source.Errorf(ListFile, p.count, "%v", err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, source.Errorf(ListFile, p.count+1, "%v", err)
	}
	if p.conundrums == 0 {
		return nil, source.Errorf(ListFile, 0, "no word has a scramble, so the match has no conundrum")
	}
	return fmt.Appendf(nil, "%s\n%d\n%s\n", header, p.count, p.finish()), nil
}

// A packer writes each word as a change to the one before it. Gzip alone would
// leave the list a quarter over its budget, so the changes go through a coder.
type packer struct {
	coder
	previous          []byte
	grade             byte
	count, conundrums int

	// A tally for each context, as docs/words.md lists them.
	keeps           [10][symbols][symbols]tally
	firsts, letters [symbols][symbols][symbols]tally
	grades          [symbols][10][symbols]tally
	places          [10]tally
}

func (p *packer) add(line []byte) error {
	word, rest, _ := bytes.Cut(line, []byte(" "))
	size, note, _ := bytes.Cut(rest, []byte(" "))
	rank := slices.Index(Sizes, string(size))
	switch {
	case !Playable(word):
		return fmt.Errorf("%q is not four to nine letters from a to z", word)
	case bytes.Compare(word, p.previous) <= 0:
		return fmt.Errorf("%q is repeated or out of order: it follows %q", word, p.previous)
	case rank < 0:
		return fmt.Errorf("the size of %q must be one of %v", word, Sizes)
	}

	grade := byte(rank)
	switch {
	case string(note) == NeverShow:
		grade, note = neverShowGrade, nil
	case len(note) == 0:
	case len(word) == 9 && Letters(string(note)) == Letters(string(word)):
		grade += conundrumGrade
		p.conundrums++
	default:
		return errors.New("after the size comes " + NeverShow + ", the scramble of a nine-letter word, or nothing")
	}

	kept := p.putWord(word)
	p.put(&p.grades[p.grade][len(p.previous)-kept][symbolAt(word, len(word)-1)], grade)
	p.putScramble(note, word)
	p.previous, p.grade = append(p.previous[:0], word...), grade
	return nil
}

// putWord writes how many letters of the previous word to keep, which it returns, then the rest.
func (p *packer) putWord(word []byte) int {
	kept, length := 0, len(p.previous)
	for kept < length && word[kept] == p.previous[kept] {
		kept++
	}
	p.put(&p.keeps[length][symbolAt(p.previous, length-2)][symbolAt(p.previous, length-1)], byte(kept))
	for i := kept; i <= len(word) && i < 9; i++ {
		model, hint := &p.letters, byte(i)
		if i == kept {
			model, hint = &p.firsts, symbolAt(p.previous, i)
		}
		p.put(&model[hint][symbolAt(word, i-2)][symbolAt(word, i-1)], symbolAt(word, i))
	}
	return kept
}

// putScramble writes each letter as its place among those of answer that are left.
func (p *packer) putScramble(scramble, answer []byte) {
	if len(scramble) == 0 {
		return
	}
	left := slices.Clone(answer)
	for _, letter := range scramble {
		place := bytes.IndexByte(left, letter)
		p.put(&p.places[len(left)], byte(place))
		left = slices.Delete(left, place, place+1)
	}
}

// symbolAt is 1 to 26 for a letter, and 0 outside the word.
func symbolAt(word []byte, i int) byte {
	if i < 0 || i >= len(word) {
		return 0
	}
	return word[i] - 'a' + 1
}

// Letters returns the letters of word in order, which its anagrams share.
func Letters(word string) string {
	letters := []byte(word)
	slices.Sort(letters)
	return string(letters)
}
