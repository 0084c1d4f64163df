// Drawing a round's letters, tiles or conundrum.

import { LARGE_TILES, randomTarget, SMALL_TILES } from "../stacks.js";
import { currentRound, LETTER_COUNT, TILE_COUNT, withRound } from "./match.js";

/** @import { Below } from "../stacks.js" */
/** @import { Match, Round } from "./match.js" */

/** @typedef {"Vowel" | "Consonant" | "Large" | "Small"} Stack */

/** The stacks as fans of the show have counted them. @param {Record<string, number>} counts */
const stackOf = (counts) => Object.entries(counts).flatMap(([letter, count]) => [...letter.repeat(count)]);
const VOWELS = stackOf({ a: 15, e: 21, i: 13, o: 13, u: 5 });
// biome-ignore format: a table
const CONSONANTS = stackOf({
  b: 2, c: 3, d: 6, f: 2, g: 3, h: 2, j: 1, k: 1, l: 5, m: 4, n: 8, p: 4, q: 1, r: 9, s: 9, t: 9, v: 1, w: 1, x: 1, y: 1, z: 1,
});
const FEWEST_VOWELS = 3;
const FEWEST_CONSONANTS = 4;

/** @template T @param {T[]} stack @param {T[]} taken */
const leftIn = (stack, taken) =>
  taken.reduce((left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left), stack);

/** A round's two stacks, and whether each may still be drawn from. @param {Round} round @returns {[Stack, boolean][]} */
export function stacksFor({ kind, letters, tiles }) {
  const vowels = [...letters].filter((letter) => VOWELS.includes(letter)).length;
  return kind === "letters"
    ? [
        ["Vowel", vowels < LETTER_COUNT - FEWEST_CONSONANTS],
        ["Consonant", letters.length - vowels < LETTER_COUNT - FEWEST_VOWELS],
      ]
    : [
        ["Large", leftIn(LARGE_TILES, tiles).length > 0],
        ["Small", true],
      ];
}

/** Draws one letter or tile, and after the last tile the target. @param {Match} match @param {Stack} stack @param {Below} below */
export function withDraw(match, stack, below) {
  const round = currentRound(match);
  if (!stacksFor(round).some(([name, isOpen]) => name === stack && isOpen)) return match;
  if (round.kind === "letters") {
    const left = leftIn(stack === "Vowel" ? VOWELS : CONSONANTS, [...round.letters]);
    return withRound(match, { letters: round.letters + left[below(left.length)] });
  }
  const left = leftIn(stack === "Large" ? LARGE_TILES : SMALL_TILES, round.tiles);
  const tiles = [...round.tiles, left[below(left.length)]];
  return withRound(match, { tiles, target: tiles.length === TILE_COUNT ? randomTarget(below) : 0 });
}

/**
 * Picks a conundrum that has not been seen. Once all have, the slate is wiped.
 * @param {{scramble: string, answer: string}[]} conundrums @param {string[]} seen their answers @param {Below} below
 */
export function pickConundrum(conundrums, seen, below) {
  const known = new Set(seen);
  const fresh = conundrums.filter(({ answer }) => !known.has(answer));
  const pool = fresh.length ? fresh : conundrums;
  const { scramble, answer } = pool[below(pool.length)];
  return { letters: scramble, answer, seen: fresh.length ? [...seen, answer] : [answer] };
}
