// The archive's events. The worker draws the days that are shown, so it works offline and past the horizon.

import { recordsByDate } from "../../core/stats.js";
import { yearInPath } from "../../page/addresses.js";
import { watchDate } from "../../page/clock.js";
import { keepInAddress } from "../../page/keep-address.js";
import { randomBelow } from "../../solver/random.js";
import { storedDays } from "../../store/records.js";
import { fill, find } from "../../ui/dom.js";
import {
  choicesQuery,
  datesIn,
  datesToPlay,
  filtersByGrade,
  isOpen,
  openDates,
  passesFilter,
  readChoices,
  shownMonths,
  shownYear,
} from "./state.js";
import { createView } from "./view.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Choices, State } from "./state.js" */

/** A quarter of days have a grade, so one that is not among this many is not worth the wait. */
const MAX_DAYS_SEARCHED = 400;
const DAYS_AT_ONCE = 8;

/**
 * A year's page lists its days, so those need no drawing.
 * @param {HTMLElement} root
 * @returns {State["outlines"]}
 */
function readBuiltOutlines(root) {
  const rows = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-date]"))];
  return Object.fromEntries(
    rows.map((row) => {
      const numbers = (/** @type {string} */ name) => row.querySelector(name)?.textContent?.split(" ").map(Number);
      const grade = row.querySelector(".grade")?.getAttribute("data-grade");
      return [row.dataset.date, { rack: numbers(".row-rack"), targets: numbers(".row-targets"), grade }];
    }),
  );
}

/**
 * @param {Page} page
 * @param {Series} series
 */
export function showArchive(page, series) {
  const { site, t, storage, now, search } = page;
  const root = find("#nc_archive");
  // What has been drawn is kept for Back, which must find the list as long as it was.
  const drawn = storage.draft(`archive ${site.game}`);
  const wide = matchMedia("(min-width: 46rem)");
  /** @type {State} */
  const state = {
    ...readChoices(location),
    first: site.first,
    today: now().on,
    monthCount: 1,
    records: new Map(),
    outlines: { ...drawn.load(site.worker), ...readBuiltOutlines(root) },
  };
  const render = createView(page, series, root, choose);
  let searchId = 0;

  /** @param {Partial<State>} changes */
  const update = (changes) => render(Object.assign(state, changes));

  /** @param {Partial<Choices>} choices */
  function choose(choices) {
    Object.assign(state, choices);
    keepInAddress(choicesQuery({ ...state, year: yearInPath(location.pathname) ? undefined : state.year }));
    refresh();
  }

  /** @param {string[]} dates */
  async function loadOutlines(dates) {
    const missing = dates.filter((date) => !state.outlines[date]);
    if (!missing.length) return;
    Object.assign(state.outlines, await search("outlines", site.game, missing));
    drawn.save(site.worker, state.outlines);
  }

  /**
   * The first date that has the filter's grade, drawing days until it finds one. Under other filters any date will do.
   * @param {string[]} dates
   */
  async function firstOfGrade(dates) {
    if (!filtersByGrade(state)) return dates[0];
    for (let i = 0; i < Math.min(dates.length, MAX_DAYS_SEARCHED); i += DAYS_AT_ONCE) {
      const batch = dates.slice(i, i + DAYS_AT_ONCE);
      await loadOutlines(batch);
      const found = batch.find((date) => passesFilter(state, date));
      if (found) return found;
    }
  }

  /** @param {string[]} dates */
  function randomOfGrade(dates) {
    const start = dates.length && randomBelow(dates.length);
    return firstOfGrade([...dates.slice(start), ...dates.slice(0, start)]);
  }

  async function refresh() {
    const id = ++searchId;
    const updateIfLatest = (/** @type {Partial<State>} */ changes) => id === searchId && update(changes);
    const records = recordsByDate(storedDays(storage).records);
    update({
      records,
      today: now().on,
      monthCount: wide.matches ? 2 : 1,
      next: undefined,
      random: undefined,
      hasFailed: false,
    });
    try {
      const toPlay = datesToPlay(state);
      const next = await firstOfGrade(toPlay);
      // With nothing left to play, any day may be played again.
      const canReplay = !next && (state.show === "all" || filtersByGrade(state));
      updateIfLatest({ next, random: await randomOfGrade(canReplay ? openDates(state) : toPlay) });
      for (const month of shownMonths(state)) {
        await loadOutlines(datesIn(month).filter((date) => isOpen(state, date)));
        updateIfLatest({});
      }
    } catch {
      updateIfLatest({ hasFailed: true });
    }
  }

  const year = shownYear(state);
  if (year) {
    const title = t("archive.year_title", { year });
    fill(find("h1"), title);
    document.title = `${title} · ${site.gameTitle}`;
  }
  watchDate(refresh);
  storage.watch(refresh);
  wide.addEventListener("change", refresh);
}
