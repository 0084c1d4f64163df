import { fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {(message: string, tone?: "unseen" | "shown" | "refused", aside?: Child) => void} Say */

/** How long a refusal may cover a hint, in milliseconds. */
const REFUSAL_OVER_HINT = 3000;

/**
 * The lines under the target. They show a message that is said in a tone that is seen, or else a hint, or else
 * a standing note. A screen reader hears every message.
 */
export function createCaption() {
  const status = h("p", { role: "status", class: "unseen" });
  const note = h("p");
  let hint = "";
  /** @type {Parameters<Say>} */
  let said = [""];

  /** @type {Say} */
  const say = (message, tone = "unseen", aside) => {
    said = [message, tone, aside];
    const showsHint = hint && tone === "unseen";
    status.className = showsHint ? "shown hint" : tone;
    if (showsHint) fill(status, message && h("span", { class: "unseen" }, message, " "), hint);
    else fill(status, message, aside);
    if (hint && tone === "refused") setTimeout(() => said[0] === message && say(""), REFUSAL_OVER_HINT);
  };

  return {
    element: h("div", { class: "caption" }, status, note),
    note,
    say,

    /**
     * For the outcome of a button that may be far from the caption.
     * @type {Say}
     */
    sayInView(message, tone) {
      say(message, tone);
      if (tone) status.scrollIntoView({ block: "nearest" });
    },

    /**
     * Tells a screen reader what the player did not cause, and leaves a refusal on show.
     * @param {string} message
     */
    announce(message) {
      if (status.matches(".unseen")) say(message);
      else status.append(h("span", { class: "unseen" }, " ", message));
    },

    /** @param {string} text "" for none */
    showHint(text) {
      if (text === hint) return;
      hint = text;
      say(...said);
    },
  };
}
