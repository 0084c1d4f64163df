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
 * A logistic curve: 50% where the difficulty equals the skill, and less as it rises.
 * @param {number} difficulty
 * @param {number} skill
 * @param {number} [slope] how far the log-odds fall for each point; at 2, the chance is 12% one point above
 */
export const successChance = (difficulty, skill, slope = 2) => 1 / (1 + Math.exp(slope * (difficulty - skill)));
