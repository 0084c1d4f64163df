import { addDays } from "../../core/dates.js";
import { isPerfect, isPlayed } from "../../core/score.js";
import { recordsByDate, unplayedDates } from "../../core/stats.js";
import { dayAddress, puzzleNumber, yearInPath } from "../../page/addresses.js";
import { watchDate } from "../../page/clock.js";
import { randomBelow } from "../../solver/random.js";
import { storedDays } from "../../store/records.js";
import { fill, find, h, linkButton } from "../../ui/dom.js";
import { monthCalendar } from "./calendar.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Archive } from "./calendar.js" */

const yearOf = (/** @type {string} */ date) => Number(date.slice(0, 4));

/**
 * The first days of a year's months, or of the latest twelve, latest first.
 * @param {Archive} archive
 * @param {string} [year]
 */
function monthsToShow({ site, today }, year) {
  const starts = [year ? `${year}-12-01` : `${today.slice(0, 8)}01`];
  while (starts.length < 12) starts.push(`${addDays(starts[starts.length - 1], -1).slice(0, 8)}01`);
  return starts.filter((start) => start.slice(0, 7) >= site.first.slice(0, 7) && start <= today && site.first <= today);
}

/**
 * @param {Archive} archive
 * @param {number} lastBuiltYear
 * @param {number} shownYear
 */
function yearLinks({ site, today }, lastBuiltYear, shownYear) {
  const years = Array.from({ length: yearOf(today) - yearOf(site.first) + 1 }, (_, back) => yearOf(today) - back);
  return years.map((year) => {
    const href = `${site.base}archive/${year > lastBuiltYear ? `?year=${year}` : `${year}/`}`;
    return h("a", { href, "aria-current": year === shownYear ? "page" : null }, year);
  });
}

/**
 * How much has been played, and the shortcuts to what has not.
 * @param {Archive} archive
 */
function progress({ site, t, today, builtTo, records }) {
  const days = Math.max(0, puzzleNumber(site, today));
  const played = [...records.values()].filter((day) => day.date >= site.first && day.date <= today && isPlayed(day));
  const unplayed = unplayedDates(played, site.first, today);
  const pick = randomBelow(unplayed.length || days);
  const random = days > 0 && (unplayed[pick] ?? addDays(site.first, pick));
  const counts = [
    t("archive.played", { count: played.length, total: days.toLocaleString(site.language) }),
    t("archive.perfect", { count: played.filter(isPerfect).length }),
  ];
  return h(
    "div",
    { class: "progress" },
    h("p", { class: "lead" }, counts.join(" · ")),
    h(
      "p",
      { class: "actions" },
      unplayed.length > 0 && linkButton(t("archive.next_unplayed"), dayAddress(site, unplayed[0], builtTo), "filled"),
      random && linkButton(t("archive.random_day"), dayAddress(site, random, builtTo)),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Archive["series"]} series
 */
export function showArchive({ site, t, storage, now }, series) {
  const root = find("#nc_archive");
  const builtTo = root.dataset.builtTo ?? "";
  // On a year's page, `builtTo` stops at the end of that year. The links in its HTML show which later years are built.
  const lastBuiltYear = Math.max(yearOf(builtTo), Number(find(".years a")?.textContent ?? 0));
  const requestedYear = new URLSearchParams(location.search).get("year") ?? yearInPath(location.pathname);
  const year = requestedYear && /^\d{4}$/.test(requestedYear) ? requestedYear : undefined;

  function draw() {
    const archive = { site, t, series, today: now().on, builtTo, records: recordsByDate(storedDays(storage).records) };
    const months = monthsToShow(archive, year).map((start) => monthCalendar(start, archive));
    fill(
      root,
      progress(archive),
      h(
        "nav",
        { class: "years", "aria-label": t("archive.years") },
        ...yearLinks(archive, lastBuiltYear, Number(year)),
      ),
      requestedYear && !year && h("p", { class: "lead" }, t("archive.bad_year")),
      h("div", { class: "months" }, ...months, !months.length && h("p", { class: "lead" }, t("archive.empty"))),
      months.length > 0 && h("p", { class: "key" }, t("archive.key")),
      months.some((month) => month.querySelector(".other")) && h("p", { class: "key" }, t("archive.other_key")),
    );
  }

  if (year) {
    const title = t("archive.year_title", { year });
    fill(find("h1"), title);
    document.title = `${title} · ${site.gameTitle}`;
  }
  watchDate(draw);
  storage.watch(draw);
}
