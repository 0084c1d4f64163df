// What the player's screen shows. player.js changes it, and view.js draws it.

import { isComplete } from "../core/score.js";

/** @import { Attempt, PlayRecord, Puzzle } from "../core/record.js" */
/** @import { GivenHint } from "./hints.js" */
/** @import { Review } from "./review.js" */

/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {PlayRecord} record
 * @property {number} index the open target
 * @property {Attempt} [replay] a second try at the open target, which stays out of the record
 * @property {Record<number, GivenHint | undefined>} hints the last hint for each target, by its value
 * @property {Record<string, Review | undefined>} reviews of finished attempts, by {@link reviewKey}
 */
/** @typedef {Pick<State, "index" | "replay" | "hints">} TabState what a tab keeps through a reload */

/**
 * Opens where this tab was before a reload, or else on the unfinished target that was worked on last.
 * @param {Puzzle} puzzle
 * @param {PlayRecord} record
 * @param {TabState} [before]
 * @returns {State}
 */
export function openingState(puzzle, record, before) {
  const state = { puzzle, record, hints: before?.hints ?? {}, reviews: {} };
  const { targets } = record;
  const wasInPlay = before && (targets[before.index].finished ? before.replay : !before.replay);
  if (wasInPlay) return { ...state, ...before };
  const [latest] = targets.filter(({ finished }) => !finished).sort((a, b) => b.touched - a.touched);
  return { ...state, index: Math.max(targets.indexOf(latest), 0) };
}

/** @param {State} state */
export const currentAttempt = ({ record, index, replay }) => replay ?? record.targets[index];

/** @param {State} state */
export const currentTarget = ({ puzzle, index }) => puzzle.targets[index];

/** @param {State} state */
export const showsSummary = (state) => isComplete(state.record) && !!currentAttempt(state).finished;

/** @param {Attempt} attempt */
export const reviewKey = ({ value, closest }) => `${value} ${closest}`;

/** @param {State} state */
export function nextUnfinished({ record: { targets }, index }) {
  const later = targets.findIndex(({ finished }, i) => i > index && !finished);
  return later < 0 ? targets.findIndex(({ finished }) => !finished) : later;
}
