// What a player has done on one puzzle. docs/formats.md describes the stored form.

import { closerOf, distance } from "./board.js";

/** @import { Move, Working } from "./board.js" */
/** @import { Moment } from "./dates.js" */
/** @import { Step } from "./step.js" */

/**
 * @typedef {object} Target
 * @property {number} value
 * @property {number | null} steps the fewest that make it; null if none do, which only a link can set
 * @property {Step[]} way a shortest way to it, or else to the closest value
 */
/** @typedef {{date: string | null, rack: number[], targets: Target[]}} Puzzle a practice puzzle has no date */

/**
 * @typedef {object} Attempt
 * @property {number} value
 * @property {number | null} steps
 * @property {Move[]} moves
 * @property {Move[]} undone
 * @property {Move[]} closest the working that came closest, even if since undone
 * @property {number} hints
 * @property {number} touched when it last changed, in milliseconds since 1970
 * @property {Moment | null} finished
 */
/**
 * @typedef {object} PlayRecord
 * @property {number} version
 * @property {string | null} date
 * @property {number[]} rack
 * @property {string | null} started the player's date at the first move
 * @property {Attempt[]} targets
 */

/** @typedef {PlayRecord & {date: string}} DayRecord */

export const RECORD_VERSION = 1;

/** @param {Pick<Target, "value" | "steps">} target @returns {Attempt} */
export const newAttempt = ({ value, steps }) => ({
  value,
  steps,
  moves: [],
  undone: [],
  closest: [],
  hints: 0,
  touched: 0,
  finished: null,
});

/** @param {Puzzle} puzzle @returns {PlayRecord} */
export const newRecord = ({ date, rack, targets }) => ({
  version: RECORD_VERSION,
  date,
  rack,
  started: null,
  targets: targets.map(newAttempt),
});

/** Names a puzzle within its date. Another seed may give a date the same rack, so the targets count too. @param {PlayRecord} record */
export const puzzleId = ({ rack, targets }) => `${rack.join("-")}:${targets.map((target) => target.value).join("-")}`;

/**
 * Sets an attempt's working, and finishes it if that makes the target.
 * @param {number[]} rack @param {Attempt} attempt @param {Working} working @param {Moment} now
 * @returns {Attempt}
 */
export function withWorking(rack, attempt, working, now) {
  const closest = closerOf(rack, attempt.value, attempt.closest, working.moves);
  return { ...attempt, ...working, closest, finished: distance(rack, closest, attempt.value) ? null : now };
}

/** @param {PlayRecord} record @param {number} index @param {Attempt} attempt @param {Moment} now @returns {PlayRecord} */
export const withAttempt = (record, index, attempt, now) => ({
  ...record,
  started: record.started ?? (attempt.closest.length || attempt.finished ? now.on : null),
  // Later than before even if the clock was put back, or a merge would undo the change.
  targets: record.targets.with(index, { ...attempt, touched: Math.max(now.at, attempt.touched + 1) }),
});

/**
 * Joins two records of one puzzle. Their order does not matter, and neither does doing it twice.
 * @param {PlayRecord} a @param {PlayRecord} b @returns {PlayRecord}
 */
export const mergeRecords = (a, b) => ({
  ...a,
  started: [a.started, b.started].filter(Boolean).sort()[0] ?? null,
  targets: a.targets.map((attempt, i) => mergeAttempts(a.rack, attempt, b.targets[i])),
});

/** @param {number[]} rack @param {Attempt} a @param {Attempt} b @returns {Attempt} */
function mergeAttempts(rack, a, b) {
  const order =
    (a.finished?.at ?? Infinity) - (b.finished?.at ?? Infinity) ||
    b.touched - a.touched ||
    (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
  const [winner, loser] = order < 0 ? [a, b] : [b, a];
  if (winner.finished) return winner;
  return {
    ...winner,
    closest: closerOf(rack, winner.value, winner.closest, loser.closest),
    hints: Math.max(a.hints, b.hints),
  };
}
