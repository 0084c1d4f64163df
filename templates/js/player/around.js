// What a page offers around its puzzle, once the extras have loaded: feedback, reminders, printing and presenting.

import { daySummary } from "../features/day/day-summary.js";
import { practiceSummary } from "../features/practice/practice-summary.js";
import { present } from "../features/present/present.js";
import { remind } from "../page/notices.js";
import { loadInTime } from "../page/patience.js";
import { loadStyles } from "../ui/dom.js";
import { createFeedback } from "./feedback.js";
import { printout } from "./printout.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Game } from "./feedback.js" */

let hasStyles = false;

/**
 * @param {string} address
 * @returns {Promise<boolean>} whether the style sheet applies
 */
export async function tryStyles(address) {
  hasStyles ||= (await loadStyles(address)).type === "load";
  return hasStyles;
}

/**
 * @param {Page} page
 * @param {string} styles the address of css/extras.css
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 */
export function aroundPuzzle(page, styles, root, puzzle) {
  const { date } = puzzle;
  const builtTo = root.dataset.builtTo ?? "";
  if (hasStyles && !root.querySelector(".printout")) root.append(printout(page.t, puzzle));
  return {
    remind: () => remind(page, puzzle, builtTo),

    /** @param {Game} game */
    feedback: (game) => createFeedback(page, game, date ? daySummary(page, date, builtTo) : practiceSummary(page)),

    /**
     * Does what a button of uses.html offers.
     * @param {HTMLElement} button
     */
    async use(button) {
      if (button.dataset.use === "print") return print();
      // A verdict can be read without its styles, but a board for a class cannot.
      await loadInTime(styles, async (address) => (await tryStyles(address)) || Promise.reject());
      present(page, puzzle, button);
    },
  };
}
