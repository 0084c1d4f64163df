package puzzle

import "math/bits"

// sfc32 is Chris Doty-Humphrey's Small Fast Counting generator. It needs only
// 32-bit operations, so JavaScript can give exactly the same numbers.
type sfc32 struct{ a, b, c, counter uint32 }

// unseeded is where every seed starts: the first 96 bits of the fraction of π.
var unseeded = sfc32{0x243f6a88, 0x85a308d3, 0x13198a2e, 1}

// settlingRounds spread the last byte absorbed over the whole state.
const settlingRounds = 16

func (r *sfc32) next() uint32 {
	out := r.a + r.b + r.counter
	r.a = r.b ^ r.b>>9
	r.b = r.c + r.c<<3
	r.c = bits.RotateLeft32(r.c, 21) + out
	r.counter++
	return out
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
	for range settlingRounds {
		day.next()
	}
	return &day
}

// below returns one of 0 to n − 1, each equally likely.
func (r *sfc32) below(n uint32) uint32 {
	// Without its first 2³² mod n numbers, the range is a multiple of n.
	surplus := -n % n
	for {
		if x := r.next(); x >= surplus {
			return x % n
		}
	}
}
