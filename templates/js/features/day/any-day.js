// The home page, which shows today or any day that its address names.

import { addDays, isDate, later } from "../../core/dates.js";
import { dateInPath, dayAddress, puzzleNumber } from "../../page/addresses.js";
import { showClosed, whenLoaded } from "../../player/placeholder.js";
import { longDate, shortDate } from "../../text/dates.js";
import { fill, find, h } from "../../ui/dom.js";
import { linkToToday, openDay } from "./day.js";
import { loadPuzzle } from "./load-puzzle.js";

/** @import { Page } from "../../page/page.js" */

/**
 * Names a day above its board, between links to its neighbours.
 * @param {Page} page
 * @param {string} date
 * @param {string} builtTo
 */
function drawDayBar({ site, t }, date, builtTo) {
  /**
   * @param {string} rel
   * @param {number} days
   * @param {string} label
   * @param {string} arrow
   */
  const link = (rel, days, label, arrow) =>
    h("a", { rel, href: dayAddress(site, addDays(date, days), builtTo), "aria-label": label }, arrow);
  fill(
    find(".day"),
    date > site.first && link("prev", -1, t("day.previous"), "‹"),
    h("h1", {}, h("b", {}, t("day.number", { number: puzzleNumber(site, date) })), ` · ${shortDate(t, date)}`),
    link("next", 1, t("day.next"), "›"),
  );
}

/** @param {Page} page */
export function showAnyDay(page) {
  const { site, t } = page;
  const root = find("#nc_game");
  const builtTo = root.dataset.builtTo ?? "";
  // Offline, the service worker answers the address of a day's page with this one.
  const asked = dateInPath(location.pathname) ?? new URLSearchParams(location.search).get("date");
  const date = asked ?? later(page.now().on, site.first);

  if (!isDate(date) || date < site.first) {
    const reason = isDate(date) ? t("day.before_first", { date: longDate(t, site.first) }) : t("day.bad_date");
    fill(find(".day"), h("h1", {}, t("day.daily")));
    return showClosed(root, t("day.no_such_puzzle"), reason, linkToToday(page));
  }
  if (asked)
    document.title = `${t("day.title", { number: puzzleNumber(site, date), date: shortDate(t, date) })} · ${site.title}`;
  drawDayBar(page, date, builtTo);

  const load = () => loadPuzzle(page, date, builtTo);
  openDay(page, root, date, (play) =>
    whenLoaded(t, root, load, (puzzle) => {
      if (puzzle.title) root.before(h("h2", { class: "own" }, puzzle.title));
      play(puzzle);
    }),
  );
}
