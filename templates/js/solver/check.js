// Checks someone's working against the tiles and the rules, as solver.Check does in Go. tests/cases/check.json keeps
// the two the same.

import {
  ANY_ARITHMETIC,
  complexity,
  evaluate,
  numbersIn,
  sideText,
  simplifies,
  stepResults,
} from "./check-evaluate.js";
import { calculate, isBelowLimit, isPositive } from "./check-exact.js";
import { Fault, onLineOf, readWorking } from "./check-read.js";
import { notationsFor } from "./check-tokens.js";
import { OPS } from "./signs.js";

/** @import { Side } from "./check-evaluate.js" */
/** @import { Exact } from "./check-exact.js" */
/** @import { Details, Reason } from "./check-read.js" */
/** @import { Op } from "./signs.js" */
/** @import { Problem } from "./solve.js" */

/** @typedef {{valid: false, reason: Reason, details: Details, line?: number}} Refusal */
/** @typedef {{valid: true, value: number | string, exact: boolean, steps: number} | Refusal} Verdict */

/**
 * @param {string} working
 * @param {Problem} problem
 * @param {number | null} target
 * @param {number[]} tiles the problem's, but negative where they were given so
 * @returns {Verdict}
 */
export function check(working, problem, target, tiles = problem.tiles) {
  // 23,850 may be one number or two. Working is valid if it is so in any notation. If not, the fault is that of the
  // notation that makes most sense.
  const refusals = [];
  for (const notation of notationsFor(working)) {
    const lines = verdictOrFault(() => readWorking(working, notation, tiles));
    const isRead = Array.isArray(lines);
    const verdict = isRead ? judge(lines, problem, target, tiles) : lines;
    if (verdict.valid) return verdict;
    refusals.push({ verdict, unexplained: isRead ? countUnexplained(lines, tiles) : Infinity });
  }
  return refusals.reduce((best, next) => (next.unexplained < best.unexplained ? next : best)).verdict;
}

/**
 * Counts the different numbers that are written, but are neither tiles nor made by any step.
 * @param {Side[][]} lines
 * @param {number[]} tiles
 */
function countUnexplained(lines, tiles) {
  const sides = lines.flat();
  const explained = new Set([...tiles.map(String), ...sides.flatMap(stepResults)]);
  return new Set(sides.flatMap(numbersIn).filter((number) => !explained.has(number))).size;
}

/**
 * @param {Side[][]} lines
 * @param {Problem} problem
 * @param {number | null} target
 * @param {number[]} tiles
 * @returns {Verdict}
 */
function judge(lines, problem, target, tiles) {
  return verdictOrFault(() => {
    const last = lines[lines.length - 1];
    const [steps, summary] = [new Checker(problem, tiles), new Checker(problem, tiles)];
    for (const line of lines.slice(0, -1)) steps.followLine(line);
    const whole = verdictOrFault(() => steps.clone().endWith(last, target));
    // The last line may only sum up the steps, as the solver's does. With spare tiles it may be more steps instead, if
    // only that keeps the rules.
    const refusal = verdictOrFault(() => void summary.followLine(last));
    if (!summary.hasSameResults(steps)) return whole;
    const verdict = refusal ?? verdictOrFault(() => steps.verdict(target));
    return verdict.valid || !whole.valid ? verdict : whole;
  });
}

/**
 * @template T
 * @param {() => T} attempt
 * @returns {T | Refusal}
 */
function verdictOrFault(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { reason, details, line } = error;
    return { valid: false, reason, details, ...(line && { line }) };
  }
}

/** @param {() => void} attempt */
const keepsTheRules = (attempt) => !verdictOrFault(() => void attempt());

/**
 * Whether two lists hold the same numbers, in any order.
 * @param {Exact[]} a
 * @param {Exact[]} b
 */
const areSame = (a, b) => `${a.toSorted()}` === `${b.toSorted()}`;

/** @param {Exact} number */
const isWhole = (number) => !number.includes("/");

/** @param {Exact} number */
const operandText = (number) => (isWhole(number) && isPositive(number) ? number : `(${number})`);

/**
 * Takes one number out of a list, and returns it if it was there.
 * @param {Exact[]} numbers
 * @param {Exact} number
 */
const remove = (numbers, number) => (numbers.includes(number) ? numbers.splice(numbers.indexOf(number), 1)[0] : "");

/** Follows working, and keeps track of the numbers that are left. */
class Checker {
  /**
   * Of earlier lines, not yet used.
   * @type {Exact[]}
   */
  results = [];
  /**
   * The tiles and results that have been used.
   * @type {Exact[]}
   */
  spent = [];
  /**
   * All positive.
   * @type {Exact[]}
   */
  usedTiles = [];
  /**
   * One for each step so far.
   * @type {Op[]}
   */
  signs = [];

