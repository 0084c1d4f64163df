// Which stack the computer draws from, when it is its turn to choose. Every strength chooses alike.

import { LARGE_TILES } from "../../../core/deal.js";
import { countVowels, stacksFor } from "../dealing.js";
import { happens } from "./probability.js";

/** @import { Below } from "../../../solver/random.js" */
/** @import { Stack } from "../dealing.js" */

/** The chance of asking for a vowel, by how many there are already. Most rounds end with three or four. */
const VOWEL_CHANCE = [0.55, 0.45, 0.4, 0.3, 0.08];
/** The same for a large tile. Most rounds end with one or two. */
const LARGE_CHANCE = [0.92, 0.5, 0.25, 0.4];

/**
 * The next stack, which is always one that may still be drawn from.
 * @param {Parameters<typeof stacksFor>[0]} round
 * @param {Below} below
 * @returns {Stack}
 */
export function chooseStack(round, below) {
  const open = stacksFor(round).filter(([, isOpen]) => isOpen);
  if (open.length === 1) return open[0][0];
  const { kind, letters, tiles } = round;
  if (kind === "letters") return happens(VOWEL_CHANCE[countVowels(letters)], below) ? "vowel" : "consonant";
  // Like a contestant, it takes all of its large tiles first.
  const areAllLarge = tiles.every((tile) => LARGE_TILES.includes(tile));
  return areAllLarge && happens(LARGE_CHANCE[tiles.length], below) ? "large" : "small";
}
