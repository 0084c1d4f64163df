// What the home page shows a returning player: the streak, the last seven days, and the way to yesterday's answers.

import { addDays, weekdayOf } from "../../core/dates.js";
import { recordsByDate } from "../../core/stats.js";
import { streaks } from "../../core/streak.js";
import { dayAddress } from "../../page/addresses.js";
import { watchDate } from "../../page/clock.js";
import { dayCell } from "../../page/day-cell.js";
import { storedDays } from "../../store/records.js";
import { fillIfChanged, h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/**
 * @param {Page} page
 * @param {HTMLElement} element
 * @param {string} builtTo
 */
export function showWeek(page, element, builtTo) {
  const { site, t, storage, now } = page;

  function render() {
    const today = now().on;
    const yesterday = addDays(today, -1);
    const { records } = storedDays(storage);
    const byDate = recordsByDate(records);
    const { current } = streaks(records, today);
    const cells = Array.from({ length: 7 }, (_, i) => addDays(today, i - 6)).map((date) => {
      const weekday = t("date.weekday_headings", { index: weekdayOf(date) });
      if (date < site.first) return h("span", { "aria-hidden": true }, weekday);
      return dayCell(page, { date, builtTo, record: byDate.get(date) }, weekday);
    });
    const answers = h(
      "a",
      { class: "plain", href: `${dayAddress(site, yesterday, builtTo)}#nc_answers` },
      t("day.yesterdays_answers"),
    );
    element.hidden = today < site.first;
    fillIfChanged(
      element,
      h(
        "p",
        {},
        current > 0 && h("b", {}, t("summary.streak", { count: current })),
        yesterday >= site.first && answers,
      ),
      h("nav", { class: "month", "aria-label": t("day.last_seven") }, ...cells),
    );
  }

  watchDate(render);
  storage.watchAllTabs(render);
}
