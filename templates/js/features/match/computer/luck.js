// The chance in the computer's play.

/** @import { Below } from "../../../solver/random.js" */

const FINENESS = 1_000_000;

/**
 * A number from 0 to below 1.
 * @param {Below} below
 */
export const roll = (below) => below(FINENESS) / FINENESS;

/**
 * Whether something happens this time.
 * @param {number} chance from 0 to 1
 * @param {Below} below
 */
export const happens = (chance, below) => roll(below) < chance;

/**
 * The chance of managing a task: a half where it matches the skill, 88% one point below, and 12% one point above.
 * @param {number} task
 * @param {number} skill
 */
export const chanceOfManaging = (task, skill) => 1 / (1 + Math.exp(2 * (task - skill)));
