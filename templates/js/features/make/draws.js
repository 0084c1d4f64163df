// Puzzles to start from: the one that a date has, and others of the same rules.

import { isDate } from "../../core/dates.js";
import { dayGrade } from "../../core/day-grade.js";
import { dateRules } from "./state.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Draw, State } from "./state.js" */

const DRAWS_OFFERED = 4;

/** @param {Puzzle} puzzle */
const asTyped = ({ rack, targets }) => ({
  tiles: rack.join(" "),
  targets: targets.map(({ value }) => value).join(" "),
});

/**
 * The fields for the puzzle that the typed date has now. A title from the schedule is left out, since it stays anyway.
 * @param {Page} page
 * @param {Series} series
 * @param {State} state
 */
export async function fieldsOfDay({ site, search }, series, { fields }) {
  const puzzle = await search("day", site.game, fields.date);
  return { ...asTyped(puzzle), title: fields.title || (series.own[fields.date]?.title ?? "") };
}

/**
 * Each is solved again by the date's rules, as an owner's puzzle is, so that it has the grade that the archive would show.
 * @param {Page} page
 * @param {Series} series
 * @param {State} state
 * @returns {Promise<Draw[]>}
 */
export async function otherDraws({ site, search }, series, { fields, isReplacing, level: { rules } }) {
  const draws = [];
  // The date's own puzzle comes first, to compare with and to go back to.
  if (isReplacing && isDate(fields.date)) {
    const puzzle = await search("day", site.game, fields.date);
    draws.push({ ...asTyped(puzzle), grade: puzzle.grade ?? "" });
  }
  for (let i = 0; i < DRAWS_OFFERED; i++) {
    const drawn = await search("random", `${Math.random()}`, rules);
    if (!drawn) continue;
    const values = drawn.targets.map(({ value }) => value);
    const { targets } = await search("chosen", drawn.rack, values, { ...dateRules(fields, series), table: 0 });
    draws.push({ ...asTyped(drawn), grade: dayGrade(series.scales, fields.date, targets) });
  }
  return draws;
}
