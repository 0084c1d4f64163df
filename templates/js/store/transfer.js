// Moving results between browsers. docs/formats.md describes the file.

import { InputError } from "../core/input.js";
import { checked, checkRecord } from "./checks.js";
import { checkHistory, loadHistory, saveHistory } from "./match-history.js";
import { loadRecord, saveRecord, storedDays } from "./records.js";

/** @import { DayRecord } from "../core/record.js" */
/** @import { Storage } from "./storage.js" */

const FORMAT = "numberchain-results";
const VERSION = 1;
const MAX_MEGABYTES = 20;

/** @param {Storage} storage */
export function exportResults(storage) {
  const { records, unreadable } = storedDays(storage);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    days: records,
    // What this release cannot read goes along as it is, so that the file is a whole backup.
    unreadable: unreadable.map((key) => storage.read(key)),
    match: loadHistory(storage),
  });
}

/**
 * @param {number} bytes
 * @throws {InputError}
 */
export function checkImportSize(bytes) {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new InputError("transfer.too_large", { megabytes: MAX_MEGABYTES });
}

/**
 * Merges exported results into storage, and changes nothing unless all of them are valid.
 * @param {Storage} storage
 * @param {string} text
 * @throws {InputError}
 */
export function importResults(storage, text) {
  const { days, match, unreadable } = readExport(text);
  const history = match === undefined ? undefined : readHistory(match);
  const records = days.map((/** @type {any} */ day, /** @type {number} */ i) => {
    try {
      return checkDay(day);
    } catch {
      throw new InputError("transfer.damaged_result", { number: i + 1 });
    }
  });
  // What the exporting release could not read, this one may.
  const unreadableDays = Array.isArray(unreadable) ? unreadable : [];
  const recovered = unreadableDays.flatMap((stored) => {
    try {
      return checkDay(JSON.parse(stored));
    } catch {
      return [];
    }
  });
  const counts = { added: 0, updated: 0, unchanged: 0 };
  /** @type {DayRecord[]} */
  const imported = [...records, ...recovered];
  for (const record of imported) {
    const before = loadRecord(storage, record);
    const after = saveRecord(storage, record);
    counts[!before ? "added" : JSON.stringify(before) === JSON.stringify(after) ? "unchanged" : "updated"]++;
  }
  const matchCount = () => Object.keys(loadHistory(storage).results).length;
  const matchesBefore = matchCount();
  if (history)
    saveHistory(storage, { ...history, seen: [...new Set([...loadHistory(storage).seen, ...history.seen])] });
  return {
    ...counts,
    imported,
    matches: matchCount() - matchesBefore,
    skipped: unreadableDays.length - recovered.length,
  };
}

/** @param {any} value */
const checkDay = (value) => checked(checkRecord(value), value.date !== null);

/** @param {unknown} value */
function readHistory(value) {
  try {
    return checkHistory(value);
  } catch {
    throw new InputError("transfer.damaged_matches");
  }
}

/** @param {string} text */
function readExport(text) {
  checkImportSize(text.length);
  if (!text.trim()) throw new InputError("transfer.empty");
  let data;
  try {
    // Mail and notes apps add a signature, wrap lines, start them with ">" and curl quotes. No result has any of those.
    const body = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
    data = JSON.parse(body.replace(/[\s>]/g, "").replace(/[“”]/g, '"'));
  } catch {
    if (text.includes(FORMAT)) throw new InputError("transfer.cut_short");
  }
  if (data?.format === FORMAT && data.version > VERSION) {
    throw new InputError("transfer.newer");
  }
  if (data?.format !== FORMAT || data.version !== VERSION || !Array.isArray(data.days)) {
    throw new InputError("transfer.not_an_export");
  }
  return data;
}

/** @param {Storage} storage */
export function eraseResults(storage) {
  for (const key of storage.keys()) storage.remove(key);
}
