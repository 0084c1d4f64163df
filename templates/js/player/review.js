// What a finished target has to teach: the way, how hard it was, how many ways there were, and where a miss went wrong.

import { isSameWay } from "../core/advice.js";
import { closestDistance, rulesOf } from "../core/score.js";
import { positionAfter } from "../core/working.js";
import { pageLink } from "../page/addresses.js";
import { gradeOf } from "../solver/grades.js";
import { OPS } from "../solver/signs.js";
import { gradeText } from "../text/grades.js";
import { chain } from "../ui/chain.js";
import { fill, h } from "../ui/dom.js";

/** @import { Attempt, Target } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Game } from "./feedback.js" */

/**
 * @param {Page} page
 * @param {Game} game
 */
export function createReview({ site, t, search }, { puzzle, state, sheet }) {
  const { rack } = puzzle;
  const { ops } = rulesOf(puzzle);
  /** What is on show, so that a redraw does not search again. */
  let shown = "";
  /** @type {HTMLElement[]} */
  let lessons = [];

  /**
   * @param {HTMLElement} line
   * @param {Target} target
   */
  async function showRating(line, { value }) {
    const { difficulty, ways } = await search("rate", rack, value, ops);
    if (difficulty === null) return;
    const grade = gradeOf(difficulty);
    const query = `?tiles=${rack}&target=${value}&all${ops.length < OPS.length ? `&ops=${encodeURIComponent(ops)}` : ""}`;
    fill(
      line,
      h("b", { "data-grade": grade }, gradeText(t, grade)),
      " ",
      h("span", {}, t("review.ways", { count: ways })),
      " ",
      ways > 1 && pageLink(site, "solver", t("review.see_all"), query),
    );
  }

  /**
   * @param {HTMLElement} box
   * @param {Attempt} attempt
   */
  async function showLastChance(box, { closest, value }) {
    const found = await search("hint", rack, closest, value, ops);
    if (!found) return;
    if (!found.kept) return fill(box, h("p", {}, t("review.first_step", { target: value })));
    const number = positionAfter(rack, closest).steps[found.kept - 1].result;
    const title = t("review.within_reach", { target: value, number, step: found.kept });
    fill(box, h("p", {}, title), chain(t, title, found.way, "best"));
  }

  return function draw() {
    const { attempt, target } = state();
    const due = attempt.finished ? `${attempt.value} ${attempt.closest}` : "";
    if (due === shown) return;
    shown = due;
    for (const lesson of lessons) lesson.remove();
    const isOwnWay = !!due && !!target.way.length && isSameWay(positionAfter(rack, attempt.closest).steps, target.way);
    sheet.working.hidden = isOwnWay;
    fill(sheet.guide, ...(due ? [t("board.no_steps")] : sheet.howToPlay));
    if (!due) return fill(sheet.answer);

    const title = t(target.steps === null ? "board.closest_possible" : "board.shortest_way");
    fill(sheet.answer, h("h2", {}, title), chain(t, title, target.way, "best"));
    const [rating, lastChance] = [h("p", { class: "rating" }), h("div", { class: "last-chance" })];
    lessons = [...(isOwnWay ? [h("p", { class: "own-way" }, t("review.own_way"))] : []), rating, lastChance];
    sheet.element.append(...lessons);
    // The verdict is whole without these, so a search that cannot load is not worth an error.
    showRating(rating, target).catch(() => {});
    if (attempt.closest.length && closestDistance(puzzle, attempt)) showLastChance(lastChance, attempt).catch(() => {});
  };
}
