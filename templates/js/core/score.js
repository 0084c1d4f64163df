import { distance } from "./working.js";

/** @import { Attempt, PlayRecord } from "./record.js" */

/**
 * @typedef {object} PlayRules the part of a level's rules that bears on playing a puzzle, once it is drawn
 * @property {string} ops the signs that the player has
 * @property {number[]} near the distances within which a finish scores 2 points and 1
 */
/** @typedef {{rack: number[], rules?: PlayRules}} Setting a puzzle or its record, which has no rules if they are the classic ones */

export const EXACT = 3;

/** @type {PlayRules} */
export const CLASSIC_PLAY = { ops: "+-*/", near: [5, 10] };

/** @param {Setting} setting */
export const rulesOf = (setting) => setting.rules ?? CLASSIC_PLAY;

/**
 * @param {Setting} setting
 * @param {number} away
 */
export const pointsFor = (setting, away) => [0, ...rulesOf(setting).near].filter((limit) => away <= limit).length;

/**
 * @param {Setting} setting
 * @param {Attempt} attempt
 */
export const closestDistance = ({ rack }, attempt) => distance(rack, attempt.closest, attempt.value);

/**
 * @param {Setting} setting
 * @param {Attempt} attempt
 */
export const points = (setting, attempt) =>
  attempt.finished ? pointsFor(setting, closestDistance(setting, attempt)) : 0;

/**
 * A star is for a shortest way that was found with no hint.
 * @param {Setting} setting
 * @param {Attempt} attempt
 */
export const hasStar = (setting, attempt) =>
  points(setting, attempt) === EXACT && attempt.closest.length === attempt.steps && !attempt.hints;

/**
 * How a finished target went, in a word for the style sheets.
 * @param {Setting} setting
 * @param {Attempt} attempt
 */
export const outcomeOf = (setting, attempt) => ["missed", "near", "near", "exact"][points(setting, attempt)];

/** @param {PlayRecord} record */
export const score = (record) => record.targets.reduce((sum, attempt) => sum + points(record, attempt), 0);

/** @param {PlayRecord} record */
export const topScore = ({ targets }) => EXACT * targets.length;

/** @param {PlayRecord} record */
export const isComplete = ({ targets }) => targets.every((attempt) => attempt.finished);

/** @param {PlayRecord} record */
export const isPlayed = ({ targets }) => targets.some((attempt) => attempt.finished);

/** @param {PlayRecord} record */
export const isPerfect = (record) => score(record) === topScore(record);

/**
 * A star for every target.
 * @param {PlayRecord} record
 */
export const isFlawless = (record) => record.targets.every((attempt) => hasStar(record, attempt));
