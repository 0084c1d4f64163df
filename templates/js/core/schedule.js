// Which seed and rules a date has. It must match gen/internal/settings; tests/cases/schedule.json holds the two together.

import { LEVELS } from "./levels.js";

/** @import { Rules } from "./levels.js" */

/**
 * @typedef {object} ScheduleEntry
 * @property {string} [from]
 * @property {string} [until]
 * @property {number[]} [weekdays] from 0 for Sunday
 * @property {string} [level] replaces every rule so far
 * @property {Partial<Rules>} rules
 * @property {string} [seed]
 * @property {string} [title]
 */
/** @typedef {{seed: string, level: string, rules: Partial<Rules>, schedule?: ScheduleEntry[]}} Game */

/**
 * @param {ScheduleEntry} entry
 * @param {string} date
 */
const covers = ({ from, until, weekdays }, date) =>
  date >= (from ?? date) && date <= (until ?? date) && (weekdays?.includes(new Date(date).getUTCDay()) ?? true);

/**
 * Starts from a game's own seed and rules, and applies each entry that covers the date.
 * @param {Game} game
 * @param {string} [date] without one, no entry applies
 * @returns {{seed: string, rules: Rules, title?: string}}
 */
export function planOn(game, date) {
  /** @type {ReturnType<typeof planOn>} */
  const plan = { seed: game.seed, rules: { ...LEVELS[game.level], ...game.rules } };
  for (const entry of game.schedule ?? []) {
    if (!date || !covers(entry, date)) continue;
    plan.rules = { ...(entry.level ? LEVELS[entry.level] : plan.rules), ...entry.rules };
    if (entry.seed) plan.seed = `${game.seed}/${entry.seed}`;
    plan.title = entry.title ?? plan.title;
  }
  return plan;
}

/**
 * @param {Game} game
 * @param {string} [date]
 */
export const rulesOn = (game, date) => planOn(game, date).rules;
