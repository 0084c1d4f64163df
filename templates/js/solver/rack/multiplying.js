/** @import { Group, Split } from "./groups.js" */

/**
 * Narrows a rack's groups to the ways that multiply a tile. Such a way does it in one of its two parts, or in its
 * last step.
 * @param {Group[]} groups from the fewest tiles to the most
 * @param {number} tile
 * @returns {Group[]} in the same order, without those that have no such way
 */
export function multiplying(groups, tile) {
  /** @type {Map<Group, Group>} */
  const narrowed = new Map();
  const isTile = (/** @type {Group} */ { steps, tiles }) => !steps && tiles[0] === tile;
  for (const group of groups) {
    /** @type {Split[]} */
    const splits = [];
    for (const { minor, major } of group.splits) {
      const [inMinor, inMajor] = [narrowed.get(minor), narrowed.get(major)];
      if (inMinor) splits.push({ minor: inMinor, major });
      if (inMajor) splits.push({ minor, major: inMajor });
      if ((isTile(minor) || isTile(major)) && group.ops.includes("*")) splits.push({ minor, major, ops: "*" });
    }
    if (splits.length) narrowed.set(group, { ...group, splits, values: undefined, filter: undefined, ways: new Map() });
  }
  return [...narrowed.values()];
}
