// Moving results between browsers. docs/formats.md describes the file.

import { score } from "../rules/score.js";
import { InputError } from "../rules/tiles.js";
import { checked, checkRecord } from "./checks.js";
import { checkHistory, loadHistory, saveHistory } from "./match-history.js";
import { loadRecord, saveRecord, storedDays } from "./records.js";

/** @import { Storage } from "./storage.js" */

const FORMAT = "numberchain-results";
const VERSION = 1;
const LARGEST_IMPORT = 20 * 2 ** 20;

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

/** @param {number} bytes @throws {InputError} */
export function checkImportSize(bytes) {
  if (bytes > LARGEST_IMPORT) throw new InputError("That is larger than the limit of 20 MB.");
}

/**
 * Merges exported results into storage, and changes nothing unless all of them are sound.
 * @param {Storage} storage @param {string} text
 * @throws {InputError}
 */
export function importResults(storage, text) {
  const { days, match, unreadable } = readExport(text);
  const history = match === undefined ? undefined : readHistory(match);
  const records = days.map((/** @type {any} */ day, /** @type {number} */ i) => {
    try {
      return checkDay(day);
    } catch {
      throw new InputError(`Result ${i + 1} in it is damaged, or from a newer release.`);
    }
  });
  // What the exporting release could not read, this one may.
  const doubtful = Array.isArray(unreadable) ? unreadable : [];
  const recovered = doubtful.flatMap((stored) => {
    try {
      return checkDay(JSON.parse(stored));
    } catch {
      return [];
    }
  });
  const counts = { added: 0, updated: 0, unchanged: 0 };
  /** @type {string[]} */
  const lowered = [];
  for (const record of [...records, ...recovered]) {
    const before = loadRecord(storage, record);
    const after = saveRecord(storage, record);
    counts[!before ? "added" : JSON.stringify(before) === JSON.stringify(after) ? "unchanged" : "updated"]++;
    if (before && score(after) < score(before)) lowered.push(record.date);
  }
  if (history)
    saveHistory(storage, { ...history, seen: [...new Set([...loadHistory(storage).seen, ...history.seen])] });
  return { ...counts, lowered, skipped: doubtful.length - recovered.length };
}

/** @param {any} value */
const checkDay = (value) => checked(checkRecord(value), value.date !== null);

/** @param {unknown} value */
function readHistory(value) {
  try {
    return checkHistory(value);
  } catch {
    throw new InputError("The match results in it are damaged, or from a newer release.");
  }
}

/** @param {string} text */
function readExport(text) {
  checkImportSize(text.length);
  if (!text.trim()) throw new InputError("There is nothing to import.");
  let data;
  try {
    // Mail and notes apps add a signature, wrap lines and curl quotes. No result has a space or a curled quote.
    const body = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
    data = JSON.parse(body.replace(/\s/g, "").replace(/[“”]/g, '"'));
  } catch {
    if (text.includes(FORMAT)) throw new InputError("Those results are cut short or altered. Copy all of the text.");
  }
  if (data?.format === FORMAT && data.version > VERSION) {
    throw new InputError("Those results are from a newer release. Reload this page while online, and try again.");
  }
  if (data?.format !== FORMAT || data.version !== VERSION || !Array.isArray(data.days)) {
    throw new InputError("That is not an export of results from this game.");
  }
  return data;
}

/** @param {Storage} storage */
export function eraseResults(storage) {
  for (const key of storage.keys()) storage.remove(key);
}
