// Reads which puzzles the address's query asks for, and gives defaults for what it leaves out.

import { addDays, daysBetween, isDate, later, weekdayOf } from "../../core/dates.js";
import { InputError, isSwitchedOn } from "../../core/input.js";
import { levelName } from "../../core/levels.js";
import { puzzleNumber } from "../../page/addresses.js";
import { readRules } from "../../page/level-choice.js";
import { readPracticeQuery, readTitle, setsPuzzle } from "../../page/practice-link.js";
import { longDate, shortDate } from "../../text/dates.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Rules } from "../../core/levels.js" */
/** @import { Game } from "../../core/schedule.js" */
/** @import { Page } from "../../page/page.js" */

/** @typedef {"days" | "random" | "chosen"} Kind */
/** @typedef {{heading: string, load: () => Promise<Puzzle | undefined>}} Item a puzzle that is yet to be drawn */
/** @typedef {{name: string, items: Item[]}} Sheet its name is printed on every page, to match a sheet to its answer key */

const MAX_PUZZLES = 50;
const SATURDAY = 5;
const LAST_DATE = "9999-12-31";
const MAX_PRINTED_SEED_LENGTH = 24;

/**
 * The keys of the address that each kind of sheet reads.
 * @type {Record<Kind, string[]>}
 */
export const KEYS = {
  days: ["from", "days", "weekends"],
  random: ["level", "date", "table", "count", "seed"],
  chosen: ["tiles", "targets", "target", "level", "date", "table", "title"],
};

/**
 * @param {URLSearchParams} query
 * @returns {Kind}
 */
export function kindOf(query) {
  const asksFor = (/** @type {Kind} */ kind) => KEYS[kind].some((key) => query.has(key));
  if (setsPuzzle(query)) return "chosen";
  return asksFor("random") && !asksFor("days") ? "random" : "days";
}

/** Digits alone, since a seed is printed and may be typed again. */
export const newSeed = () => `${100_000 + Math.floor(Math.random() * 900_000)}`;

/**
 * The coming Monday to Friday, or ten puzzles at the site's level.
 * @param {Page} page
 * @param {Rules} siteRules
 */
export function defaults({ site, now }, siteRules) {
  const today = now().on;
  const monday = addDays(today, (7 - weekdayOf(today)) % 7);
  return { from: later(monday, site.first), days: "5", level: levelName(siteRules), count: "10", seed: newSeed() };
}

/**
 * @param {string | null} text
 * @param {string} errorKey
 * @throws {InputError}
 */
function readCount(text, errorKey) {
  const count = /^\s*\d+\s*$/.test(text ?? "") ? Number(text) : 0;
  if (count < 1 || count > MAX_PUZZLES) throw new InputError(errorKey, { limit: MAX_PUZZLES });
  return count;
}

/** @param {URLSearchParams} query */
export const hasWeekends = (query) => isSwitchedOn(query.get("weekends") ?? "yes");

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @returns {Sheet}
 */
function readDays({ site, t, search }, query) {
  const from = query.get("from");
  if (!isDate(from)) throw new InputError("worksheet.bad_date");
  if (from < site.first) throw new InputError("worksheet.before_first", { date: longDate(t, site.first) });
  const length = readCount(query.get("days"), "worksheet.bad_days");
  const dates = [];
  for (let i = 0; dates.length < length; i++) {
    if (i > daysBetween(from, LAST_DATE))
      throw new InputError("worksheet.after_last", { date: longDate(t, LAST_DATE) });
    const date = addDays(from, i);
    if (hasWeekends(query) || weekdayOf(date) < SATURDAY) dates.push(date);
  }
  const items = dates.map((date) => ({
    heading: t("day.title", { number: puzzleNumber(site, date), date: shortDate(t, date) }),
    load: () => search("day", site.game, date),
  }));
  return { name: "", items };
}

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @param {Game} game
 * @returns {Sheet}
 */
function readRandom({ t, search }, query, game) {
  const { rules } = readRules(query, game);
  const seed = query.get("seed") ?? "";
  const items = Array.from({ length: readCount(query.get("count"), "worksheet.bad_count") }, (_, i) => ({
    heading: t("worksheet.puzzle", { number: i + 1 }),
    // Teachers keep their links, so this seed must never change its form.
    load: () => search("random", `${seed}/${i + 1}`, rules),
  }));
  const name = t("worksheet.sheet_name", { seed: [...seed].slice(0, MAX_PRINTED_SEED_LENGTH).join("") });
  return { name: rules.table ? `${t("level.table_name", { table: rules.table })} · ${name}` : name, items };
}

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @param {Game} game
 * @returns {Sheet}
 */
function readChosen({ search }, query, game) {
  const { rules } = readRules(query, game);
  const { rack, targets } = readPracticeQuery(query);
  return { name: "", items: [{ heading: readTitle(query), load: () => search("chosen", rack, targets, rules) }] };
}

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @param {Game} game
 * @throws {InputError}
 */
export const readSheet = (page, query, game) =>
  ({ days: readDays, random: readRandom, chosen: readChosen })[kindOf(query)](page, query, game);
