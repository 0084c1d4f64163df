// The two rules that require something of an expression. solver/required.go is the same in Go.
//
// Required tiles narrow the groups that are searched. Required signs do not change the search, which knows only values.
// They decide whether a value that it has found has an expression that counts: each last step divides the signs between
// its two sides, and each side is asked for a way that uses its own.

import { tilesIn } from "./expression.js";
import { OPS } from "./signs.js";

/** @import { Expression } from "./expression.js" */
/** @import { Problem } from "./solve.js" */
/** @import { Move } from "./window.js" */

/** @typedef {number} SignSet a bit for each sign */
/** @typedef {{move: Move, knownSigns: SignSet, otherSigns: SignSet}} SignedMove a move, with the required signs that each operand uses */

/**
 * @param {string} ops
 * @returns {SignSet}
 */
export const signSetOf = (ops) => OPS.reduce((set, op, i) => (ops.includes(op) ? set | (1 << i) : set), 0);

/**
 * @param {SignSet} signs
 * @returns {number}
 */
const countOf = (signs) => signs && (signs & 1) + countOf(signs >> 1);

/**
 * Whether an expression of some size has a step for each sign.
 * @param {SignSet} signs
 * @param {number} size
 */
export const fits = (signs, size) => countOf(signs) < size;

/**
 * Whether a step that changes nothing, such as × 1, can be skipped. It can unless the rules demand a number of steps, a
 * tile or a sign.
 * @param {Problem} problem
 */
export const skipsIdle = ({ fewest, mustUse }) => fewest === 1 && !mustUse?.length;

/**
 * The first required tile that some tiles lack, or hold too few of.
 * @param {number[]} required
 * @param {number[]} tiles
 */
export function firstMissing(required, tiles) {
  const copies = (/** @type {number[]} */ list, /** @type {number} */ tile) => list.filter((t) => t === tile).length;
  return required.find((tile) => copies(required, tile) > copies(tiles, tile));
}

/**
 * @param {Expression} expression
 * @returns {string}
 */
const signsIn = ({ step }) => (step ? signsIn(step.left) + step.op + signsIn(step.right) : "");

/**
 * Whether an expression has the required tiles and signs.
 * @param {Problem} problem
 * @param {Expression} expression
 */
export const meetsRequirements = ({ mustUse = [], mustSign = "" }, expression) =>
  !firstMissing(mustUse, tilesIn(expression)) && [...mustSign].every((op) => signsIn(expression).includes(op));

/**
 * For each set of required signs, every last step of an expression that uses those and no other. No expression comes
 * under two of them. Those that ask least of the known operand come first.
 * @param {Move[]} moves
 * @param {SignSet} required
 */
export function signedMovesOf(moves, required) {
  const sets = Array.from({ length: required + 1 }, (_, set) => set).filter((set) => !(set & ~required));
  /** @type {SignedMove[][]} */
  const signed = Array.from({ length: required + 1 }, () => []);
  for (const move of moves) {
    const own = signSetOf(move.op) & required;
    for (const knownSigns of sets) {
      for (const otherSigns of sets) signed[knownSigns | otherSigns | own].push({ move, knownSigns, otherSigns });
    }
  }
  return signed.map((list) => list.sort((a, b) => countOf(a.knownSigns) - countOf(b.knownSigns)));
}
