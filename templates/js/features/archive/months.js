// One month of the archive, as a calendar or as a list. templates/layouts/archive.html has the same, for no script.

import { weekdayOf } from "../../core/dates.js";
import { isForAnotherPuzzle, titleOn } from "../../core/series.js";
import { dayAddress } from "../../page/addresses.js";
import { dayCell, dayResult } from "../../page/day-cell.js";
import { longDate, monthHeading } from "../../text/dates.js";
import { gradeText } from "../../text/grades.js";
import { h, set } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/grade.js";
import { datesIn, isOpen, passesFilter } from "./state.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State } from "./state.js" */

/** @typedef {{series: Series, builtTo: string, state: State}} Archive */

/**
 * @param {State} state
 * @param {string} date
 */
const isShown = (state, date) => isOpen(state, date) && passesFilter(state, date);

/** @param {string} date */
const dayOfMonth = (date) => Number(date.slice(8));

/**
 * @param {Page} page
 * @param {Archive} archive
 * @param {string} date
 */
function calendarCell(page, { series, builtTo, state }, date) {
  const { t } = page;
  if (!isShown(state, date)) return h("span", { "aria-hidden": true }, dayOfMonth(date));
  const record = state.records.get(date);
  const grade = state.outlines[date]?.grade;
  const isOther = !!record && isForAnotherPuzzle(record, series);
  const details = [titleOn(series, date), grade && gradeText(t, grade), isOther && t("archive.day_other")];
  const cell = dayCell(page, { date, builtTo, record }, dayOfMonth(date), details);
  set(cell, { "data-grade": grade });
  cell.classList.toggle("other", isOther);
  return cell;
}

/**
 * @param {Page} page
 * @param {Archive} archive
 * @param {string[]} dates
 */
function calendar(page, archive, dates) {
  const { site, t } = page;
  const { series, builtTo, state } = archive;
  const firstWeekday = Number(t("date.first_weekday")) - 1;
  const week = Array.from({ length: 7 }, (_, column) => (firstWeekday + column) % 7);
  const grid = h(
    "div",
    { class: "month" },
    h("p", { "aria-hidden": true }, ...week.map((index) => h("i", {}, t("date.weekday_headings", { index })))),
    ...week.slice(0, week.indexOf(weekdayOf(dates[0]))).map(() => h("span")),
    ...dates.map((date) => calendarCell(page, archive, date)),
  );
  const titles = dates.flatMap((date) => {
    const title = isShown(state, date) && titleOn(series, date);
    const link = title && h("a", { href: dayAddress(site, date, builtTo) }, h("b", {}, dayOfMonth(date)), " ", title);
    return link ? h("li", {}, link) : [];
  });
  return [grid, titles.length > 0 && h("ul", { class: "titles", role: "list" }, ...titles)];
}

/**
 * @param {Page} page
 * @param {Archive} archive
 * @param {string} date
 */
function listRow({ site, t }, { series, builtTo, state }, date) {
  const outline = state.outlines[date];
  const title = titleOn(series, date);
  const { kind, mark, description } = dayResult(t, state.records.get(date));
  const link = h(
    "a",
    { href: dayAddress(site, date, builtTo) },
    h("span", { class: "unseen" }, longDate(t, date), " "),
    h(
      "time",
      { "aria-hidden": true },
      h("i", {}, t("date.short_weekdays", { index: weekdayOf(date) })),
      dayOfMonth(date),
    ),
    title && h("em", {}, title, " "),
    h("b", { class: "row-targets" }, outline?.targets.join(" ")),
    " ",
    h("span", { class: "row-rack" }, outline?.rack.join(" ")),
    " ",
    outline && gradeBadge(t, outline.grade),
    mark && h("small", { class: kind, role: "img", "aria-label": description }, mark),
  );
  return h("li", {}, link);
}

/**
 * @param {Page} page
 * @param {Archive} archive
 * @param {string} month
 */
export function monthSection(page, archive, month) {
  const { state } = archive;
  const dates = datesIn(month);
  const heading = h("h2", {}, monthHeading(page.t, dates[0]));
  if (state.view === "calendar") return h("section", {}, heading, ...calendar(page, archive, dates));
  const rows = dates.filter((date) => isShown(state, date)).map((date) => listRow(page, archive, date));
  const list = h("ol", { class: "rows", role: "list" }, ...rows.reverse());
  return h("section", {}, heading, rows.length ? list : h("p", { class: "lead" }, page.t("archive.no_match")));
}
