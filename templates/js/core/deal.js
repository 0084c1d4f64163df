// Dealing tiles from the two piles.

import { deal } from "../solver/random.js";
import { CLASSIC } from "./levels.js";

/** @import { Below } from "../solver/random.js" */
/** @import { Rules } from "./levels.js" */

// The tiles of the television game.
export const LARGE_TILES = CLASSIC.large;
export const SMALL_TILES = CLASSIC.small;

/**
 * The times table's tile if there is one, some large tiles and the rest small, largest first.
 * @param {Below} below
 * @param {Rules} [rules]
 */
export function dealRack(below, rules = CLASSIC) {
  const [least, most] = rules.large_count;
  const given = rules.table ? [rules.table] : [];
  const small = rules.small.filter((tile, i) => tile !== rules.table || i !== rules.small.indexOf(tile));
  const count = rules.tiles - given.length;
  const large = deal(Math.min(least + below(most - least + 1), count), rules.large, below);
  return [...given, ...large, ...deal(count - large.length, small, below)].sort((a, b) => b - a);
}

/**
 * From 100 to 999.
 * @param {Below} below
 */
export const randomTarget = (below) => 100 + below(900);

/**
 * Whether all of these can be drawn from the show's 24 tiles.
 * @param {number[]} tiles
 */
export function areShowTiles(tiles) {
  const piles = [...LARGE_TILES, ...SMALL_TILES];
  return tiles.every(
    (tile) => tiles.filter((other) => other === tile).length <= piles.filter((other) => other === tile).length,
  );
}

/**
 * Whether the television show could have set this round.
 * @param {number[]} rack
 * @param {number} target
 * @param {string} ops
 */
export function isShowRound(rack, target, ops) {
  const isTarget = target >= 100 && target <= 999;
  return isTarget && ops.length === CLASSIC.ops.length && rack.length === CLASSIC.tiles && areShowTiles(rack);
}
