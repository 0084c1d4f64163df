// Plays one puzzle. Each event changes the state, which is then saved and drawn.
// Passing messages, such as a refusal, are not state: they go straight to the caption.

import { draftName, newAttempt, newRecord, withAttempt, withWorking } from "../core/record.js";
import { loadRecord, requestPersistence, saveRecord } from "../store/records.js";
import { share } from "../ui/share.js";
import { holdTaps } from "../ui/tap-guard.js";
import { findPlan, nextHint } from "./hints.js";
import { listenForKeys } from "./keys.js";
import { findReview } from "./review.js";
import { shareText } from "./share-text.js";
import { currentAttempt, nextUnfinished, openingState, reviewKey } from "./state.js";
import { createView } from "./view.js";

/** @import { Attempt, Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { State } from "./state.js" */
/** @import { SummaryParts } from "./summary.js" */

/** @typedef {ReturnType<typeof startPlayer>} Player */

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {SummaryParts} summaryParts
 * @param {AbortSignal} signal stops the player
 */
export function startPlayer(page, root, puzzle, summaryParts, signal) {
  const { t, storage, now, search } = page;
  const blank = newRecord(puzzle);
  const storedRecord = () => loadRecord(storage, blank) ?? blank;
  const draft = storage.draft("player");
  const state = openingState(puzzle, storedRecord(), draft.load(draftName(puzzle)));

  const view = createView(page, root, puzzle, summaryParts, {
    select,
    askForHint,
    askToFinish,
    move: (working) => updateAttempt(withWorking(puzzle.rack, currentAttempt(state), working, now())),
    playAgain: () => begin(state.index, newAttempt(currentAttempt(state))),
    leaveReplay() {
      select(state.index);
      view.focusWayOn();
    },
    nextTarget: () => begin(nextUnfinished(state)),
    share: () => share(t, shareText(t, state, summaryParts), caption.sayInView),
  });
  const { board, caption } = view;
  /** @type {(() => void)[]} */
  const watchers = [];

  /** @param {Partial<State>} changes */
  function update(changes) {
    const { index, replay, hints } = Object.assign(state, changes);
    draft.save(draftName(puzzle), { index, replay, hints });
    view.render(state);
    for (const watcher of watchers) watcher();
    loadReview();
  }

  /** @param {Attempt} attempt */
  function updateAttempt(attempt) {
    view.closeQuestion();
    if (state.replay) update({ replay: attempt });
    // Only the target that changed is written, in case this tab has missed changes to the others.
    else update({ record: saveRecord(storage, withAttempt(blank, state.index, attempt, now())) });
    if (!currentAttempt(state).finished) return;
    view.announceFinish(state);
    requestPersistence(storage);
  }

  /**
   * @param {number} index
   * @param {Attempt} [replay]
   */
  function select(index, replay) {
    caption.say("");
    update({ index, replay });
  }

  /**
   * @param {number} index
   * @param {Attempt} [replay]
   */
  function begin(index, replay) {
    select(index, replay);
    view.announceStart(state);
  }

  function finish() {
    board.enter();
    if (!currentAttempt(state).finished) updateAttempt({ ...currentAttempt(state), finished: now() });
  }

  function askToFinish() {
    board.enter();
    if (!currentAttempt(state).finished) view.askToFinish(state, finish);
  }

  /**
   * @param {number} index
   * @param {() => void} onFinished
   */
  function askToFinishTarget(index, onFinished) {
    select(index);
    board.enter();
    if (currentAttempt(state).finished) return onFinished();
    const onFinish = () => {
      finish();
      onFinished();
    };
    view.askToFinish(state, onFinish, t("finish.for_answer"));
  }

  async function askForHint() {
    const asked = currentAttempt(state);
    caption.say(t("hint.looking"), "shown");
    const plan = await findPlan(search, state).catch(() => caption.say(t("hint.failed"), "refused"));
    const attempt = currentAttempt(state);
    const hasMovedOn = attempt.finished || attempt.value !== asked.value || `${attempt.moves}` !== `${asked.moves}`;
    if (plan === undefined || hasMovedOn) return;
    const next = plan && nextHint(state, plan);
    if (!next) return caption.say(t("hint.impossible", { target: attempt.value }), "shown");

    caption.say("");
    const { told = [], hints } = attempt;
    if (!told.includes(next.name)) updateAttempt({ ...attempt, hints: hints + 1, told: [...told, next.name] });
    update({ hints: { ...state.hints, [attempt.value]: next.hint } });
  }

  async function loadReview() {
    const attempt = currentAttempt(state);
    const key = reviewKey(attempt);
    if (!attempt.finished || key in state.reviews) return;
    state.reviews[key] = undefined;
    // The verdict is whole without a review, so a failure is not reported. The next change asks again.
    const review = await findReview(search, puzzle, attempt).catch(() => void delete state.reviews[key]);
    if (review) update({ reviews: { ...state.reviews, [key]: review } });
  }

  function followOtherTabs() {
    const before = JSON.stringify(currentAttempt(state));
    const record = storedRecord();
    update({ record, replay: record.targets[state.index].finished ? state.replay : undefined });
    if (JSON.stringify(currentAttempt(state)) === before) return;
    view.closeQuestion();
    caption.say("");
    holdTaps();
  }

  update({});
  listenForKeys(board.keyIntents, { h: askForHint, f: askToFinish }, signal);
  storage.watch(followOtherTabs, signal);
  signal.addEventListener("abort", view.remove);
  return {
    state,
    caption,
    finish,
    askToFinishTarget,
    watch: (/** @type {() => void} */ onRender) => watchers.push(onRender),
  };
}
