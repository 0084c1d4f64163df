// Moving results between browsers. docs/formats.md describes the file.

import { InputError } from "../core/input.js";
import { checked, checkRecord } from "./checks.js";
import { checkHistory, loadHistory, saveHistory } from "./match-history.js";
import { loadRecord, saveRecord, storedDays } from "./records.js";
import { storageOfGame, storedGames } from "./storage.js";

/** @import { DayRecord } from "../core/record.js" */
/** @import { MatchHistory } from "./match-history.js" */
/** @import { Storage } from "./storage.js" */

const FORMAT = "numberchain-results";
/** Version 2 adds the other games. An export without any stays as every release can read it. */
const VERSIONS = [1, 2];
const MAX_MEGABYTES = 20;

/** @param {Storage} storage one game's */
function exportGame(storage) {
  const { records, unreadable } = storedDays(storage);
  // What this release cannot read goes along as it is, so that the file is a whole backup.
  return { days: records, unreadable: unreadable.map((key) => storage.read(key)) };
}

/** @param {Storage} storage any game's: all of them are exported, and the matches */
export const exportResults = (storage) => exportDays(storage, loadHistory(storageOfGame(storage, "")));

/**
 * @param {Storage} storage any game's: all of them are exported
 * @param {MatchHistory} [match]
 */
export function exportDays(storage, match) {
  const whole = storageOfGame(storage, "");
  const games = storedGames(whole).map((name) => [name, exportGame(storageOfGame(whole, name))]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSIONS[games.length ? 1 : 0],
    ...exportGame(whole),
    games: games.length ? Object.fromEntries(games) : undefined,
    match,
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
  const whole = storageOfGame(storage, "");
  const data = readExport(text);
  const history = data.match === undefined ? undefined : readHistory(data.match);
  const games = [["", data], ...Object.entries(data.games ?? {})].map(([name, game]) => ({ name, ...readGame(game) }));

  const counts = { added: 0, updated: 0, unchanged: 0, skipped: 0 };
  for (const { name, records, skipped } of games) {
    const ofGame = storageOfGame(whole, name);
    counts.skipped += skipped;
    for (const record of records) {
      const before = loadRecord(ofGame, record);
      const after = saveRecord(ofGame, record);
      counts[!before ? "added" : JSON.stringify(before) === JSON.stringify(after) ? "unchanged" : "updated"]++;
    }
  }
  const matchCount = () => Object.keys(loadHistory(whole).results).length;
  const matchesBefore = matchCount();
  if (history) saveHistory(whole, { ...history, seen: [...new Set([...loadHistory(whole).seen, ...history.seen])] });
  return { ...counts, games, matches: matchCount() - matchesBefore };
}

/**
 * @param {{days: unknown[], unreadable?: unknown}} game
 * @returns {{records: DayRecord[], skipped: number}}
 */
function readGame({ days, unreadable }) {
  const records = days.map((day, i) => {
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
  return { records: [...records, ...recovered], skipped: unreadableDays.length - recovered.length };
}

/** @param {any} value */
const checkDay = (value) => /** @type {DayRecord} */ (checked(checkRecord(value), value.date !== null));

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
  if (data?.format === FORMAT && data.version > Math.max(...VERSIONS)) {
    throw new InputError("transfer.newer");
  }
  const isGame = (/** @type {[string, any]} */ [name, game]) => /^[a-z\d-]+$/.test(name) && Array.isArray(game?.days);
  const hasGames = Array.isArray(data?.days) && Object.entries(data.games ?? {}).every(isGame);
  if (data?.format !== FORMAT || !VERSIONS.includes(data.version) || !hasGames) {
    throw new InputError("transfer.not_an_export");
  }
  return data;
}

/** @param {Storage} storage any game's: all of them are erased */
export function eraseResults(storage) {
  const whole = storageOfGame(storage, "");
  for (const key of whole.keys()) whole.remove(key);
}
