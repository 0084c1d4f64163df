import { mergeRecords, puzzleId } from "../rules/record.js";
import { checked, checkRecord } from "./checks.js";
import { locate } from "./storage.js";

/** @import { PlayRecord } from "../rules/record.js" */
/** @import { Storage } from "./storage.js" */

/** @param {PlayRecord} record */
const keyOf = (record) => `day:${puzzleId(record)}`;

/** @param {Storage} storage @param {string} key */
const find = (storage, key) =>
  locate(storage, key, (value) => {
    const record = checkRecord(value);
    return checked(record, keyOf(record) === key);
  });

/** Returns what is stored for a record's puzzle, if anything. @param {Storage} storage @param {PlayRecord} record */
export const loadRecord = (storage, record) => find(storage, keyOf(record)).value;

/**
 * Merges a record into what is stored, so that no tab wipes out another's work.
 * @param {Storage} storage @param {PlayRecord} record
 * @returns {PlayRecord} the merged record
 */
export function saveRecord(storage, record) {
  const { key, value } = find(storage, keyOf(record));
  const merged = value ? mergeRecords(value, record) : record;
  storage.write(key, JSON.stringify(merged));
  return merged;
}
