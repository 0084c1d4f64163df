// Keeps the links to the site's other games and languages up to date. The build writes them into the page.

import { isPlayed, score, topScore } from "../core/score.js";
import { recordsByDate } from "../core/stats.js";
import { storedDays } from "../store/records.js";
import { storageOfGame } from "../store/storage.js";
import { fill } from "../ui/dom.js";

/** @import { Storage } from "../store/storage.js" */
/** @import { SiteSettings } from "./page.js" */

/**
 * The record that counts for one date of a game, if there is one.
 * @param {Storage} storage
 * @param {string} game
 * @param {string} date
 */
export const recordOn = (storage, game, date) =>
  recordsByDate(storedDays(storageOfGame(storage, game), date).records).get(date);

/**
 * @param {SiteSettings} site
 * @param {Storage} storage
 * @param {string} today
 */
export function showGameScores({ games }, storage, today) {
  document.querySelectorAll("#nc_games small").forEach((element, i) => {
    const record = recordOn(storage, games[i].name, today);
    fill(element, record && isPlayed(record) && ` ${score(record)}/${topScore(record)}`);
  });
}

/** The address may hold more than the build knew: a query, or a day that the home page is standing in for. */
export function keepPageInLanguageLinks() {
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#nc_languages a"))];
  const builtPath = links.find((link) => link.hasAttribute("aria-current"))?.pathname ?? "";
  for (const link of links) {
    const { pathname } = link;
    const update = () => {
      const rest = location.pathname.startsWith(builtPath) ? location.pathname.slice(builtPath.length) : "";
      link.href = pathname + rest + location.search + location.hash;
    };
    update();
    // A page may change its own query at any time.
    for (const type of ["pointerdown", "click"]) link.addEventListener(type, update);
  }
}
