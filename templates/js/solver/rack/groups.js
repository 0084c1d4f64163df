/**
 * A group is a sub-multiset of a rack. One of n tiles makes its values in n − 1 steps, by splitting in two and
 * joining a value of each part. So the smallest group that makes a value gives its fewest steps.
 * @typedef {object} Group
 * @property {number[]} tiles rising
 * @property {number} steps how many it takes to use every tile
 * @property {number} ceiling no result may pass it
 * @property {Split[]} splits each distinct way to part it in two
 * @property {Float64Array} [values] what it makes, kept once it has been needed
 */
/** @typedef {{minor: Group, major: Group}} Split the minor part has no more tiles than the major */

/**
 * Lays out the groups of a rack. No arithmetic is done until a group is asked for its values.
 * @param {number[]} rack
 * @param {number} [ceiling] by default, the last number that is never rounded
 * @returns {Group[]} from the fewest tiles to the most
 */
export function groupsOf(rack, ceiling = Number.MAX_SAFE_INTEGER) {
  // A group's index counts its tiles in mixed radix, with a digit for each distinct tile.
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
  const groups = multisets.map((tiles) => ({ tiles, steps: tiles.length - 1, ceiling, splits: [], values: undefined }));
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
