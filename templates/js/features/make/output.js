// What the finished puzzle can be used for: links to it, and its line for puzzles.csv.

import { isDate } from "../../core/dates.js";
import { plainLine } from "../../core/input.js";
import { isSamePlay } from "../../core/series.js";
import { puzzleQuery } from "../../page/practice-link.js";
import { longDate } from "../../text/dates.js";
import { paragraph } from "../../text/messages.js";
import { symbolList } from "../../text/steps.js";
import { readDraft } from "./draft.js";
import { dailyRules } from "./state.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State } from "./state.js" */

/**
 * The query that sets the puzzle in practice and on a worksheet, or "" while there is no puzzle.
 * @param {State} state
 */
export function linkQuery({ fields, level }) {
  const { rack, targets, isPlayable } = readDraft(fields);
  if (!isPlayable) return "";
  const title = plainLine(fields.title);
  return puzzleQuery(rack, targets, level.name) + (title && `&${new URLSearchParams({ title })}`);
}

/** @param {string} title */
function titleCell(title) {
  // The apostrophe keeps a spreadsheet from reading the title as a formula. The build drops it.
  const text = /^[=+\-@]/.test(title) ? `'${title}` : title;
  // Any of these may be the file's separator.
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * The line that gen/internal/ownpuzzles reads, and a note on it. If the build would refuse the line, the note says why.
 * @param {Page} page
 * @param {Series} series
 * @param {State} state
 * @returns {{line: string, note: string}}
 */
export function dailyLine({ site, t, now }, series, state) {
  const { date, title } = state.fields;
  const daily = state.waySearch?.daily;
  if (!daily) return { line: "", note: "" };
  if (!isDate(date) || date < site.first)
    return { line: "", note: t("make.bad_date", { date: longDate(t, site.first) }) };
  const rules = dailyRules(state, series);
  const signs = symbolList(t, rules.ops);
  const target = daily.targets.find(({ steps }) => !steps)?.value;
  if (target) return { line: "", note: t("make.not_daily", { target, signs }) };

  const targets = daily.targets.map(({ value }) => value);
  return {
    line: [date, daily.rack.join(" "), targets.join(" "), titleCell(plainLine(title))].join(","),
    note: paragraph(
      t("make.line_use", { date: longDate(t, date) }),
      !isSamePlay(rules, state.level.rules) && t("make.other_rules", { signs }),
      series.own[date] ? t("make.date_taken") : date <= now().on && t("make.date_open"),
    ),
  };
}
