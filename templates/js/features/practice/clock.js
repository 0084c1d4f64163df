import { points } from "../../core/score.js";
import { pointsText } from "../../text/messages.js";
import { createClockBar } from "../../ui/clock-bar.js";
import { createStopwatch } from "../../ui/stopwatch.js";

/** @import { Page } from "../../page/page.js" */
/** @import { mountPlayer } from "../../player/player.js" */

/**
 * Gives each target some seconds, and finishes it as it stands when they run out.
 * The clock runs only while its target is open and in view, and a reload gives no time back.
 * @param {Page} page
 * @param {ReturnType<typeof mountPlayer>} player
 * @param {number} seconds
 * @param {string} puzzleName
 */
export function startClock({ t, storage }, player, seconds, puzzleName) {
  const draft = storage.draft("clock");
  /**
   * Milliseconds, by the target's value.
   * @type {Record<number, number>}
   */
  const spent = draft.load(puzzleName) ?? {};
  const bar = createClockBar(t, player.interject);

  function sayTimeIsUp() {
    const { record, attempt } = player.state();
    player.say(t("practice.time_up", { points: pointsText(t, points(record, attempt)) }), "shown");
  }

  /** @param {number} milliseconds */
  function tick(milliseconds) {
    const { attempt, isReplay } = player.state();
    const isBehindPresentation = !!document.querySelector(".present");
    const isRunning = !attempt.finished && !isReplay && !isBehindPresentation;
    spent[attempt.value] = (spent[attempt.value] ?? 0) + (isRunning ? milliseconds : 0);
    draft.save(puzzleName, spent);
    const left = Math.max(0, seconds - spent[attempt.value] / 1000);
    bar.show(left, seconds);
    if (isRunning && !left) player.settle(sayTimeIsUp);
  }

  const stopwatch = createStopwatch(tick);
  const runIfInView = () => stopwatch.reset(!document.hidden);
  document.addEventListener("visibilitychange", runIfInView);
  runIfInView();
  tick(0);
  return bar.element;
}
