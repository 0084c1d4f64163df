// The computer's answer in a numbers round. It runs in the worker, so it must import nothing of the word list.

import { placesOf } from "../../../core/advice.js";
import { CLASSIC } from "../../../core/levels.js";
import { shortestWay } from "../../../solver/rack/search.js";
import { rateRange } from "../../../solver/survey.js";
import { randomFraction, successChance } from "./probability.js";
import { SKILLS } from "./strengths.js";

/** @import { Move } from "../../../core/working.js" */
/** @import { Below } from "../../../solver/random.js" */
/** @import { Step } from "../../../solver/signs.js" */
/** @import { Strength } from "./strengths.js" */

/** A number further than this from the target is not worth declaring. */
const MAX_DISTANCE = 100;

/** How fast the television contestants' odds fall with difficulty. internal/effort/fit prints it. */
const SLOPE = 0.75;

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
  // One random number decides the round, so it never misses a number that is both closer and easier than its answer.
  const threshold = randomFraction(below);
  const away = (/** @type {number} */ value) => Math.abs(value - target);
  const found = [...rateRange(tiles, Math.max(1, target - MAX_DISTANCE), target + MAX_DISTANCE)]
    .sort(([a, difficultyOfA], [b, difficultyOfB]) => away(a) - away(b) || difficultyOfA - difficultyOfB)
    .find(([, difficulty]) => threshold < successChance(difficulty, SKILLS[strength].difficulty, SLOPE));
  return found ? movesFor(tiles, shortestWay(tiles, found[0], CLASSIC.ops, CLASSIC.ceiling).way) : [];
}

/**
 * Turns steps into moves on the board.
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
