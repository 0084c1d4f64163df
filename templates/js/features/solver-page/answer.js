import { gradeOf } from "../../solver/grades.js";
import { stepsText } from "../../text/messages.js";
import { symbolOf } from "../../text/steps.js";
import { chain } from "../../ui/chain.js";
import { h } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/grade.js";

/** @import { Op } from "../../solver/signs.js" */
/** @import { Solution } from "../../solver/expression.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @import { Answer } from "../../solver/solve.js" */

/**
 * @param {Translate} t
 * @param {Solution} solution
 */
const printed = (t, { expression }) => expression.replace(/[-+*/]/g, (op) => symbolOf(t, /** @type {Op} */ (op)));

/**
 * @param {Translate} t
 * @param {Solution} solution
 */
const equation = (t, solution) => `${printed(t, solution)} = ${solution.value}`;

/**
 * @param {Translate} t
 * @param {Solution} solution
 */
function foldedSolution(t, solution) {
  const summary = h("summary", {}, `${printed(t, solution)} `, h("small", {}, stepsText(t, solution.steps)));
  const details = h("details", {}, summary);
  // There may be thousands, so the steps are drawn only when asked for.
  details.addEventListener("toggle", () => details.append(chain(t, t("solver_answer.steps"), solution.way, "best")), {
    once: true,
  });
  return h("li", {}, details);
}

/**
 * @param {Translate} t
 * @param {number} difficulty
 */
const gradeView = (t, difficulty) =>
  h("p", { class: "difficulty" }, t("solver_answer.difficulty"), " ", gradeBadge(t, gradeOf(difficulty)));

/**
 * @param {Translate} t
 * @param {Answer} answer
 */
function bestView(t, { exact, proven, difficulty, solutions: [best] }) {
  if (!best) return [];
  return [
    best.steps > 0 && difficulty !== undefined && gradeView(t, difficulty),
    best.steps > 1 && h("p", { class: "expression" }, equation(t, best)),
    best.steps > 0 &&
      chain(t, t(exact && proven ? "board.shortest_way" : "solver_answer.best_found"), best.way, exact ? "best" : ""),
  ];
}

/**
 * A list is only counted while it grows, since it is too long to draw several times a second.
 * @param {Translate} t
 * @param {Answer} soFar
 */
export function progressView(t, soFar) {
  const count = soFar.solutions.length;
  return [...bestView(t, soFar), count > 1 && h("p", {}, t("solver_answer.progress", { count }))];
}

/**
 * @param {Translate} t
 * @param {Answer} answer
 */
export function answerView(t, answer) {
  const { exact, solutions } = answer;
  if (solutions.length < 2) return bestView(t, answer);
  const label = t(exact ? "solver_answer.every_solution" : "solver_answer.ways_to_make", {
    number: solutions[0].value,
  });
  const list = h(
    "ol",
    { class: "solutions", role: "list", "aria-label": label },
    ...solutions.map((solution) => foldedSolution(t, solution)),
  );
  return [...bestView(t, answer), list];
}

/**
 * The answer in a line, to show beside the map.
 * @param {Translate} t
 * @param {Answer | undefined} answer
 */
export function shortAnswer(t, answer) {
  const best = answer?.solutions[0];
  if (!best) return "";
  if (answer.exact) return equation(t, best);
  return t(answer.proven ? "solver_map.closest" : "solver_map.closest_found", { equation: equation(t, best) });
}
