// What can be said about the size of a value without searching.

import { LIMIT } from "./arithmetic.js";
import { TOLERANCE } from "./window.js";

/** @import { Problem } from "./solve.js" */

/** @param {Problem} problem */
const highestWithNoTiles = ({ ops, fractions }) => (fractions || ops.includes("*") ? 1 : 0);

/**
 * Extends to one more tile an upper bound on the values, numerators and denominators that some tiles make.
 * @param {Problem} problem
 * @param {number} highest
 * @param {number} tile
 */
function highestWith({ ops, fractions }, highest, tile) {
  // Add the numerator and the denominator of each number. A result's total is at most the product of its operands'.
  if (fractions) return highest * (tile + 1);
  // For numbers from 2 up, a product is at least as large as the sum.
  return ops.includes("*") ? highest * Math.max(tile, 2) : highest + tile;
}

/**
 * @param {Problem} problem
 * @param {number[]} tiles
 */
const highestOf = (problem, tiles) =>
  tiles.reduce((high, tile) => highestWith(problem, high, tile), highestWithNoTiles(problem));

/**
 * A window around every value that `size` tiles of a pool make.
 * @param {Problem} problem
 * @param {number[]} pool largest first
 * @param {number} size
 */
export function boundsOf(problem, pool, size) {
  // A 1 adds nothing to a product.
  const least = pool.slice(pool.length - size).filter((tile) => tile > 1 || !problem.ops.includes("*"));
  const low = /[-/]/.test(problem.ops) ? 0 : least.reduce((sum, tile) => sum + tile, 0);
  return { low, high: highestOf(problem, pool.slice(0, size)) };
}

/**
 * @param {Problem} problem
 * @param {number} size
 */
export const mayPassLimit = (problem, size) => highestOf(problem, problem.tiles.slice(0, size)) >= LIMIT;

/**
 * Could a result above 2^53 hide a better answer? No search takes such a step, so none can rule that out.
 *
 * A better answer has at most `size` tiles, and its numerator plus denominator is at most `height`. Some of its tiles
 * would have to raise a result to 2^53, and the rest bring it down again. So this tries each way to share out the
 * largest tiles between the two jobs. For example, three tiles of 1,000,000 make 10^18, and a fourth brings that down
 * only to 10^12, which is above every target.
 * @param {Problem} problem
 * @param {number} size
 * @param {number} height
 */
export function limitMayHide(problem, size, height) {
  const { tiles, ops, fractions } = problem;
  if (size < problem.fewest || !mayPassLimit(problem, size)) return false;
  if (!/[-/]/.test(ops)) return height >= LIMIT;

  /** @type {(next: number, raisers: number, peak: number, reduction: number, previousReduces: boolean) => boolean} */
  const tryFrom = (next, raisers, peak, reduction, previousReduces) => {
    if (next === size) {
      // Three tiles pass the limit only as their product. That product is known if every tile is in play.
      const lowestPeak = raisers === 3 && size === tiles.length && !fractions ? peak : LIMIT;
      return (
        peak >= LIMIT && lowestPeak * (1 - TOLERANCE) <= (ops.includes("/") ? height * reduction : height + reduction)
      );
    }
    const tile = tiles[next];
    // Among equal tiles those that raise come first, so that no sharing is tried twice.
    const mayRaise = !previousReduces || tile !== tiles[next - 1];
    return (
      (mayRaise && tryFrom(next + 1, raisers + 1, highestWith(problem, peak, tile), reduction, false)) ||
      tryFrom(next + 1, raisers, peak, reduction * (tile + 1), true)
    );
  };
  return tryFrom(0, 0, highestWithNoTiles(problem), 1, false);
}
