import { addDays, daysBetween } from "./dates.js";
import { isComplete, points } from "./score.js";

/** @import { DayRecord } from "./record.js" */

/**
 * A player who flies west may make the first move on the day before.
 * @param {DayRecord} record
 */
const wasBegunInTime = ({ date, started }) => !!started && started <= date;

/**
 * Begun on its own date, with a point scored by the end of the next.
 * @param {DayRecord} record
 */
export const countsInStreak = (record) =>
  wasBegunInTime(record) &&
  record.targets.some(
    (attempt) => attempt.finished && points(record, attempt) && daysBetween(record.date, attempt.finished.on) <= 1,
  );

/**
 * Yesterday's puzzle, if it was begun in time and can still score today.
 * @param {DayRecord[]} records
 * @param {string} today
 */
export const leftOverFromYesterday = (records, today) =>
  records.find((record) => record.date === addDays(today, -1) && wasBegunInTime(record) && !isComplete(record));

/**
 * @param {DayRecord[]} records
 * @param {string} today
 */
export function streaks(records, today) {
  /**
   * The length of the run that ends on each date.
   * @type {Map<string, number>}
   */
  const runs = new Map();
  const dates = records.filter(countsInStreak).map((record) => record.date);
  for (const date of dates.sort()) runs.set(date, 1 + (runs.get(addDays(date, -1)) ?? 0));

  // A run is alive if it ends today, or tomorrow for a player who has flown west since.
  // It is also alive while each day after it can still score.
  const daysFromToday = [1, 0];
  const isLost = (/** @type {DayRecord} */ record) => isComplete(record) && !countsInStreak(record);
  if (!records.some((record) => record.date === today && isLost(record))) {
    daysFromToday.push(-1, ...(leftOverFromYesterday(records, today) ? [-2] : []));
  }
  const alive = daysFromToday.map((days) => runs.get(addDays(today, days)) ?? 0);
  return { current: Math.max(...alive), best: Math.max(0, ...runs.values()) };
}
