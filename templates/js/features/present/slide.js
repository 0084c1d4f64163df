// What the class reads: the title, the targets, the rack and as much of the answer as has been shown.

import { rulesOf } from "../../core/score.js";
import { puzzleNumber } from "../../page/addresses.js";
import { shortDate } from "../../text/dates.js";
import { paragraph } from "../../text/messages.js";
import { stepText, symbolList } from "../../text/steps.js";
import { chainLinks } from "../../ui/chain.js";
import { fill, h, set, showNumber } from "../../ui/dom.js";
import { pop } from "../../ui/motion.js";
import { answerLength, closestTo, isAnswered, linesUsing } from "./lesson.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Place } from "./lesson.js" */

/**
 * @param {Page} page
 * @param {Puzzle} puzzle
 */
function heading({ site, t }, { date, title }) {
  const day = date && t("day.title", { number: puzzleNumber(site, date), date: shortDate(t, date) });
  return h("h2", {}, h("b", {}, title || site.gameTitle), " ", h("span", {}, day || t("practice.title")));
}

/**
 * Tells the style sheet the length of the longest, so that all are one size and fit.
 * @param {HTMLElement} element
 * @param {(string | number)[]} texts
 */
const fitTo = (element, texts) =>
  element.style.setProperty("--longest", `${Math.max(...texts.map((text) => `${text}`.length))}`);

/**
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {HTMLElement} clock
 * @param {(index: number) => void} onChoose
 */
export function createSlide(page, puzzle, clock, onChoose) {
  const { t } = page;
  const { rack, targets } = puzzle;

  const choices = targets.map(({ value }, i) => h("button", { onclick: () => onChoose(i) }, value));
  const choiceRow = h(
    "div",
    { role: "group", "aria-label": t("game.targets"), hidden: targets.length < 2, "data-quick": true },
    ...choices,
  );
  const tiles = rack.map((tile) => h("li", {}, tile));
  const tileRow = h("ul", { role: "list", "aria-label": t("board.tiles"), translate: "no" }, ...tiles);
  fitTo(tileRow, rack);
  const goal = h("p", { class: "aim" });
  const note = h("p", { class: "note" });
  const signs = h("p", { class: "allowed" }, symbolList(t, rulesOf(puzzle).ops));
  const answerTitle = h("h3");
  const lines = h("ol", { role: "list" });
  const answer = h("div", { class: "reveal" }, answerTitle, lines);

  /** @param {Place} place */
  function show(place) {
    const target = targets[place.index];
    const count = place.shown[place.index];
    const isWhole = isAnswered(puzzle, place);
    const closest = t("game.closest_possible", { number: closestTo(rack, target) });

    choices.forEach((choice, index) => {
      const isDone = isAnswered(puzzle, { ...place, index });
      set(choice, { "aria-current": index === place.index, class: isDone && "answered" });
    });
    linesUsing(rack, target).forEach((line, i) => {
      const isUsed = line > 0 && line <= count;
      set(tiles[i], { "data-line": isUsed && line, class: isUsed && line === count && "latest" });
    });
    showNumber(goal, target.value);
    fill(note, target.steps ? t("present.steps", { count: target.steps }) : t("present.impossible"));

    const texts = target.way.length ? target.way.map((step) => stepText(t, step)) : [closest];
    const items = target.way.length ? chainLinks(t, target.way) : [h("li", {}, closest)];
    const title = t(target.steps ? "board.shortest_way" : "board.closest_possible");
    answer.hidden = !count;
    answer.style.setProperty("--lines", `${answerLength(target)}`);
    fitTo(answer, texts);
    fill(answerTitle, title);
    set(lines, { "aria-label": title, class: isWhole && !!target.steps && "exact" });
    fill(lines, ...items.slice(0, count));

    // This is what a screen reader is told.
    return count ? texts[count - 1] : paragraph(t("game.make", { target: target.value }), `(${note.textContent})`);
  }

  return {
    parts: [
      h("div", { class: "top" }, heading(page, puzzle), choiceRow),
      tileRow,
      h("div", { class: "middle" }, h("div", { class: "task" }, goal, signs, note), clock, answer),
    ],
    show,
    /** Draws the eye to the newest line, or to a new target. */
    emphasise: () => pop(lines.lastElementChild ?? goal),
  };
}
