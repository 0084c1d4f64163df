import { apply, LIMIT } from "./arithmetic.js";
import { ALGEBRA } from "./signs.js";

/** @import { Op } from "./signs.js" */
/** @import { Value } from "./arithmetic.js" */

/**
 * The values from low to high. With fractions it is rounded outwards: it only says where to look.
 * @typedef {{low: number, high: number}} Window
 */
/**
 * A step seen from its result: one operand is known, and the other is still to be made.
 * @typedef {{op: Op, knownFirst: boolean}} Move
 */

/** More than the relative error of a few roundings. */
export const TOLERANCE = 1e-15;
export const EVERYTHING = { low: 1 / LIMIT, high: LIMIT - 1 };
export const NOTHING = { low: LIMIT, high: 0 };

/**
 * Multiplying comes first, since it leaves the smallest number to be made.
 * @type {Move[]}
 */
export const MOVES = [
  { op: "*", knownFirst: false },
  { op: "+", knownFirst: false },
  { op: "-", knownFirst: false },
  { op: "-", knownFirst: true },
  { op: "/", knownFirst: false },
  { op: "/", knownFirst: true },
];

/** @param {Window} window */
export const isEmpty = ({ low, high }) => low > high;

/**
 * @param {Window} a
 * @param {Window} b
 */
export const meet = (a, b) => a.low <= b.high && b.low <= a.high;

/**
 * The part of a range that a step may leave.
 * @param {number} from
 * @param {number} to
 * @param {boolean} fractions
 * @returns {Window}
 */
export function legal(from, to, fractions) {
  const low = Math.max(from, EVERYTHING.low);
  const high = Math.min(to, EVERYTHING.high);
  return fractions
    ? { low: low * (1 - TOLERANCE), high: high * (1 + TOLERANCE) }
    : { low: Math.ceil(low), high: Math.floor(high) };
}

/**
 * The window that the other operand must be in, for the result to be in a given one.
 * @param {Move} move
 * @param {Window} window
 * @param {Value} known
 * @param {boolean} fractions
 */
export const otherWindow = ({ op, knownFirst }, window, known, fractions) =>
  operandWindow(op, knownFirst, window, +known, +known, fractions);

/**
 * The window that the known operand must be in, for the result to be in one window and the other operand in another.
 * @param {Move} move
 * @param {Window} window
 * @param {Window} others
 * @param {boolean} fractions
 */
export const knownWindow = ({ op, knownFirst }, window, { low, high }, fractions) =>
  operandWindow(op, !knownFirst, window, low, high, fractions);

/**
 * Where one operand must be, given the bounds of the other.
 * @param {Op} op
 * @param {boolean} isGivenFirst
 * @param {Window} result
 * @param {number} from
 * @param {number} to
 * @param {boolean} fractions
 */
function operandWindow(op, isGivenFirst, { low, high }, from, to, fractions) {
  const least = fractions ? from * (1 - TOLERANCE) : from;
  const most = fractions ? to * (1 + TOLERANCE) : to;
  // The six moves are written out, because calling through SIGNS slows down a search of many tiles.
  switch (op) {
    case "+":
      return legal(low - most, high - least, fractions);
    case "-":
      return isGivenFirst ? legal(least - high, most - low, fractions) : legal(low + least, high + most, fractions);
    case "*":
      return legal(low / most, high / least, fractions);
    case "/":
      return isGivenFirst ? legal(least / high, most / low, fractions) : legal(low * least, high * most, fractions);
  }
}

/**
 * The one operand that gives exactly the result, or 0.
 * @param {Move} move
 * @param {Value} result
 * @param {Value} known
 * @param {boolean} fractions
 */
export const otherOperand = ({ op, knownFirst }, result, known, fractions) =>
  knownFirst ? apply(known, op, result, fractions) : apply(result, ALGEBRA[op].inverse, known, fractions);
