// The quick search of up to six tiles under the show's rules, for hints, the draw and the solver's map.

import { groupsOf } from "./groups.js";
import { valuesBetween } from "./values.js";
import { wayTo } from "./way.js";

/** @typedef {import("./groups.js").Group} Group */

/** The fewest steps of a value that cannot be made: more than any that can. */
export const UNREACHABLE = 255;

const MODEST = 1000;

/**
 * Finds the value closest to the target, and a shortest way to it. Of two values equally close, the one with fewer
 * steps wins, then the lower. A tile takes no steps.
 * @param {number[]} tiles one to six whole numbers, above zero and below 2^53
 * @param {number} target
 * @returns {{value: number, way: import("../../rules/step.js").Step[]}}
 */
export function shortestWay(tiles, target) {
  const groups = groupsOf(tiles);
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
  // As in the daily puzzle, a way through small numbers comes first.
  const modest = wayTo(groupsOf(tiles, Math.max(MODEST, value, ...tiles)), value, steps);
  return { value, way: modest.length ? modest : wayTo(groups, value, steps) };
}

/**
 * Finds how few steps make each value from low to high.
 * @param {Group[]} groups of one rack, from the fewest tiles to the most @param {number} low @param {number} high
 * @returns {Uint8Array} indexed by value
 */
export function fewestSteps(groups, low, high) {
  const fewest = new Uint8Array(high + 1).fill(UNREACHABLE);
  for (const group of groups) lowerTo(group.steps, valuesBetween(group, low, high), fewest);
  return fewest;
}

/** @param {number} steps @param {Float64Array} values @param {Uint8Array} fewest */
function lowerTo(steps, values, fewest) {
  for (let i = 0; i < values.length; i++) {
    if (fewest[values[i]] > steps) fewest[values[i]] = steps;
  }
}
