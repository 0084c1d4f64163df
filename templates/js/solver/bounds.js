// What can be said about the size of a value without searching.

import { LIMIT } from "./arithmetic.js";
import { SLACK } from "./window.js";

/** @import { Problem } from "./query.js" */

/** @param {Problem} problem */
const highestOfNone = ({ ops, fractions }) => (fractions || ops.includes("*") ? 1 : 0);

/** Adds a tile to a bound on the values, numerators and denominators that some tiles make. @param {Problem} problem @param {number} highest @param {number} tile */
function highestWith({ ops, fractions }, highest, tile) {
  // No step leaves a numerator plus denominator above the product of those of its operands.
  if (fractions) return highest * (tile + 1);
  // From 2 up, no sum beats a product.
  return ops.includes("*") ? highest * Math.max(tile, 2) : highest + tile;
}

/** @param {Problem} problem @param {number[]} tiles */
const highestOf = (problem, tiles) =>
  tiles.reduce((high, tile) => highestWith(problem, high, tile), highestOfNone(problem));

/** A window around every value that `size` tiles of a pool make. @param {Problem} problem @param {number[]} pool largest first @param {number} size */
export function boundsOf(problem, pool, size) {
  // A 1 adds nothing to a product.
  const least = pool.slice(pool.length - size).filter((tile) => tile > 1 || !problem.ops.includes("*"));
  const low = /[-/]/.test(problem.ops) ? 0 : least.reduce((sum, tile) => sum + tile, 0);
  return { low, high: highestOf(problem, pool.slice(0, size)) };
}

/** @param {Problem} problem @param {number} size */
export const mayPassLimit = (problem, size) => highestOf(problem, problem.tiles.slice(0, size)) >= LIMIT;

/**
 * Whether an expression of at most `size` tiles might pass the limit on the way, and still end in a value whose
 * numerator plus denominator is at most `height`. No search tries such an expression, so none can rule it out.
 * It parts the largest tiles in every way between those that climb past the limit and those that bring it back.
 * @param {Problem} problem @param {number} size @param {number} height
 */
export function limitMayHide(problem, size, height) {
  const { tiles, ops, fractions } = problem;
  if (size < problem.fewest || !mayPassLimit(problem, size)) return false;
  if (!/[-/]/.test(ops)) return height >= LIMIT;

  /** @type {(next: number, climbers: number, peak: number, descent: number, twinDescends: boolean) => boolean} */
  const tryFrom = (next, climbers, peak, descent, twinDescends) => {
    if (next === size) {
      // Three tiles pass the limit only as their product, which counts if no others could stand in.
      const lowestPeak = climbers === 3 && size === tiles.length && !fractions ? peak : LIMIT;
      return peak >= LIMIT && lowestPeak * (1 - SLACK) <= (ops.includes("/") ? height * descent : height + descent);
    }
    const tile = tiles[next];
    const mayClimb = !twinDescends || tile !== tiles[next - 1];
    return (
      (mayClimb && tryFrom(next + 1, climbers + 1, highestWith(problem, peak, tile), descent, false)) ||
      tryFrom(next + 1, climbers, peak, descent * (tile + 1), true)
    );
  };
  return tryFrom(0, 0, highestOfNone(problem), 1, false);
}
