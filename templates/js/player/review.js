// What a finished target has to teach: how hard it was, how many ways there were, and where a miss went wrong.

import { MAX_TILES } from "../core/record.js";
import { closestDistance, rulesOf } from "../core/score.js";
import { positionAfter } from "../core/working.js";
import { pageLink } from "../page/addresses.js";
import { gradeOf, PERCENT_SOLVED } from "../solver/grades.js";
import { OPS } from "../solver/signs.js";
import { chain } from "../ui/chain.js";
import { h } from "../ui/dom.js";
import { gradeBadge } from "../ui/grade.js";

/** @import { Hint } from "../core/hint.js" */
/** @import { Attempt, Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Search } from "../page/search.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * @typedef {object} Review
 * @property {number | null} difficulty null if the target cannot be made
 * @property {number} ways
 * @property {boolean} couldBeOnTelevision whether the show could have set it
 * @property {Hint | null} lastChance after a miss, the last position from which the target could be made
 */

/**
 * @param {Search} search
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 * @returns {Promise<Review>}
 */
export async function findReview(search, puzzle, attempt) {
  const { closest, value } = attempt;
  const { ops } = rulesOf(puzzle);
  const rating = await search("rate", puzzle.rack, value, ops);
  const isMiss = closest.length > 0 && closestDistance(puzzle, attempt) > 0;
  return { ...rating, lastChance: isMiss ? await search("hint", puzzle.rack, closest, value, ops) : null };
}

/**
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {number} target
 * @param {Review} [review]
 */
export function ratingParts({ site, t }, puzzle, target, review) {
  const { ops } = rulesOf(puzzle);
  // The television's line is there before its words are, so that nothing beneath it moves.
  if (!review) return [puzzle.rack.length === MAX_TILES && h("small")];
  if (review.difficulty === null) return [];
  const grade = gradeOf(review.difficulty);
  const signs = ops.length < OPS.length ? `&ops=${encodeURIComponent(ops)}` : "";
  return [
    gradeBadge(t, grade),
    " ",
    h("span", {}, t("review.ways", { count: review.ways })),
    " ",
    review.ways > 1 &&
      pageLink(site, "solver", t("review.see_all"), `?tiles=${puzzle.rack}&target=${target}&all${signs}`),
    review.couldBeOnTelevision && h("small", {}, t("review.on_television", { percent: PERCENT_SOLVED[grade] })),
  ];
}

/**
 * @param {Translate} t
 * @param {number[]} rack
 * @param {Attempt} attempt
 * @param {Review} [review]
 */
export function lastChanceParts(t, rack, { closest, value }, review) {
  if (!review?.lastChance) return [];
  const { kept, way } = review.lastChance;
  if (!kept) return [h("p", {}, t("review.first_step", { target: value }))];
  const number = positionAfter(rack, closest).steps[kept - 1].result;
  const title = t("review.within_reach", { target: value, number, step: kept });
  return [h("p", {}, title), chain(t, title, way, "best")];
}
