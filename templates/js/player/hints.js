// Gives hints, and keeps the last one on show until it has been used. core/advice.js decides what they say.

import { adviceFrom, nameOf, neededFor, placesOf, stagesOf } from "../core/advice.js";
import { draftName } from "../core/record.js";
import { rulesOf } from "../core/score.js";
import { positionAfter } from "../core/working.js";
import { paragraph } from "../text/messages.js";
import { sumText } from "../text/steps.js";

/** @import { Advice, Plan, Stage } from "../core/advice.js" */
/** @import { Move } from "../core/working.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Game } from "./feedback.js" */

/** @typedef {{plan: Plan, stage: Stage, moves: Move[]}} Given a hint, with the working that it was given for */

/**
 * @param {Translate} t
 * @param {Advice} advice
 * @param {Stage} stage
 */
function hintText(t, { undo, left, needed, numbers }, stage) {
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
 * @param {Page} page
 * @param {Game} game
 */
export function createHints({ t, search, storage }, { puzzle, state, update, caption, tiles }) {
  const { rack } = puzzle;
  const draft = storage.draft("hints");
  const puzzleName = draftName(puzzle);
  /**
   * The last hint for each target, by its value.
   * @type {Record<number, Given | undefined>}
   */
  const given = draft.load(puzzleName) ?? {};

  /**
   * What still holds of the last hint.
   * @returns {{advice: Advice, stage: Stage} | undefined}
   */
  function standing() {
    const { value, moves, finished, hints, told = [] } = state().attempt;
    const hint = given[value];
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

  function draw() {
    const now = standing();
    caption.showHint(now ? hintText(t, now.advice, now.stage) : "");
    const marked = now?.stage === "step" && !now.advice.undo && placesOf(now.advice.numbers, now.advice.left[0]);
    tiles.forEach((tile, place) => {
      tile.toggleAttribute("data-hinted", !!marked && marked.includes(place));
    });
  }

  /**
   * Keeps to the last hint's plan, or to the way that the puzzle shows, if the player has.
   * @returns {Promise<Plan | null>}
   */
  async function findPlan() {
    const { attempt, target } = state();
    const { moves, value } = attempt;
    if (target.steps === null) return null;
    const kept = [given[value]?.plan, { from: [], way: target.way }].find(
      (plan) => plan && adviceFrom(rack, moves, plan)?.undo === 0,
    );
    if (kept) return kept;
    const idea = given[value]?.stage === "undo" ? undefined : given[value]?.plan.way.at(-1);
    const found = await search("hint", rack, moves, value, rulesOf(puzzle).ops, undefined, idea);
    return found && { from: moves.slice(0, found.kept), way: found.kept || idea ? found.way : target.way };
  }

  async function give() {
    const asked = state().attempt;
    const plan = await findPlan();
    const { attempt } = state();
    if (attempt.value !== asked.value || `${attempt.moves}` !== `${asked.moves}` || attempt.finished) return;
    const advice = plan && adviceFrom(rack, attempt.moves, plan);
    if (!plan || !advice) return caption.say(t("hint.impossible", { target: asked.value }), "shown");

    const { told = [], hints, moves, value } = attempt;
    const stages = stagesOf(advice, moves);
    const untold = stages.findIndex(({ name }) => !told.includes(name));
    // A hint that is no longer on show, as in another tab, is first said again for nothing.
    const { stage, name } = stages[untold < 0 ? stages.length - 1 : untold > 0 && !standing() ? untold - 1 : untold];
    given[value] = { plan, stage, moves };
    draft.save(puzzleName, given);
    caption.say("");
    if (!told.includes(name)) update({ ...attempt, hints: hints + 1, told: [...told, name] });
    draw();
  }

  return { give, draw };
}
