/** @import { Way } from "./way.js" */

/**
 * A group is some of a rack's tiles. A group of n tiles makes its values in n − 1 steps, by splitting in two and
 * joining a value of each part. So the smallest group that makes a value gives its fewest steps.
 * @typedef {object} Group
 * @property {number[]} tiles rising
 * @property {number} steps how many it takes to use every tile
 * @property {number} ceiling no result may pass it
 * @property {string} ops the signs that a step may use
 * @property {Split[]} splits each distinct way to split it in two
 * @property {Float64Array} [values] what it makes, kept once it has been needed
 * @property {Uint8Array} [filter] marks the last binary digits of each of those values
 * @property {Map<number, Way | undefined>} ways the best to each value that has been asked for
 */
/**
 * @typedef {object} Split
 * @property {Group} minor has no more tiles than the major part
 * @property {Group} major
 * @property {string} [ops] the signs that may join the parts, if not all of the group's
 */

/**
 * Lays out the groups of a rack. No arithmetic is done until a group is asked for its values.
 * @param {number[]} rack
 * @param {number} [ceiling] by default, the largest whole number that is always exact
 * @param {string} [ops] by default, all four
 * @returns {Group[]} from the fewest tiles to the most
 */
export function groupsOf(rack, ceiling = Number.MAX_SAFE_INTEGER, ops = "+-*/") {
  // A group's index is a number with a digit for each distinct tile, which says how many of that tile the group has.
  // For the rack 2 2 5, each 2 counts 1 and the 5 counts 3, so the group 2 5 has the index 4.
  /** @type {number[][]} */
  const multisets = [[]];
  /** @type {number[][]} for each multiset, the indexes of those within it, rising */
  const within = [[0]];
  let place = 0;
  [...rack]
    .sort((a, b) => a - b)
    .forEach((tile, i, rising) => {
      const count = multisets.length;
      if (tile !== rising[i - 1]) place = count;
      for (let from = count - place; from < count; from++) {
        const parts = within[from];
        multisets.push([...multisets[from], tile]);
        within.push([...parts, ...parts.slice(-within[from % place].length).map((part) => part + place)]);
      }
    });

  /** @type {Group[]} */
  const groups = multisets.map((tiles) => ({
    tiles,
    steps: tiles.length - 1,
    ceiling,
    ops,
    splits: [],
    values: undefined,
    filter: undefined,
    ways: new Map(),
  }));
  groups.forEach((group, index) => {
    for (const part of within[index]) {
      // Taking a part away subtracts its index. Each split comes up both ways round, and one is enough.
      if (!part || 2 * part > index) continue;
      const one = groups[part];
      const other = groups[index - part];
      group.splits.push(one.steps > other.steps ? { minor: other, major: one } : { minor: one, major: other });
    }
  });
  return groups.slice(1).sort((a, b) => a.steps - b.steps);
}
