import { shortestWay } from "../solver/rack/search.js";
import { compareWays } from "../solver/ranking.js";
import { positionAfter } from "./working.js";

/** @import { Move } from "./working.js" */
/** @import { Step } from "../solver/signs.js" */

/**
 * @typedef {object} Hint
 * @property {number} kept how many of the player's moves can stay
 * @property {Step[]} way a shortest way from there to the target
 */

/**
 * Looks back from the present position to the latest that can make the target.
 * @param {number[]} rack
 * @param {Move[]} moves
 * @param {number} target
 * @param {string} [ops] the signs that the player has; by default, all four
 * @param {number} [ceiling] the level's, so that a hint from the whole rack is the way that the draw shows
 * @param {Step} [idea] a last step that the player has been given, and is kept to for as long as it can be reached
 * @param {number} [table] a tile to multiply, if that takes no more steps
 * @returns {Hint | null} null if the target cannot be made at all
 */
export function findHint(rack, moves, target, ops, ceiling, idea, table) {
  for (let kept = moves.length; kept >= 0; kept--) {
    const numbers = positionAfter(rack, moves.slice(0, kept)).numbers.filter(Boolean);
    const { value, way } = shortestWay(numbers, target, ops, ceiling, table);
    if (value === target) return { kept, way: (idea && wayEndingIn(idea, numbers, ops, table)) ?? way };
  }
  return null;
}

/**
 * The best way that ends in a given step: some numbers make its left side, and the rest its right.
 * @param {Step} last
 * @param {number[]} numbers
 * @param {string} [ops]
 * @param {number} [table]
 */
function wayEndingIn(last, numbers, ops, table) {
  const practises = (/** @type {Step[]} */ way) =>
    Number(way.some(({ left, op, right }) => op === "*" && (left === table || right === table)));
  /** @type {Step[] | undefined} */
  let best;
  for (let chosen = 1; chosen < 2 ** numbers.length - 1; chosen++) {
    const [forLeft, forRight] = [1, 0].map((side) => numbers.filter((_, place) => ((chosen >> place) & 1) === side));
    const left = shortestWay(forLeft, last.left, ops, undefined, table);
    const right = left.value === last.left && shortestWay(forRight, last.right, ops, undefined, table);
    if (!right || right.value !== last.right) continue;
    const way = [...left.way, ...right.way, last];
    if (!best || (way.length - best.length || practises(best) - practises(way) || compareWays(way, best)) < 0)
      best = way;
  }
  return best;
}
