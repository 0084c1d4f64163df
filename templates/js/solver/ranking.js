// Orders ways, including those of equal cost. internal/effort/ranking.go breaks ties the same way.

import { costOf } from "./effort.js";
import { OPS } from "./signs.js";

/** @import { Operand, RankedStep } from "./effort.js" */
/** @import { Step } from "./signs.js" */

/**
 * Orders two finished ways as the searches would: by steps, then by cost.
 * @param {Step[]} a
 * @param {Step[]} b
 */
export function compareWays(a, b) {
  const [x, y] = [withOperands(a), withOperands(b)];
  return x.length - y.length || totalCost(x) - totalCost(y) || breakTie(x, y);
}

/** @param {Step[]} way */
export const costOfWay = (way) => totalCost(withOperands(way));

/** @param {RankedStep[]} steps */
const totalCost = (steps) => steps.reduce((sum, step) => sum + costOf(step), 0);

/**
 * Counts a number as a result if an earlier step made it and none has used it.
 * @param {Step[]} way
 */
function withOperands(way) {
  /** @type {number[]} */
  const unused = [];
  /** @param {number} value */
  const operand = (value) => {
    const at = unused.lastIndexOf(value);
    if (at >= 0) unused.splice(at, 1);
    return { value, isResult: at >= 0 };
  };
  return way.map(({ left, op, right, result }) => {
    const step = { right: operand(right), op, left: operand(left), result };
    unused.push(result);
    return step;
  });
}

/**
 * Orders two ways of equal cost, so that every program shows the same one.
 * @param {RankedStep[]} a
 * @param {RankedStep[]} b
 */
export function breakTie(a, b) {
  let order = 0;
  for (let i = 0; !order && i < a.length; i++) {
    const [x, y] = [a[i], b[i]];
    order =
      y.left.value - x.left.value ||
      y.right.value - x.right.value ||
      OPS.indexOf(x.op) - OPS.indexOf(y.op) ||
      Number(y.left.isResult) - Number(x.left.isResult) ||
      Number(y.right.isResult) - Number(x.right.isResult);
  }
  return order;
}

/**
 * Whether `a` may be written before `b` in a sum or a product. A result goes before a tile, so that one step leads
 * into the next. Between two tiles or two results, or if either is a fraction, the larger goes first.
 * @param {Operand} a
 * @param {Operand} b
 */
export const mayLead = (a, b) =>
  a.isResult !== b.isResult && Number.isInteger(a.value) && Number.isInteger(b.value) ? a.isResult : a.value >= b.value;
