// What follows once every target is finished.

import { EXACT, hasStar, isFlawless, isPerfect, outcomeOf, points, score, topScore } from "../core/score.js";
import { pointsText } from "../text/messages.js";
import { button, fill, fillIfChanged, h } from "../ui/dom.js";
import { arrive, confetti } from "../ui/motion.js";

/** @import { Attempt, PlayRecord } from "../core/record.js" */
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
 * A target with its points, its star and its hints.
 * @param {Translate} t
 * @param {PlayRecord} record
 * @param {Attempt} attempt
 */
function targetResult(t, record, attempt) {
  const scored = points(record, attempt);
  const isStarred = hasStar(record, attempt);
  const hints = attempt.hints > 0 && t("share.hints", { count: attempt.hints });
  return h(
    "li",
    { class: outcomeOf(record, attempt) },
    h("b", {}, attempt.value),
    h("span", { role: "img", "aria-label": pointsText(t, scored) }, "●".repeat(scored).padEnd(EXACT, "○")),
    isStarred ? h("i", { role: "img", "aria-label": t("summary.star") }, "★") : h("small", {}, hints),
  );
}

/**
 * A result with no spoiler: a row for each target, with its star and hints.
 * @param {Translate} t
 * @param {PlayRecord} record
 * @param {SummaryParts} parts
 */
export function shareText(t, record, { name, address }) {
  const rows = record.targets.map((attempt) => {
    const scored = points(record, attempt);
    const star = hasStar(record, attempt) ? " ⭐" : "";
    const hints = attempt.hints ? ` 💡 ${t("share.hints", { count: attempt.hints })}` : "";
    return "🟢".repeat(scored) + "⚪".repeat(EXACT - scored) + star + hints;
  });
  const heading = t("share.result", { name, score: score(record), most: topScore(record) });
  return [heading, ...rows, location.origin + address].join("\n");
}

/**
 * @param {Translate} t
 * @param {SummaryParts} parts
 * @param {() => void} onShare
 */
export function createSummary(t, { name, details }, onShare) {
  const heading = h("h2");
  const results = h("ol", { role: "list" });
  const factLine = h("div", { class: "facts" });
  const shareButton = button(t("game.share"), onShare, "filled");
  const linkRow = h("div", { class: "what-next" });
  const legend = h("p", { class: "legend" }, t("summary.star_key"));
  const element = h("div", { class: "summary" });
  fill(element, h("p", { class: "name" }, name), heading, results, legend, factLine, shareButton, linkRow);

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
      fill(heading, headline(t, record));
      fill(results, ...record.targets.map((attempt) => targetResult(t, record, attempt)));
      fill(factLine, ...facts);
      fillIfChanged(linkRow, links);
    },

    /** @param {PlayRecord} record */
    celebrate(record) {
      arrive(element);
      if (isPerfect(record)) confetti(element);
    },
  };
}
