package main

import (
	"math/bits"
	"strings"

	"numberchain/gen/internal/words"
)

// The largest sizes of a conundrum's answer, and of a word in its scramble.
const (
	answerSize   = 35
	scrambleSize = 35
)

// conundrums returns a scramble for each word that can be a conundrum's answer.
func (l list) conundrums() map[string]string {
	anagrams := map[string][]string{}
	for word := range l.sizes {
		letters := words.Letters(word)
		anagrams[letters] = append(anagrams[letters], word)
	}
	scrambles := map[string]string{}
	for word, size := range l.sizes {
		if len(word) != 9 || size > answerSize || l.neverShow[word] || l.isPlural(word) ||
			len(anagrams[words.Letters(word)]) > 1 {
			continue
		}
		if scramble := l.scramble(word, anagrams); scramble != "" {
			scrambles[word] = scramble
		}
	}
	return scrambles
}

// isPlural also catches verbs in -s, which make equally dull answers.
func (l list) isPlural(word string) bool {
	if !strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ss") {
		return false
	}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"es", "is"}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && l.sizes[stem+ending[1]] != 0 {
			return true
		}
	}
	return false
}

// scramble returns the commonest four- and five-letter words that hide answer, joined, or "".
func (l list) scramble(answer string, anagrams map[string][]string) string {
	best, lowest := "", 0
	for chosen := range uint(1) << len(answer) {
		if bits.OnesCount(chosen) != 4 {
			continue
		}
		var parts [2]string
		for i, letter := range words.Letters(answer) {
			parts[chosen>>i&1] += string(letter)
		}
		for _, four := range anagrams[parts[1]] {
			for _, five := range anagrams[parts[0]] {
				scramble := four + five
				if !l.fitsScramble(four) || !l.fitsScramble(five) || givesAway(scramble, answer) || l.offends(scramble) {
					continue
				}
				// Squaring prefers two middling words to a common one and an obscure one.
				cost := l.sizes[four]*l.sizes[four] + l.sizes[five]*l.sizes[five]
				if best == "" || cost < lowest || cost == lowest && scramble < best {
					best, lowest = scramble, cost
				}
			}
		}
	}
	return best
}

func (l list) fitsScramble(word string) bool {
	return l.sizes[word] <= scrambleSize && !l.neverShow[word]
}

// givesAway reports whether five letters in a row of answer are still in a row in scramble.
func givesAway(scramble, answer string) bool {
	for i := range len(answer) - 4 {
		if strings.Contains(scramble, answer[i:i+5]) {
			return true
		}
	}
	return false
}

// offends reports whether a never-show word can be read in scramble, which is shown without a gap.
func (l list) offends(scramble string) bool {
	for start := range scramble {
		for end := start + 4; end <= len(scramble); end++ {
			if l.neverShow[scramble[start:end]] {
				return true
			}
		}
	}
	return false
}
