import { find, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {HTMLElement | undefined} */
let tray;

/** Floats a message at the foot of the screen, where it moves nothing and takes no focus. @param {Child[]} message */
export function showNotice(...message) {
  tray ??= find("main").appendChild(h("div", { class: "notices" }));
  /** @type {HTMLElement} */
  const notice = h(
    "p",
    {},
    h("span", { role: "alert" }, ...message),
    h("button", { "aria-label": "Dismiss", onclick: () => notice.remove() }, "×"),
  );
  return tray.appendChild(notice);
}
