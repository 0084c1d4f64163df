// What stands in place of the game while there is no puzzle to play.

import { button, fill, h } from "../ui/dom.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * Says why there is nothing to play.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} reason
 * @param {Child} [wayOut]
 */
export const showClosed = (root, title, reason, wayOut) =>
  fill(root, h("div", { class: "closed" }, h("h2", {}, title), h("p", { class: "lead" }, reason), wayOut));

/**
 * Shows that a puzzle is on its way, and offers to try again if it does not come.
 * @template T
 * @param {Translate} t
 * @param {HTMLElement} root
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => void} show
 */
export function whenLoaded(t, root, load, show) {
  // The style sheet keeps this unseen for a second, so that a quick load does not flash it.
  fill(root, h("p", { class: "closed lead loading" }, t("loading.puzzle")));
  const retry = button(t("loading.retry"), () => whenLoaded(t, root, load, show), "filled");
  load().then(show, () => showClosed(root, t("loading.failed"), t("loading.advice"), retry));
}
