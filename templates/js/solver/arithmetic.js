// Exact numbers. A whole one is a plain number, so that the usual search pays nothing for fractions.

import { ALGEBRA } from "./signs.js";

/** @import { Op } from "./signs.js" */
/** @typedef {number | Fraction} Value `+value` is the nearest double, and `${value}` is exact */

/** Every numerator and denominator stays below this, where a double holds each whole number exactly. */
export const LIMIT = 2 ** 53;

class Fraction {
  /**
   * In lowest terms, and never whole.
   * @param {number} numerator
   * @param {number} denominator
   */
  constructor(numerator, denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  valueOf() {
    return this.numerator / this.denominator;
  }

  toString() {
    return `${this.numerator}/${this.denominator}`;
  }
}

/** @param {Value} value */
export const isWhole = (value) => typeof value === "number";

/** @param {Value} value */
export const numeratorOf = (value) => (isWhole(value) ? value : value.numerator);

/** @param {Value} value */
export const denominatorOf = (value) => (isWhole(value) ? 1 : value.denominator);

/**
 * @param {Value} a
 * @param {Value} b
 */
export const same = (a, b) =>
  a === b || (!isWhole(a) && !isWhole(b) && a.numerator === b.numerator && a.denominator === b.denominator);

/**
 * As it goes into JSON: a number if whole, else text such as "24/5".
 * @param {Value} value
 */
export const toJson = (value) => (isWhole(value) ? value : `${value}`);

/** @param {Value} value */
const bigTerms = (value) => [BigInt(numeratorOf(value)), BigInt(denominatorOf(value))];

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
  let terms = [numeratorOf(a), denominatorOf(a), numeratorOf(b), denominatorOf(b)];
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
