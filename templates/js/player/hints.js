// Chooses the next hint, and keeps the last one on show until it has been used. core/advice.js decides what they say.

import { adviceFrom, nameOf, neededFor, placesOf, stagesOf } from "../core/advice.js";
import { rulesOf } from "../core/score.js";
import { positionAfter } from "../core/working.js";
import { paragraph } from "../text/messages.js";
import { sumText } from "../text/steps.js";
import { currentAttempt, currentTarget } from "./state.js";

/** @import { Advice, Plan, Stage } from "../core/advice.js" */
/** @import { Move } from "../core/working.js" */
/** @import { Search } from "../page/search.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { State } from "./state.js" */

/** @typedef {{plan: Plan, stage: Stage, moves: Move[]}} GivenHint a hint, with the working that it was given for */
/** @typedef {{advice: Advice, stage: Stage}} ShownHint */

/**
 * Reuses the last hint's plan, or the puzzle's own way, if the player's moves still follow it. Otherwise it searches.
 * @param {Search} search
 * @param {State} state
 * @returns {Promise<Plan | null>} null if the target cannot be made
 */
export async function findPlan(search, state) {
  const { rack, table } = state.puzzle;
  const { moves, value } = currentAttempt(state);
  const target = currentTarget(state);
  if (target.steps === null) return null;
  const last = state.hints[value];
  const followed = [last?.plan, { from: [], way: target.way }].find(
    (plan) => plan && adviceFrom(rack, moves, plan)?.undo === 0,
  );
  if (followed) return followed;
  const idea = last?.stage === "undo" ? undefined : last?.plan.way.at(-1);
  const found = await search("hint", rack, moves, value, rulesOf(state.puzzle).ops, undefined, idea, table);
  return found && { from: moves.slice(0, found.kept), way: found.kept || idea ? found.way : target.way };
}

/**
 * The first stage of a plan that the player has not yet been told, and the name under which it counts.
 * @param {State} state
 * @param {Plan} plan
 * @returns {{hint: GivenHint, name: string} | undefined}
 */
export function nextHint(state, plan) {
  const { told = [], moves } = currentAttempt(state);
  const advice = adviceFrom(state.puzzle.rack, moves, plan);
  if (!advice) return;
  const stages = stagesOf(advice, moves);
  const untold = stages.findIndex(({ name }) => !told.includes(name));
  // A hint that is no longer on show, as in another tab, is first repeated for free.
  const repeats = untold > 0 && !hintInForce(state);
  const next = untold < 0 ? stages.length - 1 : untold;
  const { stage, name } = stages[repeats ? next - 1 : next];
  return { hint: { plan, stage, moves }, name };
}

/**
 * What still holds of the last hint.
 * @param {State} state
 * @returns {ShownHint | undefined}
 */
export function hintInForce(state) {
  const { rack } = state.puzzle;
  const { value, moves, finished, hints, told = [] } = currentAttempt(state);
  const hint = state.hints[value];
  if (!hint || !hints || finished) return;
  const { way } = hint.plan;
  const advice = adviceFrom(rack, moves, hint.plan);
  const isUndoingAsTold = `${moves}` === `${hint.moves.slice(0, moves.length)}`;
  if (advice?.undo && isUndoingAsTold) return { advice, stage: hint.stage };
  const isStepToTake =
    advice?.undo === 0 && advice.left.length === adviceFrom(rack, hint.moves, hint.plan)?.left.length;
  if (hint.stage === "step" && isStepToTake) return { advice, stage: "step" };

  // Whatever the player tries, the idea stays until they have made its numbers.
  if (!told.includes(nameOf(way[way.length - 1]))) return;
  const { numbers } = positionAfter(rack, moves);
  const needed = advice?.undo === 0 ? advice.needed : neededFor(way).filter((number) => !numbers.includes(number));
  return needed.length ? { advice: { undo: 0, left: way, needed, numbers }, stage: "idea" } : undefined;
}

/**
 * @param {Translate} t
 * @param {ShownHint} hint
 */
export function hintText(t, { advice: { undo, left, needed, numbers }, stage }) {
  if (stage === "undo") return t("hint.dead_end", { count: undo });
  if (stage === "step") return t(undo ? "hint.undo_and_try" : "hint.try", { count: undo, sum: sumText(t, left[0]) });
  const last = left[left.length - 1];
  const [number, other] = needed;
  const one = numbers.includes(number) ? "hint.idea_of_another" : "hint.idea";
  return paragraph(
    undo && t("hint.undo", { count: undo }),
    t(other ? "hint.idea_of_two" : one, { target: last.result, sum: sumText(t, last), number, other }),
  );
}

/**
 * The places of the two tiles that a hint says to use now.
 * @param {ShownHint} [hint]
 */
export function hintedPlaces(hint) {
  if (hint?.stage !== "step" || hint.advice.undo) return [];
  return placesOf(hint.advice.numbers, hint.advice.left[0]) ?? [];
}
