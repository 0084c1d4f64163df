// What a rack makes in a range. It serves the map, practice by difficulty and the computer's play.

import { isWhole } from "./arithmetic.js";
import { BackwardSearch } from "./backward-search.js";
import { limitMayHide } from "./bounds.js";
import { Chances } from "./chance.js";
import { difficultyOf } from "./effort.js";
import { MAX_TILES_RATED } from "./grades.js";
import { usualProblem } from "./rating.js";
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
 * @property {Map<number, number>} [difficulties] by rising value; absent with too many tiles, or if the search stopped
 * @property {Cause} [whyUnproven] absent if no value is missing, and none has a shorter way
 */

/** How many useless offers cost about as much as working backwards from one value. */
const MISSES_PER_SEARCH = 1000;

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
 * Passes once over every way, from the shortest up. The first to reach a value gives its steps, and all give its rating.
 * @param {Tables} tables
 * @param {number} from
 * @param {number} to
 * @param {Survey["fewest"]} fewest is filled in as it goes
 */
function rateEvery(tables, from, to, fewest) {
  const { problem } = tables;
  const chances = new Chances(problem, tables);
  /** @type {Map<number, number>} */
  const totals = new Map();
  for (let size = problem.fewest; size <= problem.most; size++) {
    const asShortest = chances.ofSize(size, from, to);
    const asLonger = chances.dropsIdle || !totals.size ? asShortest : chances.longer.ofSize(size, from, to);
    for (const [value, chance] of asShortest) {
      const soFar = totals.get(value);
      if (!soFar) fewest.set(value, size - 1);
      totals.set(value, soFar ? soFar + (asLonger.get(value) ?? 0) : chance);
    }
  }
  return new Map(
    [...totals].sort(([a], [b]) => a - b).map(([value, chance]) => [value, difficultyOf(chance, problem.tiles, value)]),
  );
}

/**
 * With more tiles there are too many ways to pass over, so this works backwards from the values that are missing.
 * @param {Tables} tables
 * @param {number} from
 * @param {number} to
 * @param {Survey["fewest"]} fewest is filled in as it goes
 */
function seekEvery(tables, from, to, fewest) {
  const goal = new RangeGoal(tables, fewest, to - from + 1);
  for (let size = tables.problem.fewest; size <= tables.problem.most && goal.missing && !tables.stopped; size++) {
    goal.seek(from, to, size);
    if (!goal.isWasteful) continue;
    for (let value = from; value <= to && tables.tick(); value++) goal.seek(value, value, size);
  }
}

/**
 * Finds the fewest steps for each whole value in a range and, with few enough tiles, its difficulty.
 * @param {Problem} problem
 * @param {number} from
 * @param {number} to
 * @param {Timer<Survey>} timer
 * @returns {Survey}
 */
export function survey(problem, from, to, timer) {
  /** @type {Survey} */
  const found = { fewest: new Map() };
  const { fewest } = found;
  const tables = new Tables(problem, () => timer(() => ({ fewest, whyUnproven: "unfinished" })) >= 1);
  if (problem.tiles.length > MAX_TILES_RATED) {
    seekEvery(tables, from, to, fewest);
  } else {
    const difficulties = rateEvery(tables, from, to, fewest);
    if (!tables.stopped) found.difficulties = difficulties;
  }
  // Once every value is found, a result above 2^53 could hide only a shorter way.
  const isFull = fewest.size > to - from;
  const size = isFull ? [...fewest.values()].reduce((a, b) => Math.max(a, b)) : problem.most;
  const tooLarge = limitMayHide(problem, size, to + 1) ? "large-numbers" : undefined;
  return { ...found, whyUnproven: (isFull ? undefined : tables.stoppedBy) ?? tooLarge };
}

/**
 * The difficulty of each value in a range that can be made under the rules of a board, by rising value.
 * @param {number[]} tiles one to six whole numbers
 * @param {number} from
 * @param {number} to
 * @param {string} [ops]
 */
export const rateRange = (tiles, from, to, ops = "+-*/") =>
  rateEvery(new Tables(usualProblem(tiles, ops), () => false), from, to, new Map());
