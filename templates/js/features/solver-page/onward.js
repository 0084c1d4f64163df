// What can be done next with the solver's problem.

import { MOST_TILES } from "../../core/record.js";
import { pageLink } from "../../page/addresses.js";
import { levelsOf } from "../../page/level-choice.js";
import { puzzleQuery } from "../../page/practice-link.js";
import { skipsIdle } from "../../solver/required.js";
import { fill, h } from "../../ui/dom.js";
import { share } from "../../ui/share.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Query } from "./query.js" */

/**
 * The name of a level whose board has just the problem's rules, if there is one.
 * @param {Series} series
 * @param {Query} query
 */
function levelFor(series, { problem }) {
  const { tiles, ops, fractions, most } = problem;
  const fitsBoard = tiles.length >= 2 && tiles.length <= MOST_TILES;
  if (!fitsBoard || fractions || !skipsIdle(problem) || most < tiles.length) return;
  const levels = levelsOf(series).filter(({ rules }) => rules.ops === ops);
  return (levels.find(({ name }) => name === "" || name === "classic") ?? levels[0])?.name;
}

/**
 * @param {Page} page
 * @param {Series} series
 * @param {Query} query
 */
export function onwardLinks({ site, t }, series, query) {
  const { tiles } = query.problem;
  const targets = query.target === null || tiles.includes(query.target) ? [] : [query.target];
  const level = levelFor(series, query);
  const search = level === undefined ? "" : puzzleQuery(tiles, targets, level);
  const outcome = h("span", { "aria-live": "polite" });
  const send = () => share(t, location.href, (message) => fill(outcome, message));
  return [
    search && targets.length > 0 && pageLink(site, "practice", t("solver.play"), search),
    search && pageLink(site, "make", t("make.title"), puzzleQuery(tiles, targets, "")),
    h("button", { class: "plain", onclick: send }, t("practice.send")),
    outcome,
  ];
}
