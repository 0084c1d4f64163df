// Works out a side of someone's working, as solver/check_evaluate.go does.

import { calculate, NO_VALUE } from "./check-exact.js";
import { ALGEBRA } from "./signs.js";

/** @import { Exact } from "./check-exact.js" */
/** @import { Token } from "./check-tokens.js" */
/** @import { Op } from "./signs.js" */

/** @typedef {Token[]} Side a well-formed expression. A line is the sides between its equals signs. */
/**
 * @typedef {object} StepRules decide which numbers and steps an expression may use, and throw a Fault at any other
 * @property {(number: Exact, written: string) => void} take
 * @property {(number: Exact) => boolean} hasResult
 * @property {(left: Exact, op: Op, right: Exact) => Exact} step
 */

const FRACTION_TOKENS = 3;

/** @param {Side} side */
export const sideText = (side) =>
  side.map(({ text, at }, i) => (i && at !== side[i - 1].at + side[i - 1].text.length ? ` ${text}` : text)).join("");

/**
 * The numbers that are written in a side.
 * @param {Side} side
 */
export const numbersIn = (side) => side.flatMap(({ number }) => number ?? []);

/**
 * Allows everything. It evaluates the result that working claims.
 * @type {StepRules}
 */
export const ANY_ARITHMETIC = { take() {}, hasResult: () => false, step: calculate };

/**
 * What each step of a side makes, up to any division by zero.
 * @param {Side} side
 */
export function stepResults(side) {
  /** @type {Exact[]} */
  const made = [];
  evaluate(side, {
    ...ANY_ARITHMETIC,
    step(left, op, right) {
      made.push(calculate(left, op, right));
      return made[made.length - 1];
    },
  });
  return made.includes(NO_VALUE) ? made.slice(0, made.indexOf(NO_VALUE)) : made;
}

/**
 * Whether a side is shorter than its source, and has only numbers that the source meets on the way to its result, as
 * 307 ÷ 1 has after 307 ÷ (3 − 2).
 * @param {Side} side
 * @param {Side} source
 */
export function simplifies(side, source) {
  const met = [...numbersIn(source), ...stepResults(source).slice(0, -1)];
  return side.length < source.length && numbersIn(side).every((number) => met.includes(number));
}

/**
 * The fraction that a side starts with, if it is written as the solver writes one: in lowest terms, with a slash and no
 * spaces.
 * @param {Side} side
 */
function leadingFraction(side) {
  const [top, , bottom] = side;
  if (!top.number || !bottom?.number) return;
  const fraction = calculate(top.number, "/", bottom.number);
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
    const { number, text } = side[at];
    if (!number) {
      at++;
      const value = sum();
      at++;
      return value;
    }
    // After a line that made 8/3, that is one number. Alone on a line, it is a division again.
    const fraction = leadingFraction(side.slice(at, at + FRACTION_TOKENS));
    if (fraction && side.length > FRACTION_TOKENS && rules.hasResult(fraction)) {
      at += FRACTION_TOKENS;
      rules.take(fraction, fraction);
      return fraction;
    }
    at++;
    rules.take(number, text);
    return number;
  }

  return sum();
}
