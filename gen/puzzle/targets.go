package puzzle

import "numberchain/internal/search"

// targetSets numbers the sets of targets that qualify for a rack, so that one
// can be drawn evenly without listing the millions there are.
//
// Element [i][v] counts the ways to choose target i and those after it, with
// target i at v or above. No value is a candidate for two targets, so a count
// is at most (899 ÷ 4)⁴, which fits in 32 bits.
type targetSets [targetCount][highestTarget + targetGap + 2]uint32

// count fills in s, from the last target back to the first.
func (s *targetSets) count(candidates [targetCount]search.Set) {
	for i := targetCount - 1; i >= 0; i-- {
		for v := range candidates[i].All() {
			s[i][v] = 1
			if i+1 < targetCount {
				s[i][v] = s[i+1][v+targetGap+1]
			}
		}
		var atOrAbove uint32
		for v := highestTarget; v >= lowestTarget; v-- {
			atOrAbove += s[i][v]
			s[i][v] = atOrAbove
		}
	}
}

func (s *targetSets) total() uint32 { return s[0][lowestTarget] }

// at returns the set at an index below the total, with the sets in order of
// their first target, then their second, and so on.
func (s *targetSets) at(index uint32) (targets [targetCount]int) {
	lowest := lowestTarget
	for i := range targets {
		passed := func(v int) uint32 { return s[i][lowest] - s[i][v] } // sets with target i below v
		v := lowest
		for passed(v+1) <= index {
			v++
		}
		targets[i] = v
		index -= passed(v)
		lowest = v + targetGap + 1
	}
	return targets
}
