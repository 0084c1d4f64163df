// One day on its page: closed until its date, and then played.

import { watchDate } from "../../page/clock.js";
import { playOnPage } from "../../player/on-page.js";
import { find } from "../../ui/dom.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */

/**
 * The puzzle that the build wrote into a page.
 * @param {Document} page
 * @returns {Puzzle & {date: string} | null}
 */
export const puzzleIn = (page) => JSON.parse(page.getElementById("nc_puzzle")?.textContent ?? "null");

/**
 * Calls `play` once the day has come, and keeps the page true as midnights pass.
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {string} date
 * @param {() => void} play
 */
export function openDay(page, root, date, play) {
  let hasOpened = false;
  watchDate((today) => {
    find("[rel=next]").hidden = date >= today;
    if (hasOpened) {
      page.tell((extras) => extras.offerNewDay(today > date));
    } else if (date <= today) {
      hasOpened = true;
      play();
    } else {
      page.tell((extras) => extras.explainClosedDay(root, date));
    }
  });
}

/**
 * Shows a day on its own page, where the build has written the puzzle, the date and the links.
 * @param {Page} page
 */
export function showBuiltDay(page) {
  const root = find("#nc_game");
  const puzzle = puzzleIn(document);
  if (puzzle) openDay(page, root, puzzle.date, () => playOnPage(page, root, puzzle));
}
