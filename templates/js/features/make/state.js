// The state of the page, and what follows from it.

import { addDays, isDate, later } from "../../core/dates.js";
import { InputError, plainLine, splitNumbers } from "../../core/input.js";
import { rulesOn } from "../../core/schedule.js";
import { levelsOf, readLevel } from "../../page/level-choice.js";
import { readTitle } from "../../page/practice-link.js";
import { findAmbiguity } from "./draft.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Level } from "../../page/level-choice.js" */
/** @import { Survey } from "../../solver/survey.js" */
/** @import { Say } from "../../ui/caption.js" */

export const FIELDS = /** @type {const} */ (["tiles", "targets", "title", "date"]);

/** The most numbers that the map shows at once. */
const MAX_SHOWN = 1000;

/** @typedef {{tiles: string, targets: string, grade: string}} Draw a puzzle on offer, as it would be typed */

/**
 * @typedef {object} State
 * @property {Record<(typeof FIELDS)[number], string>} fields as typed
 * @property {Level} level without a name, it has the typed date's rules
 * @property {boolean} isReplacing the page was opened for a date
 * @property {boolean} [wantsDay] the date's own puzzle is yet to be filled in
 * @property {Draw[]} [draws] the date's puzzle, and others of the level's rules
 * @property {number} part which of {@link mapRanges} is chosen
 * @property {InputError} [refusal] why the last tap, or the address's level, was not taken
 * @property {{key: string, stop: () => void}} [mapSearch] the latest one
 * @property {{range: number[], survey: Survey}} [map] it stays until the next is ready
 * @property {{key: string, daily?: Puzzle}} [waySearch] the latest one, and what it found with the date's rules
 * @property {Puzzle} [puzzle] solved with the level's rules; it stays until the next is ready
 * @property {boolean} [hasFailed] a search did not load
 * @property {Parameters<Say>} [sent] what came of Send link
 * @property {Parameters<Say>} [copied] what came of Copy line
 */

/**
 * An unknown level gives the date's rules, and a refusal.
 * @param {URLSearchParams} query
 * @param {Series} series
 * @param {string} today
 * @param {string} first the date of puzzle #1
 * @returns {State}
 */
export function stateFromQuery(query, series, today, first) {
  const fields = {
    tiles: query.get("typed-tiles") ?? splitNumbers(query.get("tiles") ?? "").join(" "),
    targets: query.get("typed-targets") ?? splitNumbers(query.get("targets") ?? query.get("target") ?? "").join(" "),
    title: readTitle(query),
    date: query.get("date") ?? later(addDays(today, 1), first),
  };
  const siteRules = dateRules(fields, series);
  const hasPuzzle = ["tiles", "typed-tiles", "targets", "typed-targets", "target"].some((key) => query.has(key));
  const wantsDay = !hasPuzzle && query.has("date") && isDate(fields.date) && fields.date >= first;
  try {
    return { fields, wantsDay, isReplacing: wantsDay, part: 0, level: readLevel(query, siteRules) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fields, wantsDay, isReplacing: wantsDay, part: 0, level: levelsOf(siteRules)[0], refusal: error };
  }
}

/**
 * In an address a comma always separates, so a list such as `1,250` is kept as typed, under another name.
 * @param {string} name
 * @param {string} text
 */
const listInQuery = (name, text) =>
  findAmbiguity(text) ? { [`typed-${name}`]: text } : { [name]: `${splitNumbers(text)}` };

/**
 * @param {State} state
 * @param {string} game its name
 */
export function queryOf({ fields, level, wantsDay }, game) {
  const values = {
    game,
    ...listInQuery("tiles", fields.tiles),
    ...listInQuery("targets", fields.targets),
    level: level.name,
    title: plainLine(fields.title),
    date: fields.date,
  };
  // Empty tiles stay, since a date alone asks for that day's puzzle.
  return new URLSearchParams(Object.entries(values).filter(([key, value]) => value || (key === "tiles" && !wantsDay)));
}

/**
 * The rules of the typed date, or else the game's own.
 * @param {State["fields"]} fields
 * @param {Series} series
 */
export const dateRules = ({ date }, series) => rulesOn(series, isDate(date) ? date : undefined);

/**
 * Splits a level's range of targets at the thousands, if it is too wide to show at once.
 * @param {Level} level
 */
export function mapRanges(level) {
  const [min, max] = level.rules.target_range;
  if (max - min < MAX_SHOWN) return [[min, max]];
  const ranges = [];
  for (let start = min - (min % MAX_SHOWN); start <= max; start += MAX_SHOWN)
    ranges.push([Math.max(start, min), Math.min(start + MAX_SHOWN - 1, max)]);
  return ranges;
}
