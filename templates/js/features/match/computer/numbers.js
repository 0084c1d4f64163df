// The computer's answer in a numbers round. It runs in the worker, so it must import nothing of the word list.

import { placesOf } from "../../../core/advice.js";
import { CLASSIC } from "../../../core/levels.js";
import { shortestWay } from "../../../solver/rack/search.js";
import { rateRange } from "../../../solver/rating.js";
import { chanceOfManaging, roll } from "./luck.js";
import { SKILLS } from "./strengths.js";

/** @import { Move } from "../../../core/working.js" */
/** @import { Below } from "../../../solver/random.js" */
/** @import { Step } from "../../../solver/signs.js" */
/** @import { Strength } from "./strengths.js" */

/** A number further than this from the target is not worth declaring. */
const FURTHEST = 100;

/**
 * The working for the closest number that it finds. The harder a person finds a number, the likelier it is missed.
 * There are no moves if that number is a tile, or if it finds none.
 * @param {number[]} tiles
 * @param {number} target
 * @param {Strength} strength
 * @param {Below} below
 * @returns {Move[]}
 */
export function findWorking(tiles, target, strength, below) {
  // One roll serves the whole round, so it never passes over a number that is both closer and easier than its answer.
  const luck = roll(below);
  const away = (/** @type {number} */ value) => Math.abs(value - target);
  const found = [...rateRange(tiles, Math.max(1, target - FURTHEST), target + FURTHEST)]
    .sort(([a, difficultyOfA], [b, difficultyOfB]) => away(a) - away(b) || difficultyOfA - difficultyOfB)
    .find(([, difficulty]) => luck < chanceOfManaging(difficulty, SKILLS[strength].difficulty));
  return found ? movesFor(tiles, shortestWay(tiles, found[0], CLASSIC.ops, CLASSIC.ceiling).way) : [];
}

/**
 * Plays a way on the board.
 * @param {number[]} tiles
 * @param {Step[]} way
 * @returns {Move[]}
 */
function movesFor(tiles, way) {
  const numbers = [...tiles];
  return way.map((step) => {
    const [from, to] = /** @type {number[]} */ (placesOf(numbers, step));
    numbers[from] = 0;
    numbers[to] = step.result;
    return [from, step.op, to];
  });
}
