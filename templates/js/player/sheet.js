import { h } from "../ui/dom.js";

/** @import { Translate } from "../text/messages.js" */

/**
 * The box that holds the working, and afterwards the shortest way.
 * @param {Translate} t
 * @param {HTMLElement} steps the list of the working
 */
export function createSheet(t, steps) {
  const howToPlay = ["board.guide_step", "board.guide_target", "board.guide_tiles"].map((key) =>
    h("span", {}, t(key), " "),
  );
  /** The style sheet shows this only while the working is empty. */
  const guide = h("p", { class: "how" }, ...howToPlay);
  const answer = h("div", { class: "solution" });
  const working = h("div", {}, h("h2", {}, t("board.working")), steps, guide);
  return { element: h("div", { class: "sheet" }, working, answer), working, guide, howToPlay, answer };
}
