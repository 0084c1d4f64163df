// The quick search of up to six tiles in whole numbers, for hints and the draw.

import { groupsOf } from "./groups.js";
import { multiplying } from "./multiplying.js";
import { valuesBetween } from "./values.js";
import { wayTo } from "./way.js";

/** @typedef {import("./groups.js").Group} Group */

/** The fewest steps of a value that cannot be made: more than any that can. */
export const UNREACHABLE = 255;

/**
 * Finds the value closest to the target, and a shortest way to it. Of two values equally close, the one with fewer
 * steps wins, then the lower. A tile takes no steps.
 * @param {number[]} tiles one to six whole numbers, above zero and below 2^53
 * @param {number} target
 * @param {string} [ops] the signs that a step may use; by default, all four
 * @param {number} [ceiling] a shortest way with no result above this is shown, if there is one
 * @param {number} [table] so is one that also multiplies this tile
 * @returns {{value: number, way: import("../signs.js").Step[]}}
 */
export function shortestWay(tiles, target, ops, ceiling, table) {
  const groups = groupsOf(tiles, undefined, ops);
  let value = 0;
  let steps = 0;
  let distance = Infinity;
  for (const group of groups) {
    if (!distance) break;
    // With more steps than the best so far, only a closer value will do.
    const reach = group.steps > steps ? distance - 1 : distance;
    for (const found of valuesBetween(group, Math.max(target - reach, 1), Math.min(target + reach, group.ceiling))) {
      const gap = Math.abs(found - target);
      if (gap < distance || (gap === distance && found < value)) {
        value = found;
        steps = group.steps;
        distance = gap;
      }
    }
  }
  const tableWay = table ? wayTo(multiplying(groupsOf(tiles, ceiling, ops), table), value, steps) : [];
  if (tableWay.length) return { value, way: tableWay };
  const way = wayTo(groups, value, steps);
  if (!ceiling || way.every(({ result }) => result <= ceiling)) return { value, way };
  const lowWay = wayTo(groupsOf(tiles, ceiling, ops), value, steps);
  return { value, way: lowWay.length ? lowWay : way };
}

/**
 * Finds how few steps make each value from low to high.
 * @param {Group[]} groups of one rack, from the fewest tiles to the most
 * @param {number} low
 * @param {number} high
 * @returns {Uint8Array} indexed by value
 */
export function fewestSteps(groups, low, high) {
  const fewest = new Uint8Array(high + 1).fill(UNREACHABLE);
  for (const group of groups) lowerTo(group.steps, valuesBetween(group, low, high), fewest);
  return fewest;
}

/**
 * @param {number} steps
 * @param {Float64Array} values
 * @param {Uint8Array} fewest
 */
function lowerTo(steps, values, fewest) {
  for (let i = 0; i < values.length; i++) {
    if (fewest[values[i]] > steps) fewest[values[i]] = steps;
  }
}
