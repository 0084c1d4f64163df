import { isFlawless, isPerfect, score, topScore } from "../rules/score.js";
import { shareText } from "../rules/share.js";
import { fill, h } from "./dom.js";
import { arrive, confetti } from "./motion.js";
import { share } from "./share.js";

/** @import { PlayRecord } from "../rules/record.js" */
/** @import { Say } from "./caption.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {ReturnType<typeof createSummary>} Summary */

// Not in the site's own sheet, which has to load before the first move.
document.head.append(h("link", { rel: "stylesheet", href: SITE.summaryStyles }));

/** @param {PlayRecord} record */
function headline(record) {
  const points = `${score(record)} of ${topScore(record)}`;
  if (isFlawless(record)) return `★ Flawless: ${points}`;
  return isPerfect(record) ? `Perfect${record.date ? " day" : ""}: ${points}` : `Done: ${points} points`;
}

/**
 * What follows once every target is finished.
 * @param {string} name what a shared result calls the puzzle
 * @param {string} address where a shared result leads
 * @param {(record: PlayRecord) => Child[]} details
 */
export const createSummary = (name, address, details) => ({
  /** @param {HTMLElement} card @param {PlayRecord} record */
  draw(card, record) {
    card.classList.toggle("perfect", isPerfect(record));
    fill(card, h("h2", {}, headline(record)), ...details(record));
  },

  /** @param {HTMLElement} card @param {PlayRecord} record */
  celebrate(card, record) {
    arrive(card);
    if (isPerfect(record)) confetti(card);
  },

  /** @param {PlayRecord} record @param {Say} say */
  share: (record, say) => share(shareText(name, record, location.origin + address), say),
});
