import { addDays } from "../../core/dates.js";
import { isComplete } from "../../core/score.js";
import { unplayedDates } from "../../core/stats.js";
import { streaks } from "../../core/streak.js";
import { dayAddress, gameAddress, pageLink, puzzleNumber } from "../../page/addresses.js";
import { realNow } from "../../page/clock.js";
import { recordOn } from "../../page/switchers.js";
import { storedDays } from "../../store/records.js";
import { h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */
/** @import { SummaryParts } from "../../player/summary.js" */

const MINUTE = 60_000;

/** @param {Page} page */
export function timeToNextPuzzle({ t }) {
  // In a preview, now() has the real time with another date.
  const { at, on } = realNow();
  // With no zone given this is local midnight, however long the day is.
  const left = Math.ceil((Date.parse(`${addDays(on, 1)}T00:00`) - at) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  if (!hours) return t("summary.next_in_minutes", { minutes });
  return t(minutes ? "summary.next_in_hours_and_minutes" : "summary.next_in_hours", { hours, minutes });
}

/**
 * Counts down to the next puzzle, or links to it once it is there.
 * @param {Page} page
 * @param {string} [finishedDay]
 */
function countdown(page, finishedDay) {
  const line = h("p");
  const tick = () => {
    if (page.now().on !== finishedDay) {
      return line.replaceChildren(h("a", { href: page.site.base }, page.t("summary.today_waiting")));
    }
    line.textContent = timeToNextPuzzle(page);
    setTimeout(() => line.isConnected && tick(), 1000);
  };
  tick();
  return line;
}

/**
 * A link to the next game whose puzzle of today is not yet finished, if there is one.
 * @param {Page} page
 */
function linkToNextGame({ site, t, storage, now }) {
  const today = now().on;
  const current = site.games.findIndex(({ name }) => name === site.game);
  const next = [...site.games.slice(current + 1), ...site.games.slice(0, current)].find(({ name, first }) => {
    const record = recordOn(storage, name, today);
    return first <= today && !(record && isComplete(record));
  });
  return (
    next &&
    h("a", { class: "next-game", href: gameAddress(site, next.name) }, t("summary.play_game", { game: next.label }))
  );
}

/**
 * @param {Page} page
 * @param {string} date
 * @param {string} builtTo
 * @returns {SummaryParts}
 */
export function daySummary(page, date, builtTo) {
  const { site, t, storage, now } = page;
  const name = t("share.day_name", { site: site.gameTitle, number: puzzleNumber(site, date) });
  function details() {
    const today = now().on;
    const { records } = storedDays(storage);
    const { current } = streaks(records, today);
    const weekHasStreak = !!document.getElementById("nc_week");
    const [unplayed] = unplayedDates(records, site.first, addDays(today, -1));
    return {
      facts: [
        !weekHasStreak && current > 0 && h("b", {}, t("summary.streak", { count: current })),
        countdown(page, records.find((other) => other.date === today && isComplete(other))?.date),
      ],
      links: h(
        "p",
        { class: "links" },
        linkToNextGame(page),
        pageLink(site, "stats", t("stats.title")),
        unplayed
          ? h("a", { href: dayAddress(site, unplayed, builtTo) }, t("archive.next_unplayed"))
          : pageLink(site, "practice", t("practice.title")),
      ),
    };
  }
  return { name, address: dayAddress(site, date, builtTo), details };
}
