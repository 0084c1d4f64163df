// A form is an expression with its sums and products flattened, so that order and grouping make no difference:
// a − (b − c) and c + a − b have the same form. docs/solver.md defines it.

import { apply, toJson } from "./arithmetic.js";
import { costOf } from "./effort.js";
import { asOperand, expressionText, isProduct, isSum, rankedStepsOf } from "./expression.js";
import { breakTie } from "./ranking.js";
import { ALGEBRA, SIGNS } from "./signs.js";

/** @import { Op } from "./signs.js" */
/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */

/**
 * @typedef {object} Flattened
 * @property {Form[]} direct the terms added, or the factors multiplied
 * @property {Form[]} inverse those subtracted, or divided by
 * @property {string} key equal for equal forms
 * @property {number} cost
 */
/** @typedef {Expression & Flattened} Form */

/**
 * @param {Value} value
 * @returns {Form}
 */
export const tileForm = (value) => ({
  value,
  size: 1,
  direct: [],
  inverse: [],
  key: `${value}`,
  cost: 0,
});

/**
 * @param {Form} left
 * @param {Op} op
 * @param {Form} right
 * @param {Value} value
 * @returns {Form}
 */
export function joinForms(left, op, right, value) {
  const isAdditive = ALGEBRA[op].additive;
  /**
   * A sum within a sum, or a product within a product, is added term by term.
   * @param {Form} operand
   */
  const terms = (operand) =>
    operand.step && isSum(operand) === isAdditive ? [operand.direct, operand.inverse] : [[operand], []];
  const [first, second] = [terms(left), SIGNS[op].commutes ? terms(right) : terms(right).reverse()];
  const [direct, inverse] = [first[0].concat(second[0]), first[1].concat(second[1])];
  return {
    value,
    size: left.size + right.size,
    step: { left, op, right },
    direct,
    inverse,
    key: keyOf(direct, isAdditive ? "-" : "/", inverse),
    cost: left.cost + right.cost + costOf({ left: asOperand(left), op, right: asOperand(right), result: +value }),
  };
}

/**
 * @param {Form[]} direct
 * @param {string} sign
 * @param {Form[]} inverse
 * @returns {string}
 */
const keyOf = (direct, sign, inverse) =>
  `(${[direct, inverse].map((terms) => terms.map(nameOf).sort().join(" ")).join(sign)})`;

/**
 * Identifies a form as a term of another, or as a whole solution. It is the key, except that a product equal to 1 has
 * the same name either way up.
 * @param {Form} form
 */
export const nameOf = (form) =>
  isProduct(form) && form.value === 1 ? [form.key, keyOf(form.inverse, "/", form.direct)].sort()[0] : form.key;

/**
 * Whether some terms or factors cancel, each counted once or twice. Counting once finds × 1 and + 5 − 5.
 * Counting twice finds 10 − 5 and 9 ÷ 3, which only give back the 5 or the 3.
 * @param {Form} form
 * @param {boolean} fractions
 */
export function isIdle(form, fractions) {
  if (!form.step || (isSum(form) && !form.inverse.length)) return false;
  const [direct, inverse] = [form.direct, form.inverse].map((terms) =>
    totals(terms, isSum(form) ? "+" : "*", fractions),
  );
  let balances = 0;
  for (const [key, { ways }] of direct) balances += ways * (inverse.get(key)?.ways ?? 0);
  // The two sides always balance if no term is taken. In a product equal to 1 they also balance if every factor is
  // taken once, or every factor twice.
  return balances > (isProduct(form) && form.value === 1 ? 3 : 1);
}

/**
 * Counts the ways to reach each total, taking each term up to twice.
 * @param {Form[]} terms
 * @param {Op} op
 * @param {boolean} fractions
 */
function totals(terms, op, fractions) {
  const neutral = op === "+" ? 0 : 1;
  /** @type {Map<number | string, {total: Value, ways: number}>} */
  let counts = new Map([[neutral, { total: neutral, ways: 1 }]]);
  for (const term of terms) {
    const next = new Map();
    for (let { total, ways } of counts.values()) {
      for (let times = 0; times <= 2 && (total || !times); times++) {
        next.set(toJson(total), { total, ways: ways + (next.get(toJson(total))?.ways ?? 0) });
        total = apply(total, op, term.value, fractions);
      }
    }
    counts = next;
  }
  return counts;
}

/**
 * Orders two forms with as many steps.
 * @param {Form} a
 * @param {Form} b
 */
export function compareForms(a, b) {
  const order = a.cost - b.cost || breakTie(rankedStepsOf(a), rankedStepsOf(b));
  // The ranking cannot tell apart two fractions that round to the same double.
  return order || Number(expressionText(a) > expressionText(b)) - Number(expressionText(a) < expressionText(b));
}
