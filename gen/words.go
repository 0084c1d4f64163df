package gen

import (
	"numberchain/gen/internal/source"
	"numberchain/gen/internal/words"
)

const wordList = "words.txt"

// addWordList publishes the match's words, with the notices that their licence asks for.
func (p *planner) addWordList() error {
	if !p.shows("match") {
		return nil
	}
	packed, err := words.Pack(p.sources)
	if err != nil {
		return err
	}
	p.addAsset(wordList, packed)
	licence, err := source.ReadText(p.sources, "content/words/LICENSE.txt")
	p.addBuiltin("match/word-list-licence.txt", licence)
	return err
}
