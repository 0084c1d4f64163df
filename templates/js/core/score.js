import { distance } from "./working.js";

/** @import { Attempt, PlayRecord } from "./record.js" */

/**
 * @typedef {object} PlayRules the part of a level's rules that bears on playing a puzzle, once it is drawn
 * @property {string} ops the signs that the player has
 * @property {number[]} near the distances within which a finish scores 2 points and 1
 */
/** @typedef {{rack: number[], rules?: PlayRules}} RackAndRules a puzzle or its record, which has no rules if they are the classic ones */

export const EXACT = 3;

/** @type {PlayRules} */
export const CLASSIC_PLAY = { ops: "+-*/", near: [5, 10] };

/** @param {RackAndRules} puzzle */
export const rulesOf = (puzzle) => puzzle.rules ?? CLASSIC_PLAY;

/**
 * @param {RackAndRules} puzzle
 * @param {number} away
 */
export const pointsFor = (puzzle, away) => [0, ...rulesOf(puzzle).near].filter((limit) => away <= limit).length;

/**
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt
 */
export const closestDistance = ({ rack }, attempt) => distance(rack, attempt.closest, attempt.value);

/**
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt
 */
export const points = (puzzle, attempt) => (attempt.finished ? pointsFor(puzzle, closestDistance(puzzle, attempt)) : 0);

/**
 * A star is for a shortest way that was found with no hint.
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt
 */
export const hasStar = (puzzle, attempt) =>
  points(puzzle, attempt) === EXACT && attempt.closest.length === attempt.steps && !attempt.hints;

/**
 * How a finished target went, in a word for the style sheets.
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt
 */
export const outcomeOf = (puzzle, attempt) => ["missed", "near", "near", "exact"][points(puzzle, attempt)];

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
