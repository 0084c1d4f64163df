import { distance } from "./board.js";

/** @import { Attempt, PlayRecord } from "./record.js" */

export const EXACT = 3;

/** @param {number} away */
export const pointsFor = (away) => (away === 0 ? EXACT : away <= 5 ? 2 : away <= 10 ? 1 : 0);

/** @param {number[]} rack @param {Attempt} attempt */
export const closestDistance = (rack, attempt) => distance(rack, attempt.closest, attempt.value);

/** @param {number[]} rack @param {Attempt} attempt */
export const points = (rack, attempt) => (attempt.finished ? pointsFor(closestDistance(rack, attempt)) : 0);

/** @param {number[]} rack @param {Attempt} attempt */
export const isShortest = (rack, attempt) =>
  points(rack, attempt) === EXACT && attempt.closest.length === attempt.steps;

/** @param {PlayRecord} record */
export const score = ({ rack, targets }) => targets.reduce((sum, attempt) => sum + points(rack, attempt), 0);

/** @param {PlayRecord} record */
export const topScore = ({ targets }) => EXACT * targets.length;

/** @param {PlayRecord} record */
export const isComplete = ({ targets }) => targets.every((attempt) => attempt.finished);

/** @param {PlayRecord} record */
export const isPlayed = ({ targets }) => targets.some((attempt) => attempt.finished);

/** @param {PlayRecord} record */
export const isPerfect = (record) => score(record) === topScore(record);

/** Shortest throughout, with no hint. @param {PlayRecord} record */
export const isFlawless = ({ rack, targets }) =>
  targets.every((attempt) => isShortest(rack, attempt) && !attempt.hints);
