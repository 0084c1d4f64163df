import { addDays, longDate } from "../rules/dates.js";
import { isComplete, isFlawless, isPerfect, isPlayed, score } from "../rules/score.js";
import { counted } from "../rules/wording.js";
import { dayAddress } from "./addresses.js";
import { h } from "./dom.js";

/** @import { DayRecord } from "../rules/record.js" */
/** @typedef {{today: string, builtTo: string, records: Map<string, DayRecord>}} Archive */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** How a day looks, what is written under its number, and what a screen reader adds. @param {DayRecord} [record] */
function standing(record) {
  if (!record) return { kind: "", mark: "", spoken: "" };
  if (!isPlayed(record)) return { kind: "begun", mark: "…", spoken: "begun" };
  const points = counted(score(record), "point");
  if (isFlawless(record)) return { kind: "full", mark: "12 ★", spoken: `${points}, perfect, shortest throughout` };
  if (isPerfect(record)) return { kind: "full", mark: "12 ✓", spoken: `${points}, perfect` };
  if (isComplete(record)) return { kind: "some", mark: counted(score(record), "pt"), spoken: points };
  return { kind: "some begun", mark: counted(score(record), "pt"), spoken: `${points} so far` };
}

/** @param {string} date @param {Archive} archive */
function dayCell(date, { today, builtTo, records }) {
  const day = Number(date.slice(8));
  if (date < SITE.first || date > today) return h("span", { "aria-hidden": true }, day);
  const { kind, mark, spoken } = standing(records.get(date));
  const attributes = {
    href: dayAddress(date, builtTo),
    class: kind,
    "aria-current": date === today ? "date" : null,
    "aria-label": [longDate(date), date === today && "today", spoken].filter(Boolean).join(", "),
  };
  return h("a", attributes, day, mark && h("small", {}, mark));
}

/** @param {string} start the first of the month @param {Archive} archive */
export function monthCalendar(start, archive) {
  const blanks = Array.from({ length: (new Date(start).getUTCDay() + 6) % 7 }, () => h("span"));
  const dates = Array.from({ length: 31 }, (_, i) => addDays(start, i));
  return h(
    "section",
    {},
    h("h2", {}, longDate(start).slice(2)),
    h(
      "div",
      { class: "month" },
      h("p", { "aria-hidden": true }, ...WEEKDAYS.map((name) => h("i", {}, name))),
      ...blanks,
      ...dates.filter((date) => date.startsWith(start.slice(0, 7))).map((date) => dayCell(date, archive)),
    ),
  );
}
