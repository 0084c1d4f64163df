// Links to play the solver's problem, or to make a puzzle from it.

import { MAX_TILES } from "../../core/record.js";
import { pageLink } from "../../page/addresses.js";
import { levelsOf } from "../../page/level-choice.js";
import { puzzleQuery } from "../../page/practice-link.js";
import { skipsIdle } from "../../solver/required.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Query } from "./query.js" */

/**
 * The name of a level whose board has just the problem's rules, if there is one.
 * @param {Rules} siteRules
 * @param {Query} query
 */
function levelFor(siteRules, { problem }) {
  const { tiles, ops, fractions, most } = problem;
  const fitsBoard = tiles.length >= 2 && tiles.length <= MAX_TILES;
  if (!fitsBoard || fractions || !skipsIdle(problem) || most < tiles.length) return;
  const levels = levelsOf(siteRules).filter(({ rules }) => rules.ops === ops);
  return (levels.find(({ name }) => name === "" || name === "classic") ?? levels[0])?.name;
}

/**
 * @param {Page} page
 * @param {Rules} siteRules
 * @param {Query} query
 */
export function problemLinks({ site, t }, siteRules, query) {
  const { tiles } = query.problem;
  const targets = query.target === null || tiles.includes(query.target) ? [] : [query.target];
  const level = levelFor(siteRules, query);
  const search = level === undefined ? "" : puzzleQuery(tiles, targets, level);
  return [
    search && targets.length > 0 && pageLink(site, "practice", t("solver.play"), search),
    search && pageLink(site, "make", t("make.title"), puzzleQuery(tiles, targets, "")),
  ];
}
