import { find, h } from "./dom.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Child } from "./dom.js" */

/**
 * Floats a message at the foot of the screen, where it moves nothing and takes no focus.
 * @param {Translate} t
 * @param {string} message
 * @param {Child} [action] a link or a button
 */
export function showNotice(t, message, action) {
  const tray = document.querySelector(".notices") ?? find("main").appendChild(h("div", { class: "notices" }));
  /** @type {HTMLElement} */
  const notice = h(
    "p",
    {},
    h("span", { role: "alert" }, message, " ", action),
    h("button", { "aria-label": t("notice.dismiss"), onclick: () => notice.remove() }, "×"),
  );
  return tray.appendChild(notice);
}
