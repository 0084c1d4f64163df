// Exact arithmetic on numbers of any size, which Go has in math/big.

import { LIMIT } from "./arithmetic.js";
import { ALGEBRA } from "./signs.js";

/** @import { Op } from "./signs.js" */

/** @typedef {string} Exact a number of any size in lowest terms, such as "24", "-1" or "8/3", so equal ones are === */

/** What a division by zero makes, and so does any step that uses it. It equals no number. */
export const NO_VALUE = "0/0";

/**
 * @param {Exact} number
 * @returns {any[]} its numerator and denominator, as BigInts, which take the same operators as numbers
 */
const termsOf = (number) => [...number.split("/"), "1"].slice(0, 2).map(BigInt);

/** @param {Exact} number */
export const isPositive = (number) => termsOf(number)[0] > 0;

/** @param {Exact} number */
export const isBelowLimit = (number) => termsOf(number).every((term) => term < LIMIT);

/**
 * @param {Exact} left
 * @param {Op} op
 * @param {Exact} right
 * @returns {Exact}
 */
export function calculate(left, op, right) {
  const [p, q, r, s] = [left, right].flatMap(termsOf);
  const top = BigInt(ALGEBRA[op].numerator(p, q, r, s));
  const bottom = BigInt(ALGEBRA[op].denominator(q, r, s));
  if (!bottom) return NO_VALUE;
  let [common, rest] = [top, bottom];
  while (rest) [common, rest] = [rest, common % rest];
  if (bottom / common < 0) common = -common;
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}
