// Dealing tiles from the two piles.

import { deal } from "../solver/random.js";
import { CLASSIC } from "./levels.js";

/** @import { Below } from "../solver/random.js" */
/** @import { Rules } from "./levels.js" */

// The tiles of the television game.
export const LARGE_TILES = CLASSIC.large;
export const SMALL_TILES = CLASSIC.small;

/**
 * Some large tiles and the rest small, largest first.
 * @param {Below} below
 * @param {Rules} [rules]
 */
export function dealRack(below, rules = CLASSIC) {
  const [least, most] = rules.large_count;
  const large = deal(least + below(most - least + 1), rules.large, below);
  return [...large, ...deal(rules.tiles - large.length, rules.small, below)].sort((a, b) => b - a);
}

/**
 * From 100 to 999.
 * @param {Below} below
 */
export const randomTarget = (below) => 100 + below(900);
