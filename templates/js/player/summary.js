// What follows once every target is finished.

import { EXACT, hasStar, isFlawless, isPerfect, outcomeOf, points, score, topScore } from "../core/score.js";
import { pointsText } from "../text/messages.js";
import { fill, h } from "../ui/dom.js";
import { arrive, confetti } from "../ui/motion.js";
import { share } from "../ui/share.js";

/** @import { Attempt, PlayRecord } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "../ui/caption.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {ReturnType<typeof createSummary>} Summary */

/**
 * @param {Translate} t
 * @param {PlayRecord} record
 */
function headline(t, record) {
  const blanks = { score: score(record), most: topScore(record) };
  if (isFlawless(record)) return `★ ${t("summary.flawless", blanks)}`;
  if (isPerfect(record)) return t(record.date ? "summary.perfect_day" : "summary.perfect", blanks);
  return t("summary.done", blanks);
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
 * @param {string} name
 * @param {PlayRecord} record
 * @param {string} link
 */
function shareText(t, name, record, link) {
  const rows = record.targets.map((attempt) => {
    const scored = points(record, attempt);
    const star = hasStar(record, attempt) ? " ⭐" : "";
    const hints = attempt.hints ? ` 💡 ${t("share.hints", { count: attempt.hints })}` : "";
    return "🟢".repeat(scored) + "⚪".repeat(EXACT - scored) + star + hints;
  });
  return [t("share.result", { name, score: score(record), most: topScore(record) }), ...rows, link].join("\n");
}

/**
 * @param {Translate} t
 * @param {string} name what a shared result calls the puzzle
 * @param {string} address where a shared result leads
 * @param {() => {facts: Child[], onward: Child}} details what stands above Share, and what below
 */
export const createSummary = (t, name, address, details) => ({
  /**
   * @param {HTMLElement} card
   * @param {PlayRecord} record
   * @param {HTMLElement} shareButton
   */
  draw(card, record, shareButton) {
    const { facts, onward } = details();
    card.classList.toggle("perfect", isPerfect(record));
    fill(
      card,
      h("p", { class: "name" }, name),
      h("h2", {}, headline(t, record)),
      h("ol", { role: "list" }, ...record.targets.map((attempt) => targetResult(t, record, attempt))),
      h("p", { class: "legend" }, t("summary.star_key")),
      h("div", { class: "facts" }, ...facts),
      shareButton,
      onward,
    );
  },

  /**
   * @param {HTMLElement} card
   * @param {PlayRecord} record
   */
  celebrate(card, record) {
    arrive(card);
    if (isPerfect(record)) confetti(card);
  },

  /**
   * @param {PlayRecord} record
   * @param {Say} say
   */
  share: (record, say) => share(t, shareText(t, name, record, location.origin + address), say),
});
