// The notices that greet a returning player.

import { newRecord, puzzleId } from "../core/record.js";
import { isPlayed, score } from "../core/score.js";
import { recordsByDate } from "../core/stats.js";
import { countsInStreak, leftOverFromYesterday } from "../core/streak.js";
import { dayAddress, pageLink } from "../page/addresses.js";
import { isUnreadable, storedDays } from "../store/records.js";
import { storageOfGame } from "../store/storage.js";
import { pointsText } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";

/** @import { DayRecord, Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */

const isInstalled = () => matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/**
 * An iPhone gives an installed site storage of its own, so results from the browser seem to have gone.
 * @param {Page} page
 */
function offerImport({ site, t }) {
  const link = pageLink(site, "stats", t("day.bring_results"), "#nc_move");
  if (link) return showNotice(t, t("day.played_before"), link);
}

/**
 * @param {Page} page
 * @param {DayRecord[]} records
 * @param {string} builtTo
 */
function offerYesterday({ site, t, now }, records, builtTo) {
  const today = now().on;
  const yesterday = leftOverFromYesterday(records, today);
  // With the streak safe, a player who has begun today's puzzle has chosen to move on.
  if (!yesterday || (countsInStreak(yesterday) && records.some(({ date }) => date === today))) return;
  const link = h("a", { href: dayAddress(site, yesterday.date, builtTo) }, t("day.finish_yesterday"));
  return showNotice(t, t(countsInStreak(yesterday) ? "day.yesterday_unfinished" : "day.yesterday_in_streak"), link);
}

/**
 * @param {Page} page
 * @param {DayRecord[]} records
 * @param {Puzzle} puzzle
 */
function explainOtherResult({ t }, records, puzzle) {
  const counting = recordsByDate(records).get(puzzle.date ?? "");
  if (!counting || !isPlayed(counting) || puzzleId(counting) === puzzleId(puzzle)) return;
  return showNotice(t, t("day.other_result", { points: pointsText(t, score(counting)) }));
}

/**
 * Says the one thing that a returning player most needs to know, since notices cover the board.
 * @param {Page} page
 * @param {Puzzle} puzzle the one that is open
 * @param {string} builtTo
 */
export function remind(page, puzzle, builtTo) {
  if (!storageOfGame(page.storage, "").keys().length) return isInstalled() ? offerImport(page) : undefined;
  if (isUnreadable(page.storage, newRecord(puzzle))) return showNotice(page.t, page.t("notice.unreadable"));
  const { records } = storedDays(page.storage);
  const isToday = puzzle.date === page.now().on;
  return explainOtherResult(page, records, puzzle) ?? (isToday ? offerYesterday(page, records, builtTo) : undefined);
}
