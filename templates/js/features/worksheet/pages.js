// Lays puzzles out on pages, and their answers after them.

import { rulesOf } from "../../core/score.js";
import { preamble, targetBlock, tileRow } from "../../player/printout.js";
import { OPS } from "../../solver/signs.js";
import { stepText, symbolList } from "../../text/steps.js";
import { h } from "../../ui/dom.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Translate } from "../../text/messages.js" */

/** @typedef {{heading: string, puzzle: Puzzle}} Entry */

/** The lines under a target, by the number of puzzles on its page. They come out about 10 mm apart. */
const LINES = [0, 8, 8, 5, 3];

/**
 * Spreads puzzles evenly over the fewest pages that give each step a line, so that no page is left nearly empty.
 * @param {Entry[]} entries
 */
export function paginate(entries) {
  const maxSteps = Math.max(...entries.map(({ puzzle }) => puzzle.rack.length - 1));
  const maxPerPage = LINES.findLastIndex((lines) => lines >= maxSteps);
  const left = [...entries];
  const pages = [];
  for (let pagesLeft = Math.ceil(left.length / maxPerPage); pagesLeft > 0; pagesLeft--)
    pages.push(left.splice(0, Math.ceil(left.length / pagesLeft)));
  return pages;
}

/** @param {Entry} entry */
const headingOf = ({ heading, puzzle }) => [heading, puzzle.title].filter(Boolean).join(" · ");

/**
 * @param {Translate} t
 * @param {Entry} entry
 * @param {number} perPage how many puzzles its page has
 * @param {string} pageOps the signs that its page's instructions give
 */
function question(t, entry, perPage, pageOps) {
  const { length } = entry.puzzle.targets;
  // Alone on its page, a puzzle has its targets in two columns, so one or two of them get the whole height.
  const lines = LINES[perPage] * (perPage === 1 && length <= 2 ? 2 : 1);
  const block = targetBlock(t, entry.puzzle, lines);
  block.style.setProperty("--columns", `${perPage === 1 ? Math.min(length, 2) : length}`);
  const heading = headingOf(entry);
  const { ops } = rulesOf(entry.puzzle);
  const signs = ops !== pageOps && h("small", {}, t("worksheet.only_signs", { signs: symbolList(t, ops) }));
  // The heading shares a row with the tiles, which leaves more of the page for working.
  const top = h("div", { class: "top" }, heading && h("h3", {}, heading, signs), tileRow(entry.puzzle));
  return h("div", { class: "question" }, top, block);
}

/**
 * Each page can be handed out alone.
 * @param {Translate} t
 * @param {(Node | string)[]} heading
 * @param {Entry[]} entries
 */
export function questionPage(t, heading, entries) {
  const [{ puzzle: first }] = entries;
  const ops = [...OPS].filter((op) => entries.some(({ puzzle }) => rulesOf(puzzle).ops.includes(op))).join("");
  return h(
    "section",
    { class: entries.length === 1 ? "page alone" : "page" },
    h("header", {}, h("h2", {}, ...heading), ...preamble(t, { ...first, rules: { ...rulesOf(first), ops } })),
    ...entries.map((entry) => question(t, entry, entries.length, ops)),
  );
}

/**
 * @param {Translate} t
 * @param {Puzzle["targets"][number]} target
 */
const answer = (t, { value, steps, way }) =>
  h(
    "div",
    {},
    h("b", {}, value),
    !steps && h("p", {}, t(way.length ? "worksheet.closest" : "worksheet.tile_is_closest")),
    ...way.map((step) => h("p", {}, stepText(t, step))),
  );

/**
 * It runs over as many pages as it needs.
 * @param {Translate} t
 * @param {string} name
 * @param {Entry[]} entries
 */
export const answerKey = (t, name, entries) =>
  h(
    "section",
    { class: "answers" },
    h("h2", {}, t("worksheet.answers")),
    h("p", {}, `${name} · ${t("worksheet.other_ways")}`),
    ...entries.map((entry) =>
      h(
        "div",
        { class: "answer" },
        h("h3", {}, headingOf(entry), " ", h("span", {}, entry.puzzle.rack.join(" "))),
        ...entry.puzzle.targets.map((target) => answer(t, target)),
      ),
    ),
  );
