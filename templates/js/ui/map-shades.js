// The two ways to colour the map.

import { GRADES, gradeOf } from "../solver/grades.js";
import { gradeText } from "../text/grades.js";
import { stepsText } from "../text/messages.js";

/** @import { Survey } from "../solver/survey.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * @typedef {object} Shade
 * @property {string | number} name as the style sheet knows it
 * @property {number} order its place in the legend
 * @property {string} label what a screen reader says of a value
 * @property {string} legend what the legend says of the colour
 * @property {string} [grade] if the colour is a grade's
 */

/** Values with this many steps or more share the darkest colour. */
const MAX_SHADED_STEPS = 6;

/**
 * @param {Translate} t
 * @param {Survey} survey
 * @returns {Shade}
 */
function noShade(t, survey) {
  const label = t(survey.whyUnproven ? "solver_map.not_found" : "game.no_way");
  return { name: "none", order: Number.MAX_VALUE, label, legend: label };
}

/**
 * @param {Translate} t
 * @param {Survey} survey
 * @returns {(value: number) => Shade}
 */
export const shadesBySteps = (t, survey) => (value) => {
  const steps = survey.fewest.get(value);
  if (steps === undefined) return noShade(t, survey);
  const label = stepsText(t, steps);
  const legend = steps < MAX_SHADED_STEPS ? label : t("solver_map.or_more", { number: MAX_SHADED_STEPS });
  return { name: Math.min(steps, MAX_SHADED_STEPS), order: steps, label, legend };
};

/**
 * Only the values in the survey are coloured, so that the map agrees with the count above it.
 * @param {Translate} t
 * @param {Survey} survey
 * @param {Map<number, number>} difficulties
 * @returns {(value: number) => Shade}
 */
export const shadesByDifficulty = (t, survey, difficulties) => (value) => {
  const difficulty = difficulties.get(value);
  if (difficulty === undefined || !survey.fewest.has(value)) return noShade(t, survey);
  const grade = gradeOf(difficulty);
  const label = gradeText(t, grade);
  return { name: grade, order: GRADES.indexOf(grade), label, legend: label, grade };
};
