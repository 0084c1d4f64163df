import { isWhole } from "./arithmetic.js";
import { BackwardSearch } from "./backward-search.js";
import { limitMayHide } from "./bounds.js";
import { groupsOf } from "./rack/groups.js";
import { fewestSteps, UNREACHABLE } from "./rack/search.js";
import { skipsIdle } from "./required.js";
import { OPS } from "./signs.js";
import { Tables } from "./tables.js";
import { NOTHING } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Cause } from "./budget.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Problem } from "./solve.js" */
/** @import { Timer } from "./solve.js" */

/**
 * @typedef {object} Survey
 * @property {Map<number, number>} fewest the fewest steps for each value that was made
 * @property {Cause} [whyUnproven] absent if no value is missing, and none has a shorter way
 */

/** How many useless offers cost about as much as working backwards from one value. */
const MISSES_PER_SEARCH = 1000;

/** The quick search keeps a byte for every value up to the end of the range. */
const MAX_TABULATED = 10_000;

/** Looks for one way to each value in a range. */
class RangeGoal {
  /** The first and the last value still missing, of those being sought. */
  low = 0;
  high = 0;
  /** Offers in a row that held no new value. */
  misses = 0;

  /**
   * @param {Tables} tables
   * @param {Survey["fewest"]} fewest
   * @param {number} missing
   */
  constructor(tables, fewest, missing) {
    this.tables = tables;
    this.fewest = fewest;
    this.missing = missing;
  }

  /** Whether the search is mostly meeting values that it has, so that it is quicker to seek each missing one alone. */
  get isWasteful() {
    return this.low < this.high && this.misses > this.missing * MISSES_PER_SEARCH;
  }

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} size
   */
  seek(low, high, size) {
    Object.assign(this, { low, high, misses: 0 });
    this.narrow();
    if (this.low <= this.high) new BackwardSearch(this.tables, this, size).search();
  }

  narrow() {
    while (this.low <= this.high && this.fewest.has(this.low)) this.low++;
    while (this.low <= this.high && this.fewest.has(this.high)) this.high--;
  }

  wanted() {
    return this.low > this.high || this.isWasteful ? NOTHING : { low: this.low, high: this.high };
  }

  /**
   * @param {Value} value
   * @param {number} size
   * @param {() => Expression | undefined} build
   */
  offer(value, size, build) {
    this.misses++;
    if (!isWhole(value) || value < this.low || value > this.high || this.fewest.has(value)) return;
    if (this.tables.mustSigns && !build()) return;
    this.fewest.set(value, size - 1);
    this.missing--;
    this.misses = 0;
    this.narrow();
  }
}

/**
 * Finds the fewest steps for each whole value in a range.
 * @param {Problem} problem
 * @param {number} from
 * @param {number} to
 * @param {Timer<Survey>} timer
 * @returns {Survey}
 */
export function survey(problem, from, to, timer) {
  const { tiles, ops, fractions, most } = problem;
  const whyUnprovenUpTo = (/** @type {number} */ size) =>
    limitMayHide(problem, size, to + 1) ? "large-numbers" : undefined;
  if (tiles.length <= 6 && ops.length === OPS.length && !fractions && skipsIdle(problem) && to <= MAX_TABULATED) {
    const groups = groupsOf(tiles).filter((group) => group.steps < most);
    const made = [...fewestSteps(groups, from, to).entries()].filter(([, steps]) => steps !== UNREACHABLE);
    return { fewest: new Map(made), whyUnproven: whyUnprovenUpTo(most) };
  }

  const fewest = new Map();
  const tables = new Tables(problem, () => timer(() => ({ fewest, whyUnproven: "unfinished" })) >= 1);
  const goal = new RangeGoal(tables, fewest, to - from + 1);
  let size = problem.fewest;
  for (; size <= most && goal.missing && !tables.stopped; size++) {
    goal.seek(from, to, size);
    if (!goal.isWasteful) continue;
    for (let value = from; value <= to && tables.tick(); value++) goal.seek(value, value, size);
  }
  // Once every value is found, a result above 2^53 could hide only a shorter way.
  return {
    fewest,
    whyUnproven: goal.missing ? (tables.stoppedBy ?? whyUnprovenUpTo(most)) : whyUnprovenUpTo(size - 2),
  };
}
