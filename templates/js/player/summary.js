// What follows once every target is finished.

import { isFlawless, isPerfect, score, topScore } from "../core/score.js";
import { button, fill, fillIfChanged, h } from "../ui/dom.js";
import { gradeBadge } from "../ui/grade.js";

/** @import { PlayRecord, Puzzle } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} SummaryParts what the summary needs from the page that it is on
 * @property {string} name what a shared result calls the puzzle
 * @property {string} address where a shared result leads
 * @property {() => {facts: Child[], links: Child}} details what stands above Share, and what below
 */

/**
 * @param {Translate} t
 * @param {PlayRecord} record
 */
function headline(t, record) {
  const values = { score: score(record), most: topScore(record) };
  if (isFlawless(record)) return `★ ${t("summary.flawless", values)}`;
  if (isPerfect(record)) return t(record.date ? "summary.perfect_day" : "summary.perfect", values);
  return t("summary.done", values);
}

/**
 * The card that takes the board's place. The tabs above it show how each target went.
 * @param {Translate} t
 * @param {Puzzle} puzzle
 * @param {SummaryParts} parts
 * @param {() => void} onShare
 */
export function createSummary(t, { grade }, { details }, onShare) {
  const heading = h("h2");
  const legend = h("small", {}, t("summary.star_key"));
  const factLine = h("div", { class: "facts" });
  const shareButton = button(t("game.share"), onShare, "filled");
  const linkRow = h("div", { class: "what-next" });
  const element = h("div", { class: "summary" }, heading, legend, factLine, shareButton, linkRow);

  return {
    element,
    shareButton,

    /**
     * @param {HTMLElement} parent
     * @param {PlayRecord} record
     */
    showIn(parent, record) {
      const { facts, links } = details();
      if (!element.isConnected) parent.append(element);
      element.classList.toggle("perfect", isPerfect(record));
      // Stars are what is left to aim for.
      legend.hidden = !isPerfect(record) || isFlawless(record);
      fill(heading, headline(t, record));
      fill(factLine, grade && gradeBadge(t, grade), ...facts);
      fillIfChanged(linkRow, links);
    },
  };
}
