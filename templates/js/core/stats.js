// Stats are always worked out from the records, so they cannot drift from them.

import { addDays, daysBetween } from "./dates.js";
import { EXACT, hasStar, isFlawless, isPerfect, isPlayed, points, score, topScore } from "./score.js";
import { streaks } from "./streak.js";

/** @import { Attempt, DayRecord } from "./record.js" */

/** @typedef {{record: DayRecord, attempt: Attempt}} Finish */

/**
 * Every finished target, the latest first.
 * @param {DayRecord[]} records
 * @returns {Finish[]}
 */
const finishesIn = (records) =>
  records
    .flatMap((record) => record.targets.filter(({ finished }) => finished).map((attempt) => ({ record, attempt })))
    .sort((a, b) => (b.attempt.finished?.at ?? 0) - (a.attempt.finished?.at ?? 0));

/** @param {Finish[]} finishes */
export const tally = (finishes) => ({
  finished: finishes.length,
  exact: finishes.filter(({ record, attempt }) => points(record, attempt) === EXACT).length,
  starred: finishes.filter(({ record, attempt }) => hasStar(record, attempt)).length,
});

/**
 * @param {DayRecord[]} records
 * @param {string} today
 * @param {number[][]} weekSteps the `steps` of each day of a week. The top score of each always has a column.
 */
export function statsOf(records, today, weekSteps) {
  const played = [...recordsByDate(records).values()].filter(isPlayed);
  const scores = played.map(score);
  const highest = Math.max(...weekSteps.map((steps) => EXACT * steps.length), ...new Set(played.map(topScore)));
  return {
    played: played.length,
    perfect: played.filter(isPerfect).length,
    average: scores.reduce((sum, n) => sum + n, 0) / (scores.length || 1),
    streak: streaks(records, today),
    daysByScore: Array.from({ length: highest + 1 }, (_, n) => scores.filter((other) => other === n).length),
    finishes: finishesIn(played),
  };
}

/**
 * The record that counts for each date. A date has several if they come from different seeds, and the best counts.
 * @param {DayRecord[]} records
 */
export function recordsByDate(records) {
  const rank = (/** @type {DayRecord} */ record) =>
    isPlayed(record) ? score(record) + Number(isFlawless(record)) : -1;
  return new Map(records.toSorted((a, b) => rank(a) - rank(b)).map((record) => [record.date, record]));
}

/**
 * @param {DayRecord[]} records
 * @param {string} first
 * @param {string} last
 * @returns {string[]} latest first
 */
export function unplayedDates(records, first, last) {
  const played = new Set(records.filter(isPlayed).map((record) => record.date));
  const dates = Array.from({ length: daysBetween(first, last) + 1 }, (_, back) => addDays(last, -back));
  return dates.filter((date) => !played.has(date));
}
