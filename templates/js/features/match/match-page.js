// The match page's events. Each changes the state through `update`, view.js draws the result, and
// transitions.js brings in a new screen.

import { hasWords } from "../../core/match-formats.js";
import { find } from "../../ui/dom.js";
import { createStopwatch } from "../../ui/stopwatch.js";
import { isAccepted, openLinkInAddress } from "./challenge/open-link.js";
import { human } from "./names.js";
import { keepOptionsOf, loadOptions } from "./options.js";
import { isClockRunning, progressKey, refereeTask, screenKey } from "./page-state.js";
import { createReferee } from "./referee.js";
import { beginMatch, recordMatch, recordReply } from "./results.js";
import { loadMatch, saveMatch } from "./saved-match.js";
import { clearTurnDraft } from "./screens/screen.js";
import { hasUnsentResult, isHuman, stageOf, withRound, withTimeSpent } from "./state.js";
import { createTransitions } from "./transitions.js";
import { createView } from "./view.js";
import { openWordList } from "./word-list.js";

/** @import { Page } from "../../page/page.js" */
/** @import { PageState } from "./page-state.js" */
/** @import { Actions } from "./screens/screen.js" */
/** @import { Match, MatchSettings } from "./state.js" */

/** @param {Page} page */
export function showMatch(page) {
  const { t, storage } = page;
  const wordList = openWordList(t, find("#nc_match").dataset.words ?? "");
  const referee = createReferee(page, wordList.load);
  const stopwatch = createStopwatch(spendTime);
  const view = createView(page, { change, start, rematch, resume, acceptChallenge, closeLink });
  const runTransitions = createTransitions(t, view, wordList, keepPlaying);
  /** @type {PageState} */
  let state = { match: loadMatch(storage), isPaused: true, isFollowing: true, hasFailed: false };

  /**
   * Changes the state, draws it, and starts the work that it calls for.
   * @param {Partial<PageState>} changes
   */
  function update(changes) {
    const before = state;
    state = { ...state, ...changes };
    if (progressKey(state.match) !== progressKey(before.match)) clearTurnDraft(storage);
    view.render(state);
    runTransitions(state);
    if (screenKey(state) !== screenKey(before)) stopwatch.reset(isClockRunning(state));
    if (refereeTask(state) && refereeTask(state) !== refereeTask(before)) runReferee(state);
    if (!state.link && hasWords(state.match?.format ?? loadOptions(page).format)) wordList.prefetch();
  }

  /**
   * Deals or judges. The state may change meanwhile, and then the outcome is not shown.
   * @param {PageState} started
   */
  async function runReferee(started) {
    const { link, match } = started;
    const isCurrent = () => refereeTask(state) === refereeTask(started);
    const fail = () => void (isCurrent() && update({ hasFailed: true }));
    if (link?.kind === "reply") {
      const reply = await referee.judgeMatch(link.settings).catch(fail);
      if (reply) recordReply(storage, reply);
      if (reply && isCurrent()) update({ link: { ...link, match: reply } });
    } else if (match) {
      const decide = await referee.prepareDecision(match).catch(fail);
      if (decide && isCurrent()) change((latest) => withRound(latest, decide()));
    }
  }

  /**
   * @param {Match | undefined} match
   * @param {Partial<PageState>} [changes] to make at the same time
   */
  function save(match, changes) {
    saveMatch(storage, match);
    const hasMovedOn = progressKey(match) !== progressKey(state.match);
    if (hasMovedOn) recordMatch(storage, match);
    const isPaused = hasMovedOn ? document.hidden : state.isPaused;
    update({ match, isPaused, isFollowing: false, hasFailed: false, pendingAction: undefined, ...changes });
  }

  /**
   * Every change starts from what is stored, and is dropped if another tab has moved the match on.
   * @type {Actions["change"]}
   */
  function change(transform) {
    const stored = loadMatch(storage);
    if (stored && progressKey(stored) === progressKey(state.match)) save(transform(stored));
    else followStorage();
  }

  /** @param {number} milliseconds */
  function spendTime(milliseconds) {
    const { match } = state;
    if (match && progressKey(withTimeSpent(match, milliseconds)) !== progressKey(match))
      view.currentScreen().beforeTimeUp?.();
    change((latest) => withTimeSpent(latest, milliseconds));
  }

  function pause() {
    stopwatch.flush();
    update({ isPaused: true });
  }

  function resume() {
    update({ isPaused: false, isFollowing: false, hasFailed: false });
  }

  /** @param {MatchSettings} settings */
  function start(settings) {
    if (state.link) clearFragment();
    clearTurnDraft(storage);
    save(beginMatch(storage, settings), { link: undefined, isPaused: false });
  }

  /**
   * A challenger has answered only the old rounds, so the new ones are played without them.
   * @param {Match} ended
   */
  function rematch({ format, scoring, seconds, players: before }) {
    const players = before
      .filter(({ answers }) => !answers)
      .map((player, i) => (isHuman(player) && !player.name ? human(storage, i) : player));
    confirmLeaving(() => start({ format, scoring, seconds, players, deals: [] }));
  }

  function quit() {
    if (state.match) keepOptionsOf(page, state.match);
    save(undefined);
  }

  /**
   * Runs an action that replaces the match, after asking if it is in play or its result is still to be sent.
   * @param {() => void} action
   */
  function confirmLeaving(action) {
    const { match } = state;
    // A match that an earlier release stored may not be in the history yet.
    recordMatch(storage, match);
    if (!match || (stageOf(match) === "over" && !hasUnsentResult(match))) return action();
    stopwatch.flush();
    update({ pendingAction: action });
  }

  function keepPlaying() {
    if (state.link) closeLink();
    else update({ pendingAction: undefined, isFollowing: false });
  }

  /** @type {Actions["acceptChallenge"]} */
  function acceptChallenge(challenge) {
    if (isAccepted(storage, challenge)) closeLink();
    else confirmLeaving(() => start({ ...challenge, players: [human(storage, 0), ...challenge.players] }));
  }

  function closeLink() {
    clearFragment();
    followAddress();
  }

  function followAddress() {
    const link = openLinkInAddress(storage);
    // The skip link changes the fragment too, and must not close the link that is open.
    if (state.link && location.hash && !link) return history.replaceState(null, "", state.link.fragment);
    if (link?.kind === "invitation" && isAccepted(storage, link.settings)) return closeLink();
    if (link) stopwatch.flush();
    update({
      link,
      isPaused: state.isPaused || !!link,
      isFollowing: false,
      hasFailed: false,
      pendingAction: undefined,
    });
  }

  function followStorage() {
    const match = loadMatch(storage);
    if (JSON.stringify(match) === JSON.stringify(state.match)) return;
    update({ match, isPaused: true, isFollowing: true, hasFailed: false, pendingAction: undefined });
  }

  find("#nc_quit").onclick = () => confirmLeaving(quit);
  // A held Enter would press its way through every screen.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  // The tab that was running the match may have been closed, so the one that the player turns to takes over.
  addEventListener("focus", () => update({ isFollowing: false }));
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", pause);
  addEventListener("hashchange", followAddress);
  storage.watch(followStorage);
  followAddress();
}

const clearFragment = () => history.replaceState(null, "", location.pathname + location.search);
