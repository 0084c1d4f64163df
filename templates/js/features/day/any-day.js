// The home page, which shows today or any day that its address names.

import { addDays, isDate, later } from "../../core/dates.js";
import { puzzleId } from "../../core/record.js";
import { dateInPath, dayAddress, puzzleNumber } from "../../page/addresses.js";
import { showClosed, whenLoaded } from "../../player/placeholder.js";
import { longDate, shortDate } from "../../text/dates.js";
import { fill, find, h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";
import { linkToToday, openDay, playDay } from "./day.js";
import { loadPuzzle } from "./load-puzzle.js";
import { showWeek } from "./week.js";

/** @import { Puzzle } from "../../core/record.js" */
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

/**
 * Gives a function that plays a day's puzzle. If it is then given another, it switches, or offers to once play has begun.
 * @param {Page} page
 * @param {HTMLElement} root
 */
function createSwitcher(page, root) {
  const { t } = page;
  const title = h("h2", { class: "own" });
  /** @type {ReturnType<typeof playDay> | undefined} */
  let player;

  const isInPlay = (/** @type {Puzzle} */ puzzle) => player && puzzleId(player.state.puzzle) === puzzleId(puzzle);

  /** @param {Puzzle} puzzle */
  function switchTo(puzzle) {
    if (puzzle.title) root.before(title);
    else title.remove();
    fill(title, puzzle.title);
    if (isInPlay(puzzle)) return;
    player?.stop();
    player = playDay(page, root, puzzle);
  }

  return (/** @type {Puzzle} */ puzzle) => {
    if (!player?.state.record.started || isInPlay(puzzle)) return switchTo(puzzle);
    const accept = () => {
      offer.remove();
      switchTo(puzzle);
    };
    const offer = showNotice(t, t("day.changed"), h("button", { onclick: accept }, t("day.play_changed")));
  };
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
    document.title = `${t("day.title", { number: puzzleNumber(site, date), date: shortDate(t, date) })} · ${site.gameTitle}`;
  drawDayBar(page, date, builtTo);
  // Standing in for a day's page, it has that page's answers. The embed has neither section.
  document.getElementById(asked ? "nc_week" : "nc_answers")?.remove();
  const week = document.getElementById("nc_week");
  if (week) showWeek(page, week, builtTo);

  openDay(page, root, date, () => {
    const show = createSwitcher(page, root);
    whenLoaded(t, root, () => loadPuzzle(page, date, builtTo, show), show);
  });
}
