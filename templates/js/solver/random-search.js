// The random search works backwards along one random path at a time. Only the last few tiles are searched in full.

import { apply, compareDistances } from "./arithmetic.js";
import { BackwardSearch } from "./backward-search.js";
import { join, leaf } from "./expression.js";
import { indexedSize, indexOf, valuesOf } from "./group-values.js";
import { deal, randomFor } from "./random.js";
import { lowerBound } from "./sorted.js";
import { holds, Tables, together, without } from "./tables.js";
import { isEmpty, otherWindow } from "./window.js";

/** @import { Below } from "./random.js" */
/** @import { Value } from "./arithmetic.js" */
/** @import { ClosestGoal } from "./closest.js" */
/** @import { Link } from "./group-values.js" */
/** @import { Problem } from "./solve.js" */
/** @import { Bag, Group } from "./tables.js" */

const LINK_SIZES = [1, 1, 1, 2, 2, 3];

/**
 * Improves on the best so far, until more gain seems unlikely.
 * @param {ClosestGoal} best
 * @param {number} smallest no expression of fewer tiles can do better
 * @param {() => boolean} isLate
 */
export function searchRandom(best, smallest, isLate) {
  // Whole numbers are tried first. Few of them divide a target evenly, and that steers the search towards good steps.
  tryPaths({ ...best.problem, fractions: false }, best, smallest, isLate);
  if (best.problem.fractions) tryPaths(best.problem, best, smallest, isLate);
}

/**
 * @param {Problem} problem
 * @param {ClosestGoal} best
 * @param {number} smallest
 * @param {() => boolean} isLate
 */
function tryPaths(problem, best, smallest, isLate) {
  // The seed is fixed, so that a search that is not cut short can be repeated.
  const { below } = randomFor("solver", "");
  // How much work may pass without a gain: more with more tiles, and less once only a shorter way can be gained.
  const maxWorkWithoutGain = () => (best.exactSize ? 2000 : 15_000) * Math.min(problem.tiles.length, 16) ** 3;
  let tables = new Tables(problem, isLate);
  for (let workWithoutGain = 0; workWithoutGain < maxWorkWithoutGain() && !isLate(); ) {
    // If memory has run out, start again with empty tables.
    if (tables.stopped) tables = new Tables(problem, isLate);
    const choices = (best.exactSize ? best.exactSize - 1 : problem.most) - smallest + 1;
    if (choices < 1) return;
    const [found, work] = [best.found, tables.work];
    // Short expressions are cheaper to try, and better to find.
    const size = smallest + Math.min(below(choices), below(choices));
    if (!found) chainForwards(tables, best, size, below);
    tryPath(new BackwardSearch(tables, best, size), below);
    workWithoutGain = best.found === found ? workWithoutGain + tables.work - work : 0;
  }
}

/**
 * Chains random tiles forwards, each by the step that lands nearest the target. That is seldom close, but gives the
 * random paths something to beat.
 * @param {Tables} tables
 * @param {ClosestGoal} best
 * @param {number} size
 * @param {Below} below
 */
function chainForwards(tables, best, size, below) {
  const [first, ...others] = deal(size, tables.problem.tiles, below).map(leaf);
  let chain = first;
  for (const tile of others) {
    const steps = tables.moves.flatMap(({ op, knownFirst }) => {
      const [left, right] = knownFirst ? [tile, chain] : [chain, tile];
      const result = tables.tick() && apply(left.value, op, right.value, tables.problem.fractions);
      return result ? join(left, op, right, result) : [];
    });
    if (!steps.length) return;
    [chain] = steps.sort((a, b) => compareDistances(a.value, b.value, best.target));
  }
  best.offer(chain.value, size, () => chain);
}

/**
 * @param {Bag} pool
 * @param {number} size
 * @param {Below} below
 */
const drawBag = (pool, size, below) =>
  deal(size, [...pool], below)
    .sort()
    .join("");

/**
 * @param {BackwardSearch} search
 * @param {Below} below
 */
function tryPath(search, below) {
  const { tables } = search;
  let { size } = search;
  const { required, optional } = tables;
  // Few paths through the whole rack would take all of the required tiles.
  let pool = required ? together(required, drawBag(optional.bag, size - required.length, below)) : tables.rack.bag;
  const searchedInFull = size === pool.length ? 5 : indexedSize(tables);
  while (size > searchedInFull) {
    const link = drawLink(search, pool, size - searchedInFull, below);
    if (!link || !search.push(link.move, link.group, link.known)) return;
    pool = without(pool, link.group.bag);
    size -= link.group.size;
  }
  if (tables.tick() && size < pool.length) search.scanIndex(pool, size);
  else search.seek(tables.group(pool), size);
}

/**
 * Draws a few links, and returns the one that leaves the smallest number to be made, since that is the easiest.
 * @param {BackwardSearch} search
 * @param {Bag} pool
 * @param {number} room the most tiles that it may take
 * @param {Below} below
 */
function drawLink({ tables, window, fractions }, pool, room, below) {
  /** @type {Link | undefined} */
  let best;
  let lowest = Infinity;
  // A division seldom comes out whole unless its result is fixed, so it is mostly skipped.
  const divides = fractions || window.low === window.high || tables.problem.ops === "/" || !below(pool.length);
  /**
   * @param {Group} group
   * @param {Value} known
   */
  const consider = (group, known) => {
    for (const move of tables.moves) {
      if (move.op === "/" && !divides) continue;
      const other = otherWindow(move, window, known, fractions);
      // A tiny fraction is as hard to make as a large number.
      const difficulty = Math.max(other.high, 1 / other.high);
      if (!tables.tick() || isEmpty(other) || difficulty >= lowest) continue;
      best = { move, group, known };
      lowest = difficulty;
    }
  };
  for (let tries = below(8); tries >= 0; tries--) {
    const size = Math.min(room, LINK_SIZES[below(LINK_SIZES.length)]);
    const group = tables.group(drawBag(pool, size, below));
    const values = valuesOf(tables, group);
    if (tables.tick() && values.length) consider(group, values[below(values.length)]);
  }
  // Large tiles seldom divide a target, so also try a value that lies near it.
  if (!below(4)) {
    const { values, groups } = indexOf(tables, Math.min(room, 3));
    const near = lowerBound(values, window.low) + below(64) - 32;
    if (groups[near] && holds(pool, groups[near].bag)) consider(groups[near], values[near]);
  }
  return best;
}
