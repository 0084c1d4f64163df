// Runs the solver page's searches in workers, and puts what they find in the state.

import { startLongSearch } from "../../page/long-search.js";
import { MAP_FROM, MAP_TO, needsMapSearch } from "./state.js";

/** @import { Survey } from "../../solver/survey.js" */
/** @import { Query } from "./query.js" */
/** @import { LongSearch, State, Update } from "./state.js" */

/**
 * @param {string} workerAddress
 * @param {Readonly<State>} state
 * @param {Update} update
 * @param {() => void} onAnswer
 */
export function createSearches(workerAddress, state, update, onAnswer) {
  /**
   * @param {LongSearch} search
   * @param {Query} query
   */
  async function findAnswer(search, { problem, target, all, timeout }) {
    if (target === null) return;
    const answer = await search.run("solve", [problem, target, all, timeout], (bestSoFar) => update({ bestSoFar }));
    if (state.search === search) update({ answer, bestSoFar: undefined, isSolving: false });
  }

  /**
   * @param {LongSearch} search
   * @param {Query} query
   */
  async function findMap(search, { problem, timeout }) {
    /**
     * @param {Survey} latest
     * @param {boolean} isSearching
     */
    function addToMap(latest, isSearching) {
      // A second search starts from nothing, so the values of the first are kept.
      const fewest = new Map([...(state.map?.survey.fewest ?? []), ...latest.fewest]);
      update({ map: { survey: { ...latest, fewest }, timeout, isSearching } });
    }
    /** @type {Survey | undefined} */
    let survey;
    try {
      survey = await search.run("results", [problem, MAP_FROM, MAP_TO, timeout], (soFar) => addToMap(soFar, true));
    } finally {
      // A search that is stopped, or that fails, leaves what it had found.
      survey ??= state.map && { ...state.map.survey, whyUnproven: "unfinished" };
      if (survey && state.search === search) addToMap(survey, false);
    }
  }

  /**
   * Finds the answer, and then the map.
   * @param {Query} query
   */
  async function solve(query) {
    const search = startLongSearch(workerAddress);
    update({ search });
    try {
      await findAnswer(search, query);
      if (state.search !== search) return;
      onAnswer();
      if (needsMapSearch(state, query)) await findMap(search, query);
    } catch {
      if (state.search === search) update({ hasFailed: true, isSolving: false });
    } finally {
      search.stop();
      if (state.search === search) update({ search: undefined });
    }
  }

  return { solve };
}
