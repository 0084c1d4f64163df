import { addDays, weekdayOf } from "../../core/dates.js";
import { isComplete, isFlawless, isPerfect, isPlayed, score } from "../../core/score.js";
import { isForAnotherPuzzle, titleOn } from "../../core/series.js";
import { dayAddress } from "../../page/addresses.js";
import { longDate, monthHeading } from "../../text/dates.js";
import { pointsText } from "../../text/messages.js";
import { h } from "../../ui/dom.js";

/** @import { DayRecord } from "../../core/record.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @typedef {Pick<Page, "site" | "t"> & {series: Series, today: string, builtTo: string, records: Map<string, DayRecord>}} Archive */

/**
 * How a day looks, what is written under its number, and what a screen reader adds.
 * @param {Translate} t
 * @param {DayRecord} [record]
 */
function dayStatus(t, record) {
  if (!record) return { kind: "", mark: "", description: "" };
  if (!isPlayed(record)) return { kind: "begun", mark: "…", description: t("archive.day_begun") };
  const count = score(record);
  const points = pointsText(t, count);
  if (isFlawless(record))
    return { kind: "full", mark: `${count} ★`, description: t("archive.day_flawless", { points }) };
  if (isPerfect(record)) return { kind: "full", mark: `${count} ✓`, description: t("archive.day_perfect", { points }) };
  const mark = t("archive.points", { count });
  if (isComplete(record)) return { kind: "some", mark, description: points };
  return { kind: "some begun", mark, description: t("archive.day_so_far", { points }) };
}

/**
 * @param {string} date
 * @param {Archive} archive
 */
function dayCell(date, { site, t, series, today, builtTo, records }) {
  const day = Number(date.slice(8));
  if (date < site.first || date > today) return h("span", { "aria-hidden": true }, day);
  const record = records.get(date);
  const { kind, mark, description } = dayStatus(t, record);
  const isOtherPuzzle = record && isForAnotherPuzzle(record, series);
  const label = [
    longDate(t, date),
    titleOn(series, date),
    date === today && t("archive.day_today"),
    description,
    isOtherPuzzle && t("archive.day_other"),
  ];
  const attributes = {
    href: dayAddress(site, date, builtTo),
    class: `${kind} ${isOtherPuzzle ? "other" : ""} ${titleOn(series, date) ? "titled" : ""}`,
    "aria-current": date === today ? "date" : null,
    "aria-label": label.filter(Boolean).join(", "),
  };
  return h("a", attributes, day, mark && h("small", {}, mark));
}

/**
 * The titles that the owner has given, once their days have opened.
 * @param {string[]} dates
 * @param {Archive} archive
 */
function titleList(dates, { site, series, today, builtTo }) {
  const items = dates
    .filter((date) => titleOn(series, date) && date >= site.first && date <= today)
    .map((date) =>
      h(
        "li",
        {},
        h(
          "a",
          { href: dayAddress(site, date, builtTo) },
          h("b", {}, Number(date.slice(8))),
          " ",
          titleOn(series, date),
        ),
      ),
    );
  return items.length > 0 && h("ul", { class: "titles", role: "list" }, ...items);
}

/**
 * @param {string} start the first of the month
 * @param {Archive} archive
 */
export function monthCalendar(start, archive) {
  const { t } = archive;
  const firstWeekday = Number(t("date.first_weekday")) - 1;
  const week = Array.from({ length: 7 }, (_, column) => (firstWeekday + column) % 7);
  const emptyCells = week.slice(0, week.indexOf(weekdayOf(start))).map(() => h("span"));
  const dates = Array.from({ length: 31 }, (_, i) => addDays(start, i)).filter((date) =>
    date.startsWith(start.slice(0, 7)),
  );
  return h(
    "section",
    {},
    h("h2", {}, monthHeading(t, start)),
    h(
      "div",
      { class: "month" },
      h("p", { "aria-hidden": true }, ...week.map((index) => h("i", {}, t("date.weekday_headings", { index })))),
      ...emptyCells,
      ...dates.map((date) => dayCell(date, archive)),
    ),
    titleList(dates, archive),
  );
}
