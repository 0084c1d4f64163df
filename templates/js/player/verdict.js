// The words for how a target stands.

import { closestDistance, EXACT, points, pointsFor, rulesOf } from "../core/score.js";
import { lastResult } from "../core/working.js";
import { paragraph, pointsText } from "../text/messages.js";

/** @import { Attempt, Target } from "../core/record.js" */
/** @import { RackAndRules } from "../core/score.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * @param {Translate} t
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt a finished one
 * @param {boolean} isReplay which earns no points
 */
export function verdict(t, puzzle, attempt, isReplay) {
  const distance = closestDistance(puzzle, attempt);
  const values = { distance, points: pointsText(t, points(puzzle, attempt)) };
  if (!attempt.closest.length) return t(isReplay ? "verdict.replay_given_up" : "verdict.given_up", values);
  if (distance) return t(isReplay ? "verdict.replay_away" : "verdict.away", values);
  const shortest = attempt.hints && !isReplay ? "verdict.shortest_with_hints" : "verdict.shortest";
  const count = attempt.closest.length - (attempt.steps ?? 0);
  return paragraph(
    t(isReplay ? "verdict.replay_exact" : "verdict.exact", values),
    t(count ? "verdict.longer" : shortest, { count }),
  );
}

/**
 * What Finish would give.
 * @param {Translate} t
 * @param {RackAndRules} puzzle
 * @param {Attempt} attempt
 * @param {boolean} isReplay
 */
export function finishOffer(t, puzzle, attempt, isReplay) {
  const distance = closestDistance(puzzle, attempt);
  const count = pointsFor(puzzle, distance);
  const number = lastResult(puzzle.rack, attempt.closest);
  const far = rulesOf(puzzle).near[1];
  const prospect = count
    ? t("finish.exact_is_worth", { points: pointsText(t, EXACT) })
    : far && t("finish.within_scores", { distance: far });
  return {
    scores: count > 0,
    label: t(count ? "finish.take" : "finish.give_up", { count }),
    question: paragraph(
      t(number ? "finish.closest" : "finish.nothing_made", { number, distance }),
      attempt.steps === null ? t("finish.impossible") : prospect,
      isReplay && t("finish.score_stands"),
    ),
  };
}

/**
 * @param {Translate} t
 * @param {Target} target
 */
export const impossibleText = (t, { way }) =>
  paragraph(t("game.impossible"), way.length && t("game.closest_possible", { number: way.at(-1)?.result }));
