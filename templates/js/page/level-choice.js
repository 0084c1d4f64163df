// Choosing a level and a times table, in an address and on the page.

import { isDate } from "../core/dates.js";
import { InputError } from "../core/input.js";
import { isSameRules, LEVELS, levelName, TABLES } from "../core/levels.js";
import { rulesOn } from "../core/schedule.js";
import { choice } from "../ui/choice.js";

/** @import { Rules } from "../core/levels.js" */
/** @import { Game } from "../core/schedule.js" */
/** @import { Translate } from "../text/messages.js" */

/** @typedef {{name: string, rules: Rules}} Level the name is "" for the site's own rules, which an address need not name */

/** @type {Record<string, string>} */
const LABELS = { junior: "level.junior", easy: "level.easy", classic: "level.classic", hard: "level.hard" };

/**
 * The site's own rules, and then every level.
 * @param {Rules} siteRules
 * @returns {Level[]}
 */
export const levelsOf = (siteRules) => [
  { name: "", rules: siteRules },
  ...Object.entries(LEVELS).map(([name, rules]) => ({ name, rules })),
];

/**
 * @param {URLSearchParams} query
 * @param {Rules} siteRules
 * @throws {InputError}
 */
export function readLevel(query, siteRules) {
  const asked = (query.get("level") ?? "").trim().toLowerCase();
  const level = levelsOf(siteRules).find(({ name }) => name === asked);
  if (!level)
    throw new InputError("level.unknown", { text: asked.slice(0, 20), levels: Object.keys(LEVELS).join(", ") });
  return level;
}

/**
 * What a link needs as its `date` to have a date's rules: "" if they are the game's own.
 * @param {Game} game
 * @param {string} date
 */
export const dateForLink = (game, date) => (isSameRules(rulesOn(game, date), rulesOn(game)) ? "" : date);

/**
 * The rules that a link has if it names no level: those of its `date`, or else the game's own. They never depend on
 * today, so a link keeps its meaning as the schedule moves on.
 * @param {URLSearchParams} query
 * @param {Game} game
 */
export function siteRulesIn(query, game) {
  const date = query.get("date");
  return rulesOn(game, isDate(date) ? date : undefined);
}

/**
 * Reads a link's `level`, `date` and `table`. As in the settings, a table of 0 is none.
 * @param {URLSearchParams} query
 * @param {Game} game
 * @returns {Level}
 * @throws {InputError}
 */
export function readRules(query, game) {
  const date = query.get("date");
  if (date && !isDate(date)) throw new InputError("level.bad_date");
  const { name, rules } = readLevel(query, siteRulesIn(query, game));
  const table = query.get("table")?.trim();
  if (!table) return { name, rules };
  if (![0, ...TABLES].map(String).includes(table)) throw new InputError("level.bad_table");
  return { name, rules: { ...rules, table: Number(table) } };
}

/**
 * @param {Translate} t
 * @param {Rules} siteRules
 * @param {string | number | undefined} chosen
 * @param {(table: string) => void} onChoose
 */
export function tableChoice(t, siteRules, chosen, onChoose) {
  // An address need say "none" only where it would otherwise have the site's table.
  const none = [siteRules.table ? "0" : "", t("level.no_table")];
  const options = [none, ...TABLES.map((table) => [`${table}`, `${table}`])];
  return choice("table", t("level.table"), options, `${chosen}`, onChoose);
}

/**
 * A labelled list of the levels. The site's own rules are in it only if they are not one of those.
 * @param {Translate} t
 * @param {Rules} siteRules
 * @param {string} chosen a level's name
 * @param {(name: string) => void} onChoose
 */
export function levelChoice(t, siteRules, chosen, onChoose) {
  const names = [...(levelName(siteRules) ? [] : [""]), ...Object.keys(LEVELS)];
  const options = names.map((name) => [name, t(LABELS[name] ?? "level.own")]);
  return choice("level", t("level.label"), options, chosen || levelName(siteRules), onChoose);
}
