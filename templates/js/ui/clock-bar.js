import { fill, h } from "./dom.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "./caption.js" */

const LAST_SECONDS = 5;

/** Shows the time left, and warns a screen reader near the end. css/clock.css makes it a bar, and the match a dial. @param {Translate} t @param {Say} say */
export function createClockBar(t, say) {
  const element = h("p", { class: "clock", role: "timer" });
  return {
    element,

    /** @param {number} left @param {number} whole both in seconds */
    show(left, whole) {
      const seconds = Math.ceil(left);
      const text = t("match.seconds_left", { seconds });
      if (seconds === LAST_SECONDS && element.textContent !== text) say(t("match.time_warning", { count: seconds }));
      fill(element, text);
      element.classList.toggle("urgent", left <= LAST_SECONDS);
      element.style.setProperty("--left", `${left / whole}`);
    },
  };
}
