import { isFlawless, isPerfect, score, topScore } from "../rules/score.js";
import { fill, h } from "./dom.js";
import { arrive, confetti } from "./motion.js";

/** @import { PlayRecord } from "../rules/record.js" */
/** @import { Child } from "./dom.js" */

/** @param {PlayRecord} record */
export function headline(record) {
  const points = `${score(record)} of ${topScore(record)}`;
  if (isFlawless(record)) return `★ Flawless: ${points}`;
  return `${isPerfect(record) ? `Perfect${record.date ? " day" : ""}` : "All done"}: ${points}`;
}

/** The card that covers the tiles once every target is finished. @param {(record: PlayRecord) => Child[]} details */
export function createSummary(details) {
  const element = h("div", { class: "summary" });
  return {
    element,

    /** @param {PlayRecord | false} record */
    show(record) {
      element.hidden = !record;
      if (!record) return;
      element.classList.toggle("perfect", isPerfect(record));
      fill(element, h("h2", {}, headline(record)), ...details(record));
    },

    /** @param {PlayRecord} record */
    celebrate(record) {
      arrive(element);
      if (isPerfect(record)) confetti(element);
    },
  };
}
