// A puzzle on paper: no working and no answers, but room for both. The worksheet is made of the same parts.

import { rulesOf } from "../core/score.js";
import { symbolList } from "../text/steps.js";
import { h } from "../ui/dom.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */

/** The ruled lines under each target of a puzzle that has a page to itself. */
const LINES = 6;

/**
 * The line for the pupil's name, and the rules.
 * @param {Translate} t
 * @param {Puzzle} puzzle
 */
export const preamble = (t, puzzle) => [
  h("p", { class: "pupil" }, t("print.name")),
  h("p", {}, t("print.instructions", { signs: symbolList(t, rulesOf(puzzle).ops) })),
];

/** @param {Puzzle} puzzle */
export const tileRow = ({ rack }) => h("ul", { class: "dealt" }, ...rack.map((tile) => h("li", {}, tile)));

/**
 * Each target above its ruled lines.
 * @param {Translate} t
 * @param {Puzzle} puzzle
 * @param {number} lines
 */
export const targetBlock = (t, puzzle, lines) =>
  h(
    "div",
    { class: "block" },
    ...puzzle.targets.map(({ value, steps }) =>
      h(
        "div",
        {},
        h(
          "p",
          {},
          h("b", {}, value),
          " ",
          h("small", {}, steps ? t("print.steps", { count: steps }) : t("print.closest")),
        ),
        ...Array.from({ length: lines }, () => h("hr")),
      ),
    ),
  );

/**
 * What a page with a board prints as.
 * @param {Translate} t
 * @param {Puzzle} puzzle
 */
export const printout = (t, puzzle) =>
  h("div", { class: "printout" }, ...preamble(t, puzzle), tileRow(puzzle), targetBlock(t, puzzle, LINES));
