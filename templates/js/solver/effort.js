// How hard a person finds a step. That rates a target, and decides which of several equally short ways is shown.
// internal/effort is the same in Go and explains each weight, and docs/difficulty.md gives the method.
//
// The searches build the best way out of the best ways to its parts, and skip a step that costs too much already.
// So the model must keep to three rules: a way costs the sum of its steps, that sum is exact, and no cost is negative.

/** @import { Op } from "./signs.js" */

/**
 * @typedef {object} Operand one of the two numbers that a step takes
 * @property {number} value the nearest double, which is never whole for a fraction
 * @property {boolean} isResult whether an earlier step made it; otherwise it is a tile
 */
/** @typedef {{left: Operand, op: Op, right: Operand, result: number}} RankedStep a step as it is written */

const PER_STEP = 250;
const PER_DIGIT = 30;
const PER_ROUNDNESS = -26;
const FRACTION = 268;
const DIVISION = 45;
const BEYOND_TABLES = 63;
const BY_ONE = -104;
const EQUAL_NUMBERS = -83;
const TWO_RESULTS = -59;

/** The cost that makes one point of difficulty. */
const UNIT = 100;

/** Only 1 + 1 both adds 1 and takes equal numbers, and it makes a number of two digits. */
const CHEAPEST_STEP =
  PER_STEP + Math.min(PER_DIGIT + Math.min(BY_ONE, EQUAL_NUMBERS), 2 * PER_DIGIT + BY_ONE + EQUAL_NUMBERS);

/**
 * How likely a step or a way of this cost is to be found, relative to others.
 * @param {number} cost
 */
export const chanceOf = (cost) => Math.exp(-cost / UNIT);

/**
 * The cost of one step, a whole number.
 * @param {RankedStep} step
 */
export function costOf({ left, op, right, result }) {
  const a = left.value;
  const b = right.value;
  const isSum = op === "+" || op === "-";
  // Multiplying or dividing by 1 leaves nothing new to keep in mind.
  const isNew = isSum || (result !== a && (op === "/" || result !== b));
  let cost = PER_STEP;
  if (isNew) cost += costOfResult(result);
  if (!Number.isInteger(result)) cost += FRACTION;
  if (op === "/" && isNew && a !== b) cost += DIVISION;
  // A division is its product read backwards: 56 ÷ 8 is 7 × 8.
  if (!isSum && isBeyondTables(op === "/" ? result : a, b)) cost += BEYOND_TABLES;
  if (isSum && (a === 1 || b === 1)) cost += BY_ONE;
  if (a === b) cost += EQUAL_NUMBERS;
  if (left.isResult && right.isResult) cost += TWO_RESULTS;
  return cost;
}

/**
 * A cost that no way to a value in so many steps can go below, unless it multiplies or divides by 1.
 * @param {number} value
 * @param {number} steps
 */
export function leastCost(value, steps) {
  if (!steps) return 0;
  const last =
    PER_STEP + costOfResult(value) + (value === 2 ? BY_ONE + EQUAL_NUMBERS : Math.min(BY_ONE, EQUAL_NUMBERS));
  // At most every other step, after the first, can take two results.
  return last + (steps - 1) * CHEAPEST_STEP + Math.floor((steps - 1) / 2) * TWO_RESULTS;
}

/** @param {number} value */
const costOfResult = (value) => digits(value) * PER_DIGIT + roundness(value) * PER_ROUNDNESS;

/**
 * The binary digits of the whole part, and at least one.
 * @param {number} value
 * @returns {number}
 */
const digits = (value) => (value < 2 ** 32 ? 32 - Math.clz32(value | 1) : 32 + digits(value / 2 ** 32));

/**
 * 1 for a multiple of 10, 1 for any of 50, 75, 100 and so on, and 2 for both.
 * @param {number} value
 */
const roundness = (value) => Number(value % 10 === 0) + Number(value % 25 === 0 && value >= 50);

/** @param {number} factor */
const isAwkward = (factor) => factor > 12 && factor % 10 !== 0 && factor % 25 !== 0;

/**
 * Whether a product is more than doubling, and has a factor above 12 that is not round.
 * @param {number} a
 * @param {number} b
 */
const isBeyondTables = (a, b) => a > 2 && b > 2 && (isAwkward(a) || isAwkward(b));
