// The box that holds the working, and afterwards the shortest way and the review.

import { isSameWay } from "../core/advice.js";
import { positionAfter } from "../core/working.js";
import { chain } from "../ui/chain.js";
import { fill, fillIfChanged, h } from "../ui/dom.js";
import { lastChanceParts, ratingParts } from "./review.js";
import { currentAttempt, currentTarget, reviewKey } from "./state.js";

/** @import { Page } from "../page/page.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { State } from "./state.js" */

/** @param {Translate} t */
const howToPlay = (t) =>
  ["board.guide_step", "board.guide_target", "board.guide_tiles"].map((key) => h("span", {}, t(key), " "));

/**
 * The style sheet shows the guide only while the working is empty.
 * @param {Translate} t
 * @param {HTMLElement} steps the list of the working
 */
export const workingSection = (t, steps, guide = h("p", { class: "how" }, ...howToPlay(t))) =>
  h("div", {}, h("h2", {}, t("board.working")), steps, guide);

/**
 * @param {Page} page
 * @param {HTMLElement} steps the list of the working
 */
export function createSheet(page, steps) {
  const { t } = page;
  const guide = h("p", { class: "how" });
  const working = workingSection(t, steps, guide);
  const answer = h("div", { class: "solution" });
  const ownWay = h("p", { class: "own-way" });
  const rating = h("p", { class: "rating" });
  const lastChance = h("div", { class: "last-chance" });

  /** @param {State} state */
  function render(state) {
    const { puzzle } = state;
    const attempt = currentAttempt(state);
    const { way, steps: fewest } = currentTarget(state);
    const isFinished = !!attempt.finished;
    const isOwnWay = isFinished && way.length > 0 && isSameWay(positionAfter(puzzle.rack, attempt.closest).steps, way);
    const review = isFinished ? state.reviews[reviewKey(attempt)] : undefined;
    const title = t(fewest === null ? "board.closest_possible" : "board.shortest_way");

    working.hidden = isOwnWay;
    ownWay.hidden = !isOwnWay;
    rating.hidden = !isFinished;
    fill(guide, ...(isFinished ? [t("board.no_steps")] : howToPlay(t)));
    fill(ownWay, isOwnWay && t("review.own_way"));
    fillIfChanged(answer, ...(isFinished ? [h("h2", {}, title), chain(t, title, way, "best")] : []));
    fillIfChanged(rating, ...ratingParts(page, puzzle, attempt.value, review));
    fillIfChanged(lastChance, ...lastChanceParts(t, puzzle.rack, attempt, review));
  }

  return { element: h("div", { class: "sheet" }, working, answer, ownWay, rating, lastChance), answer, render };
}
