import { fill, h } from "./dom.js";

/** @import { Translate } from "../text/messages.js" */

const LAST_SECONDS = 5;

/**
 * Shows the time left, and warns a screen reader near the end. css/clock.css makes it a bar, and the match a dial.
 * @param {Translate} t
 * @param {(message: string) => void} announce
 */
export function createClockBar(t, announce) {
  const element = h("p", { class: "clock", role: "timer" });
  return {
    element,

    /**
     * @param {number} left
     * @param {number} whole both in seconds
     */
    show(left, whole) {
      const seconds = Math.ceil(left);
      const text = t("match.seconds_left", { seconds });
      const isNew = element.textContent !== text;
      if (isNew && seconds === LAST_SECONDS) announce(t("match.time_warning", { count: seconds }));
      fill(element, text);
      element.classList.toggle("urgent", left <= LAST_SECONDS);
      element.style.setProperty("--left", `${left / whole}`);
    },
  };
}
