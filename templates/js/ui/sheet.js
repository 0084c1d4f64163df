import { chain } from "./chain.js";
import { fill, h } from "./dom.js";

/** @import { Target } from "../rules/record.js" */

const HOW_TO_PLAY = [
  "Tap a number, a sign, a number.",
  "Use the result, and reach the target.",
  "You need not use every tile.",
];

/** The box that holds the working, and afterwards the shortest way. @param {HTMLElement} working */
export function createSheet(working) {
  const guide = h("p", { class: "how" }, ...HOW_TO_PLAY.map((line) => h("span", {}, line, " ")));
  const answer = h("div");
  return {
    element: h("div", { class: "sheet" }, h("h2", {}, "Your working"), working, guide, answer),

    scrollToAnswer: () => answer.scrollIntoView({ block: "nearest" }),

    /** @param {Target} target @param {boolean} isFinished */
    show({ steps, way }, isFinished) {
      const title = steps === null ? "Closest possible" : "Shortest way";
      guide.hidden = isFinished;
      fill(answer, ...(isFinished ? [h("h2", {}, title), chain(title, way, "best")] : []));
    },
  };
}
