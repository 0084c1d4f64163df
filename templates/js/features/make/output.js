// What the finished puzzle can be used for: links to it, and its line for puzzles.csv.

import { isDate } from "../../core/dates.js";
import { plainLine } from "../../core/input.js";
import { isSamePlay } from "../../core/series.js";
import { realNow } from "../../page/clock.js";
import { dateForLink } from "../../page/level-choice.js";
import { puzzleQuery } from "../../page/practice-link.js";
import { longDate } from "../../text/dates.js";
import { paragraph } from "../../text/messages.js";
import { symbolList } from "../../text/steps.js";
import { readDraft } from "./draft.js";
import { dateRules } from "./state.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { State } from "./state.js" */

/**
 * The query that sets the puzzle in practice and on a worksheet, or "" while there is no puzzle.
 * @param {State} state
 * @param {Series} series
 */
export function linkQuery({ fields, level }, series) {
  const { rack, targets, isPlayable } = readDraft(fields);
  if (!isPlayable) return "";
  const title = plainLine(fields.title);
  const date = level.name || !isDate(fields.date) ? "" : dateForLink(series, fields.date);
  return (
    puzzleQuery(rack, targets, level.name) + (date && `&date=${date}`) + (title && `&${new URLSearchParams({ title })}`)
  );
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
export function dailyLine({ site, t }, series, state) {
  const { date, title } = state.fields;
  const daily = state.waySearch?.daily;
  if (!daily) return { line: "", note: "" };
  if (!isDate(date) || date < site.first)
    return { line: "", note: t("make.bad_date", { date: longDate(t, site.first) }) };
  const rules = dateRules(state.fields, series);
  const signs = symbolList(t, rules.ops);
  const target = daily.targets.find(({ steps }) => !steps)?.value;
  if (target) return { line: "", note: t("make.not_daily", { target, signs }) };

  const targets = daily.targets.map(({ value }) => value);
  const cells = [date, daily.rack.join(" "), targets.join(" "), titleCell(plainLine(title))];
  return {
    line: (site.game ? [...cells, site.game] : cells).join(","),
    note: paragraph(
      t("make.line_use", { date: longDate(t, date) }),
      site.games.length > 1 && t("make.line_game", { game: site.gameTitle }),
      !isSamePlay(rules, state.level.rules) && t("make.other_rules", { signs }),
      series.own[date] ? t("make.date_taken") : date <= realNow().on && t("make.date_open"),
    ),
  };
}
