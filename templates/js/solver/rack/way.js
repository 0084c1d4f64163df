import { costOf, leastCost } from "../effort.js";
import { breakTie, mayLead } from "../ranking.js";
import { SIGNS } from "../signs.js";
import { mayMake, valuesOf } from "./values.js";

/** @import { RankedStep } from "../effort.js" */
/** @import { Op, Step } from "../signs.js" */
/** @import { Group } from "./groups.js" */

/** @typedef {{value: number, isResult: boolean, steps: RankedStep[], cost: number}} Way */

/**
 * Of the ways to a value in so many steps, finds the one that the ranking puts first.
 * @param {Group[]} groups
 * @param {number} value
 * @param {number} steps
 * @returns {Step[]} empty if there is none
 */
export function wayTo(groups, value, steps) {
  /** @type {Way | undefined} */
  let best;
  for (const group of groups) {
    if (group.steps === steps) best = bestWay(group, value, best);
  }
  return (best?.steps ?? []).map(({ left, op, right, result }) => ({
    left: left.value,
    op,
    right: right.value,
    result,
  }));
}

/**
 * Works backwards: a value of the minor part and a sign leave only one value for the major part to make.
 * @param {Group} group
 * @param {number} value
 * @param {Way} [rival] a way with as many steps, from other tiles
 * @returns {Way | undefined} the best way that uses every tile of the group, unless the rival is better
 */
function bestWay(group, value, rival) {
  if (!mayMake(group, value)) return rival;
  if (!group.steps) return { value, isResult: false, steps: [], cost: 0 };
  let best = rival;
  for (const { minor, major, ops = group.ops } of group.splits) {
    /**
     * @param {number} a
     * @param {Op} op
     * @param {number} b
     */
    const consider = (a, op, b) => {
      if (!mayMake(major, b) || !ops.includes(op)) return;
      if (best && best.cost < leastCostOfWay(minor, a, op, major, b, value)) return;
      const majorWay = bestWay(major, b);
      const minorWay = majorWay && bestWay(minor, a);
      if (!minorWay) return;
      if (mayWrite(majorWay, op, minorWay)) best = better(best, joined(majorWay, op, minorWay, value));
      if (mayWrite(minorWay, op, majorWay)) best = better(best, joined(minorWay, op, majorWay, value));
    };
    for (const a of valuesOf(minor)) {
      consider(a, "+", value - a);
      consider(a, "-", a + value);
      consider(a, "-", a - value);
      consider(a, "*", value / a);
      consider(a, "/", a * value);
      consider(a, "/", a / value);
    }
  }
  return best;
}

/**
 * The least that a shortest way can cost, if its last step joins a value of each of two groups.
 * @param {Group} one
 * @param {number} a
 * @param {Op} op
 * @param {Group} other
 * @param {number} b
 * @param {number} result
 */
function leastCostOfWay(one, a, op, other, b, result) {
  const first = { value: a, isResult: one.steps > 0 };
  const second = { value: b, isResult: other.steps > 0 };
  const last = a >= b ? { left: first, op, right: second, result } : { left: second, op, right: first, result };
  return costOf(last) + leastCost(a, one.steps) + leastCost(b, other.steps);
}

/**
 * A difference or a quotient has the larger number on the left.
 * @param {Way} left
 * @param {Op} op
 * @param {Way} right
 */
const mayWrite = (left, op, right) => (SIGNS[op].commutes ? mayLead(left, right) : left.value >= right.value);

/**
 * @param {Way} left
 * @param {Op} op
 * @param {Way} right
 * @param {number} result
 * @returns {Way}
 */
function joined(left, op, right, result) {
  const step = { left, op, right, result };
  const cost = left.cost + right.cost + costOf(step);
  return { value: result, isResult: true, steps: [...left.steps, ...right.steps, step], cost };
}

/**
 * @param {Way | undefined} a
 * @param {Way} b with as many steps
 */
const better = (a, b) => (a && (a.cost - b.cost || breakTie(a.steps, b.steps)) <= 0 ? a : b);
