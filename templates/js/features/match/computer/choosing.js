// Which stack the computer draws from, when it is its turn to choose. Every strength chooses alike.

import { LARGE_TILES } from "../../../core/deal.js";
import { stacksFor } from "../dealing.js";
import { happens } from "./luck.js";

/** @import { Below } from "../../../solver/random.js" */
/** @import { Stack } from "../dealing.js" */

/** @typedef {Parameters<typeof stacksFor>[0]} Dealt */

/** The chance of asking for a vowel, by how many there are already. Most rounds end with three or four. */
const ANOTHER_VOWEL = [0.55, 0.45, 0.4, 0.3, 0.08];
/** The same for a large tile. Most rounds end with one or two. */
const ANOTHER_LARGE = [0.92, 0.5, 0.25, 0.4];

/**
 * The next stack, which is always an open one.
 * @param {Dealt} round
 * @param {Below} below
 * @returns {Stack}
 */
export function chooseStack(round, below) {
  const open = stacksFor(round).filter(([, isOpen]) => isOpen);
  if (open.length === 1) return open[0][0];
  return round.kind === "letters" ? chooseLetter(round.letters, below) : chooseTile(round.tiles, below);
}

/**
 * @param {string} letters
 * @param {Below} below
 */
function chooseLetter(letters, below) {
  const vowels = letters.match(/[aeiou]/g)?.length ?? 0;
  return happens(ANOTHER_VOWEL[vowels], below) ? "vowel" : "consonant";
}

/**
 * Like a contestant, it takes all of its large tiles first.
 * @param {number[]} tiles
 * @param {Below} below
 */
function chooseTile(tiles, below) {
  const areAllLarge = tiles.every((tile) => LARGE_TILES.includes(tile));
  return areAllLarge && happens(ANOTHER_LARGE[tiles.length], below) ? "large" : "small";
}
