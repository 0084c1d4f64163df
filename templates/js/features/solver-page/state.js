// Everything that the solver page shows, apart from what is typed in its form.

/** @import { InputError } from "../../core/input.js" */
/** @import { startLongSearch } from "../../page/long-search.js" */
/** @import { Answer } from "../../solver/solve.js" */
/** @import { Survey } from "../../solver/survey.js" */
/** @import { Query } from "./query.js" */

/** @typedef {ReturnType<typeof startLongSearch>} LongSearch */
/**
 * @typedef {object} State
 * @property {string} [address] the query string that is being answered
 * @property {Query} [query] what it asks, unless it is empty or has a mistake
 * @property {InputError} [mistake]
 * @property {boolean} [isFromMap] the target was chosen on the map
 * @property {LongSearch} [search] the running search, which finds the answer and then the map
 * @property {boolean} [hasFailed] its worker broke, or did not start
 * @property {boolean} [isSolving] the answer is still being searched for
 * @property {Answer} [bestSoFar] while it is
 * @property {Answer} [answer]
 * @property {{survey: Survey, timeout: number, isSearching: boolean}} [map] kept while only the target changes
 * @property {boolean} [colourByDifficulty]
 * @property {{text: string, tone: string}} [verdict] on the reader's own working
 * @property {string} [shareNote] says that the link was copied
 * @property {number} [scrolledTo] where the page last scrolled itself to; if it is elsewhere, the reader has scrolled
 */
/** @typedef {(changes: State) => void} Update changes the state, and renders it */

export const MAP_FROM = 100;
export const MAP_TO = 999;

/**
 * What each new address forgets.
 * @type {State}
 */
export const UNANSWERED = {
  search: undefined,
  hasFailed: false,
  bestSoFar: undefined,
  answer: undefined,
  verdict: undefined,
  shareNote: undefined,
};

/**
 * The map, if it also serves a new query. Two queries may put one problem in different words, such as "every tile" and
 * "exactly 5 steps".
 * @param {State} state
 * @param {Query | undefined} query
 */
export const mapFor = (state, query) =>
  JSON.stringify(state.query?.problem) === JSON.stringify(query?.problem) ? state.map : undefined;

/**
 * Whether another search could add to the map.
 * @param {State} state
 * @param {Query} query
 */
export function needsMapSearch({ map, isFromMap }, query) {
  if (!map || map.isSearching) return true;
  const { whyUnproven } = map.survey;
  // Choosing from a map that was stopped leaves it as it is.
  if (whyUnproven === "unfinished") return !isFromMap;
  return whyUnproven === "time" && query.timeout > map.timeout;
}
