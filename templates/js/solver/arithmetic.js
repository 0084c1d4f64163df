// Exact numbers. A whole one is a plain number, so that the usual search pays nothing for fractions.

import { ALGEBRA } from "./signs.js";

/** @import { Op } from "./signs.js" */
/** @typedef {number | Fraction} Value `+value` is the nearest double, and `${value}` is exact */

/** Every numerator and denominator stays below this, where a double holds each whole number exactly. */
export const LIMIT = 2 ** 53;

class Fraction {
  /**
   * In lowest terms, and never whole.
   * @param {number} top
   * @param {number} bottom
   */
  constructor(top, bottom) {
    this.top = top;
    this.bottom = bottom;
  }

  valueOf() {
    return this.top / this.bottom;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}

/** @param {Value} value */
export const isWhole = (value) => typeof value === "number";

/** @param {Value} value */
export const topOf = (value) => (isWhole(value) ? value : value.top);

/** @param {Value} value */
export const bottomOf = (value) => (isWhole(value) ? 1 : value.bottom);

/**
 * @param {Value} a
 * @param {Value} b
 */
export const same = (a, b) => a === b || (!isWhole(a) && !isWhole(b) && a.top === b.top && a.bottom === b.bottom);

/**
 * As it goes into JSON: a number if whole, else text such as "24/5".
 * @param {Value} value
 */
export const plain = (value) => (isWhole(value) ? value : `${value}`);

/** @param {Value} value */
const bigTerms = (value) => [BigInt(topOf(value)), BigInt(bottomOf(value))];

/**
 * @param {Value} a
 * @param {Value} b
 */
export function compare(a, b) {
  // Rounding can make two numbers equal, but never swaps them.
  const order = +a - +b;
  if (order || same(a, b)) return order;
  const [[p, q], [r, s]] = [a, b].map(bigTerms);
  return Number(p * s - r * q);
}

/**
 * Which lies nearer to a whole number.
 * @param {Value} a
 * @param {Value} b
 * @param {number} target
 */
export function compareDistances(a, b, target) {
  if (isWhole(a) && isWhole(b)) return Math.abs(a - target) - Math.abs(b - target);
  const [[p, q], [r, s]] = [a, b].map(bigTerms);
  return Number(((p - BigInt(target) * q) * s) ** 2n - ((r - BigInt(target) * s) * q) ** 2n);
}

/**
 * @param {Value} a
 * @param {Op} op
 * @param {Value} b
 * @param {boolean} fractions
 * @returns {Value} the result, or 0 if the step is not legal
 */
export function apply(a, op, b, fractions) {
  if (!isWhole(a) || !isWhole(b)) return applyToFractions(a, op, b);
  // The signs are written out for whole numbers, because calling through SIGNS slows down listing every solution.
  switch (op) {
    case "+":
      return a + b < LIMIT ? a + b : 0;
    case "-":
      return a > b ? a - b : 0;
    case "*":
      return a * b < LIMIT ? a * b : 0;
    case "/":
      if (a % b === 0) return a / b;
      return fractions ? applyToFractions(a, op, b) : 0;
  }
}

/**
 * @param {Value} a
 * @param {Op} op
 * @param {Value} b
 * @returns {Value}
 */
function applyToFractions(a, op, b) {
  // Numbers and BigInts take the same operators. Long terms may come back under the limit once reduced.
  /** @type {any[]} */
  let terms = [topOf(a), bottomOf(a), topOf(b), bottomOf(b)];
  if ((terms[0] + terms[1]) * (terms[2] + terms[3]) >= LIMIT) terms = terms.map(BigInt);
  const [p, q, r, s] = terms;
  const algebra = ALGEBRA[op];
  const numerator = algebra.numerator(p, q, r, s);
  const denominator = algebra.denominator(q, r, s);
  if (numerator <= 0) return 0;
  const common = gcd(numerator, denominator);
  const top = Number(numerator / common);
  const bottom = Number(denominator / common);
  if (top >= LIMIT || bottom >= LIMIT) return 0;
  return bottom === 1 ? top : new Fraction(top, bottom);
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
