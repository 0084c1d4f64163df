// A day as a link that shows the player's result, in the archive and on the home page.

import { isComplete, isFlawless, isPerfect, isPlayed, score } from "../core/score.js";
import { longDate } from "../text/dates.js";
import { pointsText } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { dayAddress } from "./addresses.js";

/** @import { DayRecord } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Page } from "./page.js" */

/**
 * How a day looks, what is written under its name, and what a screen reader adds.
 * @param {Translate} t
 * @param {DayRecord} [record]
 */
export function dayResult(t, record) {
  if (!record) return { kind: "", mark: "", description: "" };
  if (!isPlayed(record)) return { kind: "begun", mark: "…", description: t("archive.day_begun") };
  const count = score(record);
  const points = pointsText(t, count);
  if (isFlawless(record))
    return { kind: "full", mark: `${count}★`, description: t("archive.day_flawless", { points }) };
  if (isPerfect(record)) return { kind: "full", mark: `${count}✓`, description: t("archive.day_perfect", { points }) };
  const mark = t("archive.points", { count });
  if (isComplete(record)) return { kind: "some", mark, description: points };
  return { kind: "some begun", mark, description: t("archive.day_so_far", { points }) };
}

/**
 * @param {Page} page
 * @param {{date: string, builtTo: string, record?: DayRecord}} day
 * @param {string | number} name what the cell shows
 * @param {(string | false | undefined)[]} [details] more for a screen reader
 */
export function dayCell({ site, t, now }, { date, builtTo, record }, name, details = []) {
  const { kind, mark, description } = dayResult(t, record);
  const isToday = date === now().on;
  const label = [longDate(t, date), ...details, isToday && t("archive.day_today"), description];
  const attributes = {
    href: dayAddress(site, date, builtTo),
    class: kind,
    "aria-current": isToday ? "date" : null,
    "aria-label": label.filter(Boolean).join(", "),
  };
  return h("a", attributes, name, mark && h("small", {}, mark));
}
