import { mayMake, valuesOf } from "./values.js";

/** @typedef {import("../../rules/step.js").Op} Op */
/** @typedef {import("../../rules/step.js").Step} Step */
/** @typedef {import("./groups.js").Group} Group */

/**
 * Steps, with the totals that rank them. Each is a sum over the steps, so the best way is built from the best parts.
 * @typedef {object} Way
 * @property {number} value
 * @property {Step[]} steps
 * @property {number} joins steps that take two earlier results; none in an unbroken chain
 * @property {bigint} bulk the sum of the results, which may pass 2^53
 */

const SIGNS = "+-*/";

/**
 * Of the ways to a value in so many steps, the one a person is most likely to find, by the order in docs/draw.md.
 * @param {Group[]} groups @param {number} value @param {number} steps
 * @returns {Step[]} empty if there is none
 */
export function wayTo(groups, value, steps) {
  /** @type {Way | undefined} */
  let best;
  for (const group of groups) {
    if (group.steps === steps) best = better(best, bestWay(group, value));
  }
  return best?.steps ?? [];
}

/**
 * Works backwards: a value of the minor part and a sign leave only one value for the major part to make.
 * @param {Group} group @param {number} value
 * @returns {Way | undefined} the best way that uses every tile of the group
 */
function bestWay(group, value) {
  if (!mayMake(group, value)) return;
  if (!group.steps) return { value, steps: [], joins: 0, bulk: 0n };
  /** @type {Way | undefined} */
  let best;
  for (const { minor, major } of group.splits) {
    if (minor.steps && best && !best.joins) continue; // It would end in a join, and lose to the chain.

    /** @param {number} a @param {Op} op @param {number} b */
    const consider = (a, op, b) => {
      const majorWay = bestWay(major, b);
      const minorWay = majorWay && bestWay(minor, a);
      if (!minorWay) return;
      if (mayLead(majorWay, op, minorWay)) best = better(best, joined(majorWay, op, minorWay, value));
      if (mayLead(minorWay, op, majorWay)) best = better(best, joined(minorWay, op, majorWay, value));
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
 * The larger number goes on the left, except that a sum or a product reads on from a result to a tile.
 * @param {Way} left @param {Op} op @param {Way} right
 */
function mayLead(left, op, right) {
  const carriesOn = (op === "+" || op === "*") && !left.steps.length !== !right.steps.length;
  return carriesOn ? !right.steps.length : left.value >= right.value;
}

/** @param {Way} left @param {Op} op @param {Way} right @param {number} result @returns {Way} */
const joined = (left, op, right, result) => ({
  value: result,
  steps: [...left.steps, ...right.steps, { left: left.value, op, right: right.value, result }],
  joins: left.joins + right.joins + (left.steps.length && right.steps.length ? 1 : 0),
  bulk: left.bulk + right.bulk + BigInt(result),
});

/** @param {Way | undefined} a @param {Way | undefined} b of the same length */
function better(a, b) {
  if (!a || !b) return a ?? b;
  let order = a.joins - b.joins || Number(a.bulk - b.bulk);
  for (let i = 0; !order && i < a.steps.length; i++) order = compareSteps(a.steps[i], b.steps[i]);
  return order > 0 ? b : a;
}

/** Breaks ties, so that every program shows the same way. @param {Step} a @param {Step} b */
const compareSteps = (a, b) => b.left - a.left || b.right - a.right || SIGNS.indexOf(a.op) - SIGNS.indexOf(b.op);
