import { mergeRecords, puzzleId } from "../core/record.js";
import { closestDistance, isComplete } from "../core/score.js";
import { checked, checkRecord } from "./checks.js";
import { locate, readChecked, storageOfGame } from "./storage.js";

/** @import { DayRecord, PlayRecord } from "../core/record.js" */
/** @import { Storage } from "./storage.js" */

export const MAX_PRACTICE_KEPT = 20;
const DAYS_BEFORE_PERSISTING = 3;
const HAS_ASKED_TO_PERSIST = "asked-to-persist";

/** @param {PlayRecord} record */
const keyOf = (record) => `${record.date ? `day:${record.date}` : "practice"}:${puzzleId(record)}`;

/**
 * Makes the check for what is stored under a key.
 * @param {string} key
 */
const belongsAt = (key) => (/** @type {unknown} */ value) => {
  const record = checkRecord(value);
  return checked(record, keyOf(record) === key.replace(/~+$/, ""));
};

/**
 * @param {Storage} storage
 * @param {PlayRecord} record
 */
const find = (storage, record) => locate(storage, keyOf(record), belongsAt(keyOf(record)));

/**
 * Returns what is stored for a record's puzzle, if anything.
 * @param {Storage} storage
 * @param {PlayRecord} record
 */
export const loadRecord = (storage, record) => find(storage, record).value;

/**
 * Whether all that is stored for a puzzle is damaged or newer.
 * @param {Storage} storage
 * @param {PlayRecord} record
 */
export const isUnreadable = (storage, record) => !!storage.read(keyOf(record)) && !loadRecord(storage, record);

/**
 * Merges a record into what is stored, so that no tab wipes out another's work.
 * @param {Storage} storage
 * @param {PlayRecord} record
 * @returns {PlayRecord} the merged record
 */
export function saveRecord(storage, record) {
  const { key, value } = find(storage, record);
  const merged = value ? mergeRecords(value, record) : record;
  storage.write(key, JSON.stringify(merged));
  return merged;
}

/**
 * Everything stored under a prefix, with no record where it cannot be read.
 * @param {Storage} storage
 * @param {string} prefix
 */
const entries = (storage, prefix) =>
  storage
    .keys()
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => ({ key, record: readChecked(storage, key, belongsAt(key)) }));

/**
 * @param {Storage} storage
 * @param {string} [date] if only one is wanted
 * @returns {{records: DayRecord[], unreadable: string[]}} a record for each daily puzzle, by date, and the keys of days
 *   that are damaged or from a newer release
 */
export function storedDays(storage, date = "") {
  const records = new Map();
  const unreadable = [];
  for (const { key, record } of entries(storage, `day:${date}`)) {
    if (record) records.set(keyOf(record), mergeRecords(records.get(keyOf(record)) ?? record, record));
    else unreadable.push(key);
  }
  return { records: [...records.values()], unreadable };
}

/**
 * Whether any target has been made exactly, in any game or in practice.
 * @param {Storage} storage
 */
export function hasMadeTarget(storage) {
  const whole = storageOfGame(storage, "");
  return whole.keys().some((key) => {
    const record = readChecked(whole, key, checkRecord);
    return record?.targets.some((attempt) => !closestDistance(record, attempt));
  });
}

/**
 * The stored practice puzzles, latest first.
 * @param {Storage} storage
 */
function storedPractice(storage) {
  const touched = (/** @type {PlayRecord} */ record) => Math.max(...record.targets.map((attempt) => attempt.touched));
  return entries(storage, "practice:")
    .flatMap(({ key, record }) => (record ? [{ key, record }] : []))
    .sort((a, b) => touched(b.record) - touched(a.record));
}

/**
 * The practice puzzle that was played last, if it is unfinished.
 * @param {Storage} storage
 */
export function unfinishedPractice(storage) {
  const latest = storedPractice(storage)[0]?.record;
  return latest && !isComplete(latest) ? latest : undefined;
}

/**
 * @param {Storage} storage
 * @param {PlayRecord} record
 */
export const forgetRecord = (storage, record) => storage.remove(find(storage, record).key);

/**
 * Practice is endless, so only the latest puzzles keep their working.
 * @param {Storage} storage
 */
export function forgetOldPractice(storage) {
  for (const { key } of storedPractice(storage).slice(MAX_PRACTICE_KEPT)) storage.remove(key);
}

/**
 * Asks the browser never to clear the results. Firefox shows a prompt, so it asks once, after several days of play.
 * @param {Storage} storage
 */
export function requestPersistence(storage) {
  const whole = storageOfGame(storage, "");
  if (whole.read(HAS_ASKED_TO_PERSIST)) return;
  const finishes = storedDays(storage).records.flatMap(({ targets }) =>
    targets.flatMap(({ finished }) => finished?.on ?? []),
  );
  if (new Set(finishes).size < DAYS_BEFORE_PERSISTING) return;
  whole.write(HAS_ASKED_TO_PERSIST, "true");
  storage.persist();
}
