// Dates as the site's language writes them. These match the dates that the build writes into pages.

import { weekdayOf } from "../core/dates.js";

/** @import { Translate } from "./messages.js" */

/**
 * @param {Translate} t
 * @param {string} date
 * @param {string} monthNames the key of a list
 */
function partsOf(t, date, monthNames) {
  const [year, month, day] = date.split("-").map(Number);
  return { year, month: t(monthNames, { index: month - 1 }), day: day === 1 ? t("date.first_of_month") : day };
}

/**
 * In English, "Fri 4 Jul 2031".
 * @param {Translate} t
 * @param {string} date
 */
export const shortDate = (t, date) =>
  t("date.short", {
    ...partsOf(t, date, "date.short_months"),
    weekday: t("date.short_weekdays", { index: weekdayOf(date) }),
  });

/**
 * In English, "4 July 2031".
 * @param {Translate} t
 * @param {string} date
 */
export const longDate = (t, date) => t("date.long", partsOf(t, date, "date.months"));

/**
 * In English, "July 2031".
 * @param {Translate} t
 * @param {string} date
 */
export const monthHeading = (t, date) => t("date.month", partsOf(t, date, "date.month_headings"));
