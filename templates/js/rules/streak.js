import { addDays, daysBetween } from "./dates.js";
import { isComplete, points } from "./score.js";

/** @import { DayRecord } from "./record.js" */

/** Begun on its own date, with a point scored by the end of the next. @param {DayRecord} record */
const countsInStreak = ({ date, started, rack, targets }) =>
  started === date &&
  targets.some((attempt) => attempt.finished && points(rack, attempt) && daysBetween(date, attempt.finished.on) <= 1);

/** @param {DayRecord[]} records @param {string} today */
export function streaks(records, today) {
  /** The length of the run that ends on each date. @type {Map<string, number>} */
  const runs = new Map();
  const dates = records.filter(countsInStreak).map((record) => record.date);
  for (const date of dates.sort()) runs.set(date, 1 + (runs.get(addDays(date, -1)) ?? 0));

  const yesterday = addDays(today, -1);
  // A puzzle begun last night can still score today, so that day is not yet missed.
  const isPending = records.some(
    (record) => record.date === yesterday && record.started === yesterday && !isComplete(record),
  );
  // Tomorrow comes first for a player who has flown west since playing it.
  const ends = [addDays(today, 1), today, yesterday, isPending ? addDays(today, -2) : ""];
  return { current: ends.map((date) => runs.get(date)).find(Boolean) ?? 0, best: Math.max(0, ...runs.values()) };
}