  /**
   * @param {Problem} problem
   * @param {number[]} tiles
   */
  constructor(problem, tiles) {
    this.problem = problem;
    this.unused = tiles.map(String);
  }

  clone() {
    const { problem, ...lists } = this;
    return Object.assign(new Checker(problem, []), structuredClone(lists));
  }

  /**
   * Whether two checkers have made the same results from the same tiles.
   * @param {Checker} other
   */
  hasSameResults(other) {
    return areSame(this.results, other.results) && areSame(this.usedTiles, other.usedTiles);
  }

  /**
   * @param {Side[]} line
   * @param {number | null} target
   */
  endWith(line, target) {
    this.followLine(line);
    return this.verdict(target);
  }

  /**
   * @param {number | null} target
   * @returns {Verdict}
   */
  verdict(target) {
    this.finish();
    const [result] = this.results;
    const value = isWhole(result) ? Number(result) : result;
    return { valid: true, value, exact: value === target, steps: this.signs.length };
  }

  /** @param {Side[]} sides */
  followLine(sides) {
    // The result may come first, as in 307 = 75 × 4 + 7.
    if (sides[1] && complexity(sides[0]) < complexity(sides[1])) [sides[0], sides[1]] = [sides[1], sides[0]];
    let [source] = sides;
    let value = onLineOf(source[0], () => this.followSide(source));
    for (const side of sides.slice(1)) {
      onLineOf(side[0], () => {
        if (this.continuesFrom(side, source, value)) {
          value = this.followSide(side);
          source = side;
        } else if (evaluate(side, ANY_ARITHMETIC) !== value) {
          throw new Fault("wrong_result", { text: sideText(source), number: value, claim: sideText(side) });
        }
      });
    }
  }

  /**
   * Whether a side continues from the result so far, as in 75 × 4 = 300 + 7. One that changes nothing, such as 307 ÷ 1,
   * does so only if it does not simplify its source and its steps can be taken.
   * @param {Side} side
   * @param {Side} source
   * @param {Exact} soFar
   */
  continuesFrom(side, source, soFar) {
    if (side.length === 1 || side[0].number !== soFar) return false;
    if (evaluate(side, ANY_ARITHMETIC) !== soFar) return true;
    return !simplifies(side, source) && keepsTheRules(() => this.clone().followSide(side));
  }

  /**
   * Takes the steps of an expression, and leaves its result for later lines.
   * @param {Side} side
   */
  followSide(side) {
    const value = evaluate(side, this);
    if (!isPositive(value)) throw new Fault("not_positive", { text: value });
    if (!isBelowLimit(value)) throw new Fault("too_large", { text: sideText(side) });
    this.results.push(value);
    return value;
  }

  /**
   * An earlier result goes before an equal tile, since every result must be used.
   * @param {Exact} number
   * @param {string} written
   */
  take(number, written) {
    const negative = `-${number}`;
    if (remove(this.results, number)) return void this.spent.push(number);
    const tile = remove(this.unused, number) || remove(this.unused, negative);
    if (tile) {
      this.usedTiles.push(tile.replace("-", ""));
      return void this.spent.push(tile);
    }
    const isSpent = this.spent.includes(number) || this.spent.includes(negative);
    throw new Fault(isSpent ? "used_too_often" : "not_a_tile", { number: written });
  }

  /** @param {Exact} number */
  hasResult(number) {
    return this.results.includes(number);
  }

  /**
   * @param {Exact} left
   * @param {Op} op
   * @param {Exact} right
   */
  step(left, op, right) {
    const result = calculate(left, op, right);
    const step = { left: operandText(left), op, right: operandText(right) };
    if (!this.problem.ops.includes(op)) throw new Fault("sign_not_allowed", { op });
    if (!isPositive(result)) throw new Fault("not_positive", { step });
    if (!isWhole(result) && !this.problem.fractions) throw new Fault("not_whole", { step });
    this.signs.push(op);
    return result;
  }

  /** Applies the rules that only the whole of the working can break. */
  finish() {
    const { tiles, fewest, most, mustUse = [], mustSign = "" } = this.problem;
    const count = this.signs.length;
    if (this.results.length > 1) throw new Fault("unused_result", { number: this.results[0] });
    const used = [...this.usedTiles];
    const number = mustUse.map(String).find((tile) => !remove(used, tile));
    if (number) throw new Fault("unused_tile", { number });
    const op = OPS.find((sign) => mustSign.includes(sign) && !this.signs.includes(sign));
    if (op) throw new Fault("unused_sign", { op });
    if (fewest === tiles.length && this.unused.length)
      throw new Fault("unused_tile", { number: `${Math.max(...this.unused.map(Number))}` });
    if (count < fewest - 1) throw new Fault("too_few_steps", { count, limit: fewest - 1 });
    if (count > most - 1) throw new Fault("too_many_steps", { count, limit: most - 1 });
  }
}
