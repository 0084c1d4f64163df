package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const header = "number-chain words 2"

// A word's grade is one character: '0' plus the index of its size, with these two exceptions.
const (
	neverShowGrade      = '9'
	firstConundrumGrade = 'A' // in place of '0'
)

// encode writes a sorted list in the form that templates/js/features/match/dictionary.js reads.
// The words, grades and scrambles each have a line, because gzip does better when similar data is together.
// This holds flow, flower, flown, under and wonderful, which is a conundrum:
//
//	number-chain words 2
//	0flow0er2n5under5wonderful
//	0110A
//	flowunder
//
// A word is the number of letters to drop from the end of the one before, and then those to add.
// So a letter may be any character up to U+FFFF but a digit or white space.
func encode(list []entry, scrambles map[string]string) []byte {
	words, grades := make([]byte, 0, 4*len(list)), make([]byte, 0, len(list))
	var scrambled []string
	previous := ""
	for _, e := range list {
		shared := sharedPrefix(previous, e.word)
		words = strconv.AppendInt(words, int64(utf8.RuneCountInString(previous[shared:])), 10)
		words = append(words, e.word[shared:]...)
		previous = e.word

		sizeIndex := byte(slices.Index(Sizes, int(e.size)))
		switch {
		case e.neverShow:
			grades = append(grades, neverShowGrade)
		case mayBeAnswer(e) && scrambles[e.word] != "":
			grades = append(grades, firstConundrumGrade+sizeIndex)
			scrambled = append(scrambled, scrambles[e.word])
		default:
			grades = append(grades, '0'+sizeIndex)
		}
	}
	return slices.Concat([]byte(header+"\n"), words, []byte("\n"), grades, []byte("\n"+strings.Join(scrambled, " ")+"\n"))
}

// sharedPrefix counts the bytes in the whole letters with which both words begin.
func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n < len(b) && !utf8.RuneStart(b[n]) {
		n--
	}
	return n
}
