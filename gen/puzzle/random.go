package puzzle

import "math/bits"

// sfc32 is Chris Doty-Humphrey's Small Fast Counting generator. It needs only
// 32-bit operations, so JavaScript can give exactly the same numbers.
type sfc32 struct{ a, b, c, counter uint32 }

// unseeded is where every seed starts: the first 96 bits of the fraction of π.
var unseeded = sfc32{0x243f6a88, 0x85a308d3, 0x13198a2e, 1}

// mixingRounds spread the last byte absorbed over the whole state.
const mixingRounds = 16

func (r *sfc32) next() uint32 {
	out := r.a + r.b + r.counter
	r.a = r.b ^ r.b>>9
	r.b = r.c + r.c<<3
	r.c = bits.RotateLeft32(r.c, 21) + out
	r.counter++
	return out
}

// seededWith returns a generator that has absorbed a seed.
func seededWith(seed string) *sfc32 {
	seeded := unseeded
	// A byte that is not UTF-8 reaches a browser as U+FFFD, so it counts as that here too.
	seeded.absorb(string([]rune(seed)))
	return &seeded
}

// absorb mixes the bytes of text into the state.
func (r *sfc32) absorb(text string) {
	for i := range len(text) {
		r.c ^= uint32(text[i])
		r.next()
	}
}

// forDate returns the generator for one day, given one that has absorbed the seed.
func (r *sfc32) forDate(date Date) *sfc32 {
	day := *r
	day.absorb(date.String())
	for range mixingRounds {
		day.next()
	}
	return &day
}

// below returns one of 0 to n − 1, each equally likely.
func (r *sfc32) below(n uint64) uint64 {
	// Without its first 2³² mod n numbers, the range is a multiple of n.
	surplus := 1 << 32 % n
	wide := n > 1<<32
	if wide {
		surplus = -n % n // 2⁶⁴ mod n
	}
	for {
		x := uint64(r.next())
		if wide {
			x = x<<32 | uint64(r.next())
		}
		if x >= surplus {
			return x % n
		}
	}
}
