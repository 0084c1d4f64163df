import { puzzleId } from "../../core/record.js";
import { points } from "../../core/score.js";
import { currentAttempt } from "../../player/state.js";
import { timeCounter } from "../../store/practice-notes.js";
import { pointsText } from "../../text/messages.js";
import { createClockBar } from "../../ui/clock-bar.js";
import { createStopwatch } from "../../ui/stopwatch.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Player } from "../../player/player.js" */

/**
 * Gives each target some seconds, and finishes it as it stands when they run out.
 * The clock runs only while its target is open and in view, and neither a reload nor a new tab winds it back.
 * @param {Page} page
 * @param {Player} player
 * @param {number} seconds
 */
export function startClock({ t, storage }, { state, caption, finish }, seconds) {
  const addTime = timeCounter(storage, puzzleId(state.puzzle));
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
    // Each length has its own count, or choosing a shorter clock could finish the target at once.
    const spent = addTime(`${attempt.value} in ${seconds}`, isRunning ? milliseconds : 0);
    const left = Math.max(0, seconds - spent / 1000);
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
