// Stats are always worked out from the records, so they cannot drift from them.

import { addDays, daysBetween } from "./dates.js";
import { EXACT, isPerfect, isPlayed, isShortest, points, score } from "./score.js";
import { streaks } from "./streak.js";

/** @import { DayRecord } from "./record.js" */

const TOP_SCORE = 4 * EXACT;

/** @param {DayRecord[]} records @param {string} today */
export function statsOf(records, today) {
  const played = records.filter(isPlayed);
  const scores = played.map(score);
  return {
    played: played.length,
    perfect: played.filter(isPerfect).length,
    average: scores.reduce((sum, n) => sum + n, 0) / (scores.length || 1),
    streak: streaks(records, today),
    daysByScore: Array.from({ length: TOP_SCORE + 1 }, (_, n) => scores.filter((other) => other === n).length),
    targets: [0, 1, 2, 3].map((i) => ({
      finished: played.filter(({ targets }) => targets[i].finished).length,
      exact: played.filter(({ rack, targets }) => points(rack, targets[i]) === EXACT).length,
      shortest: played.filter(({ rack, targets }) => isShortest(rack, targets[i])).length,
    })),
  };
}

/** The record to show for each date: the best, if a new seed has given it two. @param {DayRecord[]} records */
export function recordsByDate(records) {
  const rank = (/** @type {DayRecord} */ record) => (isPlayed(record) ? score(record) : -1);
  return new Map(records.toSorted((a, b) => rank(a) - rank(b)).map((record) => [record.date, record]));
}

/** @param {DayRecord[]} records @param {string} first @param {string} last @returns {string[]} latest first */
export function unplayedDates(records, first, last) {
  const played = new Set(records.filter(isPlayed).map((record) => record.date));
  const dates = Array.from({ length: daysBetween(first, last) + 1 }, (_, back) => addDays(last, -back));
  return dates.filter((date) => !played.has(date));
}
