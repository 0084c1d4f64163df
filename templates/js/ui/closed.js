import { button, fill, find, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Says, in place of the board, why there is nothing to play. @param {string} title @param {string} reason @param {Child} [wayOut] */
export const showClosed = (title, reason, wayOut) =>
  fill(find("#nc_game"), h("div", { class: "closed" }, h("h2", {}, title), h("p", { class: "lead" }, reason), wayOut));

export const showLoadFailure = () =>
  showClosed(
    "This puzzle did not load",
    "Check your connection.",
    button("Try again", () => location.reload(), "filled"),
  );
