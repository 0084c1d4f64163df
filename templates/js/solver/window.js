import { apply, LIMIT } from "./arithmetic.js";

/** @import { Op } from "../rules/step.js" */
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
export const SLACK = 1e-15;
export const EVERYTHING = { low: 1 / LIMIT, high: LIMIT - 1 };
export const NOTHING = { low: LIMIT, high: 0 };

/** A product comes first, since it leaves the least to be made. @type {Move[]} */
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

/** @param {Window} a @param {Window} b */
export const meet = (a, b) => a.low <= b.high && b.low <= a.high;

/** The part of a range that a step may leave. @param {number} from @param {number} to @param {boolean} fractions @returns {Window} */
export function legal(from, to, fractions) {
  const low = Math.max(from, EVERYTHING.low);
  const high = Math.min(to, EVERYTHING.high);
  return fractions
    ? { low: low * (1 - SLACK), high: high * (1 + SLACK) }
    : { low: Math.ceil(low), high: Math.floor(high) };
}

/** Where the other operand lies, if the result lies in a window. @param {Move} move @param {Window} window @param {Value} known @param {boolean} fractions */
export function otherWindow({ op, knownFirst }, { low, high }, known, fractions) {
  const least = fractions ? +known * (1 - SLACK) : +known;
  const most = fractions ? +known * (1 + SLACK) : +known;
  if (op === "+") return legal(low - most, high - least, fractions);
  if (op === "*") return legal(low / most, high / least, fractions);
  if (op === "-")
    return knownFirst ? legal(least - high, most - low, fractions) : legal(low + least, high + most, fractions);
  return knownFirst ? legal(least / high, most / low, fractions) : legal(low * least, high * most, fractions);
}

/** @type {Record<Op, Op>} */
const OPPOSITES = { "+": "-", "-": "+", "*": "/", "/": "*" };

/** The one operand that gives exactly the result, or 0. @param {Move} move @param {Value} result @param {Value} known @param {boolean} fractions */
export const otherOperand = ({ op, knownFirst }, result, known, fractions) =>
  knownFirst ? apply(known, op, result, fractions) : apply(result, OPPOSITES[op], known, fractions);
