// A form is an expression with its sums and products flattened, so that order and grouping no longer show.
// docs/solver.md defines it.

import { apply, compare, isWhole, plain } from "./arithmetic.js";
import { commutes, isProduct, isSum, stepsOf, written } from "./expression.js";

/** @import { Op } from "../rules/step.js" */
/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */

/**
 * @typedef {object} Flattened
 * @property {Form[]} direct the terms added, or the factors multiplied
 * @property {Form[]} inverse those subtracted, or divided by
 * @property {string} key equal for equal forms
 * @property {number} awkward results that are fractions, or above 1,000
 * @property {number} joins steps that take two earlier results
 * @property {number} bulk the sum of the results
 */
/** @typedef {Expression & Flattened} Form */

const LARGEST_MODEST_RESULT = 1000;

/** @param {Value} value @returns {Form} */
export const tileForm = (value) => ({
  value,
  size: 1,
  direct: [],
  inverse: [],
  key: `${value}`,
  awkward: 0,
  joins: 0,
  bulk: 0,
});

/** @param {Form} left @param {Op} op @param {Form} right @param {Value} value @returns {Form} */
export function joinForms(left, op, right, value) {
  const isAdditive = op === "+" || op === "-";
  /** An operand of the same kind goes in term by term. @param {Form} operand */
  const terms = (operand) =>
    operand.step && isSum(operand) === isAdditive ? [operand.direct, operand.inverse] : [[operand], []];
  const [first, second] = [terms(left), commutes(op) ? terms(right) : terms(right).reverse()];
  const [direct, inverse] = [first[0].concat(second[0]), first[1].concat(second[1])];
  return {
    value,
    size: left.size + right.size,
    step: { left, op, right },
    direct,
    inverse,
    key: spell(direct, isAdditive ? "-" : "/", inverse),
    awkward: left.awkward + right.awkward + (!isWhole(value) || value > LARGEST_MODEST_RESULT ? 1 : 0),
    joins: left.joins + right.joins + (left.step && right.step ? 1 : 0),
    bulk: left.bulk + right.bulk + +value,
  };
}

/** @param {Form[]} direct @param {string} sign @param {Form[]} inverse @returns {string} */
const spell = (direct, sign, inverse) =>
  `(${[direct, inverse].map((terms) => terms.map(nameOf).sort().join(" ")).join(sign)})`;

/** The key of a form that is not to be absorbed. A quotient of equal numbers is the same either way up. @param {Form} form */
export const nameOf = (form) =>
  isProduct(form) && form.value === 1 ? [form.key, spell(form.inverse, "/", form.direct)].sort()[0] : form.key;

/**
 * Whether some terms or factors cancel, each counted once or twice. Once covers × 1 and + 5 − 5;
 * twice covers 10 − 5 and 9 ÷ 3, which give back a number that was there already.
 * @param {Form} form @param {boolean} fractions
 */
export function isIdle(form, fractions) {
  if (!form.step || (isSum(form) && !form.inverse.length)) return false;
  const [direct, inverse] = [form.direct, form.inverse].map((terms) =>
    totals(terms, isSum(form) ? "+" : "*", fractions),
  );
  let balances = 0;
  for (const [key, { ways }] of direct) balances += ways * (inverse.get(key)?.ways ?? 0);
  // Taking none always balances. So does taking all, once or twice, in a product that is there to make a 1.
  return balances > (isProduct(form) && form.value === 1 ? 3 : 1);
}

/** Counts the ways to reach each total, taking each term up to twice. @param {Form[]} terms @param {Op} op @param {boolean} fractions */
function totals(terms, op, fractions) {
  const neutral = op === "+" ? 0 : 1;
  /** @type {Map<number | string, {total: Value, ways: number}>} */
  let counts = new Map([[neutral, { total: neutral, ways: 1 }]]);
  for (const term of terms) {
    const next = new Map();
    for (let { total, ways } of counts.values()) {
      for (let times = 0; times <= 2 && (total || !times); times++) {
        next.set(plain(total), { total, ways: ways + (next.get(plain(total))?.ways ?? 0) });
        total = apply(total, op, term.value, fractions);
      }
    }
    counts = next;
  }
  return counts;
}

/** Puts first the way that a person is most likely to find. @param {Form} a @param {Form} b */
export function compareForms(a, b) {
  const order = a.size - b.size || a.awkward - b.awkward || a.joins - b.joins || a.bulk - b.bulk;
  if (order) return order;
  const others = stepsOf(b);
  const byStep = stepsOf(a).map(({ left, op, right }, i) => {
    const other = others[i];
    return compare(other.left, left) || compare(other.right, right) || "+-*/".indexOf(op) - "+-*/".indexOf(other.op);
  });
  return byStep.find(Boolean) ?? Number(written(a) > written(b)) - Number(written(a) < written(b));
}
