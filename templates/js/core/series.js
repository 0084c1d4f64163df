// A game's puzzles, one for each date: the owner's own where there is one, and otherwise drawn.

import { shortestWay } from "../solver/rack/search.js";
import { randomFor } from "../solver/random.js";
import { dayGrade } from "./day-grade.js";
import { drawPuzzle, racksDealt, tryRack } from "./draw.js";
import { puzzleId } from "./record.js";
import { planOn } from "./schedule.js";
import { CLASSIC_PLAY, rulesOf } from "./score.js";

/** @import { Scale } from "./day-grade.js" */
/** @import { Rules } from "./levels.js" */
/** @import { DayRecord, Puzzle } from "./record.js" */
/** @import { Game } from "./schedule.js" */
/** @import { PlayRules } from "./score.js" */

/** @typedef {{rack: number[], targets: number[], title?: string}} OwnPuzzle */
/** @typedef {Game & {own: Record<string, OwnPuzzle | undefined>, scales: Scale[]}} Series one game's settings, and its own puzzles by date */

/** A random puzzle has no date, but the draw needs one. */
const ANY_DATE = "2000-01-01";

/** At worst one rack in ten has a set of targets, so a day that needs more deals than this is very rare. */
const MAX_DEALS = 200;

/**
 * @param {Series} series
 * @param {string} date
 */
export const titleOn = (series, date) => series.own[date]?.title ?? planOn(series, date).title;

/**
 * @param {PlayRules} a
 * @param {PlayRules} b
 */
export const isSamePlay = (a, b) => a.ops === b.ops && `${a.near}` === `${b.near}`;

/**
 * What a puzzle carries of its level's rules.
 * @param {PlayRules} rules
 */
const playRulesOf = ({ ops, near }) => (isSamePlay({ ops, near }, CLASSIC_PLAY) ? undefined : { ops, near });

/** @param {{table?: number}} rules */
const tableOf = ({ table }) => (table ? { table } : {});

/**
 * Solves targets that a person has chosen.
 * @param {number[]} rack
 * @param {number[]} values
 * @param {PlayRules & {table?: number}} rules
 * @returns {Puzzle}
 */
export const chosenPuzzle = (rack, values, rules) => ({
  date: null,
  rack,
  rules: playRulesOf(rules),
  ...tableOf(rules),
  targets: values.map((value) => {
    const best = shortestWay(rack, value, rules.ops, undefined, rules.table);
    return { value, steps: best.value === value ? best.way.length : null, way: best.way };
  }),
});

/**
 * The same text always gives the same puzzle.
 * @param {string} seed
 * @param {Rules} rules
 * @returns {Puzzle | undefined} none if a link adds a times table that the rules cannot meet
 */
export function randomPuzzle(seed, rules) {
  const { below } = randomFor(seed, ANY_DATE);
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const drawn = tryRack(below, rules);
    if (drawn) return { ...chosenPuzzle(drawn.rack, [], rules), targets: drawn.targets };
  }
}

/**
 * @param {Series} series
 * @param {string} date
 * @returns {Puzzle}
 */
export function puzzleOn(series, date) {
  const { seed, rules } = planOn(series, date);
  const own = series.own[date];
  const puzzle = own ? chosenPuzzle(own.rack, own.targets, { ...rules, table: 0 }) : drawPuzzle(seed, date, rules);
  const grade = dayGrade(series.scales, date, puzzle.targets);
  return { ...puzzle, date, rules: playRulesOf(rules), ...tableOf(rules), title: titleOn(series, date), grade };
}

/**
 * Whether a result is for another puzzle than the site has on its date, as after an import or a change of level.
 * Drawing every date would take seconds, so a result that has the first rack dealt, and fits the rules, is trusted.
 * @param {DayRecord} record
 * @param {Series} series
 */
export function isForAnotherPuzzle(record, series) {
  const { date, rack, targets } = record;
  const { seed, rules } = planOn(series, date);
  if (!isSamePlay(rulesOf(record), rules)) return true;
  const chosen = series.own[date];
  if (chosen) return `${rack}:${targets.map(({ value }) => value)}` !== `${chosen.rack}:${chosen.targets}`;

  const [least, most] = rules.target_range;
  const fitsRules =
    `${targets.map(({ steps }) => steps)}` === `${rules.steps}` &&
    targets.every(({ value }) => value >= least && value <= most);
  const isAmong = (/** @type {number} */ deals) =>
    racksDealt(seed, date, rules, deals).some((dealt) => `${dealt}` === `${rack}`);
  if (!fitsRules) return true;
  if (isAmong(1)) return false;
  return !isAmong(MAX_DEALS) || puzzleId(puzzleOn(series, date)) !== puzzleId(record);
}
