// Starts the searches that the state needs, and puts their results in it.

import { startLongSearch } from "../../page/long-search.js";
import { usualProblem } from "../../solver/rating.js";
import { readDraft } from "./draft.js";
import { dateRules, mapRanges } from "./state.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State } from "./state.js" */

/** In milliseconds. Six tiles need far less. */
const TIME_LIMIT = 10_000;

/**
 * Finds which numbers on the map can be made, unless that search has been started already.
 * @param {Page} page
 * @param {State} state
 */
export async function searchMap({ site }, state) {
  const { rack } = readDraft(state.fields);
  const { ops } = state.level.rules;
  const range = mapRanges(state.level)[state.part];
  const key = JSON.stringify([rack, ops, range]);
  if (key === state.mapSearch?.key) return;
  state.mapSearch?.stop();
  if (!rack.length) {
    state.mapSearch = state.map = undefined;
    return;
  }

  const search = startLongSearch(site.worker);
  state.mapSearch = { key, stop: search.stop };
  try {
    const survey = await search.run("results", [usualProblem(rack, ops), range[0], range[1], TIME_LIMIT], () => {});
    if (survey && !search.isStopped) state.map = { range, survey };
  } catch {
    if (search.isStopped) return;
    state.mapSearch = state.map = undefined;
    state.hasFailed = true;
  } finally {
    search.stop();
  }
}

/**
 * Solves the targets by the level's rules and by the date's, unless that search has been started already.
 * @param {Page} page
 * @param {Series} series
 * @param {State} state
 */
export async function searchWays({ search }, series, state) {
  const { rack, targets, isPlayable } = readDraft(state.fields);
  if (!isPlayable) {
    state.waySearch = state.puzzle = undefined;
    return;
  }
  const { rules } = state.level;
  const dayRules = dateRules(state.fields, series);
  const key = JSON.stringify([rack, targets, rules.ops, dayRules.ops]);
  if (key === state.waySearch?.key) return;

  const started = { key };
  state.waySearch = started;
  try {
    const puzzle = await search("chosen", rack, targets, rules);
    const daily = rules.ops === dayRules.ops ? puzzle : await search("chosen", rack, targets, dayRules);
    if (state.waySearch !== started) return;
    state.waySearch = { key, daily };
    state.puzzle = puzzle;
  } catch {
    if (state.waySearch !== started) return;
    state.waySearch = state.puzzle = undefined;
    state.hasFailed = true;
  }
}
