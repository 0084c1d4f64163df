// The randomness in the computer's play.

/** @import { Below } from "../../../solver/random.js" */

const RESOLUTION = 1_000_000;

/**
 * A number from 0 to below 1.
 * @param {Below} below
 */
export const randomFraction = (below) => below(RESOLUTION) / RESOLUTION;

/**
 * Whether something happens this time.
 * @param {number} chance from 0 to 1
 * @param {Below} below
 */
export const happens = (chance, below) => randomFraction(below) < chance;

/**
 * A logistic curve: 50% where the difficulty equals the skill, 88% one point below, and 12% one point above.
 * @param {number} difficulty
 * @param {number} skill
 */
export const successChance = (difficulty, skill) => 1 / (1 + Math.exp(2 * (difficulty - skill)));
