// What a practice puzzle has beside its record: the address that it was opened at, and the time on its clock.

import { checked } from "./checks.js";
import { MAX_PRACTICE_KEPT } from "./records.js";
import { readChecked } from "./storage.js";

/** @import { Storage } from "./storage.js" */

/**
 * @typedef {object} Notes
 * @property {string} [query] with the puzzle's choices and title
 * @property {Record<string, number>} [spent] milliseconds, for each of the puzzle's clocks
 */

const KEY = "notes-on-practice";

/**
 * @param {Storage} storage
 * @returns {(Notes & {id: string})[]} latest first
 */
const allNotes = (storage) =>
  readChecked(storage, KEY, (list) =>
    checked(
      list,
      list.every((/** @type {any} */ notes) => typeof notes.query === "string"),
    ),
  ) ?? [];

/**
 * @param {Storage} storage
 * @param {string} id the puzzle's
 * @returns {Notes}
 */
export const loadNotes = (storage, id) => allNotes(storage).find((notes) => notes.id === id) ?? {};

/**
 * The query of the puzzle that was open last, whether or not a move was made.
 * @param {Storage} storage
 */
export const latestQuery = (storage) => allNotes(storage)[0]?.query;

/**
 * @param {Storage} storage
 * @param {string} id the puzzle's
 * @param {Notes} changes
 */
export function saveNotes(storage, id, changes) {
  const others = allNotes(storage).filter((notes) => notes.id !== id);
  const latest = { id, query: "", ...loadNotes(storage, id), ...changes };
  storage.write(KEY, JSON.stringify([latest, ...others].slice(0, MAX_PRACTICE_KEPT)));
}

/**
 * Counts the time on a puzzle's clocks, together with any other tab that has it open.
 * @param {Storage} storage
 * @param {string} id the puzzle's
 * @returns {(clock: string, milliseconds: number) => number} adds to a clock's time, and gives its total
 */
export function timeCounter(storage, id) {
  /** @type {Record<string, {saved: number, total: number} | undefined>} */
  const counts = {};
  return (clock, milliseconds) => {
    const { spent } = loadNotes(storage, id);
    const stored = Number(spent?.[clock]) || 0;
    const count = counts[clock] ?? { saved: stored, total: stored };
    // If another tab has counted this time, or has started afresh, its total stands.
    const total = count.saved === stored ? count.total + milliseconds : stored;
    // Each write wakes the site's other tabs, so there is only one a second.
    const isDue = Math.floor(total / 1000) > Math.floor(stored / 1000);
    if (isDue) saveNotes(storage, id, { spent: { ...spent, [clock]: total } });
    counts[clock] = { saved: isDue ? total : stored, total };
    return total;
  };
}
