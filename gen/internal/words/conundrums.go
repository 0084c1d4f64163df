package words

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
)

const (
	// maxConundrumSize is the largest SCOWL size (see Sizes) of a conundrum's answer, and of a word in its scramble.
	maxConundrumSize = 35
	// A scramble is a word of firstLength letters, and then a word of the other five.
	firstLength = 4
)

// A letterSet is the product of a prime for each letter of a word, so two words have
// the same set only if they are anagrams. Nine letters fit, as 101⁹ is below 2⁶⁴.
type letterSet uint64

const noLetters letterSet = 1

var primes = [26]letterSet{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101}

func (s letterSet) with(letter byte) letterSet       { return s * primes[letter-'a'] }
func (s letterSet) without(part letterSet) letterSet { return s / part }

func lettersOf(word string) letterSet {
	set := noLetters
	for i := range len(word) {
		set = set.with(word[i])
	}
	return set
}

func mayBeAnswer(e entry) bool {
	return len(e.word) == longestWord && e.size <= maxConundrumSize && !e.neverShow
}

// findScrambles returns a scramble for each word of a sorted list that can be a conundrum's answer.
func findScrambles(list []entry, isBlocked func(word string) bool) map[string]string {
	s := scrambler{firsts: map[letterSet][]entry{}, seconds: map[letterSet][]entry{}, isBlocked: isBlocked}
	answers := map[letterSet]string{}
	for _, e := range list {
		if e.size > maxConundrumSize || e.neverShow {
			continue
		}
		switch letters := lettersOf(e.word); len(e.word) {
		case firstLength:
			s.firsts[letters] = append(s.firsts[letters], e)
		case longestWord - firstLength:
			s.seconds[letters] = append(s.seconds[letters], e)
		case longestWord:
			if !isPlural(e.word, list) {
				answers[letters] = e.word
			}
		}
	}
	// An anagram, however rare, would be a second right answer.
	for _, e := range list {
		if len(e.word) == longestWord {
			if letters := lettersOf(e.word); answers[letters] != e.word {
				delete(answers, letters)
			}
		}
	}
	return s.scrambleAll(slices.Collect(maps.Values(answers)))
}

// isPlural also catches verbs in -s, which make equally dull answers.
func isPlural(word string, list []entry) bool {
	if !strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ss") {
		return false
	}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"es", "is"}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			if _, found := search(list, stem+ending[1]); found {
				return true
			}
		}
	}
	return false
}

// A scrambler holds the words that may come first and second in a scramble, by their letters.
type scrambler struct {
	firsts, seconds map[letterSet][]entry
	isBlocked       func(word string) bool
}

// scrambleAll shares the answers between the processors, since this is the slowest part of packing.
func (s scrambler) scrambleAll(answers []string) map[string]string {
	found := make([]string, len(answers))
	var workers sync.WaitGroup
	count := runtime.GOMAXPROCS(0)
	for worker := range count {
		workers.Go(func() {
			for i := worker; i < len(answers); i += count {
				found[i] = s.scramble(answers[i])
			}
		})
	}
	workers.Wait()

	scrambles := make(map[string]string, len(answers))
	for i, scramble := range found {
		if scramble != "" {
			scrambles[answers[i]] = scramble
		}
	}
	return scrambles
}

// scramble returns the commonest two words that use the answer's letters, joined, or "" if there are none.
func (s scrambler) scramble(answer string) string {
	type pair struct {
		first, second string
		cost          int
	}
	pairs := make([]pair, 0, 64)
	letters := []byte(answer)
	slices.Sort(letters)
	all := lettersOf(answer)
	eachChoice(letters, firstLength, noLetters, func(chosen letterSet) {
		firsts := s.firsts[chosen]
		if len(firsts) == 0 {
			return
		}
		for _, second := range s.seconds[all.without(chosen)] {
			for _, first := range firsts {
				// Squaring prefers two middling words to a common one and an obscure one.
				cost := int(first.size)*int(first.size) + int(second.size)*int(second.size)
				pairs = append(pairs, pair{first.word, second.word, cost})
			}
		}
	})
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(a.cost-b.cost, strings.Compare(a.first, b.first), strings.Compare(a.second, b.second))
	})
	for _, p := range pairs {
		if scramble := p.first + p.second; !givesAway(scramble, answer) && !s.containsBlockedWord(scramble) {
			return scramble
		}
	}
	return ""
}

// eachChoice calls visit once for each different way to add count of the sorted letters to chosen.
func eachChoice(letters []byte, count int, chosen letterSet, visit func(letterSet)) {
	if count == 0 {
		visit(chosen)
		return
	}
	for i, letter := range letters[:len(letters)-count+1] {
		if i == 0 || letter != letters[i-1] {
			eachChoice(letters[i+1:], count-1, chosen.with(letter), visit)
		}
	}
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

// containsBlockedWord reports whether a blocked word can be read in scramble, which is shown without a gap.
func (s scrambler) containsBlockedWord(scramble string) bool {
	for start := range scramble {
		for end := start + shortestWord; end <= len(scramble); end++ {
			if s.isBlocked(scramble[start:end]) {
				return true
			}
		}
	}
	return false
}
