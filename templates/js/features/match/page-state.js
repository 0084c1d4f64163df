// Everything that decides what the match page shows, and what follows from it.

import { activePlayer, currentRound, stageOf } from "./state.js";

/** @import { OpenLink } from "./challenge/open-link.js" */
/** @import { Match } from "./state.js" */

/**
 * @typedef {object} PageState
 * @property {Match} [match] the stored match
 * @property {OpenLink} [link] the link in the address, which is shown in place of the match
 * @property {boolean} isPaused A clock runs only for a turn that this tab began or resumed, while it stays in view.
 * @property {boolean} isFollowing A tab that only follows another neither deals a round nor judges one.
 * @property {boolean} hasFailed whether the referee could not load the word list or the solver
 * @property {() => void} [pendingAction] It would replace the match, and waits for the player to confirm.
 */

/**
 * Identifies a point in a match. It changes with the round, the stage and the player, but not as an answer is entered.
 * @param {Match} [match]
 */
export function progressKey(match) {
  if (!match) return "";
  const { letters, tiles } = currentRound(match);
  const stage = stageOf(match);
  return `${match.rounds.length} ${stage} ${activePlayer(match)} ${stage === "playing" && letters + tiles}`;
}

/** @param {PageState} state */
export function screenName({ match, link, isPaused, hasFailed, pendingAction }) {
  const waitForReferee = hasFailed ? "failed" : "loading";
  if (link) return link.kind === "reply" && !link.match ? waitForReferee : link.kind;
  if (!match) return "setup";
  const stage = stageOf(match);
  if (stage === "dealing" || stage === "judging") return waitForReferee;
  return stage === "playing" && match.seconds && (isPaused || pendingAction) ? "paused" : stage;
}

/**
 * Changes whenever a new screen is needed.
 * @param {PageState} state
 */
export const screenKey = (state) => `${screenName(state)} ${state.link?.fragment ?? progressKey(state.match)}`;

/**
 * The match on the screen. A link hides the stored one.
 * @param {PageState} state
 */
export const shownMatch = ({ match, link }) => (link ? (link.kind === "reply" ? link.match : undefined) : match);

/**
 * A round that waits for the word list reports a failure itself, and a numbers round does not need the list.
 * @param {PageState} state
 */
export function allowsWordListNotice(state) {
  const match = shownMatch(state);
  return !["loading", "failed"].includes(screenName(state)) && !(match && currentRound(match).kind === "numbers");
}

/** @param {PageState} state */
export const isClockRunning = (state) => screenName(state) === "playing" && !!state.match?.seconds;

/**
 * Identifies what this tab's referee should be working on, or gives "" for nothing.
 * @param {PageState} state
 */
export function refereeTask(state) {
  const mayAct = state.link || !(state.isFollowing || state.pendingAction);
  return mayAct && screenName(state) === "loading" ? screenKey(state) : "";
}
