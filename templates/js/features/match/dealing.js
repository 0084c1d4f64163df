// Drawing a round's letters, tiles or conundrum.

import { LARGE_TILES, randomTarget, SMALL_TILES } from "../../core/deal.js";
import { currentRound, LETTER_COUNT, TILE_COUNT, withRound } from "./state.js";

/** @import { Below } from "../../solver/random.js" */
/** @import { Kind } from "../../core/match-formats.js" */
/** @import { Deal, Match } from "./state.js" */

/** @typedef {"vowel" | "consonant" | "large" | "small"} Stack */

/**
 * The stacks as fans of the show have counted them.
 * @param {Record<string, number>} counts
 */
const stackOf = (counts) => Object.entries(counts).flatMap(([letter, count]) => [...letter.repeat(count)]);
const VOWELS = stackOf({ a: 15, e: 21, i: 13, o: 13, u: 5 });
// biome-ignore format: a table
const CONSONANTS = stackOf({
  b: 2, c: 3, d: 6, f: 2, g: 3, h: 2, j: 1, k: 1, l: 5, m: 4, n: 8, p: 4, q: 1, r: 9, s: 9, t: 9, v: 1, w: 1, x: 1, y: 1, z: 1,
});
const FEWEST_VOWELS = 3;
const FEWEST_CONSONANTS = 4;

/** @param {string} letters */
export const countVowels = (letters) => [...letters].filter((letter) => VOWELS.includes(letter)).length;

/**
 * @template T
 * @param {T[]} stack
 * @param {T[]} taken
 */
const remainingIn = (stack, taken) =>
  taken.reduce((left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left), stack);

/**
 * A round's two stacks, and whether each may still be drawn from.
 * @param {Deal & {kind: Kind}} round
 * @returns {[Stack, boolean][]}
 */
export function stacksFor({ kind, letters, tiles }) {
  const vowels = countVowels(letters);
  return kind === "letters"
    ? [
        ["vowel", vowels < LETTER_COUNT - FEWEST_CONSONANTS],
        ["consonant", letters.length - vowels < LETTER_COUNT - FEWEST_VOWELS],
      ]
    : [
        ["large", remainingIn(LARGE_TILES, tiles).length > 0],
        ["small", true],
      ];
}

/**
 * Draws one letter or tile, and after the last tile the target.
 * @param {Deal & {kind: Kind}} round
 * @param {Stack} stack
 * @param {Below} below
 * @returns {Partial<Deal>}
 */
export function drawFrom(round, stack, below) {
  if (!stacksFor(round).some(([name, isOpen]) => name === stack && isOpen)) return {};
  if (round.kind === "letters") {
    const left = remainingIn(stack === "vowel" ? VOWELS : CONSONANTS, [...round.letters]);
    return { letters: round.letters + left[below(left.length)] };
  }
  const left = remainingIn(stack === "large" ? LARGE_TILES : SMALL_TILES, round.tiles);
  const tiles = [...round.tiles, left[below(left.length)]];
  return { tiles, target: tiles.length === TILE_COUNT ? randomTarget(below) : 0 };
}

/**
 * @param {Match} match
 * @param {Stack} stack
 * @param {Below} below
 */
export const withDraw = (match, stack, below) => withRound(match, drawFrom(currentRound(match), stack, below));

/**
 * Picks a conundrum that has not been seen. Once all have been, the list of seen ones starts again.
 * @param {{scramble: string, answer: string}[]} conundrums
 * @param {string[]} seen their answers
 * @param {Below} below
 */
export function pickConundrum(conundrums, seen, below) {
  const known = new Set(seen);
  const fresh = conundrums.filter(({ answer }) => !known.has(answer));
  const pool = fresh.length ? fresh : conundrums;
  const { scramble, answer } = pool[below(pool.length)];
  return { letters: scramble, answer, seen: fresh.length ? [...seen, answer] : [answer] };
}
