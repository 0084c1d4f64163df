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

const PER_STEP = 85;
const PER_DIGIT = 18;
const PER_ROUNDNESS = -43;
const PER_SMALLER_DIGIT = 28;
const FRACTION = 341;
const DIVISION = 53;
const LARGE_PRODUCT = 219;
const UNFAMILIAR = 127;
const LARGE_TILE_ADDED = 47;
const CARRY = 34;
const BY_ONE = -48;
const TWO_RESULTS = -50;
const PER_REPEAT = -55;
const PER_DOUBLING = -83;

/** The cost that makes one point of difficulty. */
const UNIT = 100;

/** No step is cheaper than adding 1 to a number above 100. */
const CHEAPEST_STEP = PER_STEP + PER_SMALLER_DIGIT + BY_ONE;

/**
 * How likely a step or a way of this cost is to be found, relative to others.
 * @param {number} cost
 */
export const chanceOf = (cost) => Math.exp(-cost / UNIT);

/**
 * Rates a target.
 * @param {number} chance the sum of the chances of all its ways, which must be above 0
 * @param {number[]} tiles
 * @param {number} target
 */
export function difficultyOf(chance, tiles, target) {
  const repeats = tiles.length - new Set(tiles).size;
  // Nothing is known of targets beyond those of the television show.
  const doublings = Math.log2(Math.min(Math.max(target, 100), 1000) / 100);
  const cost = -UNIT * Math.log(chance) + repeats * PER_REPEAT + doublings * PER_DOUBLING;
  // Rounding hides the last digits, which depend on the order of the sum.
  return Math.max(0, Math.round(cost) / UNIT);
}

/**
 * The cost of one step, a whole number.
 * @param {RankedStep} step
 */
export function costOf({ left, op, right, result }) {
  let cost = PER_STEP;
  if (op === "*") cost += costOfProduct(left, right, result);
  else if (op === "/") cost += costOfQuotient(left.value, right.value, result);
  else cost += costOfSum(left, op, right, result);
  if (!Number.isInteger(result)) cost += FRACTION;
  if (left.isResult && right.isResult) cost += TWO_RESULTS;
  return cost;
}

/**
 * @param {Operand} left
 * @param {Op} op
 * @param {Operand} right
 * @param {number} result
 */
function costOfSum(left, op, right, result) {
  const a = left.value;
  const b = right.value;
  const smaller = Math.min(a, b);
  let cost = digits(smaller) * PER_SMALLER_DIGIT;
  // In adjusting a number above 100, a person thinks only of the gap.
  if (a <= 100 && b <= 100) cost += costOfResult(result);
  if (isLargeTile(left) || isLargeTile(right)) cost += LARGE_TILE_ADDED;
  if (op === "+" ? units(a) + units(b) > 10 : units(a) < units(b)) cost += CARRY;
  if (smaller === 1) cost += BY_ONE;
  return cost;
}

/**
 * @param {Operand} left
 * @param {Operand} right
 * @param {number} result
 */
function costOfProduct(left, right, result) {
  const a = left.value;
  const b = right.value;
  if (a === 1 || b === 1) return 0;
  let cost = costOfResult(result) + digits(Math.min(a, b)) * PER_SMALLER_DIGIT;
  if (result > 100) cost += LARGE_PRODUCT;
  if ((left.isResult && a >= b && a > 12) || (right.isResult && b >= a && b > 12)) cost += UNFAMILIAR;
  return cost;
}

/**
 * A division is its product read backwards: 56 ÷ 8 is 7 × 8.
 * @param {number} a
 * @param {number} b
 * @param {number} result
 */
function costOfQuotient(a, b, result) {
  if (b === 1) return 0;
  let cost = costOfResult(result) + digits(Math.min(b, result)) * PER_SMALLER_DIGIT;
  if (a !== b) cost += DIVISION;
  if (result > 12) cost += UNFAMILIAR;
  return cost;
}

/**
 * A cost that no way to a value in so many steps can go below, unless it multiplies or divides by 1.
 * @param {number} value
 * @param {number} steps
 */
export function leastCost(value, steps) {
  if (!steps) return 0;
  // To end below 100, a step either pays for its result, or takes more than 1 from a number above 100.
  const extra = value < 100 ? Math.min(costOfResult(value), (digits(100 - value) - 1) * PER_SMALLER_DIGIT - BY_ONE) : 0;
  // At most every other step, after the first, can take two results.
  return extra + steps * CHEAPEST_STEP + Math.floor((steps - 1) / 2) * TWO_RESULTS;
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

/** @param {Operand} operand */
const isLargeTile = ({ value, isResult }) => !isResult && value >= 25;

/** @param {number} value */
const units = (value) => Math.trunc(value) % 10;
