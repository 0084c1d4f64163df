// One day on its page: closed until its date, and then played.

import { watchDate } from "../../page/clock.js";
import { playOnPage } from "../../player/on-page.js";
import { showClosed } from "../../player/placeholder.js";
import { longDate } from "../../text/dates.js";
import { find, h, linkButton } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";
import { showAnswers } from "./answers.js";
import { daySummary } from "./day-summary.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */

/**
 * The puzzle that the build wrote into a page.
 * @param {Document} page
 * @returns {Puzzle & {date: string} | null}
 */
export const puzzleIn = (page) => JSON.parse(page.getElementById("nc_puzzle")?.textContent ?? "null");

/**
 * A way to today's puzzle, if the site has begun.
 * @param {Page} page
 */
export const linkToToday = ({ site, t, now }) =>
  now().on >= site.first && linkButton(t("day.play_today"), site.base, "filled");

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 */
export function playDay(page, root, puzzle) {
  const player = playOnPage(page, root, puzzle, daySummary(page, puzzle.date ?? "", root.dataset.builtTo ?? ""));
  const answers = document.getElementById("nc_answers");
  if (answers) showAnswers(page, answers, player);
  return player;
}

/**
 * Calls back once the day has come, and keeps the page up to date as midnights pass.
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {string} date
 * @param {() => void} onOpen
 */
export function openDay(page, root, date, onOpen) {
  const { site, t } = page;
  let hasOpened = false;
  // The build writes the answers even for a day to come. showAnswers() puts them back once the day is open.
  document.getElementById("nc_answers")?.replaceChildren();
  /** @type {HTMLElement | undefined} */
  let newDayNotice;
  watchDate((today) => {
    find("[rel=next]").hidden = date >= today;
    newDayNotice?.remove();
    if (hasOpened) {
      const link = h("a", { href: site.base }, t("day.play_today"));
      if (today > date) newDayNotice = showNotice(t, t("day.new_day"), link);
    } else if (date <= today) {
      hasOpened = true;
      onOpen();
    } else {
      const title = t(date === site.first ? "day.first_opens" : "day.opens", { date: longDate(t, date) });
      showClosed(root, title, t("day.at_midnight"), linkToToday(page));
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
  if (puzzle) openDay(page, root, puzzle.date, () => playDay(page, root, puzzle));
}
