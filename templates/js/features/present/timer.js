// The time that a class has for a target. When it runs out it says so, and reveals nothing.

import { button, fill, h } from "../../ui/dom.js";
import { createStopwatch } from "../../ui/stopwatch.js";

/** @import { Translate } from "../../text/messages.js" */

/** @typedef {{length: number, left: number}} Time in milliseconds; a length of 0 means that there is no timer */

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const LENGTHS = [0.5, 1, 2, 3, 5, 10].map((minutes) => minutes * MINUTE);
const NEARLY_OUT = 10 * SECOND;

/** @param {number} time in milliseconds */
function clockText(time) {
  const seconds = Math.ceil(time / SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * @param {Translate} t
 * @param {Time | undefined} before as it stood before a reload; it comes back paused
 * @param {object} owner
 * @param {() => void} owner.onChange called when it starts or stops, and as each second passes
 * @param {() => void} owner.onTimeUp
 */
export function createTimer(t, before, { onChange, onTimeUp }) {
  let { length, left } = before ?? { length: 0, left: 0 };
  let isRunning = false;
  let isHeld = false;

  const stopwatch = createStopwatch((passed) => {
    const text = clockText(left);
    left = Math.max(left - passed, 0);
    if (!left) {
      onTimeUp();
      run(false);
    } else if (clockText(left) !== text) changed();
  });

  /** @param {boolean} shouldRun */
  function run(shouldRun) {
    isRunning = shouldRun && left > 0;
    stopwatch.reset(isRunning && !isHeld);
    changed();
  }

  /** @param {boolean} shouldRun */
  function rewind(shouldRun) {
    left = length;
    run(shouldRun);
  }

  function toggle() {
    length ||= MINUTE;
    if (left) run(!isRunning);
    else rewind(true);
  }

  function choose() {
    length = Number(choice.value);
    rewind(true);
  }

  const choice = h(
    "select",
    { "aria-label": t("present.timer"), onchange: choose },
    h("option", { value: 0 }, t("present.no_timer")),
    ...LENGTHS.map((value) => h("option", { value }, clockText(value))),
  );
  const startOrPause = button("", toggle);
  const face = h("p", { class: "countdown", role: "timer", "aria-label": t("present.timer") });

  function draw() {
    choice.value = `${length}`;
    startOrPause.hidden = !length;
    fill(startOrPause, t(isRunning ? "present.pause" : "present.start"));
    face.hidden = !length;
    face.classList.toggle("running", isRunning);
    face.classList.toggle("urgent", left <= NEARLY_OUT);
    face.style.setProperty("--left", `${length && left / length}`);
    fill(face, left ? h("b", {}, clockText(left)) : h("span", {}, t("present.time_up")));
  }

  function changed() {
    draw();
    onChange();
  }

  draw();
  return {
    face,
    controls: h("div", { class: "choice" }, choice, startOrPause),
    isRunning: () => isRunning,
    /** @returns {Time} */
    time: () => ({ length, left }),
    pause: () => run(false),
    rewind,
    toggle,

    /**
     * No time passes while the class cannot see the board.
     * @param {boolean} shouldHold
     */
    hold(shouldHold) {
      isHeld = shouldHold;
      stopwatch.reset(isRunning && !isHeld);
    },
  };
}
