import { currentRound, mostPossible, totals } from "../../rules/match/match.js";
import { KIND_NAMES, personalBest, result, shareText } from "../../rules/match/report.js";
import { button, h } from "../dom.js";
import { share } from "../share.js";
import { answerCards, bestCard } from "./judged.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** @param {string} name @param {(number | undefined)[]} cells */
const row = (name, cells) => h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));

/** @param {Match} match */
const scoreSheet = (match) =>
  h(
    "table",
    { class: "tally", "aria-label": "Points by round" },
    h(
      "thead",
      {},
      h("tr", {}, ...["Round", ...match.players, "Possible"].map((name) => h("th", { scope: "col" }, name))),
    ),
    h(
      "tbody",
      {},
      ...match.rounds.map(({ kind, outcome }) =>
        row(KIND_NAMES[kind], [...(outcome?.answers ?? []).map(({ points }) => points), outcome?.most]),
      ),
    ),
    h("tfoot", {}, row("Total", [...totals(match), mostPossible(match)])),
  );

/** @param {Match} match @param {Table} table @param {() => void} rematch @returns {Screen} */
export function endingScreen(match, { say }, rematch) {
  const text = shareText(SITE.title, match, `${location.origin}${SITE.base}match/`);
  const { target, tiles } = currentRound(match);
  return {
    title: result(match),
    note: personalBest(match),
    announcement: `${result(match)}. ${personalBest(match)}`,
    body: [
      h("div", { class: "sheet" }, scoreSheet(match)),
      h(
        "p",
        { class: "pair" },
        button("Rematch", rematch),
        button("Share", () => share(text, say), "filled"),
      ),
    ],
    aside: h(
      "div",
      { class: "stack" },
      h("h2", {}, `Last round: ${target} from ${tiles.join(", ")}`),
      ...answerCards(match),
      bestCard(match),
    ),
  };
}
