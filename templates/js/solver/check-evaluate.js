// Works out a side of someone's working, as solver/check_evaluate.go does.

import { sideText } from "./check-read.js";
import { ALGEBRA } from "./signs.js";

/** @import { Side, Token } from "./check-read.js" */
/** @import { Op } from "./signs.js" */

/** @typedef {string} Exact a number of any size in lowest terms, such as "24", "-1" or "8/3", so equal ones are === */
/**
 * @typedef {object} StepRules decide which numbers and steps an expression may use, and throw a Fault at any other
 * @property {(number: Exact) => void} take
 * @property {(number: Exact) => boolean} hasResult
 * @property {(left: Exact, op: Op, right: Exact) => Exact} step
 */

const FRACTION_TOKENS = 3;

/** What a division by zero makes, and so does any step that uses it. It equals no number. */
const NO_VALUE = "0/0";

/**
 * @param {Token} token
 * @returns {Exact}
 */
export const numberOf = ({ text }) => `${BigInt(text)}`;

/**
 * @param {Exact} number
 * @returns {any[]} its numerator and denominator, as BigInts, which take the same operators as numbers
 */
export const termsOf = (number) => [...number.split("/"), "1"].slice(0, 2).map(BigInt);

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

/**
 * Allows everything. It evaluates the result that working claims.
 * @type {StepRules}
 */
export const ANY_ARITHMETIC = { take() {}, hasResult: () => false, step: calculate };

/**
 * The fraction that a side starts with, if it is written as the solver writes one: in lowest terms, with a slash and no
 * spaces.
 * @param {Side} side
 */
function leadingFraction(side) {
  const [top, , bottom] = side;
  if (top.kind !== "number" || bottom?.kind !== "number") return;
  const fraction = calculate(numberOf(top), "/", numberOf(bottom));
  if (fraction !== NO_VALUE && fraction === sideText(side.slice(0, FRACTION_TOKENS))) return fraction;
}

/**
 * 1 for a whole number, 2 for a fraction, and 3 for anything else.
 * @param {Side} side
 */
export const complexity = (side) =>
  side.length === FRACTION_TOKENS && leadingFraction(side) ? 2 : Math.min(side.length, 3);

/**
 * Brackets first, then × and ÷, then + and −, each from the left.
 * @param {Side} side
 * @param {StepRules} rules
 */
export function evaluate(side, rules) {
  let at = 0;
  const sum = () => run(true, () => run(false, operand));

  /**
   * Works through the terms of a sum, or the factors of a product.
   * @param {boolean} additive
   * @param {() => Exact} part
   */
  function run(additive, part) {
    let value = part();
    for (let op = side[at]?.op; op && ALGEBRA[op].additive === additive; op = side[at]?.op) {
      at++;
      value = rules.step(value, op, part());
    }
    return value;
  }

  /** @returns {Exact} */
  function operand() {
    if (side[at].kind === "open") {
      at++;
      const value = sum();
      at++;
      return value;
    }
    // After a line that made 8/3, that is one number. Alone on a line, it is a division again.
    const fraction = leadingFraction(side.slice(at, at + FRACTION_TOKENS));
    const isResult = fraction && side.length > FRACTION_TOKENS && rules.hasResult(fraction);
    const number = isResult ? fraction : numberOf(side[at]);
    at += isResult ? FRACTION_TOKENS : 1;
    rules.take(number);
    return number;
  }

  return sum();
}
