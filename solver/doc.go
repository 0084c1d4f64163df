// Package solver solves numbers puzzles: it combines tiles by +, −, × and ÷ to
// make a target, or the closest value to it, in the fewest steps.
//
// A solution is one expression that uses each tile at most once. Every result
// on the way is above zero, below 2^53 and, unless [Options] allow fractions,
// whole. The arithmetic is exact.
//
// A search ends when its context does, or after 10 seconds if the context has
// no deadline, and keeps within 1 GiB of memory. One that is cut short is no
// error: it returns the best so far, marked as not proven. An error always
// means bad input.
package solver
