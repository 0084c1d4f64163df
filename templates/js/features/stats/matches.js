// The stats page's part on matches.

import { CLOCKS, FORMATS } from "../../core/match-formats.js";
import { bestKey, loadHistory } from "../../store/match-history.js";
import { formatName } from "../../text/match-formats.js";
import { h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/** @param {Page} page */
export function matchStats({ t, storage }) {
  const { best, results } = loadHistory(storage);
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
  return {
    played: all.length,
    won: all.filter((result) => result === "won").length,
    bests: [h("thead", {}, h("tr", {}, h("th", {}, t("match_setup.format")), ...clocks)), h("tbody", {}, ...rows)],
  };
}
