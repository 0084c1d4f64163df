import { InputError, plainLine, readTarget, readTile, splitNumbers } from "../core/input.js";
import { MAX_TARGETS, MAX_TILES } from "../core/record.js";
import { pageAddress } from "./addresses.js";

/** @import { Site } from "./page.js" */

/** What a player has chosen about practice. It stays in the address from one puzzle to the next. */
const CHOICES = ["level", "date", "table", "large", "difficulty", "clock"];

/**
 * The choices in an address, without its puzzle.
 * @param {URLSearchParams} query
 */
export const choicesIn = (query) =>
  new URLSearchParams([...query].filter(([name, value]) => CHOICES.includes(name) && value));

/**
 * Gives a random puzzle, even if one is unfinished.
 * @param {Site} site
 * @param {URLSearchParams} query whose choices to keep
 */
export const newPuzzleAddress = (site, query) => pageAddress(site, "practice", `?${`${choicesIn(query)}` || "new"}`);

/**
 * The part of an address that sets a puzzle, in practice and on a worksheet.
 * @param {number[]} rack
 * @param {number[]} targets
 * @param {string} level "" for the site's rules
 */
export const puzzleQuery = (rack, targets, level) => `?tiles=${rack}&targets=${targets}${level && `&level=${level}`}`;

/** As in content/puzzles.csv. */
const LONGEST_TITLE = 80;

/**
 * The title that a link gives its puzzle, on one line, or "".
 * @param {URLSearchParams} query
 */
export const readTitle = (query) => [...plainLine(query.get("title") ?? "")].slice(0, LONGEST_TITLE).join("");

/**
 * Writes an address's query. Commas stay as they are, to be read more easily.
 * @param {URLSearchParams} query
 */
export const queryText = (query) => `?${query}`.replaceAll("%2C", ",");

/** @param {URLSearchParams} query */
export const setsPuzzle = (query) => ["tiles", "targets", "target"].some((name) => query.has(name));

/**
 * Reads the puzzle that a link sets.
 * @param {URLSearchParams} query
 * @throws {InputError}
 */
export function readPracticeQuery(query) {
  const rack = splitNumbers(query.get("tiles") ?? "").map(readTile);
  const targets = splitNumbers(query.get("targets") ?? query.get("target") ?? "").map(readTarget);
  if (rack.length < 2 || rack.length > MAX_TILES) throw new InputError("practice.tile_count", { found: rack.length });
  if (targets.length < 1 || targets.length > MAX_TARGETS)
    throw new InputError("practice.target_count", { found: targets.length });
  const target = targets.find((value) => rack.includes(value));
  if (target) throw new InputError("practice.target_is_tile", { target });
  return { rack, targets };
}
