import { isWhole } from "./arithmetic.js";
import { limitMayHide } from "./bounds.js";
import { groupsOf } from "./rack/groups.js";
import { fewestSteps, UNREACHABLE } from "./rack/search.js";
import { Seeker } from "./seeker.js";
import { Tables } from "./tables.js";
import { NOTHING } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Problem } from "./query.js" */
/** @import { Timer } from "./solve.js" */

/** @typedef {{proven: boolean, fewest: Map<number, number>}} Survey the fewest steps for each value that was made */

/** How many useless offers cost about as much as working backwards from one value. */
const MISSES_PER_SEARCH = 1000;

/** The quick search keeps a byte for every value up to the end of the range. */
const HIGHEST_TABULATED = 10_000;

/** The goal of making each value in a range once. */
class Coverage {
  /** The first and the last value still missing, of those being sought. */
  low = 0;
  high = 0;
  /** Offers in a row that brought nothing. */
  misses = 0;

  /** @param {Tables} tables @param {Survey["fewest"]} fewest @param {number} missing */
  constructor(tables, fewest, missing) {
    this.tables = tables;
    this.fewest = fewest;
    this.missing = missing;
  }

  /** Whether it is quicker to work backwards from each missing value than to wade through the others. */
  get isWasteful() {
    return this.low < this.high && this.misses > this.missing * MISSES_PER_SEARCH;
  }

  /** @param {number} low @param {number} high @param {number} size */
  seek(low, high, size) {
    Object.assign(this, { low, high, misses: 0 });
    this.narrow();
    if (this.low <= this.high) new Seeker(this.tables, this, size).search();
  }

  narrow() {
    while (this.low <= this.high && this.fewest.has(this.low)) this.low++;
    while (this.low <= this.high && this.fewest.has(this.high)) this.high--;
  }

  wanted() {
    return this.low > this.high || this.isWasteful ? NOTHING : { low: this.low, high: this.high };
  }

  /** @param {Value} value @param {number} size */
  offer(value, size) {
    this.misses++;
    if (!isWhole(value) || value < this.low || value > this.high || this.fewest.has(value)) return;
    this.fewest.set(value, size - 1);
    this.missing--;
    this.misses = 0;
    this.narrow();
  }
}

/** Finds the fewest steps for each whole value in a range. @param {Problem} problem @param {number} from @param {number} to @param {Timer<Survey>} timer @returns {Survey} */
export function survey(problem, from, to, timer) {
  const { tiles, ops, fractions, most } = problem;
  if (tiles.length <= 6 && ops.length === 4 && !fractions && problem.fewest === 1 && to <= HIGHEST_TABULATED) {
    const groups = groupsOf(tiles).filter((group) => group.steps < most);
    const made = [...fewestSteps(groups, from, to).entries()].filter(([, steps]) => steps !== UNREACHABLE);
    return { proven: !limitMayHide(problem, most, to + 1), fewest: new Map(made) };
  }

  const fewest = new Map();
  const tables = new Tables(problem, () => timer(() => ({ proven: false, fewest })) >= 1);
  const coverage = new Coverage(tables, fewest, to - from + 1);
  let size = problem.fewest;
  for (; size <= most && coverage.missing && !tables.stopped; size++) {
    coverage.seek(from, to, size);
    if (!coverage.isWasteful) continue;
    for (let value = from; value <= to && tables.tick(); value++) coverage.seek(value, value, size);
  }
  // Once every value is found, all that could be hidden is a shorter way.
  const doubted = coverage.missing ? most : size - 2;
  return { proven: !(coverage.missing && tables.stopped) && !limitMayHide(problem, doubted, to + 1), fewest };
}
