// The stats page's section on matches.

import { CLOCKS, FORMATS } from "../../core/match-formats.js";
import { bestKey, loadHistory } from "../../store/match-history.js";
import { storageOfGame } from "../../store/storage.js";
import { formatName } from "../../text/match-formats.js";
import { fill, find, h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/**
 * Shows only the formats and clocks that have a score.
 * @param {Page} page
 * @returns {boolean} whether there is anything to show
 */
export function drawMatches({ t, storage }) {
  const { best, results } = loadHistory(storageOfGame(storage, ""));
  const formats = FORMATS.filter((format) => CLOCKS.some((seconds) => bestKey(format, seconds) in best));
  const clocks = CLOCKS.filter((seconds) => FORMATS.some((format) => bestKey(format, seconds) in best));
  const headings = clocks.map((seconds) =>
    h("th", { scope: "col" }, t(seconds ? "match.seconds_left" : "stats.no_clock", { seconds })),
  );
  const rows = formats.map((format) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, formatName(t, format)),
      ...clocks.map((seconds) => h("td", {}, best[bestKey(format, seconds)] ?? "–")),
    ),
  );
  fill(find("#nc_clocks"), h("tr", {}, h("th", {}, t("match_setup.format")), ...headings));
  fill(find("#nc_bests"), ...rows);

  // These have no ARIA label, so that only one figure on the page is named "Played".
  const figure = (/** @type {number} */ value, /** @type {string} */ key) => h("p", {}, h("b", {}, value), " ", t(key));
  const all = Object.values(results);
  const won = all.filter((result) => result === "won");
  fill(find("#nc_match_figures"), figure(all.length, "stats.matches_played"), figure(won.length, "stats.matches_won"));
  // The earliest matches left a best score and no result.
  find("#nc_match_figures").hidden = !all.length;
  return all.length > 0 || rows.length > 0;
}
