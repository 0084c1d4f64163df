import { points } from "../../core/score.js";
import { currentAttempt } from "../../player/state.js";
import { pointsText } from "../../text/messages.js";
import { createClockBar } from "../../ui/clock-bar.js";
import { createStopwatch } from "../../ui/stopwatch.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Player } from "../../player/player.js" */

/**
 * Gives each target some seconds, and finishes it as it stands when they run out.
 * The clock runs only while its target is open and in view, and a reload gives no time back.
 * @param {Page} page
 * @param {Player} player
 * @param {number} seconds
 * @param {string} puzzleName
 */
export function startClock({ t, storage }, { state, caption, finish }, seconds, puzzleName) {
  const draft = storage.draft("clock");
  /**
   * Milliseconds, by the target's value.
   * @type {Record<number, number>}
   */
  const spent = draft.load(puzzleName) ?? {};
  const bar = createClockBar(t, caption.announce);

  function timeUp() {
    finish();
    const scored = pointsText(t, points(state.record, currentAttempt(state)));
    caption.sayInView(t("practice.time_up", { points: scored }), "shown");
  }

  /** @param {number} milliseconds */
  function tick(milliseconds) {
    const attempt = currentAttempt(state);
    const isBehindPresentation = !!document.querySelector(".present");
    const isRunning = !attempt.finished && !state.replay && !isBehindPresentation;
    spent[attempt.value] = (spent[attempt.value] ?? 0) + (isRunning ? milliseconds : 0);
    draft.save(puzzleName, spent);
    const left = Math.max(0, seconds - spent[attempt.value] / 1000);
    bar.show(left, seconds);
    if (isRunning && !left) timeUp();
  }

  const stopwatch = createStopwatch(tick);
  const runIfInView = () => stopwatch.reset(!document.hidden);
  document.addEventListener("visibilitychange", runIfInView);
  runIfInView();
  tick(0);
  return bar.element;
}
