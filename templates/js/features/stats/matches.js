// The stats page's section on matches.

import { CLOCKS, FORMATS } from "../../core/match-formats.js";
import { bestKey, loadHistory } from "../../store/match-history.js";
import { storageOfGame } from "../../store/storage.js";
import { formatName } from "../../text/match-formats.js";
import { fill, find, h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/** @param {Page} page */
export function drawMatches({ t, storage }) {
  const { best, results } = loadHistory(storageOfGame(storage, ""));
  const all = Object.values(results);
  const clocks = CLOCKS.map((seconds) =>
    h("th", { scope: "col" }, t(seconds ? "match.seconds_left" : "stats.no_clock", { seconds })),
  );
  const rows = FORMATS.map((format) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, formatName(t, format)),
      ...CLOCKS.map((seconds) => h("td", {}, best[bestKey(format, seconds)] ?? "–")),
    ),
  );
  // These have no ARIA label, so that only one figure on the page is named "Played".
  const figure = (/** @type {number} */ value, /** @type {string} */ key) => h("p", {}, h("b", {}, value), " ", t(key));
  const won = all.filter((result) => result === "won");
  fill(find("#nc_match_figures"), figure(all.length, "stats.matches_played"), figure(won.length, "stats.matches_won"));
  const head = h("tr", {}, h("th", {}, t("match_setup.format")), ...clocks);
  fill(find("#nc_bests"), h("thead", {}, head), h("tbody", {}, ...rows));
}
