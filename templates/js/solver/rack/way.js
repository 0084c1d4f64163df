import { costOf, leastCost } from "../effort.js";
import { breakTie, mayLead } from "../ranking.js";
import { SIGNS } from "../signs.js";
import { mayMake, valuesOf } from "./values.js";

/** @import { RankedStep } from "../effort.js" */
/** @import { Op, Step } from "../signs.js" */
/** @import { Group, Split } from "./groups.js" */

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
    if (group.steps === steps && mayMake(group, value)) best = bestWay(group, value, best);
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
  if (!group.steps) return value === group.tiles[0] ? { value, isResult: false, steps: [], cost: 0 } : rival;
  let best = rival;
  for (const split of group.splits) {
    const minors = valuesOf(split.minor);
    for (let i = 0; i < minors.length; i++) {
      const a = minors[i];
      const difference = Math.abs(value - a);
      const quotient = a > value ? a / value : value / a;
      if (mayMake(split.major, difference)) best = improved(best, split, a, a > value ? "-" : "+", difference, value);
      if (mayMake(split.major, a + value)) best = improved(best, split, a, "-", a + value, value);
      if (mayMake(split.major, a * value)) best = improved(best, split, a, "/", a * value, value);
      if (!mayMake(split.major, quotient)) continue;
      if (a <= value) best = improved(best, split, a, "*", quotient, value);
      if (a >= value) best = improved(best, split, a, "/", quotient, value);
    }
  }
  return best;
}

/**
 * The better of a way, and the best that ends by joining a value of the minor part to one of the major.
 * @param {Way | undefined} best
 * @param {Split} split
 * @param {number} a
 * @param {Op} op
 * @param {number} b
 * @param {number} result
 */
function improved(best, { minor, major, ops = major.ops }, a, op, b, result) {
  if (!ops.includes(op) || (best && best.cost < leastCostOfWay(minor, a, op, major, b, result))) return best;
  const majorWay = rememberedWay(major, b);
  const minorWay = majorWay && rememberedWay(minor, a);
  if (!minorWay) return best;
  if (mayWrite(majorWay, op, minorWay)) best = better(best, majorWay, op, minorWay, result);
  if (mayWrite(minorWay, op, majorWay)) best = better(best, minorWay, op, majorWay, result);
  return best;
}

/**
 * Many ways share a part, so each part is worked out once.
 * @param {Group} group
 * @param {number} value
 * @returns {Way | undefined}
 */
function rememberedWay(group, value) {
  if (!group.ways.has(value)) group.ways.set(value, bestWay(group, value));
  return group.ways.get(value);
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
 * The better of a way, and the one that joins two others in as many steps.
 * @param {Way | undefined} best
 * @param {Way} left
 * @param {Op} op
 * @param {Way} right
 * @param {number} result
 * @returns {Way}
 */
function better(best, left, op, right, result) {
  const step = { left, op, right, result };
  const cost = left.cost + right.cost + costOf(step);
  if (best && best.cost < cost) return best;
  const steps = [...left.steps, ...right.steps, step];
  return best?.cost === cost && breakTie(best.steps, steps) <= 0
    ? best
    : { value: result, isResult: true, steps, cost };
}
