// Draws the archive's state: the choices, the shortcuts, the key and the months.

import { DAY_GRADES } from "../../core/day-grade.js";
import { isPerfect, isPlayed } from "../../core/score.js";
import { dayAddress, puzzleNumber } from "../../page/addresses.js";
import { chips } from "../../ui/choice.js";
import { fill, fillIfChanged, h, set } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/grade.js";
import { monthSection } from "./months.js";
import { addMonths, choicesQuery, FILTERS, isOpen, shownMonths, shownYear, VIEWS } from "./state.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Choices, State } from "./state.js" */

/** @type {Record<string, string>} */
const LABELS = {
  show: "archive.show",
  all: "archive.all",
  unplayed: "archive.unplayed",
  unfinished: "archive.unfinished",
  gentle: "grade.gentle",
  tough: "grade.tough",
  view: "archive.view",
  calendar: "archive.calendar",
  list: "archive.list",
};

const yearOf = (/** @type {string} */ date) => Number(date.slice(0, 4));

/**
 * @param {Page} page
 * @param {Series} series
 * @param {HTMLElement} root
 * @param {(choices: Partial<Choices>) => void} choose
 * @returns {(state: State) => void}
 */
export function createView(page, series, root, choose) {
  const { site, t } = page;
  const builtTo = root.dataset.builtTo ?? "";
  // On a year's page, `builtTo` stops at the end of that year. The links in its HTML show which later years are built.
  const lastBuiltYear = Math.max(yearOf(builtTo), Number(root.querySelector(".years a")?.textContent ?? 0));
  /**
   * The months that the two arrows lead to. An arrow with nowhere to go has none.
   * @type {(string | undefined)[]}
   */
  let neighbours = [];

  /**
   * @param {"show" | "view"} name
   * @param {string[]} values
   */
  function radios(name, values) {
    const options = values.map((value) => [value, t(LABELS[value])]);
    return chips(name, t(LABELS[name]), options, values[0], (value) => choose({ [name]: value }));
  }

  const progress = h("p", { class: "lead" });
  const next = h("a", { class: "button filled", role: "link" }, t("archive.next_unplayed"));
  const random = h("a", { class: "button", role: "link" }, t("archive.random_day"));
  const arrows = [
    ["‹", t("archive.earlier")],
    ["›", t("archive.later")],
  ].map(([arrow, label], i) => {
    const onclick = () => neighbours[i] && choose({ month: neighbours[i] });
    return h("button", { class: "button", "aria-label": label, onclick }, arrow);
  });
  const paging = h("div", { class: "paging", "data-quick": true }, ...arrows);
  const marks = h("span");
  const note = h("p", { class: "lead", role: "status" });
  const months = h("div", { class: "months" });
  const years = h("nav", { class: "actions years", "aria-label": t("archive.years") });
  fill(
    root,
    progress,
    h("div", { class: "bar" }, radios("show", FILTERS), h("p", { class: "actions" }, next, random)),
    h("p", { class: "key" }, ...DAY_GRADES.map((grade) => gradeBadge(t, grade)), marks),
    h("div", { class: "bar" }, radios("view", VIEWS), paging),
    note,
    months,
    years,
  );

  /** @param {State} state */
  function renderProgress(state) {
    const played = [...state.records.values()].filter((day) => isOpen(state, day.date) && isPlayed(day));
    const total = Math.max(0, puzzleNumber(site, state.today)).toLocaleString(site.language);
    const perfect = played.filter(isPerfect).length;
    fill(
      progress,
      `${t("archive.played", { count: played.length, total })} · ${t("archive.perfect", { count: perfect })}`,
    );
    for (const [link, date] of /** @type {const} */ ([
      [next, state.next],
      [random, state.random],
    ])) {
      set(link, { href: date && dayAddress(site, date, builtTo), "aria-disabled": !date || null });
    }
  }

  /**
   * @param {State} state
   * @param {string[]} shown
   */
  function renderPaging(state, shown) {
    const { first, today, monthCount } = state;
    paging.hidden = !!shownYear(state) || !shown.length;
    neighbours = [
      shown[shown.length - 1] > first.slice(0, 7) ? addMonths(shown[0], -monthCount) : undefined,
      shown[0] < today.slice(0, 7) ? addMonths(shown[0], monthCount) : undefined,
    ];
    for (const [i, arrow] of arrows.entries()) set(arrow, { "aria-disabled": !neighbours[i] });
  }

  /** @param {State} state */
  function renderYears(state) {
    const { first, today } = state;
    const allYears = Array.from({ length: yearOf(today) - yearOf(first) + 1 }, (_, back) => yearOf(today) - back);
    const links = allYears.map((year) => {
      const isBuilt = year <= lastBuiltYear;
      const query = choicesQuery({ show: state.show, view: state.view, year: isBuilt ? undefined : `${year}` });
      const href = `${site.base}archive/${isBuilt ? `${year}/` : ""}${query}`;
      const isCurrent = `${year}` === state.year;
      return h(
        "a",
        { href, class: isCurrent ? "button filled" : "button", "aria-current": isCurrent ? "page" : null },
        year,
      );
    });
    fillIfChanged(years, ...links);
  }

  return function render(state) {
    const shown = shownMonths(state);
    for (const input of root.querySelectorAll("input")) input.checked = [state.show, state.view].includes(input.value);
    renderProgress(state);
    renderPaging(state, shown);
    renderYears(state);
    // Calendars side by side run forwards, as the arrows do. A list or a year starts with the latest.
    const ordered = state.view === "calendar" && !shownYear(state) ? shown.toReversed() : shown;
    fillIfChanged(months, ...ordered.map((month) => monthSection(page, { series, builtTo, state }, month)));
    fill(
      marks,
      state.records.size > 0 && t("archive.key"),
      months.querySelector(".other") && ` · ${t("archive.other_key")}`,
    );
    const hasBadYear = state.year && !shownYear(state);
    fill(
      note,
      state.hasFailed
        ? t("loading.part_failed")
        : hasBadYear
          ? t("archive.bad_year")
          : !shown.length && t("archive.empty"),
    );
  };
}
