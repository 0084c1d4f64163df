// The box that holds the working, and afterwards the shortest way and the review.

import { closestDistance } from "../core/score.js";
import { positionAfter } from "../core/working.js";
import { chain } from "../ui/chain.js";
import { button, fillIfChanged, h } from "../ui/dom.js";
import { lastChanceParts, ratingParts } from "./review.js";
import { currentAttempt, currentTarget, reviewKey } from "./state.js";

/** @import { Page } from "../page/page.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { State } from "./state.js" */

const HOW_TO_PLAY = ["board.guide_step", "board.guide_target", "board.guide_tiles"];

/**
 * The style sheet shows the guide only while the working is empty.
 * @param {Translate} t
 * @param {HTMLElement} steps the list of the working
 */
export function workingSection(t, steps) {
  const guide = h("p", { class: "how" }, ...HOW_TO_PLAY.map((key) => h("span", {}, t(key), " ")));
  return h("div", {}, h("h2", {}, t("board.working")), steps, guide);
}

/**
 * @param {Page} page
 * @param {HTMLElement} steps the list of the working
 * @param {() => void} onPlayAgain
 */
export function createSheet(page, steps, onPlayAgain) {
  const { t } = page;
  const working = workingSection(t, steps);
  const answer = h("div", { class: "solution" });
  const lastChance = h("div", { class: "last-chance" });
  const rating = h("p", { class: "rating" });
  const foot = h("div", { class: "foot" }, rating, button(t("game.play_again"), onPlayAgain));

  /** @param {State} state */
  function render(state) {
    const { puzzle } = state;
    const attempt = currentAttempt(state);
    const { finished, closest } = attempt;
    const { way, steps: fewest } = currentTarget(state);
    const review = finished ? state.reviews[reviewKey(attempt)] : undefined;
    const title = t(fewest === null ? "board.closest_possible" : "board.shortest_way");
    // The verdict says so when the player's way is a shortest one, and then it stands alone.
    const isShortest = closest.length === fewest && !closestDistance(puzzle, attempt);
    const shown = isShortest ? positionAfter(puzzle.rack, closest).steps : way;

    working.hidden = !!finished && (isShortest || !closest.length);
    foot.hidden = !finished;
    fillIfChanged(answer, finished && !isShortest && h("h2", {}, title), finished && chain(t, title, shown, "best"));
    fillIfChanged(rating, ...ratingParts(page, puzzle, attempt.value, review));
    fillIfChanged(lastChance, ...lastChanceParts(t, puzzle.rack, attempt, review));
  }

  return { element: h("div", { class: "sheet" }, working, answer, lastChance, foot), answer, render };
}
