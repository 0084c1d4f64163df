// What a player has done on one puzzle. docs/formats.md describes the stored form.

import { points, pointsFor } from "./score.js";
import { closerOf, distance } from "./working.js";

/** @import { Move, Working } from "./working.js" */
/** @import { PlayRules, RackAndRules } from "./score.js" */
/** @import { Moment } from "./dates.js" */
/** @import { Step } from "../solver/signs.js" */

/**
 * @typedef {object} Target
 * @property {number} value
 * @property {number | null} steps the fewest that make it; null if none do, which only a link can set
 * @property {Step[]} way a shortest way to it, or else to the closest value
 */
/**
 * @typedef {object} Puzzle
 * @property {string | null} date null in practice
 * @property {string} [title] of an owner's own puzzle
 * @property {string} [grade] of a day
 * @property {number[]} rack
 * @property {PlayRules} [rules] absent if they are the classic ones
 * @property {number} [table] the tile that its hints multiply. It changes no score, so a record does not hold it.
 * @property {Target[]} targets
 */

/**
 * @typedef {object} Attempt
 * @property {number} value
 * @property {number | null} steps
 * @property {Move[]} moves
 * @property {Move[]} undone
 * @property {Move[]} closest the working that came closest, even if since undone
 * @property {number} hints
 * @property {string[]} [told] names the hints given so far, so that none counts twice
 * @property {number} touched when it last changed, in milliseconds since 1970
 * @property {Moment | null} finished
 */
/**
 * @typedef {object} PlayRecord
 * @property {number} version
 * @property {string | null} date
 * @property {number[]} rack
 * @property {PlayRules} [rules]
 * @property {string | null} started the player's date at the first move
 * @property {Attempt[]} targets
 */

/** @typedef {PlayRecord & {date: string}} DayRecord */

/**
 * Version 2 adds the rules. A classic record has no need of them, so it stays as every release can read it.
 * @param {unknown} rules
 */
export const versionFor = (rules) => (rules ? 2 : 1);

export const MAX_TILES = 6;
export const MAX_TARGETS = 4;

/**
 * @param {Pick<Target, "value" | "steps">} target
 * @returns {Attempt}
 */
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

/**
 * @param {Puzzle} puzzle
 * @returns {PlayRecord}
 */
export const newRecord = ({ date, rack, rules, targets }) => ({
  version: versionFor(rules),
  date,
  rack,
  rules,
  started: null,
  targets: targets.map(newAttempt),
});

/**
 * Names a puzzle within its date. Another seed may give a date the same rack, so the targets count too.
 * @param {RackAndRules & {targets: {value: number}[]}} puzzle
 */
export const puzzleId = ({ rack, rules, targets }) =>
  [rack, targets.map((target) => target.value), ...(rules ? [[rules.ops], rules.near] : [])]
    .map((part) => part.join("-"))
    .join(":");

/**
 * Tells a puzzle from every other, for what a tab keeps of it through a reload.
 * @param {Puzzle} puzzle
 */
export const draftName = (puzzle) => `${puzzle.date} ${puzzleId(puzzle)}`;

/**
 * Sets an attempt's working, and finishes it if that makes the target.
 * @param {number[]} rack
 * @param {Attempt} attempt
 * @param {Working} working
 * @param {Moment} now
 * @returns {Attempt}
 */
export function withWorking(rack, attempt, working, now) {
  const closest = closerOf(rack, attempt.value, attempt.closest, working.moves);
  return { ...attempt, ...working, closest, finished: distance(rack, closest, attempt.value) ? null : now };
}

/**
 * @param {PlayRecord} record
 * @param {number} index
 * @param {Attempt} attempt
 * @param {Moment} now
 * @returns {PlayRecord}
 */
export const withAttempt = (record, index, attempt, now) => ({
  ...record,
  started: record.started ?? (attempt.closest.length || attempt.finished ? now.on : null),
  // Later than before even if the clock was put back, or a merge would undo the change.
  targets: record.targets.with(index, { ...attempt, touched: Math.max(now.at, attempt.touched + 1) }),
});

/**
 * Joins two records of one puzzle. The best working of either stands, and no score or star is lowered.
 * Their order does not matter, and neither does doing it twice.
 * @param {PlayRecord} a
 * @param {PlayRecord} b
 * @returns {PlayRecord}
 */
export const mergeRecords = (a, b) => ({
  ...a,
  started: [a.started, b.started].filter(Boolean).sort()[0] ?? null,
  targets: a.targets.map((attempt, i) => mergeAttempts(a, attempt, b.targets[i])),
});

/**
 * Chooses the attempt whose ranks come first. Their text settles a tie, so that their order cannot matter.
 * @template T
 * @param {T} a
 * @param {T} b
 * @param {(attempt: T) => unknown[]} ranksOf
 */
function firstBy(a, b, ranksOf) {
  const [ours, theirs] = [a, b].map((item) => /** @type {any[]} */ ([...ranksOf(item), JSON.stringify(item)]));
  const at = ours.findIndex((rank, i) => rank !== theirs[i]);
  return ours[at] > theirs[at] ? b : a;
}

/**
 * @param {RackAndRules} puzzle
 * @param {Attempt} a
 * @param {Attempt} b
 * @returns {Attempt}
 */
function mergeAttempts(puzzle, a, b) {
  const away = (/** @type {Attempt} */ { closest, value }) => distance(puzzle.rack, closest, value);
  const merit = (/** @type {Attempt} */ one) => [away(one), one.closest.length];
  const recency = (/** @type {Attempt} */ { touched, moves, undone }) => [-touched, `${moves};${undone}`];

  // The streak rests on the earliest finish that scored.
  const earliest = firstBy(a, b, (one) => [!one.finished, !points(puzzle, one), one.finished?.on, one.finished?.at]);
  if (!away(a) || !away(b)) {
    // An exact working keeps its own hints, since they decide the star.
    const best = firstBy(a, b, (one) => [...merit(one), one.hints, `${one.closest}`, ...recency(one), `${one.told}`]);
    return { ...best, finished: earliest.finished };
  }
  const best = firstBy(a, b, (one) => [...merit(one), `${one.closest}`]);
  // Giving up in one copy must not cost the points that another can still take.
  const staysOpen = !points(puzzle, earliest) && pointsFor(puzzle, away(best)) > 0;
  const told = [...new Set([...(a.told ?? []), ...(b.told ?? [])])].sort();
  return {
    // Saves in one browser share their closest, so among those the latest board stands.
    ...firstBy(a, b, (one) => [...merit(one), ...recency(one)]),
    closest: best.closest,
    hints: Math.max(a.hints, b.hints, told.length),
    finished: staysOpen ? null : earliest.finished,
    told: told.length ? told : undefined,
  };
}
